"""Species in one table, and their sites' environment in another."""

import numpy as np
import pandas as pd
import pytest

import pcareport
from tests.data.starting import Started, counts, variables

SPECIES = counts([f"Carex {letter}ata" for letter in "abcdefghij"])
SITES = pd.DataFrame(
    {
        "northing": 1e6 + 100 * np.arange(24.0) ** 1.5,
        "Cond": np.random.default_rng(0).integers(200, 400, 24),
        "use": ["hay", "pasture"] * 12,
        "pond": np.repeat(list("ABCDEF"), 4),
    },
    SPECIES.index,
)


def written(folder, species=SPECIES, sites=SITES, **options):
    species.to_csv(folder / "species.csv")
    sites.to_csv(folder / "sites.csv", **options)
    return folder / "species.csv", folder / "sites.csv"


def run(folder, dataset=(), files=None, **spec):
    species, sites = files or written(folder)
    return pcareport.run(
        {"dataset": {"path": str(species), "id": "plot", "join": str(sites), **dict(dataset)}, **spec}
    )


@pytest.mark.parametrize("method", ["ca", "dca", "pcoa", "nmds", "rda", "cca", "pca"])
def test_the_environment_is_never_counted_among_the_species(tmp_path, method):
    design = {"design": {"terms": ["use"], "permutations": 99}} if method in ("rda", "cca", "pca") else {}
    found = run(tmp_path, method=method, **design)
    assert variables(found) == list(SPECIES)
    assert {"northing", "Cond"} <= set(found.results.notice("unused_columns").details["columns"])


def test_a_second_table_of_species_is_analysed_on_request(tmp_path):
    files = written(tmp_path, SPECIES.iloc[:, :6], SPECIES.iloc[:, 6:])
    assert variables(run(tmp_path, {"variables": "*"}, files, method="ca")) == list(SPECIES)


@pytest.mark.parametrize(
    ("columns", "options"), [(1, {}), (3, {}), (3, {"index_label": False, "sep": "\t"})], ids=str
)
def test_a_table_of_words_needs_no_name_for_its_labels(tmp_path, columns, options):
    sites = SITES[["use", "pond"]].assign(soil="peat").iloc[:, :columns].rename_axis(None)
    found = run(tmp_path, {"groups": "use"}, written(tmp_path, sites=sites, **options), method="ca")
    assert found.tables["group_map"]["n"].to_dict() == {"hay": 12, "pasture": 12}


@pytest.mark.parametrize("species", [SPECIES, SPECIES.T.rename_axis("species")], ids=["upright", "turned"])
def test_init_joins_a_second_file_and_gives_its_columns_their_roles(tmp_path, species):
    data, sites = written(tmp_path, species, SITES[::-1])
    started = Started(data, tmp_path, sites)
    found = started.edit("# design:", "design:").edit("# method: rda", "method: rda").run()
    assert variables(found) == list(SPECIES)
    assert list(found.tables["design_terms"].index) == ["use", "northing", "Cond"]
    assert found.values["unit_column"] == "pond"


def test_init_asks_before_it_joins_by_position(tmp_path):
    data, sites = written(tmp_path, SPECIES.reset_index(drop=True), SITES.reset_index(drop=True))
    started = Started(data, tmp_path, sites)
    assert "To decide" in started.findings
    assert started.edit("!fill_in position", "position").run().values["rows"] == 24


def test_init_takes_the_environment_from_another_sheet(tmp_path):
    with pd.ExcelWriter(book := tmp_path / "survey.xlsx") as writer:
        SPECIES.to_excel(writer, sheet_name="species")
        pd.DataFrame(np.eye(10, 6), SPECIES.columns).add_prefix("trait").to_excel(writer, sheet_name="traits")
        SITES.to_excel(writer, sheet_name="sites")
    assert list(Started(book, tmp_path, book).run().tables["supplementary_map"].index) == ["northing", "Cond"]


@pytest.mark.parametrize("name", [None, "sample"])
def test_init_matches_the_numbers_of_a_database_in_any_order(tmp_path, name):
    numbers = 555_000 + 3 * np.arange(24)
    sites = SITES.set_axis(pd.Index(numbers, name="plot"))[::-1]
    data, sites = written(tmp_path, SPECIES.set_axis(pd.Index(numbers, name=name)), sites)
    columns = Started(data, tmp_path, sites).run().tables["row_columns"]
    assert list(columns["Cond"]) == list(SITES["Cond"])
