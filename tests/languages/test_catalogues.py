"""The catalogues that we ship are whole. `make words` says what is left to translate."""

import re

import pytest
from babel.messages.mofile import write_mo

from bot import languages
from rules import catalogues
from rules.language import Language
from rules.text import tr, trn
from tools.catalogues import everything

SHIPPED = ("de", "fr", "es")


@pytest.fixture(scope="module")
def english():
    return {(message.context, message.id) for message in everything() if message.id}


@pytest.fixture(scope="module", params=SHIPPED)
def entries(request):
    return [each for each in catalogues.read(languages.FOLDER / f"{request.param}.po") if each.id]


def test_none_is_missing_or_stale(english, entries):
    done = {(e.context, e.id) for e in entries if all(catalogues.forms(e.string)) and not e.fuzzy}
    assert done == english


def test_each_has_the_placeholders_of_its_english(entries):
    wrong = [
        entry.id
        for entry in entries
        for form in filter(None, catalogues.forms(entry.string))
        if not languages.fits(form, *catalogues.forms(entry.id))
    ]
    assert wrong == []


def test_a_commands_description_fits_discords_limit(entries):
    described = [e for e in entries if ("bot/ui/commands", None) in e.locations]
    assert described
    assert [entry.id for entry in described if len(entry.string) > 100] == []


def test_a_volunteers_missing_or_broken_entry_gives_the_english(tmp_path):
    source = tmp_path / "it.po"
    source.write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nLanguage: it\\n"\n\n'
        'msgid "{player} wins."\nmsgstr "Vince {player}."\n\n'
        'msgid "{player} passes."\nmsgstr "{giocatore} passa."\n\n'
        'msgid "{count} camel"\nmsgid_plural "{count} camels"\n'
        'msgstr[0] "un cammello"\nmsgstr[1] "{numero} cammelli"\n'
    )
    with source.with_suffix(".mo").open("wb") as compiled:
        write_mo(compiled, catalogues.read(source))
    italian = Language("it", languages.Catalogue(source.with_suffix(".mo")))
    said = [
        tr("{player} wins.", player="Ada"),
        tr("{player} passes.", player="Ada"),
        tr("{player} builds.", player="Ada"),
        *(trn("{count} camel", "{count} camels", count) for count in (1, 2)),
    ]
    assert [text.render(italian) for text in said] == [
        *("Vince Ada.", "Ada passes.", "Ada builds.", "un cammello", "2 camels")
    ]


def test_words_that_puzzled_members_stay_out(english):
    puzzling = r"\b(hall|lapses?|bye|by lot|hold-up|by post|wanted here|afresh|rewinds)\b"
    said = (form for _, message in english for form in catalogues.forms(message))
    assert [form for form in said if re.search(puzzling, form, re.IGNORECASE)] == []
