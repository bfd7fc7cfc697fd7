"""Recognises a table with its variables in rows: genes, taxa, wavelengths or analytes by samples."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from pcareport.data.layouts.annotation import suggests_annotation
from pcareport.data.layouts.transposed import column_of_names
from pcareport.data.readers.source_table import MOST_COLUMNS, is_unnamed
from pcareport.data.suggest.columns.kinds import is_smooth, kind_by_names
from pcareport.data.suggest.proposal import ALL, Proposal
from pcareport.data.suggest.sample import RawColumn, Sample, values_of, whole_column
from pcareport.data.suggest.words import marks, names
from pcareport.spec.kind import Kind, is_spectrum

_MOST_VARIABLES_SEEN = 2000
_FEWEST_UNNAMED_FEATURES = 500
_FEWEST_SAMPLES = 3
_COVER_SIGN = re.compile(rf"{marks.COVER_CLASS.pattern}|\d[abm]|[*.<]\d")
_QUANTITIES = [
    re.compile(rf"{heading}\W\S")
    for heading in (r"LFQ\Wintensity", r"Reporter\Wintensity\Wcorrected", "Intensity")
]
_FALSE_HIT = re.compile(r"Reverse|(Potential\W)?[Cc]ontaminant|Only\Widentified\Wby\Wsite")
_FEW_REPEATS = 0.02
_MANY_READS, _FEW_SILENT = 5_000, 0.05


def propose_transposed(sample: Sample, proposal: Proposal) -> tuple[Sample, Kind | None] | None:
    """The turned sample and its kind, as far as that is known, if the variables are in rows."""
    labels = sample.columns[column_of_names(sample.table)]
    rest = [own for own in sample.columns[labels.place + 1 :] if not is_unnamed(own.name)]
    numeric = [own for own in rest if _holds_amounts(own)]
    # Beside pandas' row numbers, which then name the variables, the wavelengths are annotation.
    axis = next(
        (own for own in numeric[:1] if names.WAVE_HEADING.fullmatch(own.name) and _is_ordered(own)), labels
    )
    samples = [own for own in numeric if own is not axis and not suggests_annotation(own.name)]
    quantity = _maxquant_quantity(sample)
    if quantity:
        samples = [own for own in numeric if quantity.match(own.name)]
    if len(samples) < _FEWEST_SAMPLES or len(labels.levels) < max(sample.rows / 2, 2):
        return None
    found: tuple[Kind | None, str] | None = ("omics", "MaxQuant has a row for each protein")
    if not (found := found if quantity else _evidence(sample, axis, samples)):
        return None
    kind, reason = found
    proposal.is_reshaped = True
    proposal.put("dataset.layout", "transposed", f"Each column is a sample, since {reason}.")
    # A run takes a column that has some numbers, or nothing at all, for a sample.
    doubtful = [own for own in rest if suggests_annotation(own.name) and (len(own.values) or not own.levels)]
    unwanted: set[str] = set()
    if quantity:
        sample, unwanted = _propose_maxquant(sample, labels, samples, proposal)
    elif annotation := [own.name for own in rest if own in (*numeric, *doubtful) and own not in samples]:
        proposal.put("dataset.exclude_rows", annotation, "These columns describe the variables.")
    is_class = np.array(
        [_is_class_row(labels.cells[row], samples, row) for row in range(min(sample.rows, 10))]
    )
    if classes := list(labels.cells[: len(is_class)][is_class]):
        proposal.put("dataset.groups", classes, "A row of class labels.")
    described = [own for own in rest if own.texts and own not in samples]
    if about_samples := [name for name in _rows_above(labels, described) if name not in classes]:
        proposal.add(("dataset", "exclude"), about_samples, "The first rows describe the samples.")
    written = list(islice(whole_column(sample.table, labels.place), MOST_COLUMNS))
    dropped = _leave_out(written, proposal) | {*classes, *unwanted, *about_samples, ""}
    rows = np.flatnonzero([name not in dropped for name in labels.cells])
    is_complete = sample.is_complete and len(rows) <= _MOST_VARIABLES_SEEN
    # Neighbours stay together, since that is what tells a spectrum.
    cells = np.ix_(rows[:_MOST_VARIABLES_SEEN], np.array([own.place for own in samples]))
    seen = list(labels.cells[rows[:_MOST_VARIABLES_SEEN]])
    turned = replace(sample, names=seen, numbers=sample.numbers[cells].T, words=sample.words[cells].T)
    return replace(turned, is_complete=is_complete), kind


def _maxquant_quantity(sample: Sample) -> re.Pattern[str] | None:
    """How the best of the quantities is headed that MaxQuant gives for each sample."""
    if not any(re.fullmatch(r"Razor\W+unique\Wpeptides", name) for name in sample.names):
        return None
    found = (own for own in _QUANTITIES if sum(map(bool, map(own.match, sample.names))) >= _FEWEST_SAMPLES)
    return next(found, None)


def _propose_maxquant(
    sample: Sample, labels: RawColumn, samples: Sequence[RawColumn], proposal: Proposal
) -> tuple[Sample, set[str]]:
    """The sample with gaps for its zeros, and the proteins that MaxQuant marks as false."""
    proposal.put("dataset.rows", [own.name for own in samples], "The other columns describe the proteins.")
    proposal.add(("dataset", "missing_codes", ALL), ["0"], "MaxQuant writes 0 where it has no value.")
    marks_ = (
        whole_column(sample.table, own.place) for own in sample.columns if _FALSE_HIT.fullmatch(own.name)
    )
    rows = zip(whole_column(sample.table, labels.place), *marks_, strict=True)
    if false := [name for name, *cells in rows if "+" in cells and name]:
        proposal.add(("dataset", "exclude"), false, "Decoys, contaminants, and hits by a modified site only.")
    return sample.with_numbers({own: np.where(own.numbers, own.numbers, np.nan) for own in samples}), set(
        false
    )


def _rows_above(labels: RawColumn, annotation: Sequence[RawColumn]) -> list[str]:
    """The first rows, if they lack the annotation that all others have, as a dose does in a GCT file."""
    is_bare = np.all([own.cells == "" for own in annotation] or [[False]], axis=0)
    first = int(is_bare.argmin())
    if is_bare[first:].any() or first > len(is_bare) / 10:
        return []
    return [name for name in labels.cells[:first] if name and not kind_by_names([name])]


def _holds_amounts(column: RawColumn) -> bool:
    return column.is_numeric or (bool(column.texts) and all(map(_COVER_SIGN.fullmatch, column.texts)))


def _evidence(
    sample: Sample, labels: RawColumn, samples: Sequence[RawColumn]
) -> tuple[Kind | None, str] | None:
    headings, rows = [own.name for own in samples], list(labels.cells[:_MOST_VARIABLES_SEEN])
    is_ordered = _is_ordered(labels)
    if kind_by_names(headings) or (is_spectrum(headings) and not is_ordered):
        return None
    is_axis = is_ordered and (names.BAND_HEADING.fullmatch(labels.name) or _is_unlike_time(labels))
    if is_axis and (names.WAVE_HEADING.fullmatch(labels.name) or is_smooth(values_of(samples).T)):
        return "spectra", "the first column holds wavelengths or the like"
    if names.share(names.YEAR, headings) > 0.5:
        return None
    are_samples = names.share(names.SAMPLE, headings) > 0.5
    kind = kind_by_names(rows) or _kind_by_heading(labels.name)
    # A table of traits also has a row per species, but its columns differ in scale, or are few.
    is_alike = are_samples or _share_a_scale(samples)
    if kind and is_alike and (kind == "omics" or are_samples or _are_abundances(samples, rows)):
        return kind, f"the rows are named like {'taxa' if kind == 'community' else 'genes or compounds'}"
    if any(_is_class_row(rows[row], samples, row) for row in range(min(len(rows), 3))):
        return None, "a row holds their classes"
    if not labels.is_numeric and (are_samples or (names.MEASURE_HEADING.fullmatch(labels.name) and is_alike)):
        return None, "the header says so"
    is_tall = sample.rows >= max(_FEWEST_UNNAMED_FEATURES, 10 * len(samples))
    are_named = not labels.is_numeric or _has_silent_genes(samples)
    if is_tall and is_alike and are_named and _rows_differ_most(labels, samples):
        return "omics", "many named rows differ far more from each other than the columns do"
    return None


def _is_ordered(column: RawColumn) -> bool:
    steps = np.sign(np.diff(column.values))
    return column.is_numeric and bool(abs(steps.sum()) > 0.95 * len(steps))


def _kind_by_heading(heading: str) -> Kind | None:
    if names.TAXON_HEADING.fullmatch(heading):
        return "community"
    return "omics" if names.MOLECULE_HEADING.fullmatch(heading) else None


def _is_unlike_time(labels: RawColumn) -> bool:
    is_years = labels.is_whole_number and labels.values.min() >= 1700 and labels.values.max() <= 2100
    is_named = names.OCCASION.fullmatch(labels.name) or names.IDENTIFIER.fullmatch(labels.name)
    return not (is_years or is_named) and labels.values.min() >= 100 and is_spectrum(labels.cells)


def _share_a_scale(samples: Sequence[RawColumn]) -> bool:
    """Whether most columns have values of one size, as samples do and different quantities do not."""
    sizes = [np.abs(own.values).mean() for own in samples if own.values.any()]
    low, high = np.quantile(sizes or [1], [0.2, 0.8])
    return bool(high <= 8 * low)


def _are_abundances(samples: Sequence[RawColumn], rows: Sequence[str]) -> bool:
    values = np.nan_to_num(values_of(samples))
    is_sparse = values.min() >= 0 and (values == 0).mean() > 0.15
    are_counts = len(samples) > 5 and all(own.is_whole_number for own in samples)
    return bool(is_sparse or are_counts or names.share(names.SEQUENCE_VARIANT, rows) > 0.5)


def _has_silent_genes(samples: Sequence[RawColumn]) -> bool:
    """Whether some rows have no count at all, and others thousands. Numbered places or people do not."""
    values = values_of(samples)
    are_counts = all(own.is_whole_number for own in samples) and np.nanmax(values) >= _MANY_READS
    return bool(are_counts and (values == 0).all(axis=1).mean() > _FEW_SILENT)


def _rows_differ_most(labels: RawColumn, samples: Sequence[RawColumn]) -> bool:
    """Whether the columns nearly repeat each other, as the samples of an expression matrix do."""
    values = np.nan_to_num(values_of(samples[:50]), posinf=0, neginf=0)
    if names.IDENTIFIER.fullmatch(labels.name) and labels.name.lower() not in ("id", "name"):
        return False
    # Towns differ in size as genes do, but are called by words.
    if names.share(names.WORDED, labels.cells[:_MOST_VARIABLES_SEEN].tolist()) > 0.6:
        return False
    ranks = values.argsort(axis=0).argsort(axis=0) if values.min() > 0 else np.arcsinh(values)
    return bool(ranks.var(axis=1).mean() < 0.25 * ranks.var()) and len(samples) > _FEWEST_SAMPLES


def _is_class_row(label: str, samples: Sequence[RawColumn], row: int) -> bool:
    """Whether a row gives each sample one of a few classes. A row of units has no name like Label."""
    is_worded = all(own.words[row] and not marks.stands_among_numbers(own.words[row]) for own in samples)
    is_named = names.CLASS_ROW.fullmatch(label) or (is_worded and names.GROUPING.fullmatch(label))
    return bool(is_named) and 2 <= len({own.cells[row] for own in samples} - {""}) <= len(samples) / 2


def _leave_out(written: Sequence[str], proposal: Proposal) -> set[str]:
    """Excludes the rows that are no variables, or cannot be told apart."""
    counts = Counter(filter(None, written))
    tallies = [name for name in counts if names.TALLY.fullmatch(name)]
    repeated = [name for name, count in counts.items() if count > 1 and name not in tallies]
    if tallies:
        proposal.add(("dataset", "exclude"), tallies, "Tallies and sums are no variables.")
    if repeated:
        proposal.add(
            ("dataset", "exclude"), repeated, "A name that several rows share identifies no variable."
        )
    if len(repeated) > _FEW_REPEATS * len(counts):
        question = (
            "Several rows share these names, as a species in two layers does. Give each row its own name, "
            "or keep this list to leave them out."
        )
        proposal.put("dataset.exclude", proposal.get("dataset.exclude"), question, is_gap=True)
    return {*tallies, *repeated}
