import pytest

from tests.bot.web.site import open_site


@pytest.fixture
async def site(club):
    async with open_site(club) as site:
        yield site
