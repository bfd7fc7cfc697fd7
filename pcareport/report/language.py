"""Sentences and numbers in the report's language.

A language is a folder of YAML files under `templates/locales`. Each entry is a whole sentence with
placeholders, such as `{count:words} {count:/component holds/components hold} {share:percent}.`

| Placeholder          | Gives                                                         |
|----------------------|---------------------------------------------------------------|
| `{x}`                | text as it is; a whole number with thousands marks            |
| `{x:words}`          | `two`; digits above twelve                                    |
| `{x:words.ein}`      | the same, but `ein` for 1, where the noun's gender needs it   |
| `{x:number}`         | `1.44`, with the report's digits                              |
| `{x:general}`        | three significant digits, whatever the magnitude              |
| `{x:exact}`          | a setting as it was given: `0.95`                             |
| `{x:r}`              | `−.84`: a number that cannot exceed 1; `r3` has three decimals|
| `{x:percent}`        | `67%` from 0.668; `percent1` has one decimal                  |
| `{x:p}`              | `= .49` or `< .001`                                           |
| `{x:name}`           | a column, in the author's wording for it                      |
| `{x:row}`            | `row 7` or `Alaska`, from a row's label                       |
| `{x:names}`          | `a, b and c` for columns, cut short where there are many      |
| `{x:list}`           | the same for any other text                                   |
| `{x:label}`          | `“wet”` or `PC1`: the name of a group, a scale or a component |
| `{x:labels}`         | a list of such names                                          |
| `{x:coding}`         | `“never” = 1; “often” = 2`, from pairs of answer and number   |
| `{x:/is/are}`        | the first form if `x` is 1 or a list of one, else the second  |
| `{x:2/both/all}`     | the same for 2, where there are never fewer                   |
| `{x:term.rule}`      | the entry `rule.<x>`                                          |
| `{=0.05}`            | `.05` or `0,05`: a fixed number below 1, in the report's style|

`<rows>` and `<variables>` stand for what the data is about; `nouns.py` explains these tags.

A method can replace whole entries under `variant.<method>`. Under `variant.<method>.phrases` it can also
list lines such as `die Komponente = der Faktor`, which apply to all other entries, the longest first.

`*p*` is set in italics, `[@scree]` refers to a table or figure, and `~` is a no-break space.
"""

import functools
import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from importlib.resources import files
from numbers import Integral
from typing import Any

import yaml

from pcareport.report.markup import REFERENCE_PATTERN, mark, plain, set_off, spans
from pcareport.report.nouns import NOUN_PATTERN, Nouns, Subjects
from pcareport.results import Notice

MINUS = "−"
MOST_IN_LIST = 10
_MOST_DECIMALS = 12
_STEM_END = re.compile(r"(?<=.{8})(?:[:?…,]|\.\.\.| [-–])\s+(?=\S)")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_TO_FILL = re.compile(rf"{_PLACEHOLDER.pattern}|{NOUN_PATTERN}|\{{=(?P<fixed>0\.\d+)\}}")
# Names such as A1, PC2 or 900 nm, which nobody can take for words of the sentence.
_CODE = re.compile(r"(?=.*\d)(?=.*[^\W\d])[^\s,]+|[\d.,]+ ?(?:[nµμu]m|ppm|cm\S*)")
# Such as a gene, which would otherwise be the only one in quotation marks among IGF2 and CD99.
_SYMBOL = re.compile(r"[A-Z]{3,}")
# Styles that differ only in grammar or quotation marks.
_SAME_STYLES = {"label": "", "labels": "list"}
# The names in placeholders, references, and keys of the spec.
_NOT_PROSE = rf"\{{\w+(?::[\w.]+)?|{REFERENCE_PATTERN}|\w+\.\w[\w.]*"
TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@functools.cache
def entries(code: str) -> Mapping[str, str]:
    """All wording of a language, by dotted key."""
    folder = files("pcareport.templates") / "locales" / code
    trees = (yaml.load(file.read_text(encoding="utf-8"), TEXT_LOADER) for file in folder.iterdir())
    return {key: text for tree in trees for key, text in flatten(tree)}


@functools.cache
def wording_of(code: str, method: str, key: str) -> str:
    """An entry in the terms of a method. Its placeholders are not yet filled, so no user's text changes."""
    known = entries(code)
    if (variant := f"variant.{method}.{key}") in known:
        return known[variant]
    lines = known.get(f"variant.{method}.phrases", "").splitlines()
    phrases = {old: new for old, _, new in (line.partition(" = ") for line in lines)}
    phrases |= {old[0].upper() + old[1:]: new[0].upper() + new[1:] for old, new in phrases.items()}
    if not phrases:
        return known[key]
    any_phrase = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    pattern = rf"(?<!\w)(?:{any_phrase})(?!\.?\w)|{_NOT_PROSE}"
    return re.sub(pattern, lambda found: phrases.get(found[0], found[0]), known[key])


def flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, branch in tree.items():
        if isinstance(branch, Mapping):
            yield from flatten(branch, f"{prefix}{key}.")
        else:
            yield prefix + key, mark(str(branch or "").replace("~", "\u00a0"))


def placeholders(wording: str) -> set[str]:
    """What an entry needs filled in, whatever its singular and plural forms are."""
    styles = ((name, re.sub(r"^words\..*", "words", style)) for name, style in _PLACEHOLDER.findall(wording))
    found = {f"{{{name}:{_SAME_STYLES.get(style, style)}}}" for name, style in styles}
    references = {f"[@{span.reference}]" for span in spans(wording) if span.reference}
    return {re.sub(r":(2?/.*/.*)?\}", "}", each) for each in found} | references


def _is_code(name: str) -> bool:
    """Whether a column's name can stand in a sentence without quotation marks."""
    return bool(_CODE.fullmatch(name) or _SYMBOL.fullmatch(name))


def _relation(value: float, shown: float) -> str:
    return "" if shown == value else "<\u00a0" if value < shown else ">\u00a0"


class Judged(float):
    """A number whose verdict depends on limits. It is shown with the decimals that bear the verdict out."""

    limits: tuple[float, ...]

    def __new__(cls, value: float, *limits: float) -> "Judged":
        number = super().__new__(cls, value)
        number.limits = limits
        return number

    def decimals(self, usual: int) -> int:
        """As many as the limits have, and more while rounding would carry the number across one."""
        fewest = max([usual, *(len(f"{limit:g}".partition(".")[2]) for limit in self.limits)])
        true = (
            places
            for places in range(fewest, _MOST_DECIMALS)
            if all((round(self, places) >= limit) == (self >= limit) for limit in self.limits)
        )
        return next(true, _MOST_DECIMALS)


def as_limit(limit: float) -> Judged:
    """A limit itself, which a report with few digits must not round."""
    return Judged(limit, limit)


@dataclass(frozen=True)
class Language:
    code: str
    digits: int = 2
    wording: Mapping[str, str] = field(default_factory=dict)
    """What columns are called, where that differs from their names."""
    with_names: bool = False
    """Whether a wording follows its column's name, because figures have room for the name alone."""
    own_entries: Mapping[str, str] = field(default_factory=dict)
    """The author's replacements for built-in entries."""
    method: str = ""
    """An entry under `variant.<method>` replaces the general one, such as where axes are no components."""
    subjects: Subjects = field(default_factory=Subjects)
    kept_count: int = 2
    """The number of components, which any entry can ask for to choose between singular and plural."""
    worded_alone: Collection[str] = ()
    """The columns whose wording needs no name despite `with_names`, since figures have room for it."""
    axes: Collection[str] = ()
    """Names such as PC1, which stay without quotation marks in any company."""

    def __call__(self, key: str, /, **details: Any) -> str:
        """The entry with its placeholders filled. Filled-in text is never read for placeholders again."""
        details["kept_count"] = self.kept_count

        def fill(match: re.Match[str]) -> str:
            if match["noun"]:
                return self._nouns.filled(match[0])
            if fixed := match["fixed"]:
                return self.r(float(fixed), len(fixed) - 2)
            name, style = match[1], match[2] or ""
            text = (
                self._among(details[name], labels) if style == "label" else self._styled(details[name], style)
            )
            opens_sentence = not plain(match.string[: match.start()]) and style.startswith(("words", "/"))
            return text[:1].upper() + text[1:] if opens_sentence else text

        variant = f"variant.{self.method}.{key}"
        own = self.own_entries.get(variant if variant in entries(self.code) else key)
        wording = wording_of(self.code, self.method, key) if own is None else own
        labels = [details[name] for name, style in _PLACEHOLDER.findall(wording) if style == "label"]
        return _TO_FILL.sub(fill, self._nouns.agreeing(wording))

    @functools.cached_property
    def _nouns(self) -> Nouns:
        return Nouns(self.subjects, entries(self.code))

    def notice(self, notice: Notice) -> str:
        """A notice that has several wordings names the one that applies in its `reason` and its `case`."""
        reason = f".{notice.details['reason']}" if "reason" in notice.details else ""
        case = f"_{notice.details['case']}" if notice.details.get("case") else ""
        text = self(f"notice.{notice.code}{reason}{case}", **notice.details)
        place = self("notice_place", **notice.details) if "lines" in notice.details else ""
        return plain(" ".join(filter(None, [text, self._concerning(**notice.details), place])))

    def _concerning(self, row_labels: Sequence[str] = (), rows: int = 0, **_: Any) -> str:
        """Names the first of the rows that a notice counts."""
        if not row_labels:
            return ""
        key = "format.first_rows" if rows > len(row_labels) else "format.these_rows"
        return self(key, labels=self.row_labels(row_labels))

    def _styled(self, value: Any, style: str) -> str:
        if style.startswith(("/", "2/")):
            number, first, other = style.split("/", 2)
            is_first = (len(value) if isinstance(value, Sized) else value) == int(number or 1)
            return self._nouns.filled(first if is_first else other)
        if style.startswith("term."):
            return self(f"{style.removeprefix('term.')}.{value}")
        if style.startswith("words."):
            return style.removeprefix("words.") if value == 1 else self.words(value)
        if not style:
            return self.number(int(value), 0) if isinstance(value, Integral) else set_off(str(value))
        return str(getattr(self, style)(value))

    @functools.cached_property
    def _marks(self) -> dict[int, str]:
        return str.maketrans({".": self("format.decimal"), ",": self("format.thousands"), "-": MINUS})

    def number(self, value: float, decimals: int | None = None) -> str:
        if decimals is None:
            decimals = value.decimals(self.digits) if isinstance(value, Judged) else self.digits
        return f"{value:z,.{decimals}f}".translate(self._marks)

    def decimals_for(self, values: Iterable[float], *limits: float) -> int:
        """For a table whose numbers are judged by these limits."""
        known = (value for value in values if not math.isnan(value))
        return max((Judged(value, *limits).decimals(self.digits) for value in known), default=self.digits)

    def compact(self, value: float, significant: int = 3) -> str:
        """A number with so many significant digits, whatever its magnitude."""
        power = math.floor(math.log10(abs(value)) + 1e-12) if value else 0
        if -6 <= power < 13:
            return self.number(value, max(0, significant - 1 - power))
        return self.scientific(value, significant)

    def scientific(self, value: float, significant: int) -> str:
        return f"{value:.{significant - 1}e}".translate(self._marks)

    def general(self, value: float) -> str:
        """Like `compact`, for a sentence, where a power of ten is written out."""
        digits, _, exponent = self.compact(value).partition("e")
        raised = str(int(exponent.replace(MINUS, "-"))).translate(_RAISED) if exponent else ""
        return f"{digits}\u00a0×\u00a010{raised}" if raised else digits

    def exact(self, value: float) -> str:
        return f"{value:.12g}".translate(self._marks)

    def r(self, value: float, decimals: int | None = None) -> str:
        return re.sub(
            rf"^({MINUS}?)0(?=\D)", rf"\g<1>{self('format.leading_zero')}", self.number(value, decimals)
        )

    def r3(self, value: float) -> str:
        return self.r(value, 3)

    def percent(self, share: float, decimals: int = 0) -> str:
        # Rounding must not turn nearly all into all, or a few into none.
        is_between = 1e-12 < share < 1 - 1e-12
        while decimals < 2 and is_between and round(100 * share, decimals) in (0, 100):
            decimals += 1
        bound = min(max(share, 0.0001), 0.9999) if is_between and round(100 * share, 2) in (0, 100) else share
        return _relation(share, bound) + self("format.percent", number=self.number(100 * bound, decimals))

    def percent1(self, share: float) -> str:
        return self.percent(share, 1)

    def p_value(self, value: float) -> str:
        """A p value as a table shows it."""
        bound = min(max(value, 0.001), 0.999)
        return _relation(value, bound) + self.r(bound, 3)

    def p(self, value: float) -> str:
        """A p value with its relation, to follow a `p` in a sentence."""
        return f"=\u00a0{self.p_value(value)}" if 0.001 <= value <= 0.999 else self.p_value(value)

    def words(self, count: int) -> str:
        words = self("format.counts").split()
        return words[count] if count < len(words) else self.number(count, 0)

    def label(self, name: Any) -> str:
        """In quotation marks, without which a name such as `tired` reads as a word of the sentence."""
        return set_off(str(name)) if _CODE.fullmatch(str(name)) else self("format.quoted", text=str(name))

    def labels(self, names: Sequence[Any]) -> str:
        has_words = self._has_words(names)
        return self.list([self._quoted(name) if has_words else self.label(name) for name in names])

    def _among(self, name: Any, names: Sequence[Any]) -> str:
        """The labels of one sentence are quoted alike."""
        return self._quoted(name) if self._has_words(names) else self.label(name)

    def _has_words(self, names: Sequence[Any]) -> bool:
        return not all(_CODE.fullmatch(str(name)) for name in names)

    def _quoted(self, name: Any) -> str:
        return self.label(name) if name in self.axes else self("format.quoted", text=str(name))

    def name(self, column: str, *, quoted: bool = False) -> str:
        """If `quoted`, even a column such as A1 stands in quotation marks."""
        wording = self.wording.get(column, column).removeprefix(self._stem).rstrip(".") or column
        if column in self.wording and self.with_names and column not in self.worded_alone:
            if _is_code(column) and not quoted:
                return f"{set_off(column)}\u00a0{self('format.quoted', text=wording)}"
            return self.label(f"{set_off(column)}: {wording}")
        text = wording if column in self.wording else column
        return set_off(text) if _is_code(text) and not quoted else self("format.quoted", text=text)

    @functools.cached_property
    def _stem(self) -> str:
        """The question that opens the wording of most items, such as `How far do you agree: `."""
        stems = Counter(
            text[: end.end()] for text in self.wording.values() for end in _STEM_END.finditer(text)
        )
        shared = [stem for stem, count in stems.items() if count > max(2, len(self.wording) / 2)]
        return max(shared, key=len, default="")

    def row(self, label: str) -> str:
        """What a sentence calls a row: by its name alone, or with its noun before a code or a number."""
        if re.search(r"\d", label) or len(label) < 4:
            return self("format.row", label=self._row_label(label))
        return self.label(label)

    def row_labels(self, labels: Iterable[Any]) -> Sequence[str]:
        return [self._row_label(str(label)) for label in labels]

    def _row_label(self, label: str) -> str:
        return set_off(label) if re.fullmatch(r"#?[\d.-]+", label) else self.label(label)

    def names(self, columns: Sequence[str]) -> str:
        shown = len(columns) if len(columns) <= MOST_IN_LIST else MOST_IN_LIST - 2
        # Those that are only counted have no say in the quotation marks.
        return self.list([*self.alike(columns[:shown]), *columns[shown:]])

    def alike(self, columns: Sequence[str]) -> Sequence[str]:
        """The names of columns that stand side by side: all in quotation marks, if any has to be."""
        quoted = [self.name(column, quoted=True) for column in columns]
        own = [self.name(column) for column in columns]
        return quoted if set(own) & set(quoted) else own

    def coding(self, pairs: Sequence[Sequence[Any]]) -> str:
        numbers = (self("format.no_number") if number is None else self.exact(number) for _, number in pairs)
        answers = (self("format.quoted", text=answer) for answer, _ in pairs)
        return "; ".join(map("\u00a0=\u00a0".join, zip(answers, numbers, strict=True)))

    def list(self, items: Sequence[Any]) -> str:
        texts = [set_off(str(item)) for item in items]
        if len(texts) > MOST_IN_LIST:
            shown = texts[: MOST_IN_LIST - 2]
            counts = {"named": len(shown), "rest": len(texts) - len(shown), "count": len(texts)}
            return self("format.cut", shown=", ".join(shown), **counts)
        return (
            self("format.and", first=", ".join(texts[:-1]), last=texts[-1]) if texts[1:] else "".join(texts)
        )
