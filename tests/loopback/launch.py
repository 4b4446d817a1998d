"""`longtable run`, pointed at the stand-in and unable to look up any other host.

SIGUSR1 moves its clock on five minutes, so that an hour's outage need not take an hour.
"""

import os
import signal
import socket
import time

import discord
import yarl

from bot.cli import app
from bot.matches.clock import MINUTE, Clock
from bot.ui import sender

HOST = "127.0.0.1"


def main():
    address = f"{HOST}:{int(os.environ['STAND_IN_PORT'])}"
    # Both are needed: with the REST base alone, the gateway would still be the real one.
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    look_up = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        assert host == HOST, f"{host} is not the stand-in"
        return look_up(host, *args, **kwargs)

    socket.getaddrinfo = loopback_only

    leaps = []
    signal.signal(signal.SIGUSR1, lambda *_: leaps.append(5 * MINUTE))
    Clock.now = lambda self: time.time() + sum(leaps)
    sender.PATIENCE = float(os.environ.get("SEND_PATIENCE", sender.PATIENCE))
    app(["run"])


if __name__ == "__main__":
    main()
