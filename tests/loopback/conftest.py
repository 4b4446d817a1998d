import pytest

from tests.loopback.forking import fork
from tests.loopback.process import Bot


@pytest.fixture(autouse=True)
def quick_start(request, monkeypatch):
    if not request.node.get_closest_marker("cold_start"):
        monkeypatch.setattr(Bot, "spawn", fork)
