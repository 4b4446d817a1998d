"""The table itself: the pictures with their regions, the news, the question and its answers."""

import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup, escape

from bot.actions.web.viewing import TableView
from bot.matches import trouble
from bot.matches.draft import Draft
from bot.matches.menu import CONFIRM_LABEL, SecondThought, confirm_label
from bot.matches.offers import Offer
from bot.model import placeholders
from bot.model.match import UNDER_WAY, Match, Status
from bot.model.names import plain_names
from bot.pages import html, scores
from bot.pages.html import Line
from render import ARTISTS
from render.tabletop import Drawn, Region
from rules.contract import Choice, Seat, named, who
from rules.text import Wording, capitalised, parts, series, tr

_POINTS = re.compile(r"[+−-]\d+")


class Button(NamedTuple):
    move: str
    name: str
    facts: str
    icon: str
    regions: Sequence[str] = ()
    final: bool = False

    @property
    def label(self) -> str:
        return f"{self.name}: {self.facts}" if self.facts else self.name


class Target(NamedTuple):
    """A region, with the steps that a tap on it offers."""

    region: Region
    buttons: Sequence[Button] = ()
    first: bool = False  # of the regions that offer the same, and so the keyboard's
    badge: str = ""


def version(match: Match, seat: Seat | None) -> str:
    """It changes when the page should. The stamp is left out while it follows a rival's draft."""
    stamp = match.stamp if seat is not None and seat == match.active else 0
    shown = match.position, match.status, match.stuck, stamp, plain_names(match)
    return f"{crc32(repr(shown).encode()):x}"


def wanted(view: TableView) -> set[str]:
    return {name for offer in view.offers for name in offer.regions}


def table(view: TableView, pictures: Sequence[Drawn]) -> str:
    """With no pictures, the board is in words and every choice is a button."""
    match, artist, draft = view.match, ARTISTS[view.match.game], view.draft
    names = plain_names(match)
    drawn = {region.name for picture in pictures for region in picture.regions}
    buttons = [_button(offer, names, drawn) for offer in view.offers]
    points = {offer.choice.move: _points(offer.choice) for offer in view.offers}
    heading, news = _news(view)
    over = not match.open and not view.replay
    return html.render(
        "table.html",
        view=view,
        version=version(match, view.seat),
        title=html.title(match),
        headline=artist.headline(view.position.view),
        accent=f"#{artist.accent:06x}",
        names=names,
        pictures=list(zip(pictures, _targets(pictures, buttons, points), strict=True)),
        in_words=[] if pictures else in_words(view),
        b64encode=b64encode,
        data_url=html.data_url,
        heading=heading,
        news=news,
        notice=html.filled(view.notice, match),
        remarks=[] if view.replay else list(_remarks(view)),
        question=_question(view),
        standing=scores.rows(match, view.result) if over else [],
        buttons=[button for button in buttons if not button.regions],
        on_pictures=[button for button in buttons if button.regions],
        **(_controls(view, draft, names) if draft else {}),
    )


def in_words(view: TableView) -> list[Markup]:
    artist, scene = ARTISTS[view.match.game], view.position.scene
    scene = replace(scene, names=[who(seat) for seat in range(len(scene.names))])
    texts = [artist.text(scene), *([] if scene.view.seat is None else [artist.hand_text(scene)])]
    return [html.filled(text, view.position.named) for text in texts]


def _button(offer: Offer, names: Sequence[str], drawn: set[str]) -> Button:
    choice = offer.choice
    facts = named(choice.detail or series(choice.facts), names)
    regions = [name for name in offer.regions if name in drawn]
    return Button(choice.move, named(choice.name, names), facts, choice.icon, regions, offer.final)


def _points(choice: Choice) -> str:
    """A spot's first fact, if that is only a score, and so fits on the spot itself."""
    fact = str(choice.facts[0]) if choice.spot and choice.facts else ""
    return fact if _POINTS.fullmatch(fact) else ""


def _targets(
    pictures: Sequence[Drawn], buttons: Sequence[Button], points: Mapping[str, str]
) -> Iterator[list[Target]]:
    """For each picture: those that are lit, the likeliest first, and then the rest."""
    offered: defaultdict[str, list[Button]] = defaultdict(list)
    for button in buttons:
        for name in button.regions:
            offered[name].append(button)
    rank = {name: place for place, name in enumerate(offered)}
    seen = set()
    for picture in pictures:
        targets = []
        for region in sorted(picture.regions, key=lambda each: rank.get(each.name, len(rank))):
            here = offered.get(region.name, [])
            moves = tuple(button.move for button in here)
            first = bool(moves) and moves not in seen
            seen.add(moves)
            badge = points[moves[0]] if first and len(moves) == 1 else ""
            targets.append(Target(region, here, first, badge))
        yield targets


def _news(view: TableView) -> tuple[Wording, list[Line]]:
    match, draft = view.match, view.draft
    if draft and draft.told:
        told = [Line(html.filled(event.read_by(view.seat), match)) for event in draft.told]
        return tr("Your draft, which nobody else can see"), told
    news = list(html.lines(match, view.news, None if view.replay else view.seat))
    if view.replay:
        return tr("Move {number} of {last}", number=view.replay[0], last=view.replay[1]), news
    if view.saved:
        return tr("Your move is saved"), news
    return tr("Since your last turn") if view.missed else tr("The latest moves"), news


def _question(view: TableView) -> list[Markup]:
    """Its last sentence is the one that asks."""
    match, draft = view.match, view.draft
    if view.replay:
        return []
    if not match.open:
        return [escape(scores.verdict(match, view.result))]
    asked: Sequence[Wording]
    if draft is None:
        asked = [_awaited(match)]
    elif draft.sealed:
        asked = [tr("Confirm to see the result. This cannot be undone."), draft.sealed.worded()]
    else:
        asked = [tr("Make this move?")] if draft.ready else parts(draft.game.ask(draft.state))
    return [html.filled(sentence, match) for sentence in asked]


def _awaited(match: Match) -> Wording:
    if match.status is Status.PAUSED or match.active is None:
        return tr("The match is paused.")
    return tr("Waiting for {player}.", player=who(match.active))


def _remarks(view: TableView) -> Iterator[Markup]:
    match = view.match
    if match.status not in UNDER_WAY:
        return
    if (deadline := view.match_view.deadline) is not None:
        yield html.filled(tr("The turn is due: {time}.", time=placeholders.moment(deadline)), match)
    if view.seat is not None:
        player = match.players[view.seat]
        yield from (html.filled(why, match) for why in (*trouble.causes(match), *player.dropped))
        yield from (Markup("<q>{}</q>").format(note) for note in player.notes.splitlines())


def _controls(view: TableView, draft: Draft, names: Sequence[str]) -> dict[str, object]:
    thought = view.menu.second_thought
    can_confirm = draft.ready or draft.closing
    return {
        "confirm": named(confirm_label(draft, CONFIRM_LABEL), names) if can_confirm else "",
        "instead_title": thought.title if thought else "",
        "instead": _other_answers(thought, names) if thought else {},
        "closed": [
            (capitalised(action), html.filled(rule, view.match))
            for action, rule in view.menu.closed.items()
        ],
    }


def _other_answers(thought: SecondThought, names: Sequence[str]) -> dict[str, Wording]:
    """By their routes."""
    first = {route: named(choice.worded(1), names) for choice, route in thought.instead.items()}
    return {**first, thought.more: tr("Other…")} if thought.more else {**first}
