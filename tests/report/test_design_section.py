"""What a report says about a design, in both languages."""

import zipfile

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.analysis.design import terms
from pcareport.deposit import archive
from pcareport.stats.costs import Budget
from pcareport.store.withholding import without_rows
from pcareport.verification import verify
from tests.analysis.test_design import DUNE, MITE, PLAIN, SPECIES, ditches, dune
from tests.figures.artists import points
from tests.reports import document_of, prose

SUBSTRATE = {"dataset": {"variables": SPECIES["mite"], "groups": "Substrate"}, "standardization": "hellinger"}


def summary(run):
    return " ".join(getattr(block, "text", "") for block in document_of(run).sections[0].blocks)


def test_groups_that_are_alike_on_the_kept_axis_are_tested_in_all_dimensions():
    run = pcareport.run(PLAIN | SUBSTRATE | {"components": 1}, MITE)
    assert run.tables["group_overall"]["r2"]["Substrate"] == pytest.approx(0.1574283922704)
    assert "Scores on PC1 do not differ significantly" in summary(run)
    assert "In all dimensions together" in summary(run)


def test_the_summary_of_a_term_gives_no_test_of_single_axes():
    text = summary(pcareport.run(PLAIN | SUBSTRATE | {"components": 1, "design": "Substrate"}, MITE))
    assert "“Substrate” explains 15.7% of the total variance" in text
    assert "do not differ" not in text


def test_a_small_group_that_only_spreads_more_is_not_called_different():
    values = np.random.default_rng(1).normal(size=(50, 8)) * np.repeat([3, 1], [10, 40])[:, None]
    data = pd.DataFrame(values).add_prefix("x").assign(g=np.repeat(["small", "large"], [10, 40]))
    run = pcareport.run(PLAIN | {"design": "g"}, data)
    assert run.values["design_p"] < 0.05 < run.values["design_p_robust"]
    assert "the effect is not established" in summary(run)
    assert "widest for “small”" in prose(document_of(run))


@pytest.mark.parametrize("method", ["pca", "pcoa", "nmds", "ca", "dca", "rda", "cca"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_method_reports_its_design_with_references(method, language):
    design = {"terms": ["A1", "Management"], "conditions": "Use", "permutations": 99}
    document = document_of(dune(design, method=method, language=language, components=2))
    assert {"design_terms", "design_pairs"} <= document.labels.keys()
    assert "Stier, A. C." in prose(document)


def test_the_methods_say_what_was_shuffled():
    text = prose(document_of(ditches({"terms": "dose*week", "categorical": ["dose", "week"]})))
    assert "For “dose”, whole units were permuted." in text
    assert "For “week”, observations were permuted within their units." in text


def test_levels_of_few_units_are_withheld_however_many_rows_they_have():
    run = ditches({"terms": "dose", "categorical": "dose", "permutations": 99})
    assert "design_pairs" in run.tables
    assert "design_pairs" not in without_rows(run.spec, run.results)[1].tables


def test_an_archive_without_data_names_no_level_of_one_row(tmp_path):
    labels = DUNE["Management"].mask(DUNE.index == 0, "Smith").mask(DUNE.index == 1, "Jones")
    data = DUNE.assign(Management=labels, A1=DUNE["A1"].mask(DUNE.index == 1))
    spec = {"dataset": {"variables": SPECIES["dune"]}, "method": "pcoa", "report": {"formats": "html"}}
    run = pcareport.run(spec | {"design": {"terms": ["A1", "Management"]}}, data, tmp_path / "out")
    assert "Smith" in set(run.tables["design_levels"]["level"])
    assert not verify(tmp_path / "out").faults
    archive(tmp_path / "out", tmp_path / "a.zip", without_data=True)
    with zipfile.ZipFile(tmp_path / "a.zip") as packed:
        content = b"".join(map(packed.read, packed.namelist()))
        assert any("design_terms" in name for name in packed.namelist())
    assert b"Smith" not in content
    assert b"Jones" not in content


@pytest.mark.parametrize("method", ["rda", "cca"])
@pytest.mark.parametrize("owners", [["Smith", *["state"] * 19], [1, *[0] * 19]], ids=["words", "numbers"])
def test_no_archive_without_data_has_the_axis_that_sets_one_site_apart(method, owners):
    spec = {"dataset": {"variables": SPECIES["dune"]}, "method": method, "design": "owner"}
    run = pcareport.run(spec, DUNE.assign(owner=owners))
    with pytest.raises(pcareport.RefusedError, match="would give their values away"):
        without_rows(run.spec, run.results)


def test_an_archive_without_data_lacks_the_further_axes_that_span_a_small_level():
    spec = {"dataset": {"variables": SPECIES["dune"]}, "method": "rda", "design": "Management"}
    run = pcareport.run(spec, DUNE.assign(Management=DUNE["Management"].mask(DUNE.index == 0, "Smith")))
    assert "further_variable_map" in run.tables
    assert "further_variable_map" not in without_rows(run.spec, run.results)[1].tables


@pytest.mark.parametrize("method", ["pca", "pcoa", "nmds"])
def test_without_groups_the_maps_show_the_levels_that_were_tested(method):
    run = dune({"terms": ["A1", "Management"], "permutations": 99}, method=method, components=2)
    assert run.tables["group_map"]["n"].to_dict() == DUNE["Management"].value_counts().to_dict()
    assert "group_effects" not in run.tables
    figures = [block for section in document_of(run).sections for block in section.blocks]
    assert any("Colours and shapes" in getattr(each, "note", "") for each in figures)
    assert "analysis of variance (" not in prose(document_of(run))


def test_costly_designs_get_fewer_permutations_and_the_methods_say_so(monkeypatch):
    assert dune({"terms": "Management"}).values["design_permutations"] == 999
    monkeypatch.setattr(terms, "HUNDREDS_OF_PERMUTATIONS", Budget(seconds=0.0008, usual=10, fewest=1))
    run = dune({"terms": "Management"})
    assert run.tables["design_terms"]["least_p"]["Management"] == 1 / 200
    assert "from 199 permutations" in prose(document_of(run))
    assert dune({"terms": "A1"}).values["design_permutations"] == 999
    assert dune({"terms": "Management", "permutations": 999}).values["design_permutations"] == 999


def test_the_table_holds_the_corrected_p_that_the_text_quotes():
    document = document_of(pcareport.run(PLAIN | SUBSTRATE | {"design": "Substrate"}, MITE))
    assert "corrected p" in prose(document)
    blocks = [block for section in document.sections for block in section.blocks]
    assert any("Its corrected" in getattr(each, "note", "") for each in blocks)


def test_a_brief_report_describes_no_tests_that_it_leaves_out():
    design = {"terms": "Management", "permutations": 99}
    standard, brief = (
        prose(document_of(dune(design, method="pcoa", components=2, report={"detail": detail})))
        for detail in ("standard", "brief")
    )
    assert "Holm" in standard
    assert "Holm" not in brief


def test_a_crowded_triplot_keeps_to_the_levels_of_significant_terms():
    data = DUNE.assign(noise=list("abcdefg" * 3)[:20])
    spec = {"dataset": {"variables": SPECIES["dune"]}, "method": "cca"}
    run = pcareport.run(spec | {"design": {"terms": ["Management", "noise"]}}, data)
    assert list(run.tables["design_terms"]["p"] < 0.05) == [True, False]
    assert len(points(run.figure("triplot").axes[0], "centroids")) == 4


def test_an_only_axis_has_the_p_of_its_term():
    run = dune({"terms": "A1"}, method="cca")
    assert list(run.tables["design_axes"]["p"]) == [run.values["design_p"]]


def test_terms_may_be_written_as_in_r_and_the_methods_spell_them_out():
    run = dune({"terms": "Management + A1*Use", "permutations": 99}, method="rda")
    assert list(run.tables["design_terms"].index) == ["Management", "A1", "Use", "A1:Use"]
    assert "A1*Use" not in prose(document_of(run), "methods")


@pytest.mark.parametrize("language", ["en", "de"])
def test_numbered_blocks_that_enter_as_a_number_are_pointed_out(language):
    spec = {"dataset": {"variables": SPECIES["dune"]}, "method": "pcoa", "language": language}
    data, design = DUNE.assign(block=[1, 2, 3, 4] * 5), {"terms": "A1", "conditions": "block"}
    assert "design.categorical" in prose(document_of(pcareport.run(spec | {"design": design}, data)))
    declared = pcareport.run(spec | {"design": design | {"categorical": "block"}}, data)
    assert not declared.results.notice("design_numbered")
