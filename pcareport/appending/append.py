"""Scores a file, and puts each score beside the row that it belongs to."""

from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from pcareport.analysis.scoring.applying import model_input, model_of, score_rows
from pcareport.appending.spreadsheets import write_csv, write_workbook
from pcareport.appending.spss import write_spss
from pcareport.arrays import Indices
from pcareport.data.layouts.rows_to_score import read_further_rows, reading_options
from pcareport.data.own_table import OwnColumn, own_table
from pcareport.data.readers.formats import open_table
from pcareport.data.readers.request import Request
from pcareport.data.readers.source_table import numbers_as_text
from pcareport.data.readers.statistical import spss_as_stored
from pcareport.data.sources import find_files
from pcareport.errors import refuse
from pcareport.report.outline import study_of
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.store.output import write_whole

ENDINGS = (".csv", ".xlsx", ".sav")


def append_scores(
    spec: Spec, results: Results, data: str, target: Path
) -> tuple[pd.DataFrame, tuple[Notice, ...]]:
    """Writes `target`, and returns what `apply_model` does."""
    model = model_of(spec, results)
    if spec.dataset.layout != "observations":
        reason = (
            f"--append needs a row for each observation, but the run has 'layout: {spec.dataset.layout}'."
        )
        raise refuse(f"{reason} Leave it out to get the scores alone.", file=data)
    with ExitStack() as cleanup:
        file, *others = find_files([data], (), cleanup)
        if others:
            raise refuse(f"--append takes one file, but this matches {len(others) + 1}.", file=data)
        source = file.source()
        rows = read_further_rows(model_input(model), file)
        assert rows.lines
        scores, notices = score_rows(model, rows)
        options = reading_options(spec.dataset, file.name)
        if len(rows.notations) == 1:
            options = options.model_copy(update={"decimal": rows.notations[0][0]})
        request = file.request(options, options.table, expected=rows.variables)
        write = _writer(
            request, scores.set_axis(rows.lines()), _wording(spec, results), target.suffix.lower()
        )
        if file.source() != source:
            raise refuse("was changed while it was read. Give the command again.", file=file.name)
    write_whole(target, write)
    return scores, notices


def _writer(
    request: Request, scores: pd.DataFrame, wording: Mapping[str, str], ending: str
) -> Callable[[Path], None]:
    """Reads all of the file's columns. The index of `scores` holds the lines that they belong to."""
    if ending == ".sav" and request.ending in (".sav", ".zsav"):
        frame, dictionary = spss_as_stored(request)
        added = _added(scores, np.arange(1, len(frame) + 1), frame.columns, wording, ".")
        return partial(write_spss, added, before=frame, **dictionary)
    own = own_table(open_table(request), request.options, scores.index.to_numpy())
    added = _added(scores, own.lines, [column.name for column in own.columns], wording, own.decimal)
    table = replace(own, columns=[*own.columns, *added])
    if ending == ".sav":
        return partial(write_spss, table.columns)
    return partial(write_csv if ending == ".csv" else write_workbook, table)


def _added(
    scores: pd.DataFrame, lines: Indices, taken: Collection[str], wording: Mapping[str, str], decimal: str
) -> list[OwnColumn]:
    """The scores for these lines. If the file has one of their names, all end in the same number."""
    used, number = {name.casefold() for name in taken}, 1
    names = list(scores.columns)
    while any(name.casefold() in used for name in names):
        number += 1
        names = [f"{name}_{number}" for name in scores.columns]
    rows = scores.astype(float).reindex(lines).reset_index(drop=True)
    return [
        OwnColumn(name=name, text=_spelt(values, decimal), values=values, wording=wording.get(str(key)))
        for name, (key, values) in zip(names, rows.items(), strict=True)
    ]


def _spelt(values: "pd.Series[float]", decimal: str) -> "pd.Series[str]":
    text = pa.compute.replace_substring(numbers_as_text(np.asarray(values, np.float64)), ".", decimal)
    return pd.Series(text, dtype="str")


def _wording(spec: Spec, results: Results) -> dict[str, str]:
    """The components' names from the spec, its scales or its markers."""
    study = study_of(spec, results)
    return {axis: name for axis in study.components if (name := study.names.called(axis)) != axis}
