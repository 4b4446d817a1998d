"""A match in memory, with no database."""

from bot.matches import lobby, seats
from bot.matches.table import Table
from bot.model.seats import Person
from bot.model.servers import Config
from tests.tables import NAMES

PEOPLE = [Person(number, name) for number, name in enumerate(NAMES, 1)]


def new_table(key, people):
    match = lobby.new_match(key, 1, 1, PEOPLE[0], Config(), 0)
    match.id = match.seed = "fuzz"
    for person in PEOPLE[:people]:
        seats.add(match, person)
    return Table(match, Config(), {}, 0, 0)
