"""Takes a table through `init`, and through a run of the spec that it wrote."""

import numpy as np
import pandas as pd

from pcareport.data.suggest.first_spec import first_spec
from pcareport.runner import execute
from pcareport.spec import read_draft
from pcareport.spec.overrides import assign


class Started:
    def __init__(self, data, folder, joined=None):
        self.path = folder / "specs" / "study.yaml"
        self.path.parent.mkdir(exist_ok=True)
        first = first_spec(str(data), self.path, joined and str(joined))
        self.text, self.findings = first.text, "\n".join(first.findings)
        self.path.write_text(self.text, encoding="utf-8")

    def edit(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new)
        self.path.write_text(self.text, encoding="utf-8")
        return self

    def run(self, *assignments):
        draft = read_draft(self.path)
        quick = [] if "method: pcoa" in self.text else ["bootstrap=0"]
        for assignment in ("report.formats=none", *quick, *assignments):
            draft = assign(draft, assignment)
        return execute(draft)


def start(folder, table, name="data.csv", **options):
    """`table` is a DataFrame, or the text of the file."""
    text = table if isinstance(table, str) else table.to_csv(**{"index": False, **options})
    (folder / name).write_text(text, encoding="utf-8")
    return Started(folder / name, folder)


def variables(run):
    return list(run.tables["descriptives"].index)


def ratings(names, rows=120, top=5, seed=0):
    """Answers from 1 to `top` that share one trait."""
    rng = np.random.default_rng(seed)
    trait = rng.normal(size=(rows, 1)) + rng.normal(size=(rows, len(names)))
    return pd.DataFrame(np.clip(np.round(trait * top / 6 + (top + 1) / 2), 1, top).astype(int), columns=names)


def measurements(names, rows=40, seed=0):
    rng = np.random.default_rng(seed)
    values = 20 + rng.normal(size=(rows, 1)) + rng.normal(size=(rows, len(names)))
    return pd.DataFrame(values.round(2), columns=names)


def counts(names, rows=24, seed=0):
    """Species of which about half are absent from a plot."""
    values = np.random.default_rng(seed).negative_binomial(0.4, 0.1, (rows, len(names)))
    values[:, 0] += 1
    return pd.DataFrame(values, pd.Index([f"P{row}" for row in range(rows)], name="plot"), names)
