"""/replay: earlier positions as a spectator saw them, and a finished match as an animation."""

from itertools import pairwise

from discord import app_commands

from bot.matches import history
from bot.matches.refusal import Refusal
from bot.storage import profiles
from bot.ui import access, buttons, studio, words
from bot.ui.card import Card, Picture
from bot.ui.replies import Interaction, command
from bot.ui.studio import Sitting
from render import ARTISTS
from render.artist import Scene
from render.kit.encoding import gif

_LEAP = 10
_MOST_FRAMES = 40


@command(description="Step through this match's earlier positions")
@app_commands.describe(entry="Begin at this entry of /log")
async def replay(interaction: Interaction, entry: app_commands.Range[int, 0] = 0) -> Card:
    match_id = await access.match_here(interaction)
    return await position(interaction, match_id, entry, "")


@buttons.REPLAY.pressed
async def position(interaction: Interaction, match_id: str, number: int, _tag: str) -> Card:
    db = interaction.client.manager.reader
    match = (await access.started(interaction, match_id)).match
    line = await history.played(db, match)
    place = max(0, sum(entry.number <= number for entry in line) - 1)
    entry = line[place]

    view = await history.view_at(db, match, entry.number)
    if view is None:
        card = Card().text("This position is damaged, but others may not be.")
    else:
        before = await history.view_at(db, match, line[max(0, place - 1)].number)
        as_text = (await profiles.load(db, interaction.user.id)).text_boards
        sitting = Sitting(match, view, before, as_text=as_text)
        await sitting.add_board(card := sitting.card().events(words.happenings(match, [entry])))
    card.text(f"-# Entry {entry.number} of {line[-1].number}, {words.moment(entry.at)}")

    last = len(line) - 1
    jumps = {f"« {_LEAP}": place - _LEAP, "‹ Back": place - 1, "Next ›": place + 1}
    jumps |= {f"{_LEAP} »": place + _LEAP, "Latest": last}
    reachable = {label: min(max(to, 0), last) for label, to in jumps.items()}
    card.buttons(
        *(
            buttons.REPLAY(label, match.id, line[to].number, str(tag))
            for tag, (label, to) in enumerate(reachable.items())
            if to != place
        )
    )
    return card.buttons(None if match.open else buttons.ANIMATE("Watch it all", match.id))


@buttons.ANIMATE.pressed
async def animate(interaction: Interaction, match_id: str) -> Card:
    if studio.FILMS.crowded:
        raise Refusal("I am busy with other animations. Try again in a minute.")
    db = interaction.client.manager.reader
    match = (await access.started(interaction, match_id)).match
    line = await history.played(db, match)
    places = {round(frame * (len(line) - 1) / (_MOST_FRAMES - 1)) for frame in range(_MOST_FRAMES)}
    found = [await history.view_at(db, match, line[place].number) for place in sorted(places)]
    if not (views := [view for view in found if view is not None]):
        raise Refusal("None of this match's positions can be read.")
    artist, names = ARTISTS[match.game], words.drawn_names(match)
    frames = (
        artist.board(Scene(now, names, was)).image for was, now in pairwise([views[0], *views])
    )
    film = await studio.FILMS.run(lambda: gif(frames))
    card = Card(artist.accent).text(f"### {words.title(match)}, from start to finish")
    card.attach(Picture(film, "The board changing over the whole match.", "gif"))
    return card.buttons(buttons.REPLAY("Step through it", match.id, 0, "open"))
