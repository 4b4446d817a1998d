import pytest


@pytest.fixture
async def hall(club):
    await club.moderator.use("setup", hall=club.channel)
    return club.channel
