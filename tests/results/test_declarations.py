"""The declarations are complete and true, and the views hold callers to them."""

import pickle
import subprocess
import sys
from typing import get_origin

import pandas as pd
import pytest

from pcareport.releases import CORRECTIONS
from pcareport.results import Chance, Discloses, Results, Tables, UndeclaredError, Values, check_declared
from pcareport.results.declarations import TableView, table
from pcareport.verification.differences import Findings, differences
from tests.results.studies import every_kind, odd_shapes

FRAME = pd.DataFrame({"x": [1.0]})


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    return dict([*every_kind(tmp_path_factory.mktemp("out")), *odd_shapes(tmp_path_factory.mktemp("in"))])


def test_whatever_is_produced_is_declared_and_in_its_place(runs):
    for run in runs.values():
        check_declared(run.results)


def test_whatever_is_declared_is_produced(runs):
    """If this fails for a new declaration, add a run that produces it to studies.py."""
    tables = {name for run in runs.values() for name in run.tables}
    values = {name for run in runs.values() for name in run.values}
    firsts = [each.numbered(1) if each.is_family else each for each in Tables.declared()]
    assert set(firsts) - tables == set()
    assert set(Values.declared()) - values == set()


def test_values_have_their_declared_types(runs):
    for run in runs.values():
        for name, value in run.values.items():
            kind = Values.declaration(name).kind
            assert isinstance(value, float | int if kind is float else get_origin(kind) or kind), name


def test_columns_that_disclose_more_exist(runs):
    for declared in (each for each in Tables.declared() if each.columns):
        found = {column for run in runs.values() for column in run.tables.get(declared, ())}
        assert set(declared.columns) <= found, declared


@pytest.mark.parametrize(
    ("rows", "changes", "ways"),
    [
        (90, {}, Chance.DRAWS),
        (90, {"rotation": {"method": "simplimax", "starts": 2}, "components": 3}, ~Chance.SAMPLE),
        (5_200, {}, ~Chance.STARTS),
    ],
    ids=["small", "many minima", "large"],
)
def test_what_the_seed_changes_is_declared_random(tmp_path, rows, changes, ways):
    firsts = dict(every_kind(tmp_path, rows, seed=1, **changes))
    seconds = dict(every_kind(tmp_path, rows, firsts["compared"], seed=2, **changes))
    changed = set()
    for name, first in firsts.items():
        one, other = (Findings(run.results.all_tables, run.values, []) for run in (first, seconds[name]))
        changed |= {each.name for each in differences(one, [other])}
    declared = [*Tables.declared(), *Values.declared()]
    assert "loading_intervals" in changed
    assert changed - {each for each in declared if each.chance & ways} == set()


def test_corrections_name_what_is_declared():
    names = [name.partition(".")[0] for correction in CORRECTIONS for name in correction.names]
    assert [name for name in names if not (Tables.find(name) or Values.find(name))] == []


def test_a_view_reads_by_attribute_and_by_string():
    tables = Tables({Tables.loadings: FRAME, "rebuilt_3": FRAME, "baseline_model": FRAME, "other": FRAME})
    assert tables.loadings is tables["loadings"] is tables[Tables.rebuilt.numbered(3)] is FRAME
    assert list(tables) == ["loadings", "rebuilt_3", Tables.model.baseline_copy()]
    assert (Tables.structure in tables, tables.get("structure")) == (False, None)
    assert Values({"components": 3}).components == 3
    with pytest.raises(KeyError):
        _ = tables.structure


@pytest.mark.parametrize("name", ["lodings", "rebuilt", "rebuilt_x", "loadings_2", "baseline_scores", "rows"])
def test_an_undeclared_name_raises(name):
    tables = Tables({name: FRAME})
    for read in (tables.get, tables.__contains__, tables.__getitem__):
        with pytest.raises(UndeclaredError, match=name):
            read(name)


@pytest.mark.parametrize(
    ("results", "message"),
    [
        (Results({"other": FRAME}), "'other' is not declared"),
        (Results(values={"other": 1}), "'other' is not declared"),
        (Results({"scores": FRAME}), "belongs in Results.row_tables"),
        (Results(row_tables={"loadings": FRAME}), "belongs in Results.tables"),
    ],
)
def test_fresh_results_are_held_to_the_declarations(results, message):
    with pytest.raises((UndeclaredError, ValueError), match=message):
        check_declared(results)


@pytest.mark.parametrize(
    "other",
    [Results({"clusters": FRAME}), Results(row_tables={"clusters": FRAME}), Results(values={"rows": 1})],
)
def test_parts_with_the_same_name_cannot_be_joined(other):
    joined = Results(row_tables={"clusters": FRAME}) | Results(values={"clusters": 2, "rows": 1})
    with pytest.raises(ValueError, match="both hold"):
        joined | other


def test_a_method_declares_its_own_in_a_subclass(monkeypatch):
    monkeypatch.setattr(TableView, "registry", dict(TableView.registry))

    class OwnTables(Tables):
        stress = table(Discloses.NOTHING, baseline=True)

    assert OwnTables({"stress": FRAME}).stress is Tables({"stress": FRAME})["stress"]
    assert Tables.for_baseline()[-1] == "stress"


@pytest.mark.parametrize("name", ["loadings", "items"])
def test_a_name_that_is_taken_cannot_be_declared(name):
    # Before Python 3.12, the error comes wrapped in a RuntimeError.
    with pytest.raises((ValueError, RuntimeError), match=name):
        type("OwnTables", (Tables,), {name: table(Discloses.NOTHING)})


def test_names_travel_as_plain_strings():
    assert type(pickle.loads(pickle.dumps(Tables.loadings))) is str


def test_the_declarations_load_without_pandas():
    code = "import sys, pcareport.results; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
