"""Which series a new run belongs to, across upgrades, and why it starts a new one if it does."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pcareport.errors import RefusedError
from pcareport.results import Notice
from pcareport.spec import Spec
from pcareport.spec.analysis import UNSCALED_RULES
from pcareport.store.history import RunEntry
from pcareport.store.provenance import OUTSIDE_ANALYSIS, changed_settings, is_under, series_key
from pcareport.store.runs import read_results, read_spec


def continue_series(spec: Spec, earlier: Sequence[RunEntry]) -> tuple[str, tuple[Notice, ...]]:
    """The run's series, and a notice if that ends the monitoring of another. `earlier` is oldest first."""
    key = series_key(spec)
    if any(run.series == key for run in earlier):
        return key, ()
    alike = series_key(_listwise_or_not(spec))
    if any(run.series == alike for run in earlier):
        return alike, ()
    former = series_key(_by_parallel_analysis(spec))
    if runs := [run for run in earlier if run.series == former]:
        baseline = runs[-1 if spec.monitor and spec.monitor.baseline == "previous" else 0]
        if as_formerly(spec, baseline.folder) != spec:
            return former, ()
    monitored = [run for run in earlier if run.baseline_rule not in (None, "none")]
    if not (monitored and spec.monitor and spec.monitor.baseline != "none"):
        return key, ()
    return key, (Notice("new_series", {"keys": _shortened(_differing_keys(monitored[-1], spec))}),)


def as_formerly(spec: Spec, run: Path) -> Spec:
    """The spec with the former default rule, parallel analysis alone, so that this run's series goes on.

    The spec stays as it is if today's default, which adds the broken stick, would have kept more
    components.
    """
    from pcareport.stats.retention import broken_stick

    with suppress(RefusedError):
        then = read_results(run, lambda name, _: name == "eigenvalues")
        shares = then.tables["eigenvalues"]["proportion"].to_numpy()
        if broken_stick(shares, 1.0) <= then.values["components"]:
            return _by_parallel_analysis(spec)
    return spec


def _listwise_or_not(spec: Spec) -> Spec:
    """`missing: listwise` only accepts a loss of rows that the default refuses, and changes no number."""
    other = {None: "listwise", "listwise": None}.get(spec.dataset.missing, spec.dataset.missing)
    return spec.model_copy(update={"dataset": spec.dataset.model_copy(update={"missing": other})})


def _by_parallel_analysis(spec: Spec) -> Spec:
    if spec.components.keep != UNSCALED_RULES:
        return spec
    return spec.model_copy(update={"components": spec.components.model_copy(update={"keep": "parallel"})})


def _shortened(keys: list[str]) -> list[str]:
    """`recode` is named once, and not by each of its answers."""
    return list(dict.fromkeys("dataset.recode" if is_under(key, ["dataset.recode"]) else key for key in keys))


def _differing_keys(run: RunEntry, now: Spec) -> list[str]:
    try:
        then = read_spec(run.folder)
    except RefusedError:
        return ["…"]
    # A run on a DataFrame or a secret URL stores how to read its copy of the data, and not what it was told.
    if run.series not in (series_key(then), series_key(_by_parallel_analysis(then))):
        with_same_data = then.model_copy(update={"dataset": now.dataset})
        is_same = run.series in map(series_key, (with_same_data, _by_parallel_analysis(with_same_data)))
        return [*([] if is_same else ["dataset"]), *changed_settings(with_same_data, now, *OUTSIDE_ANALYSIS)]
    return list(changed_settings(then, now, *OUTSIDE_ANALYSIS))
