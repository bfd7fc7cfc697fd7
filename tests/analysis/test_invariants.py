"""What must leave the solution as it is."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from benchmarks.validation.scenarios import lognormal, ratings
from pcareport.analysis import analyse
from pcareport.data.loading import load_dataset
from pcareport.spec import load_spec
from pcareport.workers.task import Task
from tests.analysis.core_support import analysed, noise, settings, structured

METHODS = {
    "plain": {},
    "wide": {},
    "pareto": {"standardization": "pareto"},
    "hellinger": {"standardization": "hellinger", "dataset": {"missing": "mean"}},
    "clr": {"standardization": "clr"},
    "spearman": {"standardization": "spearman", "dataset": {"missing": "pairwise"}},
    "polychoric": {"standardization": "polychoric", "dataset": {"missing": "pairwise", "weights": "w"}},
    "weights": {"dataset": {"weights": "w"}},
    "listwise": {"dataset": {"missing": "listwise"}},
    "pairwise": {"dataset": {"missing": "pairwise"}},
    "iterative": {"dataset": {"missing": "iterative", "weights": "w"}},
}
Z_SCORED = [name for name in METHODS if name not in ("pareto", "hellinger", "clr")]
SOLUTION = ["eigenvalues", "loadings", "score_weights", "communalities", "variance", "scores", "row_cos2"]


def prepared(name, seed=0):
    options = {"rotation": "varimax", "dataset": {}} | METHODS[name]
    options["dataset"] = options["dataset"] | {"id": "row", "variables": "x*"}
    shape = (15, 40) if name == "wide" else (90, 9)
    gaps = 0.05 * ("missing" in options["dataset"])
    frame = structured(*shape, ratings if name == "polychoric" else lognormal, gaps, seed)
    labels = [f"r{number}" for number in range(len(frame))]
    return frame.assign(row=labels, w=np.exp(noise(len(frame)) / 2)), options


def assert_same(first, second, tables=SOLUTION):
    for name in tables:
        expected = first.tables[name]
        found = second.tables[name].loc[expected.index, expected.columns]
        np.testing.assert_allclose(found, expected, atol=1e-6, err_msg=name)


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("name", METHODS)
def test_order_of_rows_and_columns(name, seed):
    frame, options = prepared(name, seed)
    shuffled = frame.sample(frac=1, random_state=seed).sample(frac=1, axis=1, random_state=seed)
    assert_same(analysed(frame, **options), analysed(shuffled.reset_index(drop=True), **options))


@pytest.mark.parametrize("name", Z_SCORED)
def test_units_and_origins_under_z_scores(name):
    frame, options = prepared(name)
    variables = frame.filter(like="x")
    converted = (variables + 1e6) * np.geomspace(1e-30, 1e20, variables.shape[1])
    assert_same(analysed(frame, **options), analysed(frame.assign(**converted), **options))


@pytest.mark.parametrize("name", METHODS)
def test_blocks_give_the_same_as_one_block(name):
    frame, options = prepared(name)
    spec = load_spec(
        settings(**options, regression={"outcome": "y", "covariates": "site"}) | {"bootstrap": 50}
    )
    y = (frame["x1"].fillna(1) + noise(len(frame))).mask(frame.index % 7 == 0)
    whole = load_dataset(spec, frame.assign(y=y, site=np.resize(["a", "b"], len(frame))))
    (block,) = whole.blocks()
    parts = [slice(0, 1), slice(1, 3), slice(3, 11), slice(11, whole.rows)]
    blocks = replace(whole.blocks, values=[(part, Task(np.array, block.values[part])) for part in parts])
    one, many = analyse(spec, whole), analyse(spec, replace(whole, blocks=blocks))
    assert "regression_comparison" in one.tables
    found = {**many.tables, **many.row_tables}
    for table, expected in {**one.tables, **one.row_tables}.items():
        pd.testing.assert_frame_equal(found[table], expected, rtol=1e-6, atol=1e-7, obj=table)


@pytest.mark.parametrize("standardization", ["zscore", "center", "hellinger", "spearman", "polychoric"])
def test_whole_weights_are_repeated_rows(standardization):
    frame, times = structured(margins=ratings), np.resize([1, 2, 3, 0], 120)
    key = {"zscore": "scale", "center": "scale", "hellinger": "transform"}.get(standardization, "correlation")
    options = {"standardization": {key: standardization, "divisor": "n"}}
    weighted = analysed(frame.assign(w=times), dataset={"weights": "w"}, **options)
    repeated = analysed(frame.loc[frame.index.repeat(times)].reset_index(drop=True), **options)
    assert_same(weighted, repeated, SOLUTION[:5])


def test_a_seed_repeats_every_random_step_and_each_has_its_own_stream():
    frame = structured().assign(y=noise(120))
    options = {"components": {"parallel": {"iterations": 50}}, "bootstrap": 50, "regression": "y"}
    first, again, other = (analysed(frame, **options, seed=seed) for seed in (4, 4, 5))
    for table in ("parallel", "loading_intervals", "regression_curve"):
        assert first.tables[table].equals(again.tables[table])
        assert not first.tables[table].equals(other.tables[table])
    fewer_steps = analysed(frame, **options | {"components": first.values["components"]}, seed=4)
    assert first.tables["loading_intervals"].equals(fewer_steps.tables["loading_intervals"])
