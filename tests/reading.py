"""One typed step, read by the rules alone."""

from rules.labels import forms
from rules.notation import exact_fits
from rules.phrases import telling_words
from rules.reading import Reader


def read(game, state, step):
    """The one legal choice that `step` means, exactly or in English."""
    if not (choices := game.choices(state)):
        raise game.refusal(state, [])
    named = [c for c in choices if step.casefold() in map(str.casefold, forms(c))]
    if len(fits := named or exact_fits(game, state, step, choices)) == 1:
        return fits[0]
    reader = Reader(game, state, choices, words := telling_words(step, game.verbs))
    if len(reader.legal) != 1:
        raise reader.refusal()
    if reader.rank.length < len(words) or reader.times > 1:
        raise reader.unreadable()
    return reader.legal[0]
