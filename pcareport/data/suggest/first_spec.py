"""The first spec for a data file: short, commented, and ready to run or marked where it is not."""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from pcareport.data.dataset import Dataset, Observations
from pcareport.data.hashed_inputs import Inputs, find_inputs
from pcareport.data.layouts.mistaken import MatrixAsRowsError
from pcareport.data.layouts.picture import read_picture
from pcareport.data.readers.formats import PICTURE_ENDINGS, open_table
from pcareport.data.readers.request import SeveralTablesError
from pcareport.data.readers.sign_columns import with_signs
from pcareport.data.sources import File
from pcareport.data.suggest.detection import detect
from pcareport.data.suggest.joining import propose_join, shared_labels
from pcareport.data.suggest.ordinations import suggest_ordinations
from pcareport.data.suggest.proposal import Proposal
from pcareport.data.suggest.recipes import propose_components
from pcareport.data.suggest.sample import Sample, sample_of, values_of
from pcareport.data.suggest.shapes.matrix import propose_matrix, propose_square
from pcareport.data.suggest.shapes.official import is_from_german_office
from pcareport.data.suggest.trial import try_out
from pcareport.data.suggest.words import names
from pcareport.data.suggest.yaml_text import some, spec_text
from pcareport.errors import Problem, RefusedError
from pcareport.spec import load_spec
from pcareport.spec.dataset import DatasetSpec, is_url
from pcareport.spec.yaml_text import GAP

TO_STACK = "To stack several files, give a pattern in quotes, as in: pcareport init 'batches/*.csv'"
_LEFT_OUT = ("unused_columns", "long_columns")


class _SameColumnsError(RefusedError):
    """No spec is written, since the second file adds rows and not columns."""


@dataclass(frozen=True)
class FirstSpec:
    text: str
    findings: Sequence[str]
    """Lines for the terminal: what was taken as rows and variables, and what is left to do."""


def first_spec(data: str, spec_path: Path, joined: str | None = None) -> FirstSpec:
    """A spec for `data` and a table that describes its rows, with paths relative to `spec_path`."""
    bare, proposal = (
        load_spec({"dataset": {"path": data, **({"join": joined} if joined else {})}}),
        Proposal(),
    )
    options = bare.dataset
    proposal.put("dataset.path", _relative(options.path[0], spec_path))
    if options.join and options.join.path:
        proposal.put("dataset.join.path", _relative(options.join.path, spec_path))
    with ExitStack() as cleanup:
        inputs = find_inputs(bare, cleanup)
        try:
            if inputs.files[0].request(options).ending in PICTURE_ENDINGS:
                _propose_picture(inputs.files, options, proposal)
            else:
                _propose_table(inputs, options, proposal)
            dataset = try_out(proposal, inputs, spec_path.absolute().parent)
            findings = list(_described(dataset, proposal))
            if proposal.get("dataset.kind") == "community" and isinstance(dataset, Observations):
                suggest_ordinations(dataset, proposal)
        except _SameColumnsError:
            raise
        except MatrixAsRowsError as error:
            source = {key: entry for key, entry in proposal.entries.items() if key[-1] in ("path", "table")}
            proposal, findings = Proposal(source), [f"Layout: {error.layout}"]
            propose_square([error.layout], proposal)
        except RefusedError as error:
            # With a gap left open, the data cannot be expected to read.
            findings = [] if proposal.gaps else [f"It cannot be read yet: {error.problems[0]}"]
            proposal.remarks += findings
    findings += [f"To decide ({GAP} under {gap.key[1]}): {gap.reason}" for gap in proposal.gaps[:5]]
    return FirstSpec(spec_text(proposal), list(dict.fromkeys(findings)))


def _propose_picture(files: Sequence[File], options: DatasetSpec, proposal: Proposal) -> None:
    proposal.put("dataset.layout", "image", "The rows of pixels are the observations.")
    picture = read_picture([file.request(options) for file in files])
    counts = [count for count in (1, 4, 16) if count < min(picture.rows, len(picture.variables))]
    proposal.put("standardization", "center", "Grey values share one scale.")
    proposal.put("reconstruction", counts, "The picture is rebuilt from so many components.")


def _propose_table(inputs: Inputs, options: DatasetSpec, proposal: Proposal) -> None:
    files = inputs.files
    # Guesses are made on any cells, also on columns that are empty, constant or infinite.
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        if sample := _opened(files, options, proposal):
            detect(replace(sample, dash_is_zero=is_from_german_office(files[0].path)), proposal)
        for file in inputs.joined[:1]:
            second = _sample_to_join(file, options, proposal)
            if sample and len(sample.names) > 2 and list(sample.names) == list(second.names):
                raise _SameColumnsError(Problem(f"both files have the same columns. {TO_STACK}"))
            propose_join(second, proposal)
    propose_components(proposal)


def _sample_to_join(file: File, options: DatasetSpec, proposal: Proposal) -> Sample:
    def read(table: str | None) -> Sample:
        return sample_of([with_signs(open_table(file.request(options, table, ("dataset", "join"))))])

    try:
        return read(None)
    except SeveralTablesError as error:
        others = [name for name in error.tables if name != proposal.get("dataset.table")]
    samples, rows = {}, max((len(own.numbers) for own in proposal.columns[:1]), default=0)
    for name in others:
        with suppress(RefusedError):  # a sheet of notes is no table
            samples[name] = read(name)
    fits = {name: (bool(shared_labels(own, proposal)), own.rows == rows) for name, own in samples.items()}
    best = max(others, key=lambda name: fits.get(name, ()))
    rest = [name for name in others if name != best]
    proposal.put("dataset.join.table", best, f"Also there: {some(rest)}" if rest else "")
    return samples.get(best) or read(best)


def _opened(files: Sequence[File], options: DatasetSpec, proposal: Proposal) -> Sample | None:
    """A sample of the table, in the first way that it can be read; None if that has shown a matrix."""

    def read(**changes: Any) -> Sample:
        changed, table = options.model_copy(update=changes), proposal.get("dataset.table")
        return sample_of([with_signs(open_table(file.request(changed, table))) for file in files])

    try:
        try:
            return read()
        except SeveralTablesError as error:
            widest, *rest = error.tables
            proposal.put("dataset.table", widest, f"The widest table. Also there: {some(rest)}")
            return read()
    except RefusedError:
        with suppress(RefusedError):
            # The rows of a triangle can be too short for a table.
            if propose_matrix(read(layout="correlation"), proposal):
                return None
        with suppress(RefusedError):
            sample = read(header_row="none")
            if line := _line_of_years(sample):
                proposal.put("dataset.header_row", line, "These numbers are years, and name the columns.")
                return read(header_row=line)
            return _without_header(sample, proposal)
        raise


def _line_of_years(sample: Sample) -> int | None:
    """The line of the first row, if its numbers are years in their order."""
    first = np.array([number for number in sample.numbers[:1].flat if np.isfinite(number)])
    are_years = len(first) > 1 and all(names.YEAR.fullmatch(f"{number:g}") for number in first)
    if not (are_years and abs(np.sign(np.diff(first)).sum()) == len(first) - 1):
        return None
    return int(next(chunk for chunk in sample.table.chunks([0], ()) if len(chunk.lines)).lines[0])


def _without_header(sample: Sample, proposal: Proposal) -> Sample:
    values = values_of(sample.numeric or sample.columns)
    is_usual = (values[0] >= np.fmin.reduce(values[1:], initial=np.inf)) & (
        values[0] <= np.fmax.reduce(values[1:], initial=-np.inf)
    )
    if is_usual.mean() > 0.7:
        proposal.put("dataset.header_row", "none", "The first row holds values like the others.")
    else:
        question = "The table starts with numbers. If they are names, give their line; else keep none."
        proposal.put("dataset.header_row", "none", question, is_gap=True)
    return sample


def _described(dataset: Dataset, proposal: Proposal) -> Iterator[str]:
    layout = proposal.get("dataset.layout") or "observations"
    yield f"Layout: {layout}" + (f"; kind: {kind}" if (kind := proposal.get("dataset.kind")) else "")
    if isinstance(dataset, Observations):
        labels = list(map(str, islice(next(dataset.blocks()).labels, 3)))
        yield f"Rows: {dataset.rows:,} ({some(labels)}{', …' * (dataset.rows > len(labels))})"
    if layout != "distance":
        yield f"Variables: {len(dataset.variables):,} ({some(dataset.variables, 4)})"
    for role in ("groups", "supplementary", "weights"):
        if columns := proposal.get(f"dataset.{role}"):
            yield f"{role.capitalize()}: {some([columns] if isinstance(columns, str) else columns, 4)}"
    for unused in (own.details["columns"] for own in dataset.notices if own.code in _LEFT_OUT):
        yield f"Not analysed: {some(unused, 4)}"


def _relative(location: str, spec_path: Path) -> str:
    """The data's path from the spec's folder. Links are resolved, since `..` leaves a link's target."""
    if is_url(location):
        return location
    target = Path(location).parent.resolve() / Path(location).name
    folder = spec_path.absolute().parent.resolve()
    return Path(os.path.relpath(target, folder) if target.anchor == folder.anchor else target).as_posix()
