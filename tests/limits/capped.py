"""Runs the real command with little memory and processor time, so that only a quick refusal passes."""

import os
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource", reason="this platform has no resource limits")

MOST_BYTES = 2 * 2**30
MOST_PROCESSOR_SECONDS = 20


def _cap():
    # Unlike the address space, this does not count what allocators only reserve.
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_PROCESSOR_SECONDS, MOST_PROCESSOR_SECONDS))
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_BYTES, MOST_BYTES))


def python(*arguments):
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "no_proxy": "127.0.0.1", "PYTHONUTF8": "1"}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        preexec_fn=_cap,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def refusal(*arguments):
    """The message with which `pcareport ARGUMENTS` refuses."""
    ended = python("-m", "pcareport", *arguments)
    assert ended.returncode == 2, ended.stderr[-2000:]
    assert len(ended.stderr) < 50_000
    return ended.stderr


def refusal_of_data(file, keys=""):
    spec = file.with_name("study.yaml")
    spec.write_text(f"dataset: {{path: {file.name}, {keys}}}")
    return refusal("run", spec)
