import gc
import ipaddress
import os
import socket
from unittest.mock import patch

import pytest
from hypothesis import settings

from bot.studio import Album
from bot.ui import drawing, tappable
from render.kit import cache
from tests.studio import drawing_here

pytest.register_assert_rewrite("rules.suite")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One to spare, since many tests wait on the disk or on another process."""
    return os.cpu_count() + 1


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test may look up a host, so that no mistake can reach the real Discord."""
    look_up = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        assert host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
        return look_up(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture(autouse=True)
def shared_sprites():
    with drawing_here():
        yield


@pytest.fixture(autouse=True)
def no_command_ids_of_an_earlier_bot():
    tappable.IDS.clear()


@pytest.fixture(scope="session", autouse=True)
def room_for_every_picture():
    """Tests draw the same few again and again, and have more memory than a bot is allowed."""
    with (
        patch.object(drawing, "PICTURES", Album(megabytes=200)),
        patch.object(cache.drawn_once, "_images", cache.Store(megabytes=200)._images),
    ):
        yield


def pytest_collection_modifyitems(items):
    """Those that mostly wait go first, while there is other work to fill the time."""
    items.sort(key=lambda item: item.path.parent.name != "loopback")


def pytest_collection_finish():
    """The modules and the tests' own records never become garbage, so none need be searched."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
