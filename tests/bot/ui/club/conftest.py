import pytest


@pytest.fixture
async def hall(club):
    channel = club.server.create_text_channel("hall")
    await club.env.settle()
    await club.moderator.use("match config", hall=channel)
    return channel
