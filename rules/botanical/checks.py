"""What a club's own deck must get right, beyond each value's limits."""

from collections.abc import Iterator, Sequence

from rules.botanical.actions import VERBS
from rules.botanical.components import (
    MOST_PLAYERS,
    TREE,
    Amenities,
    Art,
    Box,
    Card,
    Design,
    Grades,
    Hue,
    Kind,
    Light,
    Plants,
    Size,
    Variety,
)
from rules.phrases import typed_form
from rules.sets import limits
from rules.sets.limits import RENAME, Mistake, OwnSets, Path, advice, quoted
from rules.text import either, sentences, tr

MOST_RULES = 2  # that fit on a card

_VARIETIES, _DESIGNS = ("plants", "varieties"), ("amenities", "designs")
_NEIGHBOURS = (*map(str, Kind), TREE)


def _plants(plants: Plants) -> Iterator[Mistake]:
    yield from _faces(plants.varieties, _VARIETIES)
    for size in Size:
        cards = sum(len(each.colours) for each in plants.varieties if each.size is size)
        yield from limits.too_few(cards, MOST_PLAYERS, (*_VARIETIES, f"size = {size}"))


def _amenities(amenities: Amenities) -> Iterator[Mistake]:
    yield from _faces(amenities.designs, _DESIGNS)
    cards = sum(design.copies for design in amenities.designs)
    yield from limits.too_few(cards, MOST_PLAYERS, (*_DESIGNS, "copies"))
    for design in amenities.designs:
        card, at = design.cards()[0], (*_DESIGNS, design.name)
        if card.art is None:
            missing = tr("The key {key} is missing. Add it.", key=quoted("art"))
            arts = tr("Write {words}.", words=either(map(quoted, Art)))
            yield Mistake(at, sentences(missing, arts))
        if card.name in (*_NEIGHBOURS, "flat path", "upright path"):
            yield Mistake(at, sentences(tr("The game uses this name for something else."), RENAME))


def _faces(faces: Sequence[Variety | Design], at: Path) -> Iterator[Mistake]:
    yield from limits.verbs_in((face.name for face in faces), VERBS, at)
    yield from limits.repeats((typed_form(face.name) for face in faces), at)
    for face in faces:
        card = face.cards()[0]
        rules = card.light is not Light.ANY, not card.needs_path, card.bonus, card.penalty
        if sum(map(bool, rules)) > MOST_RULES:
            problem = tr("A card has room for two special rules.")
            yield Mistake((*at, face.name), sentences(problem, tr("Remove one.")))


def _neighbours(plants: Plants, amenities: Amenities) -> Iterator[Mistake]:
    """Whatever a card asks to have beside it is in the deck."""
    cards: dict[Path, Card] = {
        (*at, face.name): face.cards()[0]
        for at, faces in ((_VARIETIES, plants.varieties), (_DESIGNS, amenities.designs))
        for face in faces
    }
    known = [*_NEIGHBOURS, *(typed_form(design.name) for design in amenities.designs)]
    coloured = {f"{hue} {typed_form(each.name)}" for each in plants.varieties for hue in Hue}
    shade = any(card.casts_shade and card.light is not Light.SHADE for card in cards.values())
    for at, card in cards.items():
        if card.bonus and (beside := card.bonus.beside) not in known:
            problem = tr("I don't know {word}.", word=quoted(beside))
            yield Mistake((*at, "bonus", "beside"), sentences(problem, advice(beside, known)))
        if card.light is Light.SHADE and not shade:
            problem = tr("No card gives it shade. Add `casts_shade = true` to a tree.")
            yield Mistake((*at, "light"), problem)
        if card.kind is Kind.AMENITY and card.name in coloured:
            yield Mistake(at, sentences(tr("The game uses this name for something else."), RENAME))


def _grades(grades: Grades) -> Iterator[Mistake]:
    for row, floors in enumerate(grades.floors):
        yield from limits.not_rising(floors, ("grades", "floors", row))


OWN_SETS = OwnSets(Box, (_plants, _amenities, _neighbours, _grades))
