"""Decides what kind of data a table holds, and which of its numeric columns are the variables."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from pcareport.arrays import Matrix
from pcareport.data.suggest.columns.items import (
    block_name,
    find_items,
    numbered_blocks,
    widely_filled,
    without_numbers,
)
from pcareport.data.suggest.sample import RawColumn, Sample, values_of
from pcareport.data.suggest.words import names
from pcareport.spec.kind import Kind, is_spectrum

_MOST_NAMES_SEEN = 2000
_FEWEST_BANDS = 61
_FEWEST_SPECIES = 8
_MOST_OF_ENVIRONMENT = 60
_FEWEST_ITEMS = 5
_MOST_ITEMS = 2000
_MANY_PEOPLE = 100
_FEWEST_FEATURES = 500
_SPARSE = 0.35


class Variables(NamedTuple):
    kind: Kind
    columns: list[RawColumn]
    reason: str


def kind_by_names(variables: Sequence[str]) -> Kind | None:
    seen = variables[:: len(variables) // _MOST_NAMES_SEEN + 1]
    if names.share(names.SEQUENCE_VARIANT, seen) + names.share(names.TAXON, seen) > 0.6:
        return "community"
    is_many = len(seen) >= 30
    are_symbols = is_many and names.share(names.GENE_SYMBOL, seen) > 0.03
    are_compounds = is_many and names.share(names.METABOLITE, seen) > 0.4
    return "omics" if are_symbols or are_compounds or names.share(names.MOLECULE, seen) > 0.5 else None


def is_smooth(values: Matrix) -> bool:
    """Whether each row is a curve, whose neighbouring values differ far less than its values do overall."""
    values = values[np.isfinite(values).all(axis=1)]
    if values.shape[1] < _FEWEST_BANDS or not len(values):
        return False
    return bool(np.abs(np.diff(values)).mean() < 0.3 * np.abs(values - values.mean(axis=1)[:, None]).mean())


def choose_variables(
    sample: Sample, columns: Sequence[RawColumn], worded: Collection[int], known: Kind | None
) -> Variables:
    """The first kind that fits. `worded` holds the places of columns that had words for answers."""
    numbers = [own for own in columns if own.place not in worded]
    named = known or kind_by_names([own.name for own in numbers])
    if named != "community" and (bands := _bands(numbers)):
        return Variables("spectra", bands, "The variables are the points of a curve.")
    if named == "omics":
        return Variables("omics", _intensities(numbers), "The variables are named like genes or compounds.")
    items = [] if named or len(columns) > _MOST_ITEMS else find_items(sample, columns, worded)
    species = species_among(numbers, is_named=named == "community")
    if species and (named or not _are_items(items, species, worded)):
        return Variables("community", species, "Amounts of species, or the like: none negative, many absent.")
    if _outweigh(items, columns, worded):
        return Variables("questionnaire", items, "The variables are ratings that come in blocks.")
    if len(numbers) >= max(_FEWEST_FEATURES, 2 * sample.rows):
        return Variables("omics", _intensities(numbers), "There are far more variables than rows.")
    measured = widely_filled(_features(numbers if numbers[1:] else columns))
    if sliders := _sliders(measured):
        return Variables("questionnaire", sliders, "The variables seem to be sliders that end at 100.")
    return Variables("measurements", measured, "")


def _sliders(columns: Sequence[RawColumn]) -> list[RawColumn]:
    """Whole numbers up to 100 or 101, if nearly all columns hold such and most of them reach the end."""
    found = [
        own
        for own in columns
        if own.is_whole_number and own.values.min() >= 0 and 50 < own.values.max() <= 101
    ]
    found = [own for own in found if not names.BACKGROUND.fullmatch(own.name)]
    are_most = len(found) >= max(_FEWEST_ITEMS, 0.7 * len(columns))
    return found if are_most and np.median([own.values.max() for own in found]) >= 100 else []


def _bands(columns: Sequence[RawColumn]) -> list[RawColumn]:
    stems = [without_numbers(own.name) for own in columns]
    usual = max(counts := Counter(stems), key=counts.__getitem__, default="")
    bands = [own for own, stem in zip(columns, stems, strict=True) if stem == usual]
    if len(bands) < _FEWEST_BANDS:
        return []
    written = [own.name for own in bands]
    if names.share(names.YEAR, written) == 1:
        return []
    is_curve = not all(own.is_whole_number for own in bands) and is_smooth(values_of(bands))
    return bands if is_curve or is_spectrum(written) else []


def _features(columns: Sequence[RawColumn]) -> list[RawColumn]:
    """The numbered columns if these are the most, such as x1 to x9 beside an age; else all but an outcome,
    a time, a place or a total.
    """
    numbered = numbered_blocks(columns)
    if _FEWEST_ITEMS <= len(numbered) >= len(columns) / 2 and len(columns) - len(numbered) <= 20:
        return numbered
    aside = (names.OUTCOME, names.OCCASION, names.POSITION, names.TOTAL)
    rest = [own for own in columns if not any(pattern.fullmatch(own.name) for pattern in aside)]
    return rest if len(rest) > 1 else list(columns)


def _intensities(columns: Sequence[RawColumn]) -> list[RawColumn]:
    """Without an age or the like, and without a column that is negative where hardly any other is."""
    features = [own for own in _features(columns) if not names.BACKGROUND.fullmatch(own.name)]
    positive = [own for own in features if own.values.min() >= 0]
    return positive if len(positive) > 0.95 * len(features) else features


def species_among(columns: Sequence[RawColumn], is_named: bool) -> list[RawColumn]:
    """None, unless the table `is_named` as a community or its numbers look like one."""
    columns = columns[: _start_of_environment(columns)]
    amounts = [own for own in columns if own.values.min() >= 0 and not _describes_site(own)]
    if len(amounts) < (2 if is_named else max(_FEWEST_SPECIES, 0.6 * len(columns))):
        return []
    values = values_of(amounts)
    is_whole = np.array([own.is_whole_number for own in amounts])
    # Blanks are absences only among counts; among measurements they are gaps.
    are_counts = is_whole.mean() > 0.9 and np.nanmin(values) <= 1 and not (values == 0).any()
    # Survey tools write a box's own number where it was ticked.
    are_counts &= sum(own.varies or own.values[0] == 1 for own in amounts) > len(amounts) / 2
    absent = (np.isnan(values) if are_counts else values == 0).mean(axis=0)
    is_long_tailed = (
        is_whole.mean() > 0.9 and np.median(np.nanmax(values, 0) / (np.nanmedian(values, 0) + 1)) > 5
    )
    if not is_named and (
        absent.mean() < (0.1 if is_long_tailed else _SPARSE) or (absent > 0.05).mean() < 0.7
    ):
        return []
    # Beside counts, a fraction that is never zero was measured at the site.
    is_odd = ~is_whole & (absent == 0) & (is_whole.mean() > 0.7)
    return [own for own, odd in zip(amounts, is_odd, strict=True) if not odd]


def _start_of_environment(columns: Sequence[RawColumn]) -> int:
    """Where the species end, if a block follows that hardly has zeros, and a column such as pH in it."""
    is_full = np.array([np.count_nonzero(own.values) > 0.95 * len(own.numbers) for own in columns], bool)
    is_full &= np.array([not names.TAXON.fullmatch(own.name) for own in columns], bool)
    for start in range(max(_FEWEST_SPECIES, len(columns) - _MOST_OF_ENVIRONMENT), len(columns) - 2):
        # Two full columns open it, since one may be a species that no site lacks.
        is_block = is_full[start : start + 2].all() and is_full[start:].mean() >= 0.8
        if is_block and any(map(_describes_site, columns[start:])):
            return start if is_full[:start].mean() <= 0.3 else len(columns)
    return len(columns)


def _describes_site(column: RawColumn) -> bool:
    # Controls and first occasions have zeros, as species do.
    if names.TREATMENT.fullmatch(column.name) or names.OCCASION.fullmatch(column.name):
        return True
    is_named = names.SURROUNDINGS.fullmatch(column.name) and not names.TAXON.fullmatch(column.name)
    return bool(is_named and np.count_nonzero(column.values) > 0.8 * len(column.numbers))


def _are_items(items: Sequence[RawColumn], species: Sequence[RawColumn], worded: Collection[int]) -> bool:
    """Whether small numbers with many zeros or gaps are answers, as on a list of symptoms."""
    if any(own.place in worded for own in items):
        return True
    if not items or len(items) < 0.7 * sum(len(own.values) > len(own.numbers) / 2 for own in species):
        return False
    blocks = {block_name(own.name) for own in items}
    is_asked = np.median([len(own.name.split()) for own in items]) >= 4
    # Among many people, every item draws the highest answer. Species differ in how high they get.
    top, reached = Counter(own.values.max() for own in items).most_common(1)[0]
    share_a_top = top > 1 and reached > 0.8 * len(items) and len(items[0].numbers) >= _MANY_PEOPLE
    return bool(is_asked or share_a_top or 2 * len(blocks) <= len(items))


def _outweigh(items: Sequence[RawColumn], columns: Sequence[RawColumn], worded: Collection[int]) -> bool:
    """Whether the items are what the table is about, and not a few scores beside many measurements."""
    if len(items) < 3:
        return False
    fractions = sum(not own.is_whole_number for own in columns)
    return len(items) >= fractions and (
        len(items) >= min(len(columns) / 3, 10) or any(own.place in worded for own in items)
    )
