"""Where the stand-in is, and pointing discord.py there."""

import socket

import discord
import yarl

HOST = "127.0.0.1"


def listen(port: int = 0) -> socket.socket:
    return socket.create_server((HOST, port))


def listen_again(last: int) -> socket.socket:
    """At the port that was used last time, or else at any."""
    try:
        return listen(last)
    except (OSError, OverflowError):
        return listen()


def redirect_discord_py(port: int) -> None:
    """For the whole process. With the REST base alone, the gateway would still be the real one."""
    discord.http.Route.BASE = f"http://{HOST}:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    discord.Asset.BASE = f"http://{HOST}:{port}"
