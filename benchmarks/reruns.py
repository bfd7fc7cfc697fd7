"""The CPU time of a rerun in an output folder of 100 and of 1,000 runs, for docs/validation.md.

python -m benchmarks.reruns

The stored runs are copies of one, and the series' list of batches is as long as theirs.
"""

import os
import shutil
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pandas as pd

import pcareport
from pcareport.store.checksums import CHECKSUMS_FILE, write_checksums

SPEC = {"components": 3, "monitor": True, "bootstrap": 0, "report": {"formats": "html"}}


def week(number, out):
    rng = np.random.default_rng(number)
    values = 0.8 * np.tile(rng.normal(size=(100, 3)), 3) + 0.6 * rng.normal(size=(100, 9))
    frame = pd.DataFrame(values, [f"w{number}-{row}" for row in range(100)]).add_prefix("x")
    start = time.process_time()
    run = pcareport.run(SPEC, frame, out)
    return run.folder, time.process_time() - start


def pile_up(run, count):
    """Puts copies of the newest run between it and the baseline."""
    newest = datetime.strptime(run.name, "%Y-%m-%dT%H%M%S.%fZ")
    for number in range(1, count - 1):
        name = (newest - timedelta(microseconds=number)).strftime("%Y-%m-%dT%H%M%S.%fZ")
        shutil.copytree(run, run.with_name(name), copy_function=os.link)
    for name, axis in (("batches", 0), ("batch_means", 1)):
        if (file := run / "tables" / f"{name}.csv").exists():
            table = pd.read_csv(file, index_col=0).take([0, *[1] * (count - 1)], axis=axis)
            numbers = pd.RangeIndex(1, count + 1, name=table.axes[axis].name)
            file.unlink()
            table.set_axis(numbers, axis=axis).to_csv(file)
    (run / CHECKSUMS_FILE).unlink()
    write_checksums(run)


if __name__ == "__main__":
    for count in (2, 100, 1_000):
        with tempfile.TemporaryDirectory() as folder:
            pile_up([week(number, Path(folder)) for number in (0, 1)][-1][0], count)
            # The first of these has to look at each of the copies once.
            seconds = [week(number, Path(folder))[1] for number in (2, 3)]
            print(f"{count:,} runs: {seconds[-1]:.2f} s", flush=True)
