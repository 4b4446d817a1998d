"""What one seat may know: the garden, the size of every hand, and its own side's cards."""

from msgspec import Struct

from rules.botanical.components import GRADES_SHOWN, Card, Mode, Pile
from rules.botanical.garden import Obstacle
from rules.botanical.grid import Cell, Piece
from rules.botanical.scoring import grade, grade_floors, outcome, score
from rules.botanical.state import Phase, State
from rules.botanical.turn import obstacle, open_spots, prospects
from rules.contract import BaseView, Seat


class HeldCard(Struct, frozen=True):
    name: str
    in_season: bool
    best: int | None  # its score on its best spot, as the garden stands
    obstacle: Obstacle | None  # why it has no spot


class Gardener(Struct, frozen=True, kw_only=True):
    backs: tuple[Pile, ...]  # every draw names its pile, so these are no secret
    cards: tuple[HeldCard, ...] | None  # None for a rival's hand
    paths: int
    grass: int
    redraws: int


class Side(Struct, frozen=True):
    seats: tuple[Seat, ...]
    total: int


class View(BaseView):
    mode: Mode
    last_card_required: bool
    month: int
    phase: Phase
    owes_path: bool
    pieces: tuple[Piece, ...]
    piles: dict[Pile, int]
    gardeners: tuple[Gardener, ...]
    sides: tuple[Side, ...]
    picked: str | None  # only for the mover
    spots: tuple[Cell, ...]  # where the picked card may go
    prospects: tuple[tuple[Cell, int], ...]  # its score on each, if it scores
    floors: tuple[tuple[str, int], ...]  # of the grades that a cooperative table may see so far
    grade: str  # once a cooperative game is over
    winners: tuple[Seat, ...]

    @property
    def is_drawing(self) -> bool:
        return self.phase is Phase.DRAW


def view(state: State, seat: Seat | None) -> View:
    over, graded = state.active is None, state.mode is Mode.COOPERATIVE
    picked = state.card(state.picked) if state.picked and seat == state.active else None
    floors = tuple(grade_floors(state).items()) if graded else ()
    return View(
        seat=seat,
        edition=state.edition,
        active=state.active,
        scores=state.scores,
        mode=state.mode,
        last_card_required=state.last_card_required,
        month=state.month,
        phase=state.phase,
        owes_path=state.owes_path,
        pieces=state.pieces,
        piles={pile: len(cards) for pile, cards in state.piles.items()},
        gardeners=tuple(_gardener(state, owner, seat) for owner in state.seats),
        sides=tuple(Side(side, sum(state.scores[s] for s in side)) for side in state.sides),
        picked=picked.name if picked else None,
        spots=tuple(sorted(open_spots(state, picked))) if picked else (),
        prospects=tuple(prospects(state, picked).items()) if picked and picked.has_roots else (),
        floors=floors if over else floors[:GRADES_SHOWN],
        grade=grade(state) if graded and over else "",
        winners=outcome(state).winners if over else (),
    )


def _gardener(state: State, owner: Seat, reader: Seat | None) -> Gardener:
    hand, cards = state.hands[owner], state.held(owner)
    is_open = owner in state.side_of(reader)
    return Gardener(
        backs=tuple(sorted(card.pile for card in cards)),
        cards=tuple(_held(state, owner, card) for card in cards) if is_open else None,
        paths=hand.paths,
        grass=hand.grass,
        redraws=hand.redraws,
    )


def _held(state: State, owner: Seat, card: Card) -> HeldCard:
    garden = state.garden
    spots = open_spots(state, card) if owner == state.active else garden.spots(card)
    return HeldCard(
        name=card.name,
        in_season=state.month in card.season,
        best=max((sum(score(garden, card, at, state.month)) for at in spots), default=None),
        obstacle=None if spots else obstacle(state, card),
    )
