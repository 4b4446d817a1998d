"""`longtable run`, pointed at the stand-in and unable to look up any other host.

SIGUSR1 sets its clock ahead by the seconds in the file `ahead`, so an hour need not take an hour.
"""

import os
import signal
import socket
import time
from functools import partial
from pathlib import Path

from bot.cli import app, run
from bot.demo.standin.address import HOST, redirect_discord_py
from bot.times.clock import Clock
from bot.ui import taps
from bot.ui.channels import sending
from bot.worker import process


def main(now=None):
    redirect_discord_py(int(os.environ["STAND_IN_PORT"]))
    look_up = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        assert host == HOST, f"{host} is not the stand-in"
        return look_up(host, *args, **kwargs)

    socket.getaddrinfo = loopback_only

    def read_ahead():
        return float(Path("ahead").read_text()) if Path("ahead").exists() else 0.0

    ahead = [read_ahead()]
    signal.signal(signal.SIGUSR1, lambda *_: ahead.append(read_ahead()))
    Clock.now = lambda self: now() if now else time.time() + ahead[-1]
    taps.is_hasty = lambda *press: False  # a test presses at once, and means it
    sending.TIMEOUT = float(os.environ.get("SEND_TIMEOUT", sending.TIMEOUT))
    # At its own low priority, the worker would wait behind every other test on the machine.
    process.NICENESS = int(os.environ.get("WORKER_NICENESS", 0))
    # The stand-in sends its servers at once. Waiting for more, the bot would be mid-test before it
    # was ready, and would then try every stuck match again.
    run.Longtable = partial(run.Longtable, guild_ready_timeout=0.1)
    app(["run"])


if __name__ == "__main__":
    main()
