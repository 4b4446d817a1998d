import ipaddress
import os
import socket

import pytest
from hypothesis import settings

from bot.ui import tappable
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
