"""Following a game's lesson. All that is stored is a bookmark in the learner's profile."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.actions import access, create
from bot.coaching.progress import Progress
from bot.matches import seats
from bot.matches.draft import Draft
from bot.matches.manager import Manager
from bot.matches.menu import TOP, Menu, menu_of
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.profiles import Bookmark
from bot.model.refusals import Refusal
from bot.storage import profiles
from bot.times.clock import HOUR
from render import ARTISTS
from rules.chance import Chance
from rules.coaching.lessons import LEARNER, Lesson, lesson_of
from rules.game import AnyGame
from rules.levels import Level
from rules.text import Text, Wording, from_data, lines, tr


@dataclass(frozen=True)
class Page:
    """What a learner sees."""

    progress: Progress
    match: Match  # never saved: it names the players, and gives the buttons their id and stamp
    menu: Menu
    here: Match | None  # the real match in this channel
    as_text: bool
    trying: bool  # they have read the idea, and are at the buttons
    objection: Wording  # why the lesson refused their move
    stale: bool  # their press was out of date, and did nothing


async def resume(manager: Manager, member: Member, game: str) -> Page:
    return await _update(manager, member, game, None, lambda progress: progress)


async def turn_to(manager: Manager, member: Member, game: str, number: int) -> Page:
    """Any step that they have reached, or the next if this one is only read."""

    def turn(progress: Progress) -> Progress | None:
        furthest = max(progress.bookmark.reached, progress.number + progress.may_go_on)
        return progress.at(number) if 0 <= number <= furthest else None

    return await _update(manager, member, game, None, turn)


async def browse(manager: Manager, member: Member, game: str, stamp: int, place: str) -> Page:
    return await _update(manager, member, game, stamp, lambda progress: progress, place)


async def press(
    manager: Manager, member: Member, game: str, stamp: int, move: str, final: bool
) -> Page:
    return await _move(manager, member, game, stamp, lambda _, draft: draft.after_run(move), final)


async def take_route(manager: Manager, member: Member, game: str, stamp: int, route: str) -> Page:
    return await _move(manager, member, game, stamp, lambda _, draft: draft.along(route))


async def undo(manager: Manager, member: Member, game: str, stamp: int) -> Page:
    return await _move(manager, member, game, stamp, lambda _, draft: draft.undone)


async def confirm(manager: Manager, member: Member, game: str, stamp: int) -> Page:
    return await _move(manager, member, game, stamp, lambda _, draft: draft.completed(), True)


async def draft_the_answer(manager: Manager, member: Member, game: str, stamp: int) -> Page:
    return await _move(manager, member, game, stamp, Progress.solved)


async def practise(
    manager: Manager, member: Member, venue: create.Venue, key: str, from_its_end: bool
) -> Match:
    """Against `easy`, with the lesson's advice as the learner's notes."""
    game = create.game_named(key)
    lesson, position = _lesson(game), None
    terms = f"level={Level.EASY} computers={lesson.players - 1} seating=listed"
    match = await create.new_practice(manager, member, game.key, terms)
    # Notes are the member's own text, so these stay in the language of this moment.
    match.players[LEARNER].notes = str(lines(*map(from_data, lesson.advice)))
    if from_its_end:
        position = (await asyncio.to_thread(lesson.stage, game, len(lesson.steps))).state
        position.chance = Chance(match.seed)  # the lesson's luck is the same for everyone
    return await create.open_match(manager, member, venue, match, start=True, position=position)


async def under_way(manager: Manager, member: Member) -> str | None:
    """The game whose lesson they were in within the hour, unless a match here waits for them."""
    here = await access.in_channel(manager, member)
    last = (await profiles.load(manager.reader, member.id)).last_lesson
    if last is None or (here and here.awaited_id == member.id):
        return None
    game, when = last
    return game if manager.clock.now() - when < HOUR else None


async def _move(
    manager: Manager,
    member: Member,
    game: str,
    stamp: int,
    change: Callable[[Progress, Draft], Draft | None],
    confirmed: bool = False,
) -> Page:
    def move(progress: Progress) -> Progress | Text | None:
        draft = progress.draft and change(progress, progress.draft)
        if draft is None:
            return None
        return progress.step.objection(draft.all_moves) or progress.after(draft, confirmed)

    return await _update(manager, member, game, stamp, move)


async def _update(
    manager: Manager,
    member: Member,
    key: str,
    stamp: int | None,
    callback: Callable[[Progress], Progress | Text | None],
    place: str = TOP,
) -> Page:
    """The callback returns new progress, an objection, or None if the press is out of date."""
    game = create.game_named(key)
    async with manager.lock(f"learner {member.id}"):
        profile = await profiles.load(manager.reader, member.id)
        progress = Progress(game, _lesson(game), profile.lessons.get(game.key, Bookmark()))
        fresh, number = stamp in (None, progress.stamp), progress.number
        outcome = await asyncio.to_thread(callback, progress) if fresh else None
        if isinstance(outcome, Progress):
            progress = outcome
            async with profiles.editing(manager.database, member.id) as profile:
                profile.lessons[game.key] = progress.bookmark
                profile.last_lesson = None if progress.finished else (game.key, manager.clock.now())
    menu = await asyncio.to_thread(_menu, progress, place if fresh else TOP)
    objection = outcome if isinstance(outcome, Text) else ""
    match = _unsaved_match(progress, member)
    trying = fresh and stamp is not None and progress.number == number
    here = await access.in_channel(manager, member)
    return Page(
        progress, match, menu, here, profile.text_boards, trying, objection, outcome is None
    )


def _lesson(game: AnyGame) -> Lesson:
    if (lesson := lesson_of(game)) is None:
        raise Refusal(
            tr("{game} has no lesson. Read its /rules, or try it with /practice.", game=game.title)
        )
    return lesson


def _menu(progress: Progress, place: str) -> Menu:
    if progress.draft is None:
        return Menu()
    return menu_of(progress.draft, ARTISTS[progress.game.key].narrow, place)


def _unsaved_match(progress: Progress, member: Member) -> Match:
    match = Match(
        id=progress.game.key,
        game=progress.game.key,
        server_id=member.server_id,
        channel_id=member.channel_id,
        host=member.person,
        created_at=0,
        seed=progress.lesson.seed,
        stamp=progress.stamp,
        active=progress.stage.state.active,
    )
    seats.add(match, member.person)
    while len(match.players) < progress.lesson.players:
        seats.add(match, seats.new_computer(match, Level.EASY))
    return match
