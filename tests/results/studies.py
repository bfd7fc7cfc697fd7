"""Runs that between them produce every declared table and value."""

import numpy as np
import pandas as pd
from PIL import Image

import pcareport
from pcareport.analysis import analyse
from pcareport.analysis.monitoring.baseline import stored_baseline
from pcareport.data.loading import load_dataset
from pcareport.finished_run import Run
from pcareport.progress import silent
from tests.reports import factor_data

PLAIN = {"report": "none", "bootstrap": 0, "components": 2}
ROLES = {"variables": "v*", "groups": "ward", "supplementary": ["age", "y"]}
FULL = PLAIN | {
    "dataset": ROLES,
    "components": "parallel",
    "rotation": "oblimin",
    "regression": {"outcome": "y", "covariates": "shift"},
    "clusters": 2,
    "reconstruction": 1,
    "bootstrap": 50,
}


def survey(rows=90, seed=0):
    data, rng = factor_data(2, 3, rows=rows, seed=seed), np.random.default_rng([seed, 1])
    return data.assign(
        y=data["v2"] + rng.normal(size=rows),
        age=rng.normal(40, 9, rows).round(),
        ward=rng.choice(["A", "B", "C"], rows),
        shift=rng.choice(["day", "night"], rows),
    )


def with_faults(data):
    """A wild row and a wild age."""
    data.loc[7, "v1"], data.loc[9, "age"] = 40.0, 9999
    return data


def with_gaps(data, share=0.05):
    items = data.filter(regex="^v")
    return data.assign(**items.mask(np.random.default_rng(2).random(items.shape) < share))


def along_a_gradient(rows=40):
    places, optima = np.linspace(0, 1, rows)[:, None], np.linspace(0, 1, 12)
    counts = np.random.default_rng(0).poisson(60 * np.exp(-(((places - optima) / 0.18) ** 2)))
    return pd.DataFrame(counts).add_prefix("v")


def compared(folder, spec, first, second):
    pcareport.run(spec | {"monitor": True}, first, folder)
    return pcareport.run(spec | {"monitor": True}, second, folder)


def again(run, seed):
    """Against the same baseline, as `verify` does it."""
    spec = run.spec.model_copy(update={"seed": seed})
    return Run(spec, analyse(spec, load_dataset(spec, None, silent), silent, stored_baseline(run.results)))


def every_kind(folder, rows=90, repeated=None, **changes):
    """By name. `changes` go into every spec, and `repeated` is a compared run to analyse again."""

    def run(data, missing=None, **spec):
        dataset = {"variables": "v*"} | ({"missing": missing} if missing else {})
        return pcareport.run(PLAIN | {"dataset": dataset} | spec | changes, data)

    data, masked, sparse = survey(rows), survey(rows), survey(rows, seed=1)
    masked.iloc[: rows // 6, :6] = 0.3 * masked.iloc[: rows // 6, :6] + [25, 30, 35, 25, 30, 35]
    sparse.loc[rows // 5 :, ["v1", "v3"]] = np.nan
    later = pd.concat([data, with_faults(survey(60, seed=1))], ignore_index=True)
    yield (
        "compared",
        again(repeated, changes["seed"]) if repeated else compared(folder, FULL | changes, data, later),
    )
    yield "logistic", run(data.assign(y=data["y"] > 0), regression={"outcome": "y", "covariates": "age"})
    as_spectra, calibration = {"variables": "v*", "kind": "spectra"}, {"outcome": "y", "pls": 2}
    yield "spectra", run(data, dataset=as_spectra, standardization="snv", regression=calibration)
    yield "dropped", run(with_gaps(data), "listwise")
    yield "imputed", run(with_gaps(data), "iterative", standardization="spearman")
    yield "pairwise", run(with_gaps(data), "pairwise")
    yield "sparse", run(sparse, "mean")
    yield "weighted", run(data, dataset={"variables": "v*", "weights": "age"})
    yield "scales", run(data, scales={"Odd": ["v1", "v3", "v5"], "Even": ["-v2", "-v4", "-v6"]})
    yield "groups", run(data, compare="shift")
    timed = {"variables": "v*", "supplementary": "shift", "time": "ward"}
    yield "paths", run(data, dataset=timed)
    yield "masked", run(masked, components=1)
    yield "counts", run(along_a_gradient(rows), standardization={"transform": "hellinger"})


def bad_batches(folder):
    data, spec = survey().filter(regex="^v"), PLAIN | {"monitor": True}
    later = pd.concat([data, with_gaps(survey(40, 1), 0.3).filter(regex="^v")], ignore_index=True).astype(
        object
    )
    later.loc[3, "v1"], later.loc[100, "v2"] = 0.5, "broken"
    yield "edited", compared(folder / "edited", PLAIN, data, later)
    yield "refused", pcareport.run(spec, data[:2] + 1, folder / "edited")
    for week in range(10):
        offset = np.random.default_rng(week).normal(0, 1, 6)
        run = pcareport.run(spec, survey(60, week).filter(regex="^v") + offset, folder / "varying")
    yield "varying", run
    first, second = (survey(seed=seed).filter(regex="^v").ewm(alpha=0.2).mean() for seed in (0, 1))
    yield "memory", compared(folder / "memory", PLAIN, first, second)


def odd_shapes(folder):
    ml = {"method": {"name": "factors", "extraction": "ml"}, "components": 2, "rotation": "oblimin"}
    yield "factors", pcareport.run(PLAIN | ml, factor_data(2, 4))
    pairs = factor_data(2, 4).assign(person=np.arange(200) // 2)
    yield "units", pcareport.run(PLAIN | ml | {"dataset": {"unit": "person"}}, pairs)
    (folder / "published.csv").write_text("item,A,B\nv1,.8,\nv2,,.8\nv3,.7,\nv4,,.7\nv5,.8,.3\n")
    published = {"dataset": {"variables": "v*"}, "compare": {"loadings": str(folder / "published.csv")}}
    yield "published", pcareport.run(PLAIN | published, survey())
    answers = factor_data(2, 10).round().clip(-2, 2)
    answers.iloc[:5] = 0
    yield "careless", pcareport.run(PLAIN | {"dataset": {"kind": "questionnaire"}}, answers)
    yield from bad_batches(folder)
    ponds = survey().assign(pond=np.arange(90) // 2, y=lambda data: data[["v1", "v3", "v5"]].sum(axis=1) > 0)
    in_ponds = {"dataset": {"variables": ["v1", "v3", "v5"], "unit": "pond"}, "components": 3}
    yield "separated", pcareport.run(PLAIN | in_ponds | {"regression": "y"}, ponds)
    yield "pcoa", pcareport.run(PLAIN | {"method": "pcoa"}, along_a_gradient())
    for method in ("pcoa", "nmds"):
        rerun = PLAIN | {"method": method, "monitor": True, "report": {"formats": "none"}}
        for name, rows in (("first", slice(30)), ("grown", slice(None)), ("other", slice(30, None))):
            data = along_a_gradient().rename(index="s{}".format)[rows]
            yield f"{method}, {name}", pcareport.run(rerun, data, folder / method)
    habitat = along_a_gradient().assign(depth=np.arange(40.0), soil=["sand", "clay"] * 20)
    design = {"dataset": {"variables": "v*"}, "design": {"terms": ["depth", "soil"], "permutations": 99}}
    for method in ("dca", "cca"):
        yield method, pcareport.run(PLAIN | design | {"method": method}, habitat)
    partial = {"design": {"terms": "soil", "conditions": "depth", "permutations": 99}}
    yield "conditions", pcareport.run(PLAIN | design | partial, habitat)
    yield "wide", pcareport.run(PLAIN, factor_data(2, 160, rows=20))
    # With hardly more rows than variables, Bartlett's χ² is often too large.
    for number, noise in enumerate(np.random.default_rng(3).standard_normal((8, 22, 20))):
        yield f"noise {number}", pcareport.run(PLAIN, pd.DataFrame(noise).add_prefix("v"))
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (20, 20), np.uint8)).save(folder / "a.png")
    yield "image", pcareport.run(PLAIN | {"dataset": {"path": str(folder / "a.png"), "layout": "image"}})
