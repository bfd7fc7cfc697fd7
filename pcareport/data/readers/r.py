"""R's workspaces and single objects.

Only the chosen object is converted, from rdata's parse tree: its own converter stops at functions and
matrix columns anywhere in the file, and drops dates and labels.
"""

import functools
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from pcareport.data.readers.cells import cell_text
from pcareport.data.readers.frame import frame_table
from pcareport.data.readers.request import Request
from pcareport.data.readers.source_table import SourceTable, check_width, column_names
from pcareport.errors import RefusedError, refuse
from pcareport.results import Notice

_VECTORS = ("LGL", "INT", "REAL", "STR")
_MOST_LEVELS = 4


@dataclass(frozen=True)
class _Object:
    node: Any
    encoding: str

    @property
    def kind(self) -> str:
        return str(self.node.info.type.name)

    def child(self, node: Any) -> "_Object":
        return _Object(node.referenced_object or node, self.encoding)

    def pairs(self, node: Any) -> Iterator[tuple[str, "_Object"]]:
        """The entries of a pairlist, such as a workspace or the attributes of an object."""
        while node is not None and node.info.type.name == "LIST":
            yield self.text(self.child(node.tag).node.value) or "", self.child(node.value[0])
            node = node.value[1]

    @functools.cached_property
    def attributes(self) -> dict[str, "_Object"]:
        return dict(self.pairs(self.node.attributes))

    def text(self, node: Any) -> str | None:
        if node.value is None or node.value.isascii():  # the same in any encoding, and far quicker
            return None if node.value is None else str(node.value, "ascii")
        from rdata.conversion import convert_char

        text: str | bytes | None = convert_char(node, default_encoding=self.encoding)
        if isinstance(text, bytes):
            remedy = "If R saved the file on Windows, write 'encoding: cp1252'."
            raise refuse(f"the text {text!r} is not {self.encoding}. {remedy}", key=("dataset", "encoding"))
        return text

    def cells(self) -> Any:
        """The bare values of a vector, with None or NaN for NA."""
        if self.kind == "STR":
            return np.array([self.text(node) for node in self.node.value], object)
        if self.kind not in _VECTORS:
            return np.array([], object)
        return np.ma.filled(np.ma.asarray(self.node.value).astype(np.float64), np.nan)

    def attribute(self, name: str) -> list[Any]:
        return list(self.attributes[name].cells()) if name in self.attributes else []

    def items(self) -> list[tuple[str, "_Object"]]:
        names = self.attribute("names") or [""] * len(self.node.value)
        return [(name or "", self.child(node)) for name, node in zip(names, self.node.value, strict=True)]

    @property
    def is_frame(self) -> bool:
        return self.kind == "VEC" and "data.frame" in self.attribute("class")

    @property
    def is_model(self) -> bool:
        if self.is_frame or not (classes := set(self.attribute("class"))):
            return False
        parts = {*self.attribute("names"), *self.attributes} if self.kind in ("VEC", "S4") else set()
        return bool(parts & {"call", "Call", "terms"} or classes & {"prcomp", "kmeans"})

    @property
    def is_matrix(self) -> bool:
        return self.kind in _VECTORS and len(self.attribute("dim")) == 2

    @property
    def is_dist(self) -> bool:
        return self.kind in _VECTORS and "dist" in self.attribute("class")

    @property
    def is_vector(self) -> bool:
        return self.kind in _VECTORS and len(self.attribute("dim")) < 2


def read_r(request: Request) -> SourceTable:
    try:
        # rdata warns of text that it cannot decode, which is refused instead.
        with warnings.catch_warnings(action="ignore"):
            return _chosen(_objects(request), request)
    except RefusedError:
        raise
    except Exception as error:  # the parser has no errors of its own, and checks no object's shape
        raise request.unreadable("an R file; saveRDS() of the table alone may help", error) from None


def _chosen(objects: dict[str, _Object], request: Request) -> SourceTable:
    models = {name: item for name, item in objects.items() if item.is_model}
    tables = [name for name, item in objects.items() if item.is_frame or item.is_matrix]
    if request.table is not None:
        if request.table in models:
            raise _no_data({request.table: models[request.table]}, objects, request)
        name = request.named_table([*tables, *(name for name in objects if objects[name].is_vector)])
        return _table(name, objects[name], request)
    # A matrix inside a data frame is among that frame's columns already.
    inner = {id(column.node) for item in objects.values() if item.is_frame for _, column in item.items()}
    fitting = {
        name: _table(name, objects[name], request)
        for name in tables
        if _width(objects[name]) > 1 and id(objects[name].node) not in inner
    }
    # The parts of a model are meant only if the spec names their columns.
    parts = {id(part.node) for model in models.values() for _, part in _within("", model, _MOST_LEVELS)}
    plain = {name: table for name, table in fitting.items() if id(objects[name].node) not in parts}
    if not request.expected or any(request.fits(table.names) for table in plain.values()):
        fitting = plain
    distances = [name for name, item in objects.items() if item.is_dist]
    if distances and (request.options.layout == "distance" or not fitting):
        fitting = {name: _table(name, objects[name], request) for name in distances}
    if models and not fitting:
        raise _no_data(models, objects, request)
    name = request.only_fitting({name: table.names for name, table in fitting.items()})
    notice = Notice("table_chosen", {"file": request.file, "table": name})
    return replace(fitting[name], notices=(notice,) if len(tables) > 1 else ())


def _no_data(models: dict[str, _Object], objects: dict[str, _Object], request: Request) -> RefusedError:
    name, model = next(iter(models.items()))
    parts = {id(part.node) for _, part in _within("", model, _MOST_LEVELS) if part.is_frame}
    remedy = "Save the data frame that it was fitted to"
    for inner in [inner for inner, item in objects.items() if id(item.node) in parts][:1]:
        remedy += f", or read the one that it keeps with 'table: {inner}'"
    found = f"'{name}' is a fitted model (class {model.attribute('class')[0]}), not a table of data"
    return refuse(f"{found}. {remedy}.", file=request.file)


def _objects(request: Request) -> dict[str, _Object]:
    from pcareport.data.readers.r_parser import parse_r

    parsed = parse_r(request)
    root = _Object(parsed.object, request.options.encoding or parsed.extra.encoding or "utf-8")
    tops = root.pairs(root.node) if root.kind == "LIST" else [("", root)]
    objects = dict(item for name, top in tops for item in _within(name, top, _MOST_LEVELS))
    if request.ending != ".rds":
        return objects
    # The object has no name, so its parts go by their own.
    return {name.removeprefix("$") or request.path.stem: item for name, item in objects.items()}


def _within(name: str, item: _Object, levels: int) -> Iterator[tuple[str, _Object]]:
    """Each data frame, matrix, vector and model, under the name that reaches it in R."""
    if item.is_model or item.is_frame or item.is_matrix or item.is_vector:
        yield name, item
    if item.kind == "VEC" and levels:
        for part, inner in item.items():
            if part:
                yield from _within(f"{name}${part}", inner, levels - 1)


def _width(item: _Object) -> int:
    """How many columns may hold numbers; text and factors can spell them."""
    if item.is_frame:
        return sum(_width(column) for _, column in item.items())
    width = int(item.attribute("dim")[1]) if item.is_matrix else 1
    return width if item.kind in _VECTORS else 0


def _table(name: str, item: _Object, request: Request) -> SourceTable:
    file = request.file if name == request.path.stem else f"{request.file} [{name}]"
    if item.is_dist:
        return frame_table(_distances(item), file)
    check_width(_width(item), file)
    labels = _row_names(item)
    if item.is_frame:
        columns = [column for part, inner in item.items() for column in _columns(part, inner)]
        frame = pd.DataFrame(dict(enumerate(values for _, values, _ in columns)))
    elif item.is_matrix:
        columns, frame = [(part, None, item) for part in _column_names(item)], pd.DataFrame(_matrix(item))
    else:
        columns = [(name.rpartition("$")[2], None, item)]
        frame = pd.DataFrame({0: _vector(item)})
    names = column_names(part for part, _, _ in columns)
    frame = frame.set_axis(names, axis="columns")
    if labels and len(labels) != len(frame):
        raise refuse("has more or fewer row names than rows. Save it again from R.", file=file)
    vectors = {
        name: source
        for name, (_, _, source) in zip(names, columns, strict=True)
        if "label" in source.attributes or "labels" in source.attributes
    }
    return replace(
        frame_table(frame.set_axis(pd.Index(labels, dtype="str")) if labels else frame, file),
        wording={
            name: str(text)
            for name, source in vectors.items()
            for text in source.attribute("label")[:1]
            if text
        },
        value_labels={
            name: _value_labels(source) for name, source in vectors.items() if "labels" in source.attributes
        },
    )


def _distances(item: _Object) -> pd.DataFrame:
    """The whole matrix of what `dist` or `vegdist` gives, which is one triangle, column by column."""
    from scipy.spatial.distance import squareform

    matrix = squareform(item.cells())
    labels = pd.Index(
        list(map(cell_text, item.attribute("Labels") or range(1, len(matrix) + 1))), dtype="str"
    )
    return pd.DataFrame(matrix, labels, labels)


def _row_names(item: _Object) -> list[str]:
    """An object's row names; None for R's automatic numbers from 1, which it stores as NA and a count."""
    if item.is_frame:
        names = item.attribute("row.names")
        is_automatic = len(names) == 2 and pd.isna(names[0])
        return [] if is_automatic or names == list(range(1, len(names) + 1)) else list(map(cell_text, names))
    return _dimension_names(item, 0) or [name or "" for name in item.attribute("names")]


def _dimension_names(item: _Object, axis: int) -> list[str]:
    names = item.attributes.get("dimnames")
    return (
        [cell_text(name) for name in names.items()[axis][1].cells()] if names and names.kind == "VEC" else []
    )


def _column_names(item: _Object) -> list[str]:
    return _dimension_names(item, 1) or [f"V{place + 1}" for place in range(int(item.attribute("dim")[1]))]


def _matrix(item: _Object) -> Any:
    return item.cells().reshape([int(size) for size in item.attribute("dim")], order="F")


def _columns(name: str, item: _Object) -> Iterator[tuple[str, Any, _Object]]:
    """A matrix or a data frame inside a data frame gives several columns, named as R prints them."""
    if item.is_frame:
        yield from (column for part, inner in item.items() for column in _columns(f"{name}.{part}", inner))
    elif item.is_matrix:
        parts = _column_names(item)
        for part, values in zip(parts, _matrix(item).T, strict=True):
            yield f"{name}.{part}" if len(parts) > 1 else name, values, item
    elif item.is_vector:
        yield name, _vector(item), item


def _vector(item: _Object) -> Any:
    values, classes = item.cells(), item.attribute("class")
    if "factor" in classes:
        levels = np.array([None, *item.attribute("levels")], object)
        order = pd.Index(levels).dropna().unique()
        return pd.Categorical(levels[np.nan_to_num(values).astype(np.intp)], order, "ordered" in classes)
    if "Date" in classes or "POSIXct" in classes:
        seconds = values * (86400 if "Date" in classes else 1)
        return np.where(np.abs(seconds) < 2e11, seconds, np.nan).astype("datetime64[s]")
    if "integer64" in classes:
        whole = values.view(np.int64)
        return pd.arrays.IntegerArray(whole, whole == np.iinfo(np.int64).min)
    if item.kind == "LGL":
        return pd.array(values, dtype="boolean")
    # haven keeps the missing values that an SPSS file declares.
    is_missing = (
        pd.Series(values).isin(item.attribute("na_values")).to_numpy()
        if "na_values" in item.attributes
        else np.False_
    )
    if "na_range" in item.attributes:
        low, high = item.attribute("na_range")
        is_missing = is_missing | ((values >= low) & (values <= high))
    return np.where(is_missing, np.nan, values)


def _value_labels(item: _Object) -> dict[str, str]:
    labels = item.attributes["labels"]
    return dict(zip(map(cell_text, labels.cells()), labels.attribute("names"), strict=False))
