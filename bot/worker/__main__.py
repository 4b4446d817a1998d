"""The worker's side: answer calls until standard input closes, as it does if the bot is killed."""

import os
import signal
import sys
import traceback
from contextlib import suppress

from bot import packages
from bot.worker.messages import LENGTH, pack, unpack


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches both; the bot stops this one
    calls = sys.stdin.buffer
    with suppress(BrokenPipeError), os.fdopen(os.dup(sys.stdout.fileno()), "wb") as answers:
        sys.stdout = sys.stderr  # a stray `print` must not pass for an answer
        packages.load()
        while header := calls.read(LENGTH.size):
            answers.write(_answer(calls.read(*LENGTH.unpack(header))))
            answers.flush()


def _answer(call: bytes) -> bytes:
    try:
        return pack((unpack(call)(), None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pack((None, error))


if __name__ == "__main__":
    serve()
