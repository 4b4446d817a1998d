from rules.text import FIELD
from tests.languages.source import MARKERS, marked, sources
from tools.catalogues import template

SOURCES = list(sources())


def test_every_message_is_a_literal_whose_fields_are_its_values():
    wrong = []
    for name, tree in SOURCES:
        for call in marked(tree):
            kind = call.func.id
            literals = [getattr(arg, "value", None) for arg in call.args[: MARKERS[kind]]]
            if not all(isinstance(each, str) for each in literals):
                wrong.append(f"{name}:{call.lineno}")
                continue
            fields = {field for each in literals for field, _ in FIELD.findall(each)}
            given = {keyword.arg for keyword in call.keywords}
            if None not in given and fields - ({"count"} if kind == "trn" else set()) != given:
                wrong.append(f"{name}:{call.lineno}")
    assert wrong == []


def test_babel_finds_every_message():
    """It cannot see into an f-string."""
    found = template()
    hidden = []
    for name, tree in SOURCES:
        for call in marked(tree):
            *context, message = (arg.value for arg in call.args[: 1 + (call.func.id == "trc")])
            if found.get(message, *context) is None:
                hidden.append(f"{name}:{call.lineno}")
    assert hidden == []
