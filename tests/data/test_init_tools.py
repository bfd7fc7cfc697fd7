"""The exports of particular tools, through `init` and a run."""

import numpy as np
import pandas as pd
import pytest

from tests.data.helpers import notices, read, refusal
from tests.data.starting import counts, measurements, ratings, start, variables

ITEMS = [f"I like {drink}" for drink in ("tea", "milk", "juice", "water", "beer")]
SPECIES = [f"{genus} {kind}" for genus in ("Poa", "Carex", "Viola") for kind in ("alba", "nigra", "montana")]
PLOTS = [f"R{number}" for number in range(12)]
SAMPLES = ["ctl_1", "ctl_2", "ctl_3", "trt_1", "trt_2", "trt_3"]


def means(run):
    return run.tables["descriptives"]["mean"]


@pytest.mark.parametrize(
    "records",
    [
        ["lfdn", "dispcode", "lastpage", "duration", "rts6018385", "device_type"],
        ["record_id", "phq_complete", "gad_complete", "sleep_complete", "end_complete"],
        ["Antwort ID", "Datum Abgeschickt", "Letzte Seite", "Gesamtzeit", "Gruppenzeit: Eins"],
        ["id. Response ID", "submitdate. Date submitted", "lastpage. Last page", "seed. Seed"],
    ],
)
def test_a_survey_tools_records(tmp_path, records):
    table = ratings([*records, *ITEMS]).assign(**{records[0]: range(1, 121)})
    table = table.assign(**{name: "2024-05-01" for name in records if "date" in name or "Datum" in name})
    run = start(tmp_path, table).run()
    assert (variables(run), run.spec.dataset.supplementary) == (ITEMS, ())
    assert list(read(str(tmp_path / "data.csv")).variables) == ITEMS


@pytest.mark.parametrize("answers", [range(1, 6), ["Never", "Rarely", "Sometimes", "Often", "Always"]])
def test_the_two_header_rows_of_surveymonkey(tmp_path, answers):
    numbers = ratings(ITEMS)
    table = numbers.map(lambda number: answers[number - 1]).assign(sex=["f", "m"] * 60)
    table.insert(0, "collector", [4001, 4002] * 60)
    head = f"Respondent ID,Collector ID,How often?,,,,,Your gender\n,,{','.join(ITEMS)},Response\n"
    run = start(tmp_path, head + table.set_axis(table.index * 7 + 1000).to_csv(header=False)).run()
    pd.testing.assert_series_equal(means(run), numbers.mean(), check_names=False)
    assert run.spec.dataset.groups == ("Your gender",)


def releves(classes):
    rng = np.random.default_rng(0)
    cells = np.where(rng.random((9, 12)) < 0.5, ".", rng.choice(list(classes), (9, 12)))
    table = pd.DataFrame(cells, pd.Index(SPECIES, name="Species"), PLOTS)
    return table, table.map(lambda cell: classes.get(cell, 0)).mean(axis=1)


BRAUN_BLANQUET = {"r": 1, "+": 2, "1": 3, "2a": 5, "3": 7}


@pytest.mark.parametrize("layout", ["transposed", "wide", "long"])
@pytest.mark.parametrize(
    "classes",
    [
        {"r": 1, "1": 3, "2a": 5, "2b": 6},
        {"+": 2, "1": 3, "m": 4, "a": 5, "b": 6, "4": 8},
        {"+": 2, "+.2": 2, "1.1": 3, "1.2": 3, "3.3": 7},
        {"r1": 0.1, "a2": 0.2, ".4": 0.4, "1-": 0.7, "1": 1, "3": 3},
        {"+": 0.5, "1": 1, "4": 4, "8": 8, "10": 10},
    ],
)
def test_cover_scales(tmp_path, classes, layout):
    table, expected = releves(classes)
    listed = table.rename_axis(columns="plot").stack().rename("cover").reset_index().query("cover != '.'")
    shapes = {"transposed": table.reset_index(), "wide": table.T.reset_index(names="plot"), "long": listed}
    run = start(tmp_path, shapes[layout]).run("standardization.transform=none")
    np.testing.assert_allclose(means(run)[SPECIES], expected)


def test_a_plus_among_measurements_is_no_cover(tmp_path):
    table = measurements(["Cu", "Zn", "Pb", "Cd"]).astype(object)
    table.iloc[[3, 9], :2] = "+"
    assert "!fill_in" in start(tmp_path, table).text


def test_the_plots_own_rows_are_no_species(tmp_path):
    table, _ = releves(BRAUN_BLANQUET)
    above = pd.DataFrame([range(300, 312), range(40, 52)], ["Altitude (m)", "Cover herb layer (%)"], PLOTS)
    assert variables(start(tmp_path, pd.concat([above, table]).reset_index(names="Species")).run()) == SPECIES


def test_species_and_layers_without_headings(tmp_path):
    table, expected = releves(BRAUN_BLANQUET)
    table.insert(0, "", [6, 6, 4] * 3)
    run = start(tmp_path, table.rename_axis(""), index=True).run("standardization.transform=none")
    np.testing.assert_allclose(means(run)[SPECIES], expected)


def genes(rows=60):
    rng = np.random.default_rng(0)
    reads = rng.poisson(np.exp(rng.normal(4, 2, (rows, 1)) + rng.normal(0, 0.3, (rows, 6))))
    return pd.DataFrame(reads, pd.Index([f"ENSG{row:011}" for row in range(rows)], name="gene"), SAMPLES)


@pytest.mark.parametrize(
    "annotation",
    [
        {"Chr": ["1", "1;1", "2;2"] * 20, "Start": ["5", "10;40", "20;70"] * 20, "Length": range(200, 260)},
        {"Description": "na"},
        {"lfcSE": np.linspace(0.1, 1, 60), "stat": np.linspace(-3, 3, 60)},
        {"BG": 0.5, "Grenzwert": range(60)},
    ],
)
def test_annotation_is_no_sample(tmp_path, annotation):
    run = start(tmp_path, genes().assign(**annotation), index=True).run("components=1")
    assert list(run.tables["scores"].index) == SAMPLES


def test_estimated_counts_are_evened_out(tmp_path):
    table = genes() * 1.013
    table.iloc[0, 0] = 0
    assert "median_ratio" in start(tmp_path, table, index=True).text


def test_rows_that_describe_the_samples(tmp_path):
    table = genes().assign(symbol=[f"N{row}" for row in range(60)])
    dose = pd.DataFrame([[0, 0, 0, 10, 10, 10, "na"]], ["dose"], table.columns)
    run = start(tmp_path, pd.concat([dose, table]).reset_index(names="id")).run()
    assert set(variables(run)) <= set(table.index)


def test_limits_written_as_negative_numbers(tmp_path):
    table = measurements(["Cu", "Zn", "Pb"])
    table.iloc[:4, :2] = -0.5
    started = start(tmp_path, table)
    assert "for <0.05" in refusal(started.run)
    assert list(started.edit("!fill_in", "").run().tables["descriptives"]["min"][:2]) == [0.25, 0.25]
    assert "!fill_in" not in start(tmp_path, measurements(["Cu", "Zn", "Pb"]) - 20).text


def test_maxquant(tmp_path):
    lfq = (genes() + 1).mul(1000).add_prefix("LFQ intensity ")
    lfq.iloc[5, 0] = 0
    table = pd.concat(
        [genes().add_prefix("Peptides "), lfq.mul(2).rename(columns=lambda name: f"I{name[5:]}"), lfq], axis=1
    )
    table = table.assign(**{"Razor + unique peptides": 3, "Reverse": ["+", *[""] * 59], "id": range(60)})
    started = start(tmp_path, table.rename_axis("Protein IDs"), "proteinGroups.txt", index=True, sep="\t")
    run = started.run("standardization.transform=none", "dataset.missing=mean")
    assert list(run.tables["scores"].index) == list(lfq.columns)
    pd.testing.assert_series_equal(means(run), lfq.replace(0, np.nan).mean(axis=1)[1:], check_names=False)


def test_the_count_of_otus_is_no_otu(tmp_path):
    otus = [f"Otu{number:04}" for number in range(20)]
    table = counts(otus).reset_index(names="Group").assign(label=0.03, numOtus=20)
    assert variables(start(tmp_path, table[["label", "Group", "numOtus", *otus]]).run()) == otus


@pytest.mark.parametrize("is_long", [False, True])
def test_the_world_banks_sums(tmp_path, is_long):
    places = {"World": "WLD", "High income": "HIC"} | {f"Land {sign}": f"LA{sign}" for sign in "ABDEFGHIJK"}
    table = measurements(["GDP", "Trade", "Tax"], 12).assign(
        **{"Country Name": list(places), "Country Code": list(places.values())}
    )
    listed = table.melt(["Country Name", "Country Code"], var_name="Series Name", value_name="2020 [YR2020]")
    run = start(tmp_path, listed if is_long else table.iloc[:, [3, 4, 0, 1, 2]]).run("components=1")
    assert list(run.tables["scores"].index) == list(places)[2:]


def test_a_flat_file_of_genesis(tmp_path):
    wide = measurements(["Geburten", "Zuzüge", "Fortzüge"], 16)
    table = wide.assign(**{"1_variable_attribute_code": range(1, 17)}).melt(
        "1_variable_attribute_code", var_name="value_variable_label"
    )
    pd.testing.assert_series_equal(means(start(tmp_path, table).run()), wide.mean(), check_names=False)


def test_a_run_refuses_limits_as_samples_and_names_what_it_passes_over(read_text):
    text = genes().assign(LOQ=0.5).to_csv()
    assert "exclude_rows: [LOQ]" in refusal(read_text, text, layout="transposed")
    data = read_text(text, id="gene", variables="ctl_*", supplementary="trt_1")
    assert notices(data, "unused_columns") == [{"columns": ["trt_2", "trt_3", "LOQ"]}]
