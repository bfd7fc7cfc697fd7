"""Whole processes on the clock, with their peak memory."""

import compileall
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from importlib.resources import files
from typing import NamedTuple

PCAREPORT = (sys.executable, "-m", "pcareport")


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    was_stopped: bool
    processor_seconds: float


def compile_product():
    """pip compiles what it installs, the peers' libraries included, but not an editable checkout."""
    compileall.compile_dir(str(files("pcareport")), quiet=1)


def timed(*command, most_seconds=3600, exit_code=0):
    """A child inherits the peak memory of this process, which therefore has to stay small."""
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as errors:
        streams = {"stdout": subprocess.PIPE, "stderr": errors, "text": True}
        with subprocess.Popen(command, start_new_session=True, **streams) as process:
            stop = threading.Timer(most_seconds, os.killpg, (process.pid, signal.SIGKILL))
            stop.start()
            try:
                output = process.stdout.read()
                _, status, usage = os.wait4(process.pid, 0)
            except KeyboardInterrupt:
                os.killpg(process.pid, signal.SIGKILL)
                raise
            finally:
                stop.cancel()
        seconds = time.perf_counter() - start
        if seconds < most_seconds and os.waitstatus_to_exitcode(status) != exit_code:
            errors.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read()}")
    megabytes, on_processor = usage.ru_maxrss * 1024 / 1e6, usage.ru_utime + usage.ru_stime
    return Timing(seconds, megabytes, output, seconds >= most_seconds, on_processor)


def print_head(*heads):
    print(f"\n| {' | '.join(heads)} |\n|---|{'--:|' * (len(heads) - 1)}")


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)
