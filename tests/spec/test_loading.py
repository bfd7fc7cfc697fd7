import pandas as pd
import pytest

from docs import spec_reference
from pcareport import RefusedError
from pcareport.data.readers.source_table import MOST_COLUMNS
from pcareport.spec import Spec, load_spec, read_draft
from pcareport.spec.overrides import assign


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, encoding="utf-8"):
        (tmp_path / "study.yaml").write_bytes(text.encode(encoding))
        return "study.yaml"

    return write


def refusal(source):
    with pytest.raises(RefusedError) as caught:
        load_spec(source)
    return str(caught.value).splitlines()


def test_single_values_stand_for_sections_and_lists(write, tmp_path):
    short = load_spec(
        write("dataset: a.csv\nRotation: VARIMAX\nstandardization: hellinger\nreport: html\nclusters: true")
    )
    assert short.dataset.path == (str(tmp_path / "a.csv"),)
    assert (short.rotation.method, short.rotation.normalize) == ("varimax", True)
    assert (short.standardization.transform, short.standardization.scale) == ("hellinger", "center")
    assert (short.report.formats, short.clusters.linkage) == (("html",), "average")
    assert load_spec(short.resolved()).resolved() == short.resolved()


def test_names_stay_text(write):
    assert load_spec(write("dataset: {path: a.csv, variables: [no, on, 010, 1e3]}")).dataset.variables == (
        "no",
        "on",
        "010",
        "1e3",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding_and_line_end(write, encoding):
    assert (
        load_spec(write("title: Größe der Käfer\r\ndataset: a.csv\r\n", encoding)).title == "Größe der Käfer"
    )


def test_all_errors_come_together_with_their_lines(write):
    text = (
        "dataset: a.csv\nrotation:\n  method: varimx\nseed: -1\nreprot: html\nseed: 2\nreport: {digits: many}"
    )
    assert refusal(write(text)) == [
        "study.yaml:3: rotation.method: 'varimx' is not a rotation. Did you mean 'varimax'?",
        "study.yaml:4: seed: '-1' is not a whole number from 0.",
        "study.yaml:5: reprot: unknown key. Did you mean 'report'?",
        "study.yaml:6: seed: is given twice, first on line 4. Keep one of them.",
        "study.yaml:7: report.digits: 'many' is not a number of decimals from 1 to 6.",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rotation:\nmethod: varimax", "2: method: 'varimax' is a rotation. Indent it as rotation.method"),
        ("rotation:\n  method: varimax\n  power: 3", "3: rotation.power: applies only"),
        ("rotation:\n\tmethod: varimax", "Use spaces, not tabs."),
        ('title: x\ndataset: "C:\\Users\\a.csv"', "single quotes"),
        ('title: "a\\0b"', "title: holds '\\x00', which is no character"),
        ("dataset: {path: a.csv, encoding: undefined}", "'undefined' is not an encoding"),
        ("monitor: 'https://me:secret@example.org/a.zip'", "expected a path, found a URL"),
        ("```yaml\ndataset: a.csv\n```", "Remove the lines of backticks"),
        ("monitor: {fail_on: shfit}", "Did you mean 'shift'?"),
        ("report: {axes: [1, 1]}", "report.axes: a plane has two different components"),
        ("report: {axes: [[1, 2], 3]}", "report.axes: a plane has two different components"),
        ("report: {component_names: {first: A}}", "'first' is not a component"),
        ("report: {component_names: {PC1: A, RC1: B}}", "named twice"),
        ("report: {sections: [sumary]}", "Did you mean 'summary'?"),
        ("report:\n  notes:\n    map: Text", "3: report.notes.map: 'map' is not a section of the report"),
        ("report: {sections: data, notes: {maps: Text}}", "not among report.sections"),
        (
            "a: &a [x, x, x, x, x, x, x, x]\n"
            + "".join(f"{b}: &{b} [{f'*{a}, ' * 8}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)),
            "at most 250,000 values",
        ),
    ],
)
def test_refusals_name_the_cause(write, text, message):
    assert message in refusal(write(text))[0]


def test_the_command_line_overrides_a_shorthand_and_answers_for_its_faults(write):
    draft = read_draft(write("dataset: a.csv\nrotation: promax"))
    rotation = assign(draft, "rotation.power=3").spec.rotation
    assert (rotation.method, rotation.power) == ("promax", 3)
    with pytest.raises(RefusedError, match=r"command line: rotation\.power"):
        _ = assign(draft, "rotation.power=high").spec


def test_every_key_is_described_in_the_schema():
    schema = Spec.model_json_schema()
    sections = [schema, *(each.get("anyOf", [each])[0] for each in schema["$defs"].values())]
    keys = [(name, key) for section in sections for name, key in section["properties"].items()]
    assert len(keys) > 50
    assert [name for name, key in keys if not key.get("description")] == []


def test_the_reference_page_is_current():
    assert spec_reference.PAGE.read_text(encoding="utf-8") == spec_reference.page(), "Run make docs."


def test_no_message_repeats_a_password(write):
    assert (
        "secret" not in refusal(write("dataset: {path: a.csv, layout: 'https://me:secret@example.org/a'}"))[0]
    )


def test_a_pasted_no_break_space_is_a_space(write):
    spec = load_spec(
        write("dataset:\u00a0a.csv\nrotation:\n\u00a0\u00a0method:\u00a0varimax\ntitle: 5\u00a0kg")
    )
    assert (spec.rotation.method, spec.title) == ("varimax", "5\u00a0kg")


def test_a_tilde_that_names_no_user_is_part_of_the_name(write, tmp_path):
    assert load_spec(write("dataset: ~old-data.csv")).dataset.path == (str(tmp_path / "~old-data.csv"),)


def test_any_collection_is_a_list():
    data = load_spec({"dataset": {"variables": pd.Index(["b", "a"]), "exclude": {"y", "x"}}}).dataset
    assert (data.variables, data.exclude) == (("b", "a"), ("x", "y"))


def test_a_stored_spec_that_words_the_widest_table_is_read_again(write):
    wording = {f"v{number}": f"The wording of item {number}" for number in range(MOST_COLUMNS)}
    text = "dataset:\n  labels:\n" + "".join(f"    {name}: {words}\n" for name, words in wording.items())
    assert load_spec(write(text)).dataset.labels == wording
