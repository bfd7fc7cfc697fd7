"""Columns whose values are names: groups, and the columns that `where` filters on."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pcareport.arrays import Indices, Mask
from pcareport.data.chunk_reading import is_code
from pcareport.data.numbers import is_missing_word, matches, parse_numbers
from pcareport.data.scan import Scan
from pcareport.data.table import TEXT
from pcareport.errors import refuse
from pcareport.results import Notice
from pcareport.text import did_you_mean, fold, listing


def categories(scan: Scan, name: str, missing_codes: Sequence[str]) -> "pd.Series[str]":
    """The column as text, with the file's labels for its codes."""
    levels, indices = _levels(scan, name)
    is_missing = np.asarray(levels.is_null()) | is_code(levels, missing_codes)
    if name not in scan.categorical and not scan.tables[0].is_snapshot:
        is_word = is_missing_word(levels) & ~np.asarray(levels.is_null())
        # Beside EU and AS, NA is a continent.
        others = levels.filter(~is_word & ~is_missing)
        is_region = len(others) > 1 and matches(others, "^[A-Z]{2}$").all()
        is_missing |= is_word & ~(matches(levels, "^NA$") & is_region)
    labels = scan.value_labels(name)
    texts = pa.array([labels.get(level, level) for level in levels.to_pylist()], TEXT, mask=is_missing)
    return pd.Series(texts.take(indices), dtype="str")


def is_fully_labelled(scan: Scan, name: str) -> bool:
    """Whether the file has a label for each code, as for a nominal variable of SPSS or Stata."""
    labels = scan.value_labels(name)
    return bool(labels) and set(_levels(scan, name)[0].drop_null().to_pylist()) <= set(labels)


def labels_in_order(scan: Scan, name: str | None) -> list[str]:
    """The file's labels of the codes that occur, by code: low, medium, high."""
    if not name or not (labels := scan.value_labels(name)):
        return []
    codes = _levels(scan, name)[0].drop_null()
    ordered = codes.take(np.argsort(parse_numbers(codes)[0], kind="stable")).to_pylist()
    return [labels.get(code, code) for code in ordered]


def similar_labels(name: str, labels: Iterable[str]) -> list[Notice]:
    """Points to labels that are probably one, typed in two ways."""
    alike = defaultdict(list)
    for label in labels:
        alike[fold(label).rstrip(". ")].append(label)
    similar = [label for found in alike.values() if len(found) > 1 for label in found]
    return [Notice("similar_labels", {"column": name, "labels": similar[:20]})] if similar else []


def rows_where(
    scan: Scan, where: Mapping[str, Sequence[str]], *, must_occur: bool = True
) -> tuple[Mask, list[Notice]]:
    """Which rows have one of the wanted values in each of the columns that this scan holds."""
    keep, notices = np.ones(scan.rows, bool), []
    for name, wanted in where.items():
        if name not in scan.texts:
            continue
        levels, indices = _levels(scan, name)
        codes = levels.fill_null("").to_pylist()
        labels = scan.value_labels(name)
        shown = [labels.get(code, code) for code in codes]
        found = {value: _is_value(value, codes, shown) for value in wanted}
        if must_occur and (absent := [value for value in wanted if not found[value].any()]):
            hint = did_you_mean(absent[0], shown[:1000]) or f"Its values are {listing(shown)}."
            message = f"no row has '{absent[0]}' in column '{name}'. {hint}"
            raise refuse(message, key=("dataset", "where", name))
        is_kept = np.any(list(found.values()), axis=0)
        keep &= is_kept[indices]
        # Only the spellings that the filter tells apart matter, and no other excluded value may be named.
        near = {fold(shown[place]).rstrip(". ") for place in np.flatnonzero(is_kept)}
        if near & {fold(shown[place]).rstrip(". ") for place in np.flatnonzero(~is_kept)}:
            notices += similar_labels(name, (text for text in shown if fold(text).rstrip(". ") in near))
    return keep, notices


def _is_value(value: str, codes: Sequence[str], shown: Sequence[str]) -> Mask:
    """Tries the exact spelling, then any letter case, then the same number."""
    for spelling in (str.strip, fold):
        wanted = spelling(value)
        found = np.array(
            [wanted in (spelling(code), spelling(text)) for code, text in zip(codes, shown, strict=True)]
        )
        if found.any():
            return found
    numbers = parse_numbers(pa.array([value, *codes], TEXT))[0]
    return np.asarray(numbers[1:] == numbers[0])


def _levels(scan: Scan, name: str) -> tuple[pa.Array, Indices]:
    """The distinct cells of a column, and which of them each row has."""
    text = scan.text(name)
    levels = pc.unique(text)
    return pc.utf8_normalize(levels, "NFC"), np.asarray(pc.index_in(text, levels))
