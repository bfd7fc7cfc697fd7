"""What a batch is called in charts and in the list of runs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from pcareport.arrays import Mask
from pcareport.data.dataset import Dataset, Observations
from pcareport.data.sources import Source

_MIDNIGHT = r"[ T]00:00(:00(\.0+)?)?$"


def batch_name(dataset: Dataset, known: Iterable[Mapping[str, str]] = (), is_new: Mask | None = None) -> str:
    """Its new files; or, in a file that has grown, the dates or else the labels of its new rows.

    `known` are the sources of the previous run. Without `is_new` all rows are new.
    """
    earlier = {source["name"] for source in known}
    files = _files(source for source in dataset.sources if source.name not in earlier)
    if not isinstance(dataset, Observations) or (earlier and files):
        return spanned(files)
    rows = np.arange(dataset.rows) if is_new is None else np.flatnonzero(is_new)
    dates = dataset.dates
    if dates is not None and len(own := dates[dates.index.isin(rows)]) > len(rows) / 2:
        return spanned(list(own.iloc[[0, -1]].str.replace(_MIDNIGHT, "", regex=True)))
    is_counted = (
        len(rows) == dataset.rows and dataset.id_column is None and dataset.blocks.labels.dtype.kind == "i"
    )
    if files or is_counted or not len(rows):
        return spanned(files)
    return spanned([str(label) for label in dataset.blocks.labels[rows[[0, -1]]]])


def new_files(sources: Sequence[Source], known: Iterable[Mapping[str, str]]) -> str:
    """For files that cannot be read: those that are new or have changed."""
    earlier = {source["sha256"] for source in known}
    return spanned(_files(source for source in sources if source.sha256 not in earlier))


def files_of(provenance: Mapping[str, Any]) -> str:
    return spanned(_files(Source(**source) for source in provenance.get("sources", ())))


def spanned(names: Sequence[str]) -> str:
    return " – ".join(dict.fromkeys([*names[:1], *names[-1:]]))


def _files(sources: Iterable[Source]) -> list[str]:
    """A query is a source too, but no name for a batch."""
    return [source.name for source in sources if not source.is_query]
