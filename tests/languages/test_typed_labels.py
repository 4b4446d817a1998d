"""A translated label counts as exact however a keyboard writes its accents and signs."""

import pytest

from bot.matches.exact import begins_with
from rules.notation import split_parts

LABEL = "Vers l'Égypte\N{NO-BREAK SPACE}: −1 métal"


@pytest.mark.parametrize(
    "typed",
    ["vers l’Égypte : −1 métal", "Vers l'Égypte: -1 métal", "vers l'egypte : -1 metal"],
)
def test_a_label_as_people_type_it(typed):
    assert begins_with(split_parts(typed), LABEL)


def test_a_different_sign_makes_a_different_label():
    assert not begins_with(split_parts("Vers l'Égypte : +1 métal"), LABEL)
