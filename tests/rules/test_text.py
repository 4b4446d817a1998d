from gettext import NullTranslations

import msgspec
import pytest

from rules.contract import who
from rules.language import Language, speaking
from rules.text import (
    Wording,
    capitalised,
    either,
    english,
    listed,
    measured,
    ordinal,
    parts,
    percent,
    sentences,
    tr,
    trc,
    trn,
)


class Phrases(NullTranslations):
    def gettext(self, message):
        return {"{player} takes {things}.": "{things} nimmt {player}."}.get(message, message)

    def ngettext(self, one, several, count):
        return "ein Kamel" if count == 1 else "{count} Kamele"

    def pgettext(self, context, message):
        return {"verb": "Passen", "ordinal: other": "{number}."}.get(context, message)


GERMAN = Language("de", Phrases())


def camels(count):
    return trn("{count} camel", "{count} camels", count).with_icon("camel")


TAKES = tr("{player} takes {things}.", player=who(0), things=listed([camels(1), "x", camels(2)]))


@pytest.mark.parametrize(
    ("text", "in_english", "in_german"),
    [
        (TAKES, "{0} takes 1 camel, x and 2 camels.", "ein Kamel, x und 2 Kamele nimmt {0}."),
        (either(["a", "b"]), "a or b", "a oder b"),
        (trc("verb", "Pass"), "Pass", "Passen"),
        (listed(map(ordinal, (1, 12, 23))), "1st, 12th and 23rd", "1., 12. und 23."),
        (measured(3, "day"), "3 days", "3 Tage"),
        (percent(0.5), "50%", "50\N{NO-BREAK SPACE}%"),
        (tr("{mean} of {all}", mean=1.5, all=1330), "1.5 of 1330", "1,5 of 1330"),
        (capitalised(camels(1)), "1 camel", "Ein Kamel"),
    ],
)
def test_a_stored_text_is_put_into_its_readers_language(text, in_english, in_german):
    stored = msgspec.json.decode(msgspec.json.encode(text), type=Wording)
    assert str(stored) == in_english
    with speaking(GERMAN):
        assert (f"{stored}", english(stored)) == (in_german, in_english)


def test_a_value_is_never_read_as_a_pattern():
    text = tr("{name} and {other} {unknown}", name="{other} {name.__class__}", other="Ben")
    assert str(text) == "{other} {name.__class__} and Ben {unknown}"


def test_an_empty_list_is_false_and_says_nothing():
    assert not listed([])
    assert str(sentences(listed([]), None, "Done.")) == "Done."


def test_sentences_can_be_taken_apart_without_reading_them():
    assert parts(sentences(TAKES, "Next?")) == [TAKES, "Next?"]
    assert parts("One. Two?") == ["One. Two?"]


def test_each_thing_named_can_be_given_its_icon():
    marked = TAKES.render(GERMAN, lambda icon, words: f"<{icon}> {words}")
    assert marked == "<camel> ein Kamel, x und <camel> 2 Kamele nimmt {0}."
