"""CSV and its relatives.

The head of a file, and any block with something irregular in it, is read row by row as text. The other
blocks go through Arrow, which makes numbers straight away, in threads.
"""

import csv
import functools
import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.csv

from pcareport.data.parse.notation import DOUBTFUL, OTHER_MARK, SURELY_DECIMAL, given_decimal, sure_marks
from pcareport.data.parse.numbers import MISSING_WORDS, Form, matches, parse_columns
from pcareport.data.readers.cells import arrow_chunk, grid_chunk
from pcareport.data.readers.header import MOST_ROWS, Header, Row, find_header
from pcareport.data.readers.request import Request
from pcareport.data.readers.separator import detect_separator, is_number
from pcareport.data.readers.source_table import (
    TEXT,
    Chunk,
    SourceTable,
    check_width,
    column_names,
    unnamed_first,
)
from pcareport.data.readers.text_blocks import MOST_ROW_CHARACTERS, TextBlock, file_encoding, text_blocks
from pcareport.data.readers.text_rows import (
    MARKER,
    Misquoted,
    commented_header,
    footer_start,
    is_comment,
    split_preamble,
    split_rows,
    without_footer,
)
from pcareport.errors import RefusedError, refuse
from pcareport.results import Notice
from pcareport.workers.task import Task, as_it_is
from pcareport.workers.threads import in_threads

BLOCK_BYTES = 2**21
_MOST_COLUMNS_PER_ROW = 500
_SEPARATOR_LINE = re.compile(r'(?i)"?sep=([^\w"\r\n])"?[,;\t]*\n')
_QUOTED = re.compile(r'(?<![^;\t,| \n])"(?:[^"]++|"")*+"(?![^;\t,| \n])')


def read_delimited(request: Request) -> SourceTable:
    encoding = file_encoding(request)
    with closing(text_blocks(request, encoding, 1)) as blocks:
        first = next(blocks, TextBlock(range(0), b"", True))
    head = first.content.decode()
    if "\0" in head:
        remedy = "Remove it, or if the file is UTF-16, set dataset.encoding to utf-16-le."
        line = head.count("\n", 0, head.index("\0")) + 1
        raise refuse(f"holds a null character. {remedy}", file=request.file, line=line)
    separator, rows, has_comments = _first_rows(head, request)
    header = find_header(rows, request.file, request.options, has_comments)
    if (
        header.body
        and isinstance(rows[header.body - 1][1], Misquoted)
        and request.options.header_row != "none"
    ):
        raise _misquoted(request.file, rows[header.body - 1][0])
    header = _with_row_names(header, rows, request)
    if first.is_last:
        rows, header = without_footer(rows, header, request.file, request.options.layout)
    names = column_names(header.cells)
    return SourceTable(
        file=request.file,
        names=names,
        chunks=_Body(request, encoding, separator, header.cells, rows[header.body :]).chunks,
        unit="line",
        row_names=unnamed_first(names),
        separator=separator,
        notices=header.notices,
    )


def _first_rows(head: str, request: Request) -> tuple[str, Sequence[Row], bool]:
    """The separator, the rows of a file's first block, and whether comments above them were left out."""
    # The limit is the whole process's, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), 2 * MOST_ROW_CHARACTERS))
    if declared := _SEPARATOR_LINE.match(head):
        head = "\n" + head[declared.end() :]
    comments, text = split_preamble(head)
    # What stands in quotes says nothing about the separator, and may span lines.
    lines = [line for line in _QUOTED.sub('"0"', text).split("\n") if line.strip()]
    check_width(1 + max((line.count(mark) for line in lines for mark in ";\t,|"), default=0), request.file)
    sample = list(itertools.islice((line for line in lines if not is_comment([line])), MOST_ROWS))
    separator = request.options.separator or (declared[1] if declared else detect_separator(sample or lines))
    if isinstance(named := request.options.header_row, int) and named <= len(comments):
        above = split_rows(comments[named - 1], named, separator)
        return separator, above + split_rows(text, len(comments) + 1, separator), False
    rows = split_rows(text, len(comments) + 1, separator)
    above = commented_header(comments, rows, separator)
    return separator, above + rows, sum(bool(line.strip()) for line in comments) > len(above)


def _misquoted(file: str, line: int) -> RefusedError:
    remedy = 'Close each quote, and write a quote inside a quoted cell twice ("").'
    return refuse(f"a quote in this row is out of place. {remedy}", file=file, line=line)


def _with_row_names(header: Header, rows: Sequence[Row], request: Request) -> Header:
    """R's write.table leaves out the name of the column of row names."""
    body = [cells for _, cells in rows[header.body :] if not is_comment(cells)]
    longer = [cells for cells in body if len(cells) == len(header.cells) + 1]
    is_usual = request.options.is_square or 2 * len(longer) > len(body)
    first = [cells[0].strip() for cells in body]
    are_labels = len(set(first)) == len(first) and not any(
        re.fullmatch(r"-?\d*[.,]\d+|-\d+|", cell) for cell in first
    )
    if not (
        is_usual and are_labels and header.cells[0].strip() and any(cells[-1].strip() for cells in longer)
    ):
        return header
    notices = (*header.notices, Notice("row_names", {"file": request.file}))
    return replace(header, cells=["", *header.cells], notices=notices)


@dataclass(frozen=True)
class _Body:
    request: Request
    encoding: str
    separator: str
    header: list[str]
    head: Sequence[Row]

    def chunks(self, wanted: Sequence[int], as_text: Collection[int]) -> Iterator[Chunk]:
        # Arrow spends a while on every column of every block, so a wide table gets long blocks.
        size = min(BLOCK_BYTES * max(1, len(self.header) // 250), 32 * BLOCK_BYTES)
        with closing(text_blocks(self.request, self.encoding, size)) as blocks:
            first = self._chunk(self.head, wanted, next(blocks).is_last)
            conversion = functools.cache(lambda: self._conversion(first, wanted, as_text))
            tasks = (Task(self._parse, block, wanted, conversion()) for block in blocks)
            yield from in_threads(itertools.chain([Task(as_it_is, first)], tasks))

    def _conversion(
        self, head: Chunk, wanted: Sequence[int], as_text: Collection[int]
    ) -> pa.csv.ConvertOptions:
        """Lets Arrow make the numbers of the columns in which the head leaves no doubt about them."""
        # Without the first rows, which may hold units.
        forms = np.bitwise_or.reduce(parse_columns(head.text, head.numbers.shape)[1][3:], axis=0)
        sure = sure_marks(forms[forms & Form.TEXT == 0])
        # Without evidence, only the mark that is a decimal mark by default; any other fails the block.
        by_default = "." if self.separator == "," else ","
        mark = given_decimal(self.request.options) or (sure.pop() if len(sure) == 1 else by_default)
        other = OTHER_MARK[mark]
        unusual = Form.TEXT | Form.PERCENT | Form.PADDED | SURELY_DECIMAL[other] | DOUBTFUL[other]
        is_plain = forms & (unusual | Form.FORMATTED) == 0
        types = {
            str(position): pa.float64() if plain and position not in as_text else TEXT
            for position, plain in zip(wanted, is_plain, strict=True)
        }
        # Any spelling that is not listed here would send its block the slow way.
        words = [*MISSING_WORDS, *self.request.options.missing_codes.get("*", ())]
        words = [word for word in words if not is_number(word) or word in ("-", ".")]
        missing = [gap + spelt for word in words for spelt in (word, word.lower()) for gap in ("", " ")]
        return pa.csv.ConvertOptions(
            column_types=types, include_columns=list(types), decimal_point=mark, null_values=missing
        )

    def _parse(self, block: TextBlock, wanted: Sequence[int], conversion: pa.csv.ConvertOptions) -> Chunk:
        chunk = self._parse_regular(block.content, block.lines, conversion)
        return chunk or self._chunk(
            split_rows(block.content.decode(), block.lines.start, self.separator), wanted, block.is_last
        )

    def _parse_regular(self, block: bytes, lines: range, conversion: pa.csv.ConvertOptions) -> Chunk | None:
        """Parses a block with Arrow.

        None unless each line is a full row with numbers like those of the head.
        """
        width = len(self.head[-1][1]) if self.head else 0
        # A separator at the end of every row gives one more column, which has to stay empty.
        has_spare = width == len(self.header) + 1
        count = len(lines)
        # Arrow takes some 20 kB for each column, and as long as Python does for dozens of cells.
        if width > _MOST_COLUMNS_PER_ROW * max(count, 10):
            return None
        if (
            width < self._named
            or width > len(self.header) + 1
            or (has_spare and block.count(f"{self.separator}\n".encode()) != count)
        ):
            return None
        if (
            b'"' in block
            and b' "' in block
            and re.search(rb'(?m)(^|%b) +"' % re.escape(self.separator.encode()), block)
        ):
            return None  # Arrow would keep quotes that follow a space
        names = [str(position) for position in range(width)]
        try:
            table = pa.csv.read_csv(
                pa.py_buffer(block),
                # Parts that fit the processor's cache are parsed a quarter faster.
                pa.csv.ReadOptions(
                    column_names=names, use_threads=False, block_size=max(2**17, width * 2**12)
                ),
                pa.csv.ParseOptions(delimiter=self.separator, ignore_empty_lines=False),
                conversion,
            )
        except (pa.ArrowInvalid, pa.ArrowKeyError):
            return None
        if table.num_rows != count:
            return None
        (batch,) = table.combine_chunks().to_batches()
        numbers = np.arange(lines.start, lines.stop)
        chunk = arrow_chunk(batch, numbers, (), conversion.decimal_point)
        keep = ~self._is_blank(chunk, block)
        return chunk if keep.all() else arrow_chunk(batch.filter(keep), numbers[keep], (), chunk.mark)

    def _is_blank(self, chunk: Chunk, block: bytes) -> np.ndarray:
        """Which rows are blank.

        Their lines are checked too, since a column that is not read may be filled.
        """
        is_blank = np.isnan(np.fmax.reduce(chunk.numbers, axis=1))
        for start in range(0, len(chunk.text), len(is_blank)):
            if not len(rows := np.flatnonzero(is_blank)):
                break
            is_blank[rows] = ~matches(chunk.text.take(start + rows), r"\w")
        if is_blank.any():
            lines, filler = block.split(b"\n"), b' \t"' + self.separator.encode()
            is_blank[is_blank] = [not lines[row].strip(filler) for row in np.flatnonzero(is_blank)]
        return np.asarray(is_blank)

    @property
    def _named(self) -> int:
        """How many cells a row needs to reach the last column with a name."""
        return next(
            (place + 1 for place in reversed(range(len(self.header))) if self.header[place].strip()), 0
        )

    def _chunk(self, rows: Sequence[Row], wanted: Sequence[int], is_last: bool) -> Chunk:
        width, named = len(self.header), 0 if self.request.options.is_square else self._named

        def fits(cells: list[str]) -> bool:
            return type(cells) is list and len(cells) >= named and not "".join(cells[width:]).strip()

        if not all(fits(cells) for _, cells in rows):
            rows = [row for row in rows if fits(row[1]) or not re.match(MARKER, row[1][0])]
            end = footer_start(rows, width) if is_last else len(rows)
            # The notes become one row, which is dropped with a notice like the notes in any other format.
            end = next((place for place in range(end, len(rows)) if not fits(rows[place][1])), len(rows))
            note = [(line, [f"# {self.separator.join(cells)}"]) for line, cells in rows[end : end + 1]]
            rows = [row for row in rows[:end] if fits(row[1]) or not is_comment(row[1])]
            for line, cells in rows:
                if not fits(cells):
                    raise self._misfit(line, cells)
            rows += note
        grid = [cells if len(cells) == width else (cells + [""] * width)[:width] for _, cells in rows]
        return grid_chunk(grid, [line for line, _ in rows], wanted, is_text=True)

    def _misfit(self, line: int, cells: Sequence[str]) -> RefusedError:
        if isinstance(cells, Misquoted):
            return _misquoted(self.request.file, line)
        count = "one cell" if len(cells) == 1 else f"{len(cells)} cells"
        found = f"this row has {count}, but the header has {len(self.header)}"
        short = "Add the missing cells, even empty ones, or delete the row."
        long = f"Put quotes around a cell that holds {self.separator!r}, or name the further column."
        start = self.separator.join(cells)[:40]
        remedy = short if len(cells) < len(self.header) else long
        return refuse(f"{found}. It starts with '{start}'. {remedy}", file=self.request.file, line=line)
