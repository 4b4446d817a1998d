"""`longtable demo` as a process, which must stop cleanly and log no fault."""

import re
import signal
import subprocess
import sys


class Process:
    """`address` is the one that it printed. `output` is whole once it has stopped."""

    def __init__(self, database, *arguments):
        self.command = [sys.executable, "-P", "-m", "bot", "demo", *arguments]
        self.command += ["--database", database, "--no-browser"]

    def __enter__(self):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self._process = subprocess.Popen(self.command, text=True, **pipes)
        self.output = ""
        while not (found := re.search(r"http://127\.0\.0\.1:\S+", self.output)):
            line = self._process.stdout.readline()
            assert line, self.output
            self.output += line
        self.address = found[0]
        return self

    def __exit__(self, *error):
        if self._process.returncode is None:
            self.stop()

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        with self._process:
            self.output += self._process.stdout.read()
        assert self._process.returncode == 0, self.output
        assert not re.search("Traceback|The stand-in objects", self.output), self.output
