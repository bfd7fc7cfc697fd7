"""What the methods say of the experimental units."""

from collections.abc import Iterator

from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values


def sample(study: Study) -> str:
    values = study.values
    if Values.units not in values:
        return ""
    return study.say(
        "units.equal" if values.smallest_unit == values.largest_unit else "units.unequal", **values
    )


def scheme(study: Study, column: str) -> str | None:
    """`between` or `within` the units; None without units."""
    return study.values.unit_schemes.get(column) if Values.units in study.values else None


def tested(study: Study, key: str, columns: list[str]) -> str:
    """A sentence for the columns that were tested between the units, and one for those tested within."""
    by_scheme = {
        kind: [name for name in columns if scheme(study, name) == kind] for kind in ("between", "within")
    }
    return sentences(
        *(
            study.say(f"units.{key}.{kind}", columns=names, **study.values)
            for kind, names in by_scheme.items()
            if names
        )
    )


def method(study: Study) -> str:
    """How the steps that have no paragraph of their own respect the units."""
    return sentences(*_steps(study)) if Values.units in study.values else ""


def _steps(study: Study) -> Iterator[str]:
    values, tables = study.values, study.tables
    done = {
        "parallel": values.get(Values.parallel_decided_by) == "permuted",
        "bootstrap": values.get(Values.bootstrap_samples),
        "bartlett": Values.bartlett_design_effect in values,
        "fit": Values.chi2_design_effect in values,
        "alpha": Tables.scales in tables,
        "normality": Values.mardia_rows in values,
        "linearity": Values.linearity_pairs in values,
        "clusters": values.get(Values.cluster_verdict) in ("clear", "weak", "none"),
    }
    single = [
        study.say(f"units.check.{name}") for name in ("normality", "linearity", "clusters") if done.pop(name)
    ]
    yield from (study.say(f"units.{name}", **values) for name, is_done in done.items() if is_done)
    if single:
        yield study.say("units.one_row", checks=single)
