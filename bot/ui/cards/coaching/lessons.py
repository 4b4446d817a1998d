"""A lesson: one idea beside a picture that points at it, and then a real panel's controls."""

from bot.coaching.lessons import Page
from bot.matches.draft import Draft
from bot.matches.history import Position
from bot.matches.menu import TOP, Listing, Menu, Step, in_lines
from bot.model.match import Match
from bot.model.profiles import Profile
from bot.ui import buttons, emoji
from bot.ui.buttons import Button
from bot.ui.cards import panel, posts, words
from bot.ui.cards.card import Card
from bot.ui.cards.choosing import controls
from bot.ui.cards.club import lobby
from bot.ui.cards.pictures import PositionCard
from render import ARTISTS
from rules import GAMES
from rules.coaching.lessons import LEARNER, lesson_of
from rules.contract import named

_LINES_OF_NEWS = 5
_LINES_UNDER_AN_IDEA = 4  # of buttons. More would push its picture off a phone's screen
_STALE = "🔄 That button was out of date, so it did nothing. This is where you are."


def which_game(profile: Profile) -> Card:
    card = Card().text(
        "### Learn a game",
        "Play a first round with a guide, in under ten minutes. Nobody else sees it, and it waits "
        "for you if you stop.",
    )
    for key, game in GAMES.items():
        if lesson := lesson_of(game):
            label, bookmark, steps = game.title, profile.lessons.get(key), len(lesson.steps)
            if bookmark and bookmark.step >= steps:
                label += ": finished"
            elif bookmark and bookmark.step:
                label += f": step {bookmark.step + 1} of {steps}"
            card.buttons(buttons.LEARN(label, key, style=buttons.PRIMARY))
    return card


def page(page: Page, hinted: bool = False) -> Card:
    progress, draft, key = page.progress, page.progress.draft, page.match.game
    if progress.finished:
        return _finished(page)
    if draft is None:
        onward = buttons.LESSON_PAGE("Next ›", key, progress.number + 1, style=buttons.GOOD)
        return _idea(page).buttons(_back(page), onward)
    crowded = _lines(page.menu) > _LINES_UNDER_AN_IDEA
    if draft.steps or page.menu.back or (crowded and (page.trying or hinted)):
        card = _as_in_a_match(page, draft, hinted)
    elif crowded:
        onward = buttons.LESSON_MENU("Try it ›", key, progress.stamp, TOP, style=buttons.GOOD)
        return _idea(page).buttons(_back(page), onward, _skip(page))
    else:
        card = _idea(page).text(*_guidance(page, draft, hinted))
        controls.add(card, page.match, draft, page.menu, page.as_text, buttons.LESSON)
    if page.menu.back or progress.follows(draft.completed()):
        return card
    drafting = buttons.LESSON_DRAFT("Do it for me", key, progress.stamp)
    aid = drafting if hinted else buttons.LESSON_HINT("Hint", key)
    return card.buttons(aid) if draft.steps else card.buttons(_back(page), aid, _skip(page))


def practice_begun(match: Match) -> Card:
    card = lobby.opened(match).text("The lesson's advice is in your /notes.")
    return card.buttons(buttons.PLAY("Play", match.id, style=buttons.PRIMARY))


def _idea(page: Page) -> Card:
    progress, match = page.progress, page.match
    step, stage = progress.step, progress.stage
    card = PositionCard(Position(match, progress.game.view(stage.state, LEARNER)), page.as_text)
    news = stage.events[-_LINES_OF_NEWS:]
    told = (event.secret if LEARNER in event.knowers else event.text for event in news)
    card.events(f"> {words.filled(emoji.illustrated(match.game, text), match)}" for text in told)
    first, *others = (card.artist.lesson_picture(name, step.title) for name in step.pictures)
    for picture in (first.pointing_at(step.rings), *others):
        card.closer(picture, page.menu.spots)
    return card.text(_heading(page), step.text, _STALE if page.stale else "")


def _as_in_a_match(page: Page, draft: Draft, hinted: bool) -> Card:
    game, start = page.progress.game, page.progress.stage.state
    position = Position(page.match, game.view(draft.state, LEARNER), game.view(start, LEARNER))
    card = PositionCard(position, page.as_text)
    card.text(_heading(page), page.progress.step.text)
    news = [_STALE if page.stale else "", *_guidance(page, draft, hinted)]
    panel.ask(card, page.match, draft, page.menu, news, buttons.LESSON)
    return card


def _heading(page: Page) -> str:
    progress = page.progress
    return f"**{progress.step.title}** · {progress.number + 1} of {len(progress.lesson.steps)}"


def _lines(menu: Menu) -> int:
    """As a phone shows it."""
    lines = 1 if menu.closed else 0
    for part in menu.parts:
        labels = [entry.choice.label for entry in part.entries if isinstance(entry, Step)]
        lines += 1 if isinstance(part, Listing) else len(in_lines(labels))
    return lines


def _guidance(page: Page, draft: Draft, hinted: bool) -> list[str]:
    progress = page.progress
    lines = [f"💬 {page.reason}"] if page.reason else []
    if progress.follows(draft.completed()):
        lines.append("👉 That's it. Press **Confirm**.")
    elif hinted:
        lines.append(f"💡 {_next_press(page, draft)}")
    else:
        lines.append(f"👉 {progress.step.task}")
    return lines


def _next_press(page: Page, draft: Draft) -> str:
    """A button if there is one, and otherwise a line of a list."""
    for part in sorted(page.menu.parts, key=lambda part: isinstance(part, Listing)):
        for entry in part.entries:
            if isinstance(entry, Step) and page.progress.follows(
                draft.after_run(entry.choice.move)
            ):
                names = words.names(page.match)
                if isinstance(part, Listing):
                    label = named(controls.in_list(entry.choice), names)
                    return f"Open **{part.title}**, and choose **{label}**."
                return f"Press **{named(entry.choice.label, names)}**."
    return page.progress.step.task


def _back(page: Page) -> Button:
    number = page.progress.number
    back = buttons.LESSON_PAGE("‹ Back", page.match.game, number - 1)
    return buttons.greyed_unless(number > 0, back)


def _skip(page: Page) -> Button | None:
    skip = buttons.LESSON_PAGE("Skip ›", page.match.game, page.progress.number + 1)
    return skip if page.progress.may_go_on else None


def _finished(page: Page) -> Card:
    progress, key = page.progress, page.match.game
    card = Card(ARTISTS[key].accent).text(
        f"### You are ready to play {progress.game.title}",
        "Some advice to go by:",
        *(f"- {line}" for line in progress.lesson.advice),
        "Now practise against the `easy` computer: play on from here, or start afresh.",
    )
    card.buttons(
        buttons.AFTER_LESSON("Play on", key, 1, style=buttons.GOOD),
        buttons.AFTER_LESSON("New match", key, 0),
    )
    card.buttons(posts.back_to_play(page.here, page.match.people[LEARNER]))
    return card.buttons(
        _back(page),
        buttons.LESSON_PAGE("Repeat the lesson", key, 0),
        buttons.RULES("Rules", key, "", 0),
    )
