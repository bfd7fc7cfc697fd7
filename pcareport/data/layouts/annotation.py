"""The columns of a transposed file that are no samples, but describe its variables."""

import re
from collections.abc import Callable

import numpy as np
import pyarrow as pa

from pcareport.arrays import Indices, Mask, Matrix
from pcareport.data.parse.numbers import Form, matches, parse_numbers
from pcareport.spec.cells import answer_key
from pcareport.spec.dataset import DatasetSpec

_SAMPLED_ROWS = 200
_TELLING_COLUMNS = 8
_FEWEST_WORDS = 3
_MEASURED = r"^\s*([<>≤≥]|-?[\d.,]+ [a-z]{1,3}\s*$)"
_NUMERIC_ANNOTATION = re.compile(
    r"(?i)chr(om(osome)?)?|start|end|stop|(gene|transcript|effective)?[ _.]?length|entrez.*|gene[ _.]?id"
    r"|(row |average )?(m/z|mz|rt|retention[ _.]time)(med|min|max)?( ?[(\[]\w+[)\]])?"
    r"|(lo[dq]|mdl|nwg|(bestimmungs|nachweis)grenze|(grenz|richt|prüf)wert|(detection|reporting) limit)"
    r"( ?[(\[].*)?|basemean|log2foldchange|lfcse|padj"
)
_LIKELY_ANNOTATION = re.compile(
    r"(?is)\W*(strand|exon.?length|width|gc|.*[\W_]id|id|mass|total|sum|summe|mean|basemean|layer"
    r"|schicht|freq(uency)?|stetigkeit|log2?.?f(c|old.?change)|p.?(val(ue)?|adj)|fdr|confidence"
    r"|size|bg|lfcse|stat|logcpm|aveexpr|adj.p.val|description)\W*"
)

CellText = Callable[[Indices, Indices], pa.Array]
"""Gives the text of these rows and columns, one column after the other."""


def names_annotation(heading: str) -> bool:
    """Whether a column of numbers is called as tools call a position, a length, a mass or a limit."""
    return bool(_NUMERIC_ANNOTATION.fullmatch(heading))


def suggests_annotation(heading: str) -> bool:
    """As `names_annotation`, with headings that are too uncertain for a refusal."""
    return names_annotation(heading) or bool(_LIKELY_ANNOTATION.fullmatch(heading))


def text_columns(numbers: Matrix, text: CellText, columns: Indices, options: DatasetSpec) -> Indices:
    """Those of the columns that hold text in the rows in which the others hold numbers."""

    def kinds(rows: Indices, among: Indices) -> tuple[Mask, Mask]:
        is_value, is_word = (each.reshape(len(among), -1).T for each in _kinds(text(rows, among), options))
        return is_value | ~np.isnan(numbers[np.ix_(rows, among)]), is_word

    if not len(columns):
        return columns
    every = np.arange(len(numbers))
    # A few rows show which columns are plainly samples, so only the others are read to the end.
    is_value, is_word = kinds(every[:: -(-len(every) // _SAMPLED_ROWS)], columns)
    is_sample = is_value.sum(axis=0) > is_word[is_value.any(axis=1)].sum(axis=0)
    if is_sample.all() or not is_sample.any():
        return columns[:0]
    # A row of class labels has text in every sample's column.
    rows = every[~kinds(every, columns[is_sample][:_TELLING_COLUMNS])[1].all(axis=1)]
    doubtful = columns[~is_sample]
    is_value, is_word = kinds(rows, doubtful)
    values, words = is_value.sum(axis=0), is_word.sum(axis=0)
    is_text = words > values
    # A sample may be mostly "n.d.", which has to be declared. Annotation with some numbers has many words.
    for place in np.flatnonzero(is_text & (values > 0)):
        is_text[place] = len(text(rows[is_word[:, place]], doubtful[[place]]).unique()) >= _FEWEST_WORDS
    return np.asarray(doubtful[is_text])


def _kinds(cells: pa.Array, options: DatasetSpec) -> tuple[Mask, Mask]:
    """Which cells stand for a value, and which are other text. A declared missing code is neither."""
    forms = parse_numbers(cells)[1]
    is_value, is_word = forms & Form.NUMBER > 0, forms == Form.TEXT
    words = cells.filter(is_word).dictionary_encode()
    keys = [answer_key(word) for word in words.dictionary.to_pylist()]
    answers, codes = (
        {answer_key(word) for listed in by_column.values() for word in listed}
        for by_column in (options.recode, options.missing_codes)
    )
    is_answer = np.array([key in answers for key in keys], bool) | matches(words.dictionary, _MEASURED)
    is_code = np.array([key in codes for key in keys], bool)
    places, which = np.flatnonzero(is_word), words.indices.to_numpy()
    is_value[places], is_word[places] = is_answer[which], ~(is_answer | is_code)[which]
    return is_value, is_word
