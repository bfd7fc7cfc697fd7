"""Scores the rows of another file with a stored run's model."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from pcareport.analysis.method import method_of
from pcareport.analysis.prepare.gaps import MOST_MISSING, mostly_missing_rows
from pcareport.analysis.scoring.predicting import prediction_notices, regression_of, usable_regression
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.analysis.scoring.stored_regression import StoredRegression
from pcareport.arrays import Mask, Vector
from pcareport.data.blocks import RowBlock
from pcareport.data.dataset import Observations
from pcareport.data.layouts.rows_to_score import ModelInput, read_further_rows
from pcareport.errors import refuse
from pcareport.results import ROWS_NAMED, Notice, Results
from pcareport.spec import Spec
from pcareport.spec.dataset import DatasetSpec
from pcareport.text import fold, listing
from pcareport.workers.threads import serial_algebra


def apply_model(
    spec: Spec, results: Results, data: str | Path | pd.DataFrame | ArrayLike
) -> tuple[pd.DataFrame, tuple[Notice, ...]]:
    """A line for every row selected, empty where the row cannot be scored.

    The index is that of a DataFrame, or holds the labels if the data is a file or the spec names an `id`.
    """
    model = model_of(spec, results)
    rows = data if isinstance(data, str | Path | pd.DataFrame) else _named(data, model.inputs_and_items)
    return score_rows(model, read_further_rows(model_input(model), rows))


def _named(array: ArrayLike, variables: pd.Index) -> pd.DataFrame:
    """An array's columns are the variables in the run's order. A Series is one row, and names its own."""
    if isinstance(array, pd.Series):
        return array.to_frame().T.infer_objects()
    values = np.atleast_2d(np.asanyarray(array))
    if values.shape[1:] != (len(variables),):
        needed = (
            f"a column for each of the run's {len(variables):,} variables, in the order {listing(variables)}"
        )
        raise refuse(f"the array has the shape {values.shape}. Give it {needed}, or give a DataFrame.")
    return pd.DataFrame(values, columns=variables)


def model_of(spec: Spec, results: Results) -> StoredModel:
    if results.is_refused:
        found = "this run could not analyse its batch, and has no model"
        raise refuse(f"{found}. Name another run, such as its baseline {results.values['baseline']}.")
    return method_of(spec).stored_model(spec, results)


def score_rows(model: StoredModel, dataset: Observations) -> tuple[pd.DataFrame, tuple[Notice, ...]]:
    spec, results = model.spec, model.results
    regression, shortfalls = usable_regression(model, dataset.blocks.extras.columns)
    with serial_algebra():
        parts, obstacles, gaps, with_zeros = zip(*dataset.blocks.map(_scored, model, regression), strict=True)
    labels, table = dataset.blocks.labels.rename(dataset.id_column), pd.concat(parts)
    shares, notices = pd.Series(np.concatenate(gaps), labels), list(dataset.notices)
    for reason in obstacles[0]:
        if len(unscored := labels[np.concatenate([own[reason] for own in obstacles])]):
            details = {"reason": reason, "rows": len(unscored), "rows_read": dataset.rows}
            named = [str(label) for label in unscored[:ROWS_NAMED]]
            notices.append(Notice("rows_not_scored", details | {"row_labels": named}))
    if filled := int((shares > 0).sum()):
        reason = "iterative" if "imputation_model" in results.tables else "mean"
        notices += [Notice("gaps_filled", {"reason": reason, "rows": filled}), *mostly_missing_rows(shares)]
    if any(with_zeros):
        notices.append(Notice("zeros_estimated", {"rows": sum(with_zeros)}))
    if spec.dataset.missing not in (None, "listwise"):
        table["mostly_missing"] = (shares > MOST_MISSING).astype("boolean").mask(shares.isna()).array
    notices += shortfalls
    if regression:
        notices += prediction_notices(regression, table.set_axis(labels), dataset.blocks.extras)
    is_labelled = dataset.frame_index is None or (spec.dataset.id and dataset.id_column)
    return table.set_axis(labels if is_labelled else dataset.frame_index), tuple(notices)


def _scored(
    block: RowBlock, model: StoredModel, regression: StoredRegression | None
) -> tuple[pd.DataFrame, Mapping[str, Mask], Vector, int]:
    """With the unscored rows by reason, the others' shares of gaps, and how many had zeros estimated."""
    inputs = block.values[:, : len(model.inputs)]
    scored, rows = model.score(inputs), pd.RangeIndex(len(inputs))
    table = model.table(scored, rows)
    table = table.astype(dict.fromkeys(table.select_dtypes(bool), "boolean")).reindex(rows)
    table = table.join(model.scale_scores(block.values))
    if regression:
        table = table.join(regression.predict(scored, regression.known_levels(block.extras)))
    gaps = np.isnan(inputs)[:, model.counted].mean(axis=1)
    return table, scored.obstacles, np.where(scored.usable, gaps, np.nan), int(scored.with_zeros.sum())


def _missing_codes(model: StoredModel, regressed: list[str]) -> dict[str, list[str]]:
    """Earlier releases stored only the variables'. A range in their spec may have covered any column."""
    codes = {code: list(names) for code, names in model.results.provenance["missing_codes"].items()}
    if "covariates" not in model.results.provenance:
        for item, own in model.spec.dataset.missing_codes.items():
            names = [name for name in regressed if ":" in item or fnmatchcase(fold(name), fold(item))]
            codes |= {code: [*codes.get(code, ()), *names] for code in own}
    return codes


def model_input(model: StoredModel) -> ModelInput:
    options, results = model.spec.dataset, model.results
    selections = filter(None, map(results.notice, ("long_filtered", "rows_filtered")))
    # An archive without data blanks the values, and a spec that reads a copy of its data has no `where`.
    stored = {} if results.notice("rows_withheld") else options.where
    kept = {fold(name): values for name, values in stored.items()}
    is_by_label = bool(results.notice("rows_chosen") or results.notice("rows_excluded"))
    regression, further = regression_of(model), {}
    if regression and regression.models:
        further = {regression.outcome: "numbers" if regression.event is None else "either"}
        further |= {name: "text" if levels else "numbers" for name, levels in regression.covariates.items()}
    return ModelInput(
        further=further,
        options=options,
        turning=DatasetSpec.model_validate(turning)
        if (turning := results.provenance.get("turning"))
        else options,
        variables=list(model.inputs_and_items),
        id_column=results.provenance["id_column"],
        missing_codes=_missing_codes(model, list(further)),
        cell_rules=results.provenance.get("cell_rules", ()),
        rename=results.provenance.get("rename", {}),
        lacks_labels=is_by_label
        and (bool(results.notice("rows_withheld")) or not (options.rows or options.exclude_rows)),
        file_hashes=[source["sha256"] for source in results.provenance["sources"]],
        notations=results.provenance.get("notations", ()),
        where={name: kept.get(fold(name)) for each in selections for name in each.details["columns"]},
    )
