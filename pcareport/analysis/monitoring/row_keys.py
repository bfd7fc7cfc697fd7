"""A key for each row read, by which a later run knows the rows that it has in common with this one."""

from collections.abc import Collection

import numpy as np
import pandas as pd
import pyarrow as pa

from pcareport.data.blocks import RowBlock
from pcareport.data.dataset import Observations
from pcareport.data.readers.frame import to_arrow
from pcareport.stats.hashing import Hashes, hash_numbers, hash_texts, multipliers
from pcareport.text import fold

_LABELS_AT_ONCE = 2**16


def row_keys(dataset: Observations, without: Collection[str] = ()) -> Hashes:
    """A hash of each row's label and values, except those of some variables."""
    factors = multipliers([fold(name) for name in dataset.variables])
    factors[[name in without for name in dataset.variables]] = 0
    # Whether its id counts as the unit does not make a row another one.
    return np.concatenate(list(dataset.blocks.map(_keys, factors, dataset.roles.besides_unit)))


def label_keys(labels: pd.Index) -> Hashes:
    """The labels' part of the keys. As text, since a stored input gives positions back as labels."""
    starts = range(0, len(labels), _LABELS_AT_ONCE)
    return np.concatenate([_of_texts(pd.Series(labels[start : start + _LABELS_AT_ONCE])) for start in starts])


def _keys(block: RowBlock, factors: Hashes, columns: list[str]) -> Hashes:
    keys = label_keys(block.labels) + hash_numbers(block.values, factors)
    for name, column in block.extras.filter(columns).items():
        factor = multipliers([fold(str(name))])
        is_numeric = column.dtype == np.float64
        keys += hash_numbers(column.to_numpy()[:, None], factor) if is_numeric else _of_texts(column) * factor
    return keys


def _of_texts(column: pd.Series) -> Hashes:
    texts = to_arrow(column).cast(pa.large_string()).fill_null("")
    _, offsets, content = texts.buffers()
    ends = np.frombuffer(offsets, np.int64)[texts.offset : texts.offset + len(texts) + 1]
    return hash_texts(np.frombuffer(content, np.uint8)[ends[0] : ends[-1]], ends - ends[0])
