"""The first spec for a data file: short, commented, and ready to run."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pcareport.data.dataset import Observations
from pcareport.data.missing_codes import NO_CODES, UndeclaredCodesError
from pcareport.data.observations import MatrixAsRowsError, read_observations
from pcareport.data.picture import read_picture
from pcareport.data.readers import PICTURE_ENDINGS, open_table
from pcareport.data.sources import find_files
from pcareport.data.table import TEXT, Request, SeveralTablesError, Table, is_unnamed
from pcareport.spec import Spec, load_spec
from pcareport.spec.dataset import is_url

_MOST_LISTED = 40
_MOST_GROUPS = 15
_FEWEST_ITEMS = 5
_FEWEST_WITH_STEM = 3
_FEWEST_LONG_TAILED = 0.25
_WIDTH = 100
_OUTCOME = re.compile(r"(?i)outcome|target|response|criterion|kriterium|ziel(größe|groesse|variable)?")


def starter_spec(data: str, spec_path: Path) -> str:
    """`data` is relative to the current folder; in the spec it becomes relative to `spec_path`."""
    spec = load_spec({"dataset": data})
    lines = [
        "# yaml-language-server: $schema=pcareport.schema.json",
        "# language: de",
        "dataset:",
        f"  path: {_quoted(data if is_url(data) else _relative(spec.dataset.path[0], spec_path))}",
    ]
    with ExitStack() as cleanup:
        files = find_files(spec.dataset.path, ("dataset", "path"), cleanup)
        requests = [Request(file.path, file.name, spec.dataset) for file in files]
        if files[0].path.suffix.lower() in PICTURE_ENDINGS:
            picture = read_picture(requests)
            counts = [count for count in (1, 4, 16) if count < min(picture.rows, len(picture.variables))]
            lines += ["  layout: image", "standardization: center", f"reconstruction: {counts}"]
        else:
            lines += _for_tables(spec, requests)
    return "\n".join(lines) + "\n"


def _for_tables(spec: Spec, requests: Sequence[Request]) -> Iterator[str]:
    try:
        tables = [open_table(request) for request in requests]
    except SeveralTablesError as error:
        widest, *rest = error.tables
        yield f"  table: {_quoted(widest)}  # also there: {_some(rest)}"
        tables = [open_table(Request(own.path, own.file, own.options, widest)) for own in requests]
    others: list[str] = []
    try:
        dataset = _read(spec, tables)
    except MatrixAsRowsError as error:
        yield f"  layout: {error.layout}"
        yield "  n:  # fill in the sample size, which the matrix does not tell"
    else:
        items, others = _items_and_others(dataset)
        coded = [name for name in others if _names_categories(tables[0].value_labels.get(name, {}))]
        yield from _role_lines(dataset, tables, items)
        yield f"  # {len(items):,} numeric columns. Remove those that should not shape the components."
        yield from _column_lines("variables", items, tables[0])
        if others := [name for name in others if name not in coded]:
            yield "  # These seem to be no items, so they are only related to the components."
            yield from _column_lines("supplementary", others, tables[0])
        if coded:
            yield f"  # Not analysed, as their numbers are codes of categories: {_some(coded)}"
        yield from _hints(dataset, items)
    yield "components: parallel  # or kaiser, majority, a number, or a share of variance such as 90%"
    yield "rotation: none  # or varimax; oblimin lets the components correlate"
    if others:
        outcome = next(filter(_OUTCOME.fullmatch, others), others[-1])
        yield f"# regression: {_quoted(outcome)}  # an outcome to predict"
    else:
        yield "# regression: COLUMN  # an outcome to predict; take it out of the variables"


def _read(spec: Spec, tables: Sequence[Table]) -> Observations:
    """With the missing codes that a run would ask for."""
    codes: dict[str, tuple[str, ...]] = {}
    while True:
        options = spec.dataset.model_copy(update={"missing_codes": codes})
        try:
            return read_observations(spec.model_copy(update={"dataset": options}), tables)
        except UndeclaredCodesError as error:
            codes |= {name: (*codes.get(name, ()), *found) for name, found in error.codes.items()}


def _items_and_others(dataset: Observations) -> tuple[list[str], list[str]]:
    """Beside numbered items, such as q1 to q9, an age or an outcome is rarely meant to be analysed."""
    stems = {name: re.sub(r"\d+[a-zA-Z]?$|\d+", "#", name) for name in dataset.variables}
    sizes = Counter(stems.values())
    items = [name for name, stem in stems.items() if sizes[stem] >= _FEWEST_WITH_STEM]
    if len(items) < max(_FEWEST_ITEMS, len(stems) / 2) or _are_counts(dataset):
        items = [name for name in stems if not _OUTCOME.fullmatch(name)]
    chosen = set(items if len(items) >= 2 else stems)
    return [name for name in stems if name in chosen], [name for name in stems if name not in chosen]


def _role_lines(dataset: Observations, tables: Sequence[Table], items: Sequence[str]) -> Iterator[str]:
    """Proposes a column that never repeats as `id`, and one with a few values as `groups`."""
    variables = set(dataset.variables)
    left_out = {
        name: notice.code
        for notice in dataset.notices
        for name in notice.details.get("columns", ())
        if name not in variables
    }
    shared = [
        name
        for name, code in left_out.items()
        if code in ("text_column", "identifier_column")
        and not is_unnamed(name)
        and all(table.names.count(name) == 1 for table in tables)
    ]
    distinct = _distinct(tables, shared)
    is_labelled = dataset.id_column or tables[0].row_names
    unique = [name for name in shared if distinct[name] >= dataset.rows and not is_labelled]
    unique.sort(key=lambda name: left_out[name] != "text_column")  # a name says more than a number
    most = min(_MOST_GROUPS, dataset.rows / 3)
    few = [name for name in shared if 2 <= distinct[name] <= most and left_out[name] == "text_column"]
    if id_column := dataset.id_column or next(iter(unique), None):
        yield f"  id: {_quoted(id_column)}  # labels the rows"
    if few:
        yield f"  groups: {_quoted(few[0])}  # colours the maps, and is compared on the components"
    elif coded := [
        name for name in dataset.variables if _names_categories(tables[0].value_labels.get(name, {}))
    ]:
        remark = "  # then take it out of the variables" if coded[0] in items else ""
        yield f"  # groups: {_quoted(coded[0])}{remark}"
    if rest := [name for name in left_out if name not in (id_column, *few[:1])]:
        yield f"  # Not analysed, as they hold text, dates, identifiers or one value: {_some(rest)}"


def _names_categories(labels: Mapping[str, str]) -> bool:
    """A rating scale often has labels at its ends alone, with unlabelled codes between them."""
    codes = sorted(int(code) for code in labels if code.isdecimal())
    return 2 <= len(labels) <= 3 and not (np.diff(codes) > 1).any()


def _distinct(tables: Sequence[Table], names: Sequence[str]) -> dict[str, int]:
    cells: dict[str, list[pa.Array]] = {name: [] for name in names}
    for table in tables if names else ():
        positions = [table.names.index(name) for name in names]
        for chunk in table.chunks(positions, positions):
            for place, name in enumerate(names):
                cells[name].append(pc.unique(chunk.as_text(place)))
    return {name: pc.count_distinct(pa.chunked_array(parts, TEXT)).as_py() for name, parts in cells.items()}


def _column_lines(key: str, columns: Sequence[str], table: Table) -> Iterator[str]:
    items = list(columns)
    if len(items) > _MOST_LISTED:
        places = {name: place for place, name in enumerate(table.names)}
        runs = np.split(
            np.array(items, object), np.flatnonzero(np.diff([places[name] for name in items]) != 1) + 1
        )
        items = [f"{run[0]}:{run[-1]}" if len(run) > 1 else run[0] for run in runs]
    yield from _wrapped(f"  {key}: [", map(_quoted, items), "]")


def _wrapped(line: str, items: Iterable[str], end: str) -> Iterator[str]:
    comma = ""
    for item in items:
        if comma and len(line) + len(item) > _WIDTH:
            yield line + ","
            line, comma = "    ", ""
        line, comma = line + comma + item, ", "
    yield line + end


def _hints(dataset: Observations, items: Sequence[str]) -> Iterator[str]:
    is_item = pd.Index(dataset.variables).isin(items)
    complete = sum(int((~np.isnan(block.values)[:, is_item].any(axis=1)).sum()) for block in dataset.blocks())
    if 2 * complete < dataset.rows:
        yield f"  missing: pairwise  # or iterative, mean: {complete:,} of {dataset.rows:,} rows are complete"
    elif complete < dataset.rows:
        yield f"  # missing: pairwise  # without it, {dataset.rows - complete:,} incomplete rows are left out"
    yield from _code_lines(dataset)
    if _are_counts(dataset):
        yield "# These look like counts. For species abundances, use the next line:"
        yield "# standardization: hellinger"
    elif len(items) > max(dataset.rows, _MOST_LISTED):
        yield "# For spectra, and other variables that share one unit, use the next line:"
        yield "# standardization: center"


def _are_counts(dataset: Observations) -> bool:
    values = next(dataset.blocks()).values
    # Ratings are whole numbers too, but stop at 10 and are rarely zero so often.
    is_long_tailed = (np.fmax.reduce(values) > 10).mean() > _FEWEST_LONG_TAILED
    values = values[~np.isnan(values)]
    zeros = (values == 0).mean()
    return bool((values == np.abs(np.round(values))).all() and zeros > (0.1 if is_long_tailed else 0.5))


def _code_lines(dataset: Observations) -> Iterator[str]:
    """By column, since 9 or -1 can be a real value elsewhere."""
    if dataset.missing_codes:
        yield f"  # These values seem to stand for no answer. For a measurement, write {NO_CODES} instead."
        entries = (f"{_quoted(name)}: [{', '.join(own)}]" for name, own in dataset.missing_codes.items())
        yield from _wrapped("  missing_codes: {", entries, "}")
    else:
        yield "  # missing_codes: [-99]"
    for found in (notice.details for notice in dataset.notices if notice.code == "possible_missing_code"):
        yield f"  # Does {' or '.join(found['codes'])} mean no answer in {_some(found['columns'])}?"


def _relative(location: str, spec_path: Path) -> str:
    """Between the real folders, since `..` leads out of a linked folder's target."""
    target = Path(location).parent.resolve() / Path(location).name
    folder = spec_path.absolute().parent.resolve()
    return Path(os.path.relpath(target, folder) if target.anchor == folder.anchor else target).as_posix()


def _quoted(text: str) -> str:
    """In quotes wherever an editor or another YAML reader could take it for anything but this text."""
    is_plain = re.fullmatch(r"(\.\./)*[^\W\d][\w./$-]*", text)
    if is_plain and text.lower() not in ("null", "true", "false", "yes", "no", "on", "off", "y", "n"):
        return text
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in escaped)


def _some(names: Sequence[str]) -> str:
    return ", ".join(map(_quoted, names[:8])) + (f" and {len(names) - 8:,} more" if len(names) > 8 else "")
