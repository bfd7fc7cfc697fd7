"""The limit on columns. A reader checks it before it does any work for each column."""

from pcareport.data.table import MOST_COLUMNS
from pcareport.errors import refuse


def check_width(columns: int, file: str) -> None:
    if not 0 < columns <= MOST_COLUMNS:
        raise refuse(f"has {columns:,} columns; from 1 to {MOST_COLUMNS:,} can be read.", file=file)
