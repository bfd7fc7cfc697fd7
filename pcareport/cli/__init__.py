"""The command line: arguments, progress, messages and exit codes."""

import atexit
import gc
import io
import os
import sys

from pcareport.cli.commands import app
from pcareport.errors import PcareportError


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # In the C locale, Python could neither open nor store a name with an umlaut.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Imports make a host of lasting objects, which the collector would search again and again, and at exit.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    # Our own threads use the cores, and those of BLAS would spin while it loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        # A column name that the terminal cannot show must not end the run.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="pcareport")
    except PcareportError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_code)
