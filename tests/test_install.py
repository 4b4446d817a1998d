"""The command, where Windows differs."""

import signal
import subprocess
import sys
from pathlib import Path


def test_ctrl_c_is_heard_by_a_loop_that_takes_no_signal_handlers():
    code = f"""
import asyncio, signal
from bot.stopping import told_to_stop

def as_on_windows(*_):
    raise NotImplementedError

async def serve():
    asyncio.get_running_loop().add_signal_handler = as_on_windows
    told = told_to_stop()
    signal.raise_signal({signal.SIGINT.value})
    await told.wait()
    print("Wound down")

asyncio.run(serve())
"""
    root = Path(__file__).parent.parent
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root) == b"Wound down\n"
