"""Each game in the made-up language: all that it says and draws goes through a catalogue."""

from dataclasses import replace

import pytest

from render import ARTISTS
from render.artist import Scene
from rules import IllegalMove
from rules.box import pages
from rules.game import clone
from rules.language import speaking
from tests.languages.pseudo import PSEUDO, bare_english
from tests.render.test_every_artist import FULLEST, assert_legible, some_of_each_kind
from tests.tables import NAMES

each_game = pytest.mark.parametrize("table", FULLEST, ids=str)


def english_in(table, said):
    with speaking(PSEUDO):
        text = " \n".join(map(str, said))
    return set(bare_english(text, (*NAMES, table.game.title)))


def said_in(game, state, moves):
    choices = game.choices(state)
    menu = game.menus.sections(state, choices)
    yield game.ask(state)
    yield from (section.title for section in menu)
    yield from (words for pair in game.menus.closed(state).items() for words in pair)
    for choice in (*choices, *(choice for section in menu for choice in section.choices)):
        yield from (choice.worded(), choice.detail)
    for event in game.take(clone(state), choices[state.turn % len(choices)]):
        yield from (event.text, event.secret)
    for move in set(moves) - {choice.move for choice in choices}:
        with pytest.raises(IllegalMove) as refused:
            game.apply(state, move)
        yield refused.value.words
    view = game.view(state, state.active)
    yield from (stake.times(2) for stake in game.stakes(view, state.active))
    for order in game.orders(view):
        yield from (order.label, order.condition, *(each.worded() for each in order.follow_ups))


@each_game
def test_questions_labels_events_and_refusals(table):
    game, (*states, last) = table.game, table.positions(most=100)
    said = [
        words
        for number, state in enumerate(states)
        for words in said_in(game, state, table.moves[number % 50 :: 50])
    ]
    said += [game.result(last).remark, *map(game.source_name, last.ledger[0])]
    said += [*game.terms.values(), *(option.about for option in game.options)]
    with speaking(PSEUDO):
        said += [words for page in pages(game, {}) for words in (page.title, page.text)]
    assert english_in(table, said) == set()


@each_game
def test_pictures_their_descriptions_and_text_boards(table):
    artist, said, drawn = ARTISTS[table.key], [], []
    closer = [*map(artist.detail_picture, artist.details), artist.whole_picture(), artist.legend]
    last = Scene(table.game.view(table.positions(most=1)[-1], None), ())
    with speaking(PSEUDO):
        for scene, pictures in (*some_of_each_kind(table, most=2), (last, closer)):
            scene = replace(scene, names=NAMES[: table.players])
            drawn += [picture(scene) for picture in pictures]
            said += [picture.describe(scene) for picture in pictures]
            said += [artist.text(scene), artist.headline(scene.view)]
        drawn += [figure() for figure in artist.figures.values()]
    for canvas in drawn:
        assert_legible(canvas)
        said += [writing.text for writing in (*canvas.writing, *canvas.inscriptions)]
        said += [region.about for region in canvas.regions]
    assert english_in(table, [*said, *artist.details]) == set()
