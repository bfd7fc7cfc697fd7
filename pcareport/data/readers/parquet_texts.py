"""Parquet stores a repeated text once, so a small file can stand for more text than memory holds."""

from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from pcareport.data.readers.compression import most_unpacked
from pcareport.data.readers.request import Request
from pcareport.errors import refuse
from pcareport.text import listing

MOST_REPEATED_AT_ONCE = 256 * 2**20
_PLAIN_TEXTS = (pa.string(), pa.large_string(), pa.binary(), pa.large_binary())


def coded_text_columns(layout: Any) -> list[int]:
    """The columns that Arrow can give as distinct texts and codes, so that they are measured unexpanded."""
    texts = {each.name for each in layout.schema.to_arrow_schema() if each.type in _PLAIN_TEXTS}
    groups = list(map(layout.row_group, range(layout.num_row_groups))) if texts else []

    def is_coded(column: Any) -> bool:
        return column.has_dictionary_page and not any("DELTA" in each for each in column.encodings)

    return [
        place
        for place in range(layout.num_columns if texts else 0)
        if layout.schema.column(place).path in texts and all(is_coded(each.column(place)) for each in groups)
    ]


@dataclass
class RepeatedText:
    """Counts the bytes that writing out each row's text adds, and refuses before they become too many."""

    request: Request
    total: int = 0

    def count(self, batch: pa.RecordBatch) -> None:
        sizes = {
            each.name: _added_bytes(batch.column(place))
            for place, each in enumerate(batch.schema)
            if pa.types.is_dictionary(each.type) and each.type.value_type in _PLAIN_TEXTS
        }
        self.total += (added := sum(sizes.values()))
        if added > MOST_REPEATED_AT_ONCE or self.total > most_unpacked(self.request.path.stat().st_size):
            name = max(sizes, key=sizes.__getitem__)
            raise refuse(
                f"column {listing([name])} repeats texts of about {sizes[name] // batch.num_rows:,} bytes in "
                "too many rows. Shorten them, or list the column under dataset.exclude.",
                file=self.request.file,
            )


def _added_bytes(column: Any) -> int:
    lengths = pc.binary_length(column.dictionary)
    written, distinct = (
        pc.sum(each, min_count=0).as_py() for each in (lengths.take(column.indices), lengths)
    )
    return max(0, int(written - distinct))
