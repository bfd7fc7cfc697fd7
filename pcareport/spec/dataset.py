"""The `dataset` section: where the data is, and what its columns are for."""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from pcareport.errors import Problem
from pcareport.spec.cells import (
    Blanks,
    CellValues,
    Conditions,
    LimitRule,
    Ranges,
    Reasons,
    Recodes,
    by_column,
)
from pcareport.spec.fields import Expect, LocalPath, Many, Positive, SpecSection, Text, invalid
from pcareport.spec.kind import Kind, is_spectrum
from pcareport.text import fold

DataLayout = Literal["observations", "transposed", "long", "correlation", "covariance", "distance", "image"]
Missing = Literal["listwise", "pairwise", "mean", "iterative"]

ID_SEPARATOR = " / "

_SCHEME = re.compile(r"[a-z][\w+.-]+://", re.IGNORECASE)
_FILE_NAME = re.compile(r"[^;=&]+\.[a-z][a-z0-9]{1,7}", re.IGNORECASE)
_NAMED_CHARACTERS = {"tab": "\t", r"\t": "\t", "space": " ", "comma": ",", "semicolon": ";", "point": "."}
_FILTERS = ("where", "rows", "exclude_rows")
_ROLES = ("supplementary", "groups", "unit", "time", "weights")
_ROW_KEYS = ("join", *_ROLES, "missing", "rename", "file_column", *_FILTERS)
_CELL_KEYS = ("recode", "below_limit", "flags", "blanks", "valid")
_TEXT_KEYS = ("separator", "decimal", "thousands", "encoding", "header_row")


def is_url(location: str) -> bool:
    return bool(_SCHEME.match(location))


def without_secrets(location: str) -> str:
    """Of a URL only the host and the file name, as sharing services also put tokens into the folders."""
    if not is_url(location):
        return location
    parts = urlsplit(location)
    *folders, name = parts.path.removeprefix("/").split("/")
    kept = ["…"] * bool(folders) + [name if _FILE_NAME.fullmatch(name) else "…"]
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}/{'/'.join(kept)}"


def _url_or_path(value: Any, as_path: ValidatorFunctionWrapHandler) -> Any:
    if not (isinstance(value, str) and is_url(url := value.strip())):
        return as_path(value)
    # No message repeats the URL, which may hold a password.
    try:
        parts = urlsplit(url)
        is_whole = bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_whole = False
    if not url.lower().startswith(("http://", "https://")):
        raise invalid("only http and https URLs can be read. For a database, use dataset.sql.")
    if not is_whole or not url.isprintable():
        raise invalid("this URL has no valid host and port. In a password, write / ? # as %2F %3F %23.")
    return url


def _variable_name(value: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", value):
        raise invalid("expected the name of an environment variable, such as LAB_DB, that holds the URL.")
    return value


def _character(allowed: str, examples: str) -> AfterValidator:
    def check(value: str) -> str:
        character = _NAMED_CHARACTERS.get(fold(value), value)
        if not re.fullmatch(allowed, character):
            raise invalid(f"'{value}' is not possible here. Use {examples}.")
        return character

    return AfterValidator(check)


def _encoding(value: str) -> str:
    try:
        "".encode(value)
    except (LookupError, UnicodeError):
        raise invalid(f"'{value}' is not an encoding. Usual ones are utf-8, cp1252 and utf-16.") from None
    return codecs.lookup(value).name


Location = Annotated[LocalPath, WrapValidator(_url_or_path)]


class SqlSpec(SpecSection):
    url_env: Annotated[Text, AfterValidator(_variable_name)]
    """The environment variable that holds the database's SQLAlchemy URL."""
    query: Text
    """The SELECT statement. Give it an ORDER BY, so that every run sees the rows in the same order."""


class JoinSpec(SpecSection):
    path: Location | None = None
    """The file with more columns for the same rows; by default the data file itself."""
    table: Text | None = None
    """Its sheet or R object. An R vector becomes one column, named after it."""
    by: Text | None = None
    """The column that both tables share, or `position`. By default rows are matched on their labels."""

    def conflicts(self) -> Iterator[Problem]:
        if self.path is None and self.table is None:
            yield Problem("names nothing to join. Add a path or a table.")

    def resolved(self) -> dict[str, Any]:
        return super().resolved() | ({"path": without_secrets(self.path)} if self.path else {})


class LongSpec(SpecSection):
    variable: Text
    """The column that names the variable of each row, such as the species or the analyte."""
    value: Text
    """The column that holds its value."""
    repeats: Annotated[Literal["sum", "mean"] | None, Expect("a way to combine repeats")] = None
    """How several values for one observation and variable are combined. Unset, they are refused."""


class DatasetSpec(SpecSection):
    path: Many[Location] = ()
    """A file, a glob or list of files (stacked by column name), or an http(s) URL."""
    table: Text | None = None
    """The sheet or R object; `spider$abund` reaches into a list. By default the only one that fits."""
    sql: SqlSpec | None = None
    """A database query, instead of a path."""
    layout: Annotated[DataLayout, Expect("a layout")] = "observations"
    """Whether the data holds a row per observation, variable or value, or is a matrix or a picture."""
    long: LongSpec | None = None
    """The columns of a long table, which has a row for each observation and variable."""
    kind: Annotated[Kind | None, Expect("a kind of data")] = None
    """What the variables are. It sets the report's words, tables and checks, but changes no number. Unset, it
    is spectra if over 60 names are evenly ordered numbers, else measurements."""
    n: Annotated[Annotated[int, Field(ge=3)] | None, Expect("a sample size of at least 3")] = None
    """The sample size behind a matrix."""
    join: JoinSpec | None = None
    """More columns for the same rows, from another table."""
    id: Many[Text] = ()
    """The column of row labels. In a long table, the one or more columns that tell the observations apart."""
    variables: Many[Text] = ()
    """Names, ranges (`x1:x6`) or globs (`item_*`). By default the numeric columns with no other role."""
    exclude: Many[Text] = ()
    """Columns to leave out, in the same forms."""
    supplementary: Many[Text] = ()
    """Numeric or categorical columns that are related to the components afterwards, in the same forms."""
    groups: Many[Text] = ()
    """One or more categorical columns. Maps colour the first and shape the second; all are compared."""
    unit: Text | None = None
    """The column that identifies a repeatedly measured unit, such as a person or a pond. By default a
    repeating `id`; `none` makes all rows independent."""
    time: Text | None = None
    """The column that orders the rows in time. Maps then draw [paths](report.md#maps)."""
    weights: Text | None = None
    """The column of sampling weights."""
    labels: Mapping[Text, Text] = Field(default_factory=dict)
    """The wording that the report shows for a column; by default the file's own variable labels."""
    rename: Mapping[Text, Text] = Field(default_factory=dict)
    """New names for columns, as `{old: new}`, given before files are stacked. Other keys use the new ones."""
    file_column: Text | None = None
    """The name of an added column that holds the name of each row's file."""
    where: Conditions = Field(default_factory=dict)
    """For some columns, the values whose rows are kept, or `{min: 18, max: 65}`, or `{not: [a, b]}`."""
    rows: Many[Text] = ()
    """The labels of the rows to keep, or globs; by default all."""
    exclude_rows: Reasons = Field(default_factory=dict)
    """The labels of rows to leave out, or globs. As `{label: reason}`, the report gives the reasons."""
    recode: Recodes = Field(default_factory=dict)
    """For columns, ranges or globs, their answers from lowest to highest, which become 1, 2, 3 and so on;
    or a map from each answer to its number or to `missing`."""
    below_limit: LimitRule = None
    """What stands in for a cell like `<1.5`. Unset, such a cell is refused."""
    flags: Many[Text] = ()
    """Marks that may follow a number or a missing code, such as the `p` of `3.35 p`. They are dropped."""
    blanks: Blanks = None
    """What empty cells of the variables stand for: `missing`, as by default, or `zero`. Write `{column:
    zero}` to reach any other column."""
    valid: Ranges = Field(default_factory=dict)
    """For columns, ranges or globs, the lowest and the highest possible value. Others are missing."""
    missing: Annotated[Missing | None, Expect("a way to handle missing values")] = None
    """How missing values are handled. Unset, it is listwise unless over half the rows would go."""
    missing_codes: Annotated[
        Mapping[Text, CellValues],
        BeforeValidator(by_column, json_schema_input_type=Many[Text] | Mapping[str, Many[Text]]),
    ] = Field(default_factory=dict)
    """More values that mean missing, such as -99; or a map from columns, ranges or globs to such values.
    `none` for a column says that its -99 or 999 is a measurement."""
    separator: (
        Annotated[Text, _character(r'[^\w\r\n"\x80-\U0010ffff]', '",", ";", "|", tab or space')] | None
    ) = None
    """The character between the cells of a text file; by default detected."""
    decimal: Annotated[Text, _character(r"[.,]", '"." or ","')] | None = None
    """The decimal mark of numbers that are written as text; by default detected."""
    thousands: Annotated[Text, _character(r"[.,' ]", '".", ",", "\'" or space')] | None = None
    """Their thousands mark; by default detected."""
    encoding: Annotated[Text, AfterValidator(_encoding)] | None = None
    """The encoding of a text file; by default detected among UTF-8, UTF-16 and Windows-1252."""
    header_row: Annotated[Positive | Literal["none"] | None, Expect("a line number from 1")] = None
    """The line that holds the column names, or none to call them V1, V2 and so on; by default detected."""

    @property
    def is_matrix(self) -> bool:
        return self.layout in ("correlation", "covariance")

    @property
    def is_square(self) -> bool:
        """Whether the file's rows and columns name the same things, so that one triangle may be empty."""
        return self.is_matrix or self.layout == "distance"

    @property
    def id_column(self) -> str | None:
        """The name of the column of row labels, also where it is made of several."""
        return ID_SEPARATOR.join(self.id) or None

    @property
    def unit_column(self) -> str | None:
        return None if fold(self.unit or "") == "none" else self.unit

    @property
    def name_of_labels(self) -> str | None:
        """What the spec calls the row labels, where a file's header holds them and so cannot name them."""
        by = self.join.by if self.join and fold(self.join.by or "") != "position" else None
        return self.id_column or by

    @property
    def is_replayable(self) -> bool:
        """Whether `resolved()` still says where the data is."""
        locations = [*self.path, *([self.join.path] if self.join and self.join.path else [])]
        return bool(self.path or self.sql) and all(place == without_secrets(place) for place in locations)

    def kind_of(self, variables: Iterable[str]) -> Kind:
        """The kind in effect for variables of these names: the one given, or else what the names tell."""
        if self.layout == "image":
            return "measurements"
        return self.kind or ("spectra" if is_spectrum(variables) else "measurements")

    def unused(self) -> Mapping[str, str]:
        unused = {} if self.is_matrix else {"n": "with layout: correlation or covariance"}
        if self.is_matrix:
            unused |= dict.fromkeys((*_ROW_KEYS, *_CELL_KEYS), "to rows of observations, not to a matrix")
        if self.layout != "long":
            unused["long"] = "with layout: long"
        if self.layout == "distance":
            unused |= dict.fromkeys(["kind", "variables", "missing"], "to variables, not to distances")
        if self.sql:
            unused |= dict.fromkeys(["table", "separator", "encoding", "header_row"], "to a file, not to sql")
        if self.layout == "image":
            keys = ("table", "sql", "kind", "id", "variables", "exclude", "labels", "missing_codes")
            unused |= dict.fromkeys(
                (*keys, *_ROW_KEYS, *_CELL_KEYS, *_TEXT_KEYS), "to a table, not to an image"
            )
        return unused

    def conflicts(self) -> Iterator[Problem]:
        if self.is_matrix and self.n is None:
            yield Problem("a matrix needs its sample size. Add it, as in 'n: 120'.", ("layout",))
        if self.layout == "long" and not (self.long and self.id):
            example = "'id: plot' and 'long: {variable: species, value: count}'"
            yield Problem(f"a long table needs its columns named, as in {example}.", ("layout",))
        if self.layout != "long" and len(self.id) > 1:
            yield Problem("only a long table is labelled by several columns. Name one.", ("id",))
        if self.long and len(set(map(fold, named := [*self.id, self.long.variable, self.long.value]))) < len(
            named
        ):
            yield Problem("id, variable and value have to be different columns.", ("long",))
        if self.path and self.sql:
            yield Problem("the data comes from a path or from sql, not from both. Remove one.", ("sql",))
        if self.decimal and self.decimal == self.thousands:
            yield Problem(
                f"'{self.decimal}' is already the decimal mark. Change one of them.", ("thousands",)
            )

    def resolved(self) -> dict[str, Any]:
        paths = [without_secrets(location) for location in self.path]
        # A single name stays one, since stored runs are recognised by the hash of these settings.
        single = {
            key: names[0] for key, names in (("id", self.id), ("groups", self.groups)) if len(names) == 1
        }
        return super().resolved() | single | ({"path": paths} if paths else {})
