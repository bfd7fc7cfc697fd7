"""A matrix of distances. Each row is an observation, whose values are its distances to all rows."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from pcareport.arrays import Matrix
from pcareport.data.blocks import RowBlock, RowBlocks
from pcareport.data.columns.categories import labels_in_order
from pcareport.data.columns.finder import Finder
from pcareport.data.columns.roles import read_extras, roles_as_read
from pcareport.data.columns.row_labels import named, row_labels
from pcareport.data.dataset import Observations
from pcareport.data.layouts.observations import Selection
from pcareport.data.layouts.square import (
    TOLERANCE,
    Alignment,
    PlacedMatrix,
    WrittenSquare,
    align,
    numbering,
    read_grid,
)
from pcareport.data.parse.table_parser import Reading, parse_table
from pcareport.data.readers.header import MOST_DISTANCES
from pcareport.data.readers.source_table import TEXT, Chunk, SourceTable, column_names
from pcareport.errors import refuse
from pcareport.spec.dataset import DatasetSpec

_PREFIX = "distance to row "


@dataclass(frozen=True)
class Distances:
    matrix: Matrix
    rows: SourceTable
    """Has the labels, so that rows can be joined and chosen like those of any table."""

    def observations(self, chosen: Selection) -> Observations:
        parsed, plan, kept = chosen.parsed, chosen.plan, chosen.positions.to_numpy() - 1
        extras, about_extras = read_extras(parsed, plan)
        labels = row_labels(parsed, chosen.label_column, chosen.positions)[0]
        return Observations(
            variables=tuple(f"{_PREFIX}{number + 1}" for number in range(len(kept))),
            wording=chosen.wording(plan.roles.columns),
            notices=(*parsed.notices, *chosen.notices, *about_extras),
            rows=len(kept),
            blocks=RowBlocks.of(RowBlock(labels, self.matrix[np.ix_(kept, kept)].T, extras)),
            roles=roles_as_read(parsed, plan.roles),
            holds_distances=True,
            id_column=named(chosen.label_column),
            group_order=tuple(labels_in_order(parsed, plan.roles.groups)),
        )


def read_distances(options: DatasetSpec, table: SourceTable) -> Distances:
    if table.is_snapshot:
        names = [name for name in table.names if name.startswith(_PREFIX)]
        return Distances(
            parse_table(table, Reading(names=names, options=options)).values(0, len(names)), table
        )
    if len(table.names) > MOST_DISTANCES + 2:
        message = f"has {len(table.names):,} columns; a matrix of distances may have {MOST_DISTANCES:,}."
        raise refuse(message, file=table.file)
    find = Finder(table.names)
    own_codes = {item: codes for item, codes in options.missing_codes.items() if find.matching(item, ())}
    grid = read_grid(
        options.model_copy(update={"missing_codes": own_codes}), table, find.exactly(options.id_column or "")
    )
    found = _aligned(grid)
    matrix = _completed(found.cells(found.names))
    corner = table.names[0] if grid.labels and table.names[0] not in grid.columns else ""
    (name,) = column_names([options.name_of_labels or corner])
    # The file may lack the first row or the last, which then takes the line of its neighbour.
    lines = np.interp(
        np.arange(len(matrix)), np.sort(found.rows), grid.parsed.lines()[np.argsort(found.rows)]
    )

    labels = pa.array(found.names, TEXT)

    def chunks(_: Sequence[int], __: Collection[int]) -> Iterator[Chunk]:
        yield Chunk(lines.astype(np.intp), np.full((len(lines), 1), np.nan), [0], labels)

    rows = SourceTable(
        file=table.file,
        names=[name],
        chunks=chunks,
        unit=table.unit,
        row_names=name,
        notices=grid.parsed.notices,
    )
    return Distances(matrix, rows)


def _aligned(grid: WrittenSquare) -> Alignment:
    """Without labels, only the lack of zeros shows that a triangle has no diagonal."""
    count, is_numbered = grid.parsed.rows, bool(numbering(grid.columns))
    if is_numbered and not np.nan_to_num(grid.values()[:, count:]).any():
        grid = replace(grid, columns=grid.columns[:count])
    values = grid.values()
    if not grid.labels and len(grid.columns) - count in (0, 1):
        is_given, lower = ~np.isnan(values), np.tril(np.ones(values.shape, bool))
        every = np.arange(count)
        names = (
            grid.columns if len(grid.columns) > count else [str(number + 1) for number in range(count + 1)]
        )
        is_short = len(grid.columns) > count or (is_numbered and np.nan_to_num(np.diag(values)).any())
        if is_short and (is_given == lower).all():
            return Alignment(grid, names, every + 1, np.arange(len(grid.columns)))
        if is_short and not np.tril(is_given, -1).any():
            return Alignment(grid, names, every, np.arange(len(grid.columns)) + (len(grid.columns) == count))
    found = align(grid)
    is_nameless = not grid.labels and is_numbered
    return (
        replace(found, names=[str(number + 1) for number in range(len(found.names))])
        if is_nameless
        else found
    )


def _completed(cells: PlacedMatrix) -> Matrix:
    full, is_diagonal = cells.mirrored(), np.eye(len(cells.names), dtype=bool)
    largest = float(np.nanmax(np.abs(full), initial=0))
    cells.refuse_first(
        is_diagonal & (np.abs(full) > TOLERANCE * largest),
        lambda i, j: (
            f"is {full[i, j]:g}, but a row's distance to itself is 0. "
            "Turn similarities into distances first, as by 1 − s."
        ),
    )
    full[is_diagonal] = 0
    cells.refuse_gaps(full)
    cells.refuse_first(
        cells.values < -TOLERANCE * largest, lambda i, j: f"is {full[i, j]:g}, but no distance is negative."
    )
    return cells.symmetric(np.abs(full), largest)
