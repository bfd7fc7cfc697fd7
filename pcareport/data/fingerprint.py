"""A hash of names, labels and values alone, so that the same data has the same one in any format."""

import functools
import hashlib
import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pcareport.arrays import Matrix
from pcareport.data.blocks import even_runs
from pcareport.data.dataset import Dataset, GivenMatrix
from pcareport.data.readers.frame import to_arrow
from pcareport.data.readers.source_table import TEXT
from pcareport.workers.task import Task

# Stored runs hold fingerprints, so these must never change.
_RUN_CELLS = 2**21
_LEAST_RUN_ROWS = 2048


def fingerprint(dataset: Dataset) -> str:
    names = json.dumps(dataset.variables).encode()
    if isinstance(dataset, GivenMatrix):
        return hashlib.sha256(names + dataset.matrix.tobytes()).hexdigest()
    shape = json.dumps([dataset.rows, dataset.id_column, dataset.roles.columns]).encode()
    # In runs of rows, so that workers can share the hashing.
    blocks, size = dataset.blocks, max(_RUN_CELLS // len(dataset.variables), _LEAST_RUN_ROWS)
    digests = blocks.workers.run(
        Task(_digest, names + shape, blocks.labels[rows], blocks.extras.iloc[rows], *parts)
        for rows, parts in even_runs(blocks.pieces, size)
    )
    return functools.reduce(lambda before, own: hashlib.sha256(before + own).digest(), digests).hex()


def _digest(about: bytes, labels: pd.Index, extras: pd.DataFrame, *parts: Matrix) -> bytes:
    digest = hashlib.sha256(about)
    for stretches in zip(*(part.T for part in parts), strict=True):
        for stretch in stretches:
            digest.update(np.ascontiguousarray(stretch).data)
    for column in (pd.Series(labels), *(column for _, column in extras.items())):
        if column.dtype == np.float64:
            digest.update(column.to_numpy().tobytes())
        else:
            text = to_arrow(column).cast(TEXT).fill_null("")
            whole = pc.binary_join(pa.LargeListArray.from_arrays([0, len(text)], text), pa.scalar("", TEXT))
            digest.update(pc.binary_length(text).to_numpy())
            digest.update(whole[0].as_buffer())
    return digest.digest()
