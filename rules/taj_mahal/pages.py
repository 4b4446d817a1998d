"""The names and numbers that rules.md takes from the box."""

from rules.game import Options
from rules.sets.editions import chosen_edition
from rules.taj_mahal import names
from rules.taj_mahal.components import EDITION, components
from rules.text import Wording, trn


def page_facts(options: Options) -> dict[str, Wording]:
    box = components(chosen_edition(options, EDITION))
    return {
        "provinces": trn("{count} province", "{count} provinces", len(box.map.provinces)),
        "last": names.province(box.map.province_of[box.capital_city]),
        "hand": names.cards(box.deal.hand),
    }
