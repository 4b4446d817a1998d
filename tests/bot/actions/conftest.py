import pytest

from bot.matches.manager import Manager
from bot.storage import database, upkeep
from tests.bot.club import SetClock


@pytest.fixture
async def manager(pearls, tmp_path):
    """With no Discord at all. `endings` holds what its one listener has heard."""
    endings = []

    async def listen(db, table):
        endings.append(table.match)

    upkeep.migrate(path := tmp_path / "longtable.sqlite3")
    async with database.opened(path) as store:
        manager = Manager(store, SetClock(), [listen])
        manager.endings = endings
        yield manager
