"""Whatever is given as a spec is refused, or is a spec that can be stored and read again."""

import tempfile
from pathlib import Path

import numpy as np
from hypothesis import event, example, given
from hypothesis import strategies as st

from pcareport import RefusedError
from pcareport.spec import Spec, read_draft
from pcareport.spec.fields import keywords, section_in
from pcareport.spec.overrides import assign
from pcareport.spec.yaml_text import dump_yaml
from tests.fuzz.effort import cases
from tests.reports import CONFIGS

EXAMPLES = [file.read_text(encoding="utf-8") for file in sorted(CONFIGS.glob("*.yaml"))]
WORDS = [
    *(
        "",
        " ",
        "true",
        "false",
        "null",
        "~",
        "~nobody-here/a",
        "a.csv",
        "x1:x6",
        "90%",
        "0,5",
        "PC2",
        ",",
        ".",
    ),
    *(
        "\0",
        "\ud800",
        "\x85",
        "a\u00a0b",
        ": \u00a0",
        "utf-16",
        "idna",
        "hex",
        "undefined",
        "1e999",
        "nan",
        "٣",
    ),
    *("http://example.org/a.csv", "http://[", "http://a:b/", "http://a/…", "ftp://a", "9" * 5000),
]
SYNTAX = [
    *"[]{}:,-?#&*!|>'\"%@`\t\n \\\u00a0\ufeff\0\x85\u2028",
    *(
        "&a ",
        "*a",
        "<<: ",
        "!!binary ",
        "!!python/object/apply:print ",
        "---\n",
        "? ",
        '"\\ud800"',
        "%YAML 9\n",
    ),
]

words = st.sampled_from(WORDS) | st.text(max_size=6)
singles = (
    words
    | st.integers(-2, 60)
    | st.floats()
    | st.sampled_from([None, True, False, b"\xff", Path("a.csv"), np.int64(2), np.array(2), range(3), {1}])
    | st.integers(0, 5000).map(lambda digits: 10**digits)
)
anything = st.recursive(
    singles,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words | st.integers(0, 3), inner, max_size=3),
    max_leaves=4,
)


def paths(section=Spec, above=()):
    for name, field in section.model_fields.items():
        yield (*above, name), keywords(field.annotation)
        if inner := section_in(field.annotation):
            yield from paths(inner, (*above, name))


settings = st.sampled_from(list(paths())).flatmap(
    lambda found: st.tuples(st.just(found[0]), st.sampled_from([*found[1], "2"]) | singles | anything)
)


@st.composite
def dicts(draw):
    content = {}
    for (*sections, name), value in draw(st.lists(settings, min_size=1, max_size=3)):
        place = content
        for section in sections:
            place[section] = dict(place[section]) if isinstance(place.get(section), dict) else {}
            place = place[section]
        place[name] = value
    return content


@st.composite
def texts(draw):
    text = draw(st.sampled_from(EXAMPLES))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(st.sampled_from(SYNTAX) | words) + text[start + draw(st.integers(0, 8)) :]
    return text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])), "replace")


def from_file(content):
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "study.yaml")).write_bytes(content)
        return read_draft(file)


def assert_storable_or_refused(read):
    try:
        resolved = read().spec.resolved()
    except RefusedError as refusal:
        event("refused")
        assert str(refusal)  # noqa: PT017
        return
    event("accepted")
    assert from_file(dump_yaml(resolved)).spec.resolved() == resolved


@cases(300)
@given(dicts())
@example({"title": "Mass:\u00a0dry"})
@example({"title": "\x85"})
@example({"report": {"formats": []}})
@example({"standardization": "\ud800"})
def test_dicts(content):
    assert_storable_or_refused(lambda: read_draft(content))


@cases(200)
@given(texts() | st.binary(max_size=40))
def test_files(content):
    assert_storable_or_refused(lambda: from_file(content))


@cases(150)
@given(
    dicts(),
    st.sampled_from([".".join(path) for path, _ in paths()]) | words,
    st.lists(st.sampled_from(SYNTAX) | words, max_size=3).map("".join),
)
def test_assignments(content, key, value):
    assert_storable_or_refused(lambda: assign(read_draft(content), f"{key}={value}"))
