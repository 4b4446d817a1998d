"""What each thing in a picture is and does, as it stands."""

from render.artist import Scene
from rules.after_the_flood import names
from rules.after_the_flood.components import Components, Empire, Good, Place
from rules.after_the_flood.names import GOODS, PLACES, entry
from rules.after_the_flood.powers import NO_POWER, POWERS
from rules.after_the_flood.view import View
from rules.after_the_flood.workplaces import uses
from rules.text import Text, capitalised, layout, listed, sentences, tr

SUMER = tr("Sumer is the green land. Only here can you build cities.")


def place(scene: Scene[View], at: Place) -> Text:
    view = scene.view

    def present(seat: int, things: Text) -> Text:
        return tr("{player} has {things} here.", player=scene.names[seat], things=things)

    told = [layout("{name}.", name=PLACES[at])]
    if city := view.cities.get(at):
        owner = scene.names[city.owner]
        told.append(
            tr("{player} has an improved city here.", player=owner)
            if city.improved
            else tr("{player} has a city here.", player=owner)
        )
    if garrison := view.garrisons.get(at):
        told.append(present(garrison.owner, names.armies(garrison.armies)))
    if at in view.box.sumer:
        return sentences(*told, POWERS.get(at, NO_POWER).about)
    for seat, player in enumerate(view.players):
        if player.placed[at]:
            told.append(present(seat, names.workers(player.placed[at])))
    return sentences(*told, *(use.about for use in uses(view.edition, view.era, at)))


def good(box: Components, kind: Good) -> Text:
    return sentences(
        entry(capitalised(GOODS[kind]), names.worth(box.value(kind))),
        tr("This is a luxury.") if kind in box.luxuries else None,
    )


def stock(view: View, kind: Good) -> Text:
    """With what the bank has of it."""
    left = names.left_in_bank(kind, view.bank[kind]) if kind in view.bank else None
    return sentences(good(view.box, kind), left)


def empire(era: int, rising: Empire, founder: str | None = None) -> Text:
    name = names.empire_name(rising)
    if founder is not None:
        return names.started(founder, rising)
    return tr(
        "The empire of {empire} can start in era {era}, with {armies}.",
        empire=name,
        era=era,
        armies=names.armies(rising.armies),
    )


def declines(box: Components) -> Text:
    eras = listed(map(str, box.history.declines))
    return tr("Everyone loses workers in these eras: {eras}.", eras=eras) if eras else eras
