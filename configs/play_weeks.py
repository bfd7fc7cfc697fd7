"""Plays the weeks of weekly_batches.yaml in turn, as a laboratory's folder would grow.

python configs/play_weeks.py FOLDER

The files arrive in FOLDER/batches, and the reports in FOLDER/reports. In the last week, somebody also
edits a value of the second.
"""

import shutil
import sys
from pathlib import Path

import yaml

import pcareport

HERE = Path(__file__).parent


def play(folder, **changes):
    (batches := Path(folder) / "batches").mkdir(parents=True)
    spec = yaml.safe_load((HERE / "weekly_batches.yaml").read_text(encoding="utf-8")) | changes
    spec["dataset"]["path"] = str(batches / "week_*.csv")
    weeks = sorted((HERE / "data" / "batches").glob("week_*.csv"))
    for week in weeks:
        shutil.copy(week, batches)
        if week == weeks[-1]:
            edit(batches / "week_2.csv", sample="W2-017", moisture="3.1")
        yield week.name, pcareport.run(spec, out=Path(folder) / "reports")


def edit(file, sample, moisture):
    rows = [line.split(",") for line in file.read_text(encoding="utf-8").splitlines()]
    next(row for row in rows if row[0] == sample)[1] = moisture
    file.write_text("".join(",".join(row) + "\n" for row in rows), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, run in play(sys.argv[1]):
        print(f"{name}: {', '.join(run.values['alerts']) or 'no alert'}")
