"""A lesson: one idea beside a picture that points at it, and then a real panel's controls."""

from bot.coaching.lessons import Page
from bot.matches.draft import Draft
from bot.matches.history import Position
from bot.matches.menu import CONFIRM_LABEL, TOP, Listing, Menu, Step, in_lines
from bot.model.match import Match
from bot.model.profiles import Bookmark, Profile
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
from rules.text import Text, Wording, from_data, sentences, tr

_LINES_OF_NEWS = 5
_LINES_UNDER_AN_IDEA = 4  # of buttons. More would push its picture off a phone's screen
_STALE = words.marked(
    "🔄", tr("That button was out of date, so it did nothing. You are at this step.")
)


def which_game(profile: Profile) -> Card:
    card = Card().text(
        words.heading(tr("Learn a game")),
        tr(
            "Play a first round with a guide, in under ten minutes. Only you see it. You can stop, "
            "and continue later."
        ),
    )
    for key, game in GAMES.items():
        if lesson := lesson_of(game):
            label = _with_progress(game.title, profile.lessons.get(key), len(lesson.steps))
            card.buttons(buttons.LEARN(label, key, style=buttons.PRIMARY))
    return card


def page(page: Page, hinted: bool = False) -> Card:
    progress, draft, key = page.progress, page.progress.draft, page.match.game
    if progress.finished:
        return _finished(page)
    if draft is None:
        onward = buttons.LESSON_PAGE(tr("Next ›"), key, progress.number + 1, style=buttons.GOOD)
        return _idea(page).buttons(_back(page), onward)
    crowded = _lines(page.menu) > _LINES_UNDER_AN_IDEA
    if draft.steps or page.menu.back or (crowded and (page.trying or hinted)):
        card = _as_in_a_match(page, draft, hinted)
    elif crowded:
        onward = buttons.LESSON_MENU(tr("Try it ›"), key, progress.stamp, TOP, style=buttons.GOOD)
        return _idea(page).buttons(_back(page), onward, _skip(page))
    else:
        card = _idea(page).text(*_guidance(page, draft, hinted))
        controls.add(card, page.match, draft, page.menu, page.as_text, buttons.LESSON)
    if page.menu.back or progress.follows(draft.completed()):
        return card
    drafting = buttons.LESSON_DRAFT(tr("Do it for me"), key, progress.stamp)
    aid = drafting if hinted else buttons.LESSON_HINT(tr("Hint"), key)
    return card.buttons(aid) if draft.steps else card.buttons(_back(page), aid, _skip(page))


def practice_begun(match: Match) -> Card:
    card = lobby.opened(match).text(tr("The lesson's advice is in your /notes."))
    return card.buttons(buttons.PLAY(tr("Play"), match.id, style=buttons.PRIMARY))


def _with_progress(title: str, bookmark: Bookmark | None, steps: int) -> Wording:
    if bookmark is None or bookmark.step == 0:
        return title
    if bookmark.step >= steps:
        return tr("{game}: finished", game=title)
    return tr("{game}: step {step} of {steps}", game=title, step=bookmark.step + 1, steps=steps)


def _idea(page: Page) -> Card:
    progress, match = page.progress, page.match
    step, stage = progress.step, progress.stage
    card = PositionCard(Position(match, progress.game.view(stage.state, LEARNER)), page.as_text)
    news = stage.events[-_LINES_OF_NEWS:]
    told = (event.read_by(LEARNER) for event in news)
    card.events(f"> {words.filled(emoji.illustrated(text), match)}" for text in told)
    first, *others = (
        card.artist.lesson_picture(name, from_data(step.title)) for name in step.pictures
    )
    for picture in (first.pointing_at(step.rings), *others):
        card.closer(picture, page.menu.spots)
    return card.text(_heading(page), from_data(step.text), _STALE if page.stale else "")


def _as_in_a_match(page: Page, draft: Draft, hinted: bool) -> Card:
    game, start = page.progress.game, page.progress.stage.state
    position = Position(page.match, game.view(draft.state, LEARNER), game.view(start, LEARNER))
    card = PositionCard(position, page.as_text)
    card.text(_heading(page), from_data(page.progress.step.text))
    news = [_STALE if page.stale else "", *_guidance(page, draft, hinted)]
    panel.ask(card, page.match, draft, page.menu, list(map(str, news)), buttons.LESSON)
    return card


def _heading(page: Page) -> Text:
    progress = page.progress
    return tr(
        "**{title}** · {step} of {steps}",
        title=from_data(progress.step.title),
        step=progress.number + 1,
        steps=len(progress.lesson.steps),
    )


def _lines(menu: Menu) -> int:
    """As a phone shows it."""
    lines = 1 if menu.closed else 0
    for part in menu.parts:
        labels = [entry.choice.label for entry in part.entries if isinstance(entry, Step)]
        lines += 1 if isinstance(part, Listing) else len(in_lines(labels))
    return lines


def _guidance(page: Page, draft: Draft, hinted: bool) -> list[Wording]:
    if page.progress.follows(draft.completed()):
        task = words.marked("👉", sentences(tr("That is right."), _press(CONFIRM_LABEL)))
    elif hinted:
        task = words.marked("💡", _next_press(page, draft))
    else:
        task = words.marked("👉", from_data(page.progress.step.task))
    return [words.marked("💬", page.objection), task] if page.objection else [task]


def _next_press(page: Page, draft: Draft) -> Text:
    """A button if there is one, and otherwise a line of a list."""
    for part in sorted(page.menu.parts, key=lambda part: isinstance(part, Listing)):
        for entry in part.entries:
            if isinstance(entry, Step) and page.progress.follows(
                draft.after_run(entry.choice.move)
            ):
                names = words.names(page.match)
                if isinstance(part, Listing):
                    label = named(controls.in_list(entry.choice), names)
                    return tr(
                        "Open **{list}**, and choose **{entry}**.", list=part.title, entry=label
                    )
                return _press(named(entry.choice.label, names))
    return from_data(page.progress.step.task)


def _press(label: Wording) -> Text:
    return tr("Press **{button}**.", button=label)


def _back(page: Page) -> Button:
    number = page.progress.number
    back = buttons.LESSON_PAGE(tr("‹ Back"), page.match.game, number - 1)
    return buttons.greyed_unless(number > 0, back)


def _skip(page: Page) -> Button | None:
    skip = buttons.LESSON_PAGE(tr("Skip ›"), page.match.game, page.progress.number + 1)
    return skip if page.progress.may_go_on else None


def _finished(page: Page) -> Card:
    progress, key = page.progress, page.match.game
    card = Card(ARTISTS[key].accent).text(
        words.heading(tr("You are ready to play {game}", game=progress.game.title)),
        tr("Some advice:"),
        *(f"- {from_data(line)}" for line in progress.lesson.advice),
        tr("Now practise against an easy computer. Continue this game, or start a new match."),
    )
    card.buttons(
        buttons.AFTER_LESSON(tr("Continue this game"), key, 1, style=buttons.GOOD),
        buttons.AFTER_LESSON(tr("Start a new match"), key, 0),
    )
    card.buttons(posts.back_to_play(page.here, page.match.people[LEARNER]))
    return card.buttons(
        _back(page),
        buttons.LESSON_PAGE(tr("Repeat the lesson"), key, 0),
        buttons.RULES(tr("Read the rules"), key, "", 0),
    )
