"""`init` finds which way a table lies, and what an expert would do with its kind."""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist, squareform

from tests.data.helpers import refusal
from tests.data.starting import counts, measurements, ratings, start, variables

SPECIES = [f"{genus} {kind}" for genus in ("Carex", "Poa", "Salix") for kind in ("alba", "nigra", "repens")]
METALS = ["Cu", "Zn", "Pb", "Cd", "Ni"]


def expression(names, samples=6):
    rng = np.random.default_rng(0)
    values = rng.poisson(
        np.exp(rng.normal(5, 1.5, (len(names), 1)) + rng.normal(0, 0.3, (len(names), samples)))
    )
    return pd.DataFrame(values, names, [f"{'ab'[place % 2]}{place}" for place in range(samples)])


def curves(bands=80, rows=12):
    rng = np.random.default_rng(0)
    peaks = np.exp(-(((np.arange(bands) - np.array([[20], [45], [60]])) / 8) ** 2))
    return 1 + rng.uniform(0.5, 1.5, (rows, 3)) @ peaks + rng.normal(0, 0.002, (rows, bands))


def test_annotation_and_tallies_of_a_read_counter(tmp_path):
    genes = [f"ENSG{number:011}" for number in range(40)]
    table = expression([*genes, "__no_feature", "N_unmapped"])
    table.insert(0, "Length", np.arange(42) * 31 + 500)
    table.insert(0, "Chr", "chr2")
    started = start(tmp_path, table, "counts.tsv", sep="\t", index=True, index_label="Geneid")
    run = started.run()
    assert (variables(run), run.values["rows"], run.spec.dataset.kind) == (genes, 6, "omics")
    assert "[median_ratio, {add: 10}, log2]" in started.text
    assert "N_unmapped" in run.results.notice("unused_columns").details["columns"]


def test_unfamiliar_features_are_known_by_their_numbers(tmp_path):
    names = [f"k{number}x" for number in range(1200)]
    run = start(tmp_path, expression([*names[:-1], names[0]]), index=True).run()
    assert (run.values["rows"], run.values["variables"]) == (6, 500)
    assert run.spec.dataset.exclude == ("k0x",)


@pytest.mark.parametrize(("heading", "silent"), [("EntrezGeneID", 0), ("", 200)])
def test_genes_may_be_called_by_numbers(tmp_path, heading, silent):
    table = expression(np.random.default_rng(1).permutation(90_000)[:1200] + 10_000)
    table.iloc[:silent] = 0
    run = start(tmp_path, table, index=True, index_label=heading).run()
    assert (run.values["rows"], run.spec.dataset.kind) == (6, "omics")


def test_numbered_towns_with_their_votes_stay_rows(tmp_path):
    table = expression(np.random.default_rng(1).permutation(90_000)[:1200] + 10_000)
    assert start(tmp_path, table, index=True).run().values["rows"] == 1200


def test_many_named_rows_of_different_quantities_stay_rows(tmp_path):
    table = measurements(METALS, 1200).set_axis([f"k{number}x" for number in range(1200)])
    assert variables(start(tmp_path, table, index=True).run()) == METALS


def test_a_row_of_classes(tmp_path):
    table = expression([f"m{number}" for number in range(12)]).astype(object)
    table = pd.concat([pd.DataFrame([list("xyxyxy")], ["Class"], table.columns), table])
    run = start(tmp_path, table, index=True).run()
    assert (run.values["rows"], run.values["groups"], run.values["variables"]) == (6, 2, 12)


def test_a_row_of_units_is_no_row_of_classes(tmp_path):
    table = measurements(METALS).rename(index=lambda row: f"core{row}")
    units = pd.DataFrame([["mg", "mg", "µg", "µg", "µg"]], ["unit"], METALS)
    assert variables(start(tmp_path, pd.concat([units, table]), index=True).run()) == METALS


def test_sequence_counts_get_a_map_of_distances(tmp_path):
    table = counts([f"ASV{number}" for number in range(30)], 10).T.assign(taxonomy="k__Bacteria; p__X")
    run = start(tmp_path, table, "asv.tsv", sep="\t", index=True, index_label="#OTU ID").run()
    assert (run.values["rows"], run.spec.method.name, run.spec.dataset.kind) == (10, "pcoa", "community")


def test_traits_of_species_are_not_turned(tmp_path):
    traits = measurements(["height", "seed", "leaf", "root"], 9).set_axis(SPECIES)
    assert start(tmp_path, traits, index=True, index_label="species").run().values["rows"] == 9


@pytest.mark.parametrize("is_turned", [False, True])
@pytest.mark.parametrize("absent", ["", "-", "NA", ".", 0])
def test_absent_species(tmp_path, is_turned, absent):
    table = counts(SPECIES)
    written = table.astype(object).mask(table == 0, absent)
    run = start(tmp_path, written.T if is_turned else written, index=True).run()
    assert list(run.tables["descriptives"]["mean"]) == pytest.approx(list(table.mean()))
    assert run.spec.standardization.transform == "hellinger"


def test_what_describes_a_site_is_no_species(tmp_path):
    table = counts(list("abcdefghijkl")).assign(
        Depth=np.arange(24) * 7 % 11 + 3, x=np.sqrt(np.arange(24) + 2)
    )
    assert start(tmp_path, table, index=True).run().spec.dataset.supplementary == ("Depth", "x")


def test_cover_classes(tmp_path):
    classes = np.array([".", "r", "+", "1", "2", "3", "4", "5"])
    table = counts(SPECIES).clip(upper=7)
    run = start(tmp_path, table.map(classes.__getitem__).T, index=True).run()
    expected = table.map([0, 1, 2, 3, 5, 7, 8, 9].__getitem__).mean()
    assert list(run.tables["descriptives"]["mean"]) == pytest.approx(list(expected))


@pytest.mark.parametrize("is_turned", [False, True])
def test_spectra(tmp_path, is_turned):
    table = pd.DataFrame(curves(), [f"s{row}" for row in range(12)], range(900, 1060, 2))
    written = table.T if is_turned else table.assign(fat=np.sqrt(np.arange(12) + 2))
    started = start(tmp_path, written, index=True, index_label="Wavelength" if is_turned else "sample")
    run = started.run()
    assert (run.values["rows"], run.values["variables"], run.spec.dataset.kind) == (12, 80, "spectra")
    assert "transform: [snv]" in started.text


def test_yearly_series_are_no_spectra(tmp_path):
    table = pd.DataFrame(curves(rows=5).T, range(1930, 2010), METALS)
    assert variables(start(tmp_path, table, index=True, index_label="t").run()) == METALS


def finds():
    table = counts(SPECIES)
    long = table.reset_index().melt("plot", var_name="Art", value_name="Anzahl").query("Anzahl > 0")
    return table, long.assign(Boden=np.where(long["plot"].str.len() > 2, "Lehm", "Sand"))


def test_a_list_of_finds(tmp_path):
    table, long = finds()
    run = start(tmp_path, long).run()
    assert run.tables["descriptives"]["mean"].to_dict() == pytest.approx(table.mean().to_dict())
    assert run.spec.dataset.groups == ("Boden",)


def test_repeated_finds_are_a_gap(tmp_path):
    _, long = finds()
    started = start(tmp_path, pd.concat([long, long.head(2)]))
    assert "dataset.long.repeats: is left for you" in refusal(started.run)
    assert started.edit("!fill_in", "").run().spec.dataset.long.repeats == "sum"


def test_a_long_table_with_two_labels_and_limits(tmp_path):
    wide = measurements(METALS, 24).assign(well=np.repeat(list("ABCDEF"), 4), quarter=[1, 2, 3, 4] * 6)
    long = wide.melt(["well", "quarter"], var_name="parameter", value_name="result").astype(
        {"result": object}
    )
    long.loc[0, "result"] = "<3"
    run = start(tmp_path, long.assign(unit=np.where(long["parameter"] == "Cu", "mg", "µg"))).run()
    assert (run.values["rows"], variables(run)) == (24, METALS)
    assert run.tables["descriptives"].loc["Cu", "min"] == 1.5


def test_several_measurements_of_a_few_species_are_not_long(tmp_path):
    table = measurements(["count", *METALS]).assign(
        species=list("abcd") * 10, site=np.repeat(list("vwxyz"), 8)
    )
    assert start(tmp_path, table).run().values["rows"] == 40


@pytest.mark.parametrize("layout", ["correlation", "covariance"])
@pytest.mark.parametrize("is_triangle", [False, True])
def test_matrices(tmp_path, layout, is_triangle):
    table = measurements(METALS)
    matrix = (table.corr() if layout == "correlation" else table.cov()).round(3)
    written = matrix.where(np.tri(5, dtype=bool)) if is_triangle else matrix
    run = start(tmp_path, written, index=True).run("dataset.n=40")
    assert (run.spec.dataset.layout, run.values["variables"]) == (layout, 5)


@pytest.mark.parametrize("diagonal", [None, 0, -1])
def test_distances(tmp_path, diagonal):
    names = [f"s{row}" for row in range(8)]
    matrix = pd.DataFrame(squareform(pdist(measurements(METALS, 8))).round(3), names, names)
    written = matrix if diagonal is None else matrix.where(np.tri(8, k=diagonal, dtype=bool))
    run = start(tmp_path, written, index=True).run()
    assert (run.spec.dataset.layout, list(run.tables["coordinates"].index)) == ("distance", names)


def test_units_in_the_names_do_not_make_a_table_long(tmp_path):
    table = measurements(["cond_uS_cm", "nitrate_mg_N_L", *METALS], 60).round({"cond_uS_cm": 1})
    table = table.assign(site=list("abcdef") * 10, week=np.repeat(np.arange(10), 6))
    assert start(tmp_path, table).run().values["variables"] == 7


def test_wavelengths_beside_row_numbers(tmp_path):
    table = pd.DataFrame(curves().T).add_prefix("s")
    table.insert(0, "Wavelength (nm)", np.arange(80) * 3.9 + 900)
    run = start(tmp_path, table, index=True).run()
    assert (run.values["rows"], run.values["variables"]) == (12, 80)


def test_bands_in_a_second_unit_are_no_spectrum(tmp_path):
    bands = np.arange(80) * 2.5 + 900
    table = pd.DataFrame(
        np.vstack([1e7 / bands, curves()]), ["cm-1", *"abcdefghijkl"], map("{:g}".format, bands)
    )
    run = start(tmp_path, table, index=True, index_label="nm").run()
    assert (run.values["rows"], run.values["variables"]) == (12, 80)


def test_a_species_in_two_layers_is_a_gap(tmp_path):
    started = start(tmp_path, counts([*SPECIES, SPECIES[1]]).T, index=True)
    assert "dataset.exclude: is left for you to decide. Several rows share" in refusal(started.run)
    assert started.edit("!fill_in", "").run().values["variables"] == 8


def test_towns_by_age_group_are_no_genes(tmp_path):
    table = expression([f"Neustadt {number}" for number in range(600)])
    assert start(tmp_path, table, index=True).run().values["rows"] == 600


def test_intensities_with_gaps(tmp_path):
    table = expression([f"P{number:05}" for number in range(60)], 10) * 1000.5 + 1
    table = table.mask(np.random.default_rng(0).random(table.shape) < 0.08)
    run = start(tmp_path, table, index=True, index_label="Protein IDs").run()
    assert run.values["rows"] == 10
    assert run.values["variables"] == (table.isna().mean(axis=1) <= 0.2).sum()


def test_a_long_table_of_worded_answers(tmp_path):
    table = ratings([f"q{number}" for number in range(6)], top=4).rename_axis("participant")
    long = table.reset_index().melt("participant", var_name="item", value_name="response")
    long["response"] = long["response"].map(dict(enumerate(["never", "rarely", "often", "always"], 1)))
    run = start(tmp_path, long).run()
    assert list(run.tables["descriptives"]["mean"]) == pytest.approx(list(table.mean()))
