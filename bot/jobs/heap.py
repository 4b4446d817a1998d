"""Giving freed memory back to the system."""

import asyncio
import ctypes
import platform

from bot.times.clock import HOUR

PERIOD = HOUR


async def trim() -> None:
    """glibc keeps the gaps that large uploads leave, which grow to 30 MB within a year."""
    if platform.libc_ver()[0] == "glibc":
        await asyncio.to_thread(ctypes.CDLL(None).malloc_trim, 0)
