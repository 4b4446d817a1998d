"""Where each person came in a match, whether they left it, and whether it rates them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from bot.matches import history
from bot.model.log import BY_A_PERSON, Entry, MadeBy
from bot.model.match import Match, Ruling
from bot.model.results import Placing
from bot.model.rulings import LEFT
from bot.model.seats import Computer, Former, Holder, Person, Player
from rules import GAMES
from rules.contract import BaseState, Result, Seat
from rules.text import Text, Wording, listed, ordinal, sentences, tr, trn

MOST_BY_COMPUTER = 1 / 4  # of a person's turns. Any more, and they have left

Who = tuple[Seat, int | None]  # a seat and one of its holders, as in a `Placing`


class Turn(NamedTuple):
    """A turn in which there was something to choose."""

    seat: Seat
    entry: int  # of the log, where it began
    by_person: bool  # at least in part, by hand or by an order
    by_computer: bool  # at least in part
    stands: bool = True  # it has not been taken back


class _Tenure(NamedTuple):
    """One holder's time in one seat, however often they left it and came back."""

    seat: Seat
    holder: Holder
    former: int | None  # as in a `Placing`
    substitute: bool
    moved: bool
    left: bool

    @property
    def who(self) -> Who:
        return self.seat, self.former


def turns_of(entries: Sequence[Entry]) -> list[Turn]:
    """From a whole log. Where that does not number its turns, a seat's run of moves is one."""
    moves = (entry for entry in entries if entry.by not in (MadeBy.TABLE, MadeBy.FORCED))
    standing = {entry.number for entry in history.line_of_play(entries)}
    turns = []
    for (seat, _, stands), run in groupby(moves, lambda e: (e.seat, e.turn, e.number in standing)):
        steps = list(run)
        by_person = any(step.by in BY_A_PERSON for step in steps)
        by_computer = any(step.by is MadeBy.COMPUTER for step in steps)
        turns.append(Turn(seat or 0, steps[0].number, by_person, by_computer, stands))
    return turns


def of(
    match: Match, result: Result | None, turns: Sequence[Turn], ruled: Mapping[Who, int] = {}
) -> list[Placing]:
    """Everyone who has a part in a match that ends so: the best first, and the leavers last.

    Someone who handed their seat on without leaving has none, and nor has a leaver's computer.
    `ruled` are the places that a moderator gives, which outweigh the play.
    """
    tenures = [
        each._replace(left=ruled[each.who] == LEFT) if each.who in ruled else each
        for each in _tenures(match, turns)
    ]
    leavers = [each for each in tenures if each.left]
    given_up = {t.seat for t in tenures if t.left or (t.former is not None and t.who in ruled)}
    stayers = [
        each
        for each in tenures
        if (each.former is None or each.who in ruled) and not each.left
        if not (isinstance(each.holder, Computer) and each.seat in given_up)
    ]
    rated = _rated(match, result, [*stayers, *leavers])
    placings = [
        Placing(
            seat=each.seat,
            former=each.former,
            place=_place(result, each.seat, [other.seat for other in stayers]) if result else None,
            score=result.scores[each.seat] if result else None,
            rated=each in rated,
        )
        for each in stayers
    ]
    if ruled and result:
        placings = _reordered(placings, result, ruled)
    return sorted(placings, key=lambda placing: placing.place or 0) + [
        Placing(seat=each.seat, former=each.former, left=True, rated=each in rated)
        for each in leavers
    ]


def by_resignation(match: Match, state: BaseState, turns: Sequence[Turn]) -> Result | None:
    """The result, if only one side has not resigned and it would win by that."""
    last_to_go = {former.seat: former for former in match.formers}

    def competes(seat: Seat) -> bool:
        former = last_to_go.get(seat)
        if not match.players[seat].is_computer or (former and former.fell_silent):
            return True  # whoever lost a seat by silence may come back to it
        return not (match.league or (former and former.resigned))  # a league places no computer

    so_far = GAMES[match.game].outcome(state)
    remaining = [side for side in so_far.sides if any(map(competes, side))]
    if len(so_far.sides) == 1 or len(remaining) != 1:
        return None
    result = replace(so_far, winners=remaining[0], remark=tr("Every rival has resigned."))
    winners = [each for each in of(match, result, turns) if each.won]
    return result if any(each.seat in result.winners for each in winners) else None


def by_scores(entries: Sequence[Entry]) -> Result:
    """From a whole log alone, so that a damaged match can have a result too."""
    scores = history.line_of_play(entries)[-1].scores
    return Result(scores=scores, winners=(), sides=tuple((seat,) for seat in range(len(scores))))


def first_holders(match: Match) -> list[Who]:
    return [each.who for each in _tenures(match, []) if not each.substitute]


def has_moved(match: Match, seat: Seat, turns: Sequence[Turn]) -> bool:
    """Whether the holder of a seat has ever taken a turn there."""
    return any(t.moved for t in _tenures(match, turns) if t.seat == seat and t.former is None)


def holding(match: Match, placing: Placing) -> Player | Former:
    return match.players[placing.seat] if placing.former is None else match.formers[placing.former]


def holder_of(match: Match, placing: Placing) -> Holder:
    return holding(match, placing).holder


def user_of(match: Match, placing: Placing) -> int | None:
    holder = holder_of(match, placing)
    return holder.id if isinstance(holder, Person) else None


def remark(result: Result, placings: Sequence[Placing]) -> Wording:
    """The game's word on its result, unless that is about a win which a leaver has forfeited."""
    won = any(each.won and each.seat in result.winners for each in placings)
    return result.remark if won or len(result.sides) == 1 else ""


def no_result(match: Match) -> Text:
    if match.ruling is Ruling.VOIDED:
        return tr("A moderator cancelled the result, so the match counts for nobody.")
    return tr("The match was ended early, with no winner.")


def who_wins(names: Sequence[Wording]) -> Text:
    if not names:
        return tr("Nobody wins, because everyone left.")
    return trn("{players} wins!", "{players} win!", len(names), players=listed(names))


def in_brief(placing: Placing, name: Wording) -> Text:
    """`1st Ann 54`."""
    if placing.left:
        return tr("{player} left", player=name)
    return sentences(ordinal(placing.place) if placing.place else None, name, str(placing.score))


def _tenures(match: Match, turns: Sequence[Turn]) -> Iterator[_Tenure]:
    for seat, player in enumerate(match.players):
        formers = [(index, each) for index, each in enumerate(match.formers) if each.seat == seat]
        holdings: list[tuple[int | None, Player | Former]] = [*formers, (None, player)]
        starts = [0, *(former.until for _, former in formers)]
        spans = map(range, starts, [*starts[1:], match.position + 1])
        seats_turns = [turn for turn in turns if turn.seat == seat]
        # The last person to go is both the seat's holder and its latest former one.
        gone = bool(formers) and formers[-1][1].holder == player.holder
        seated = not (player.is_computer or gone)
        by_holder: dict[object, list[tuple[int | None, Player | Former, range]]] = {}
        for (index, held), span in zip(holdings, spans, strict=True):
            # The seat's first holder is one person, even if they were forgotten and came back.
            who = getattr(held.holder, "id", held.holder) if held.substitute else None
            by_holder.setdefault(who, []).append((index, held, span))

        for stays in by_holder.values():
            (_, _, first), (index, last, latest) = stays[0], stays[-1]
            moved = any(t.by_person for *_, span in stays for t in seats_turns if t.entry in span)
            theirs = [t for t in seats_turns if t.stands and first.start <= t.entry < latest.stop]
            absent = sum(turn.by_computer for turn in theirs) > MOST_BY_COMPUTER * len(theirs)
            took_part = moved or (index is None and seated)
            gave_up = any(isinstance(held, Former) and held.resigned for _, held, _ in stays)
            left = gave_up or (absent and took_part)
            yield _Tenure(seat, last.holder, index, last.substitute, moved, left)


def _place(result: Result, seat: Seat, placed: Sequence[Seat]) -> int | None:
    """Among the sides that have a seat in `placed`. Those that tie share the better place."""
    if len(result.sides) == 1:
        return None

    def merit(side: tuple[Seat, ...]) -> tuple[bool, int]:
        return side[0] in result.winners, sum(result.scores[each] for each in side)

    own = merit(result.side_of(seat))
    return 1 + sum(merit(side) > own for side in result.sides if set(side) & set(placed))


def _reordered(placings: list[Placing], result: Result, ruled: Mapping[Who, int]) -> list[Placing]:
    """Those whom a moderator places share out the places that they had. The rest keep theirs."""
    given = {each: ruled[who] for each in placings if (who := (each.seat, each.former)) in ruled}
    had, order = sorted(each.place or 0 for each in given), sorted(given.values())
    rank = {each: (had[order.index(place)], place) for each, place in given.items()}
    for each in placings:
        level = [theirs for theirs in rank.values() if theirs[0] == each.place]
        rank.setdefault(each, min(level, default=(each.place or 0, 0)))
    sides = {(result.side_of(each.seat), rank[each]) for each in placings}
    return [replace(p, place=1 + sum(other < rank[p] for _, other in sides)) for p in placings]


def _rated(match: Match, result: Result | None, tenures: Sequence[_Tenure]) -> list[_Tenure]:
    if not (match.rated and result):
        return []
    players = [each for each in tenures if each.moved and not each.substitute]
    rivals = len({result.side_of(each.seat) for each in players}) > 1
    return players if rivals and not all(each.left for each in players) else []
