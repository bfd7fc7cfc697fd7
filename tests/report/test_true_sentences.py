"""Sentences that could mislead a referee, each under the settings that put it to the test."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport.render.pdf import render
from pcareport.report.language import Language
from pcareport.store.withholding import without_rows
from tests.reports import (
    CONFIGS,
    QUICK,
    document,
    document_of,
    exhibit,
    factor_data,
    needs_pango,
    pdf_pages,
    prose,
    squeezed,
)

REFERENCE = Path(__file__).parents[1] / "reference" / "analysis"
BIRTHS = pd.read_csv(REFERENCE / "births.csv", index_col=0)


def run_of(data, **spec):
    return pcareport.run(QUICK | spec, data)


def test_what_components_add_to_covariates_is_as_in_r():
    """From anova() of two lm() or glm() fits, and from the hat values for leaving one out."""
    regression = {"outcome": "lwt", "covariates": "race", "folds": "loo"}
    spec = {"dataset": {"variables": ["age", "ptl", "ftv"]}, "components": 2, "regression": regression}
    values = run_of(BIRTHS, **spec).values
    names = ("covariates_r2", "r2_change", "r2_change_f", "r2_change_p", "covariates_cv_r2")
    expected = [0.0820413932982, 0.0505037730578, 5.35629861188, 0.00548260728404, 0.0468883501361]
    assert [values[name] for name in names] == pytest.approx(expected, rel=1e-8)

    spec["dataset"], spec["regression"] = (
        {"variables": ["age", "lwt", "ftv"]},
        {"outcome": "low", "covariates": "smoke"},
    )
    values = run_of(BIRTHS, **spec).values
    assert (values["r2_change_chi2"], values["covariates_r2"]) == pytest.approx(
        (6.96150364452, 0.0207412760524)
    )


def test_the_summary_leads_with_what_the_components_add():
    rng, data = np.random.default_rng(2), factor_data(2, 3)
    data["age"] = rng.normal(size=200)
    data["y"] = data["age"] + rng.normal(size=200)
    text = prose(document(data, regression={"outcome": "y", "covariates": "age"}), "summary")
    (paragraph,) = (line for line in text.splitlines() if "variance of “y”" in line)
    assert paragraph.startswith("The components explain a further 0.")
    assert "that “age” explains alone. That is not a significant gain" in paragraph


def test_with_few_events_the_summary_leads_with_held_out_rows():
    data = factor_data(4, 7, rows=120).assign(event=1 * (np.arange(120) < 17))
    report = document(data, regression="event")
    (paragraph,) = (line for line in prose(report, "summary").splitlines() if "AUC" in line)
    assert paragraph.startswith("For observations left out of the fit")
    assert (
        "With 28 predictors for 17 observations that have the value “1”, the full model fits its own"
        in paragraph
    )
    assert "Of the single predictors" not in prose(report, "regression")


def test_a_logistic_fold_with_rare_predictors_has_a_solution():
    for seed in range(25):
        rng = np.random.default_rng(seed)
        data = pd.DataFrame(1.0 * (rng.random((150, 10)) < 0.03)).add_prefix("v")
        spec = {"components": {"keep": 2, "rules": "kaiser"}, "regression": {"outcome": "y", "folds": 5}}
        run = run_of(data.assign(y=1 * (rng.random(150) < 0.3)), **spec)
        assert run.tables["regression_curve"].notna().all(axis=None)


def community(length, sites=40, kinds=0, seed=0):
    """Species with bell-shaped responses, in the order of their optima; the sites are in order too."""
    rng = np.random.default_rng(seed)
    places = np.linspace(0, length, kinds or sites).repeat(sites // kinds if kinds else 1)
    means = 20 * np.exp(-((places[:, None] - np.linspace(-1, length + 1, 30)) ** 2) / 2)
    return pd.DataFrame(rng.poisson(means)).add_prefix("sp")


@pytest.mark.parametrize(
    "spec", [{"standardization": "hellinger"}, {}, {"standardization": "center"}, {"rotation": "varimax"}]
)
def test_a_horseshoe_is_named_and_only_its_gradient_interpreted(spec):
    run = run_of(community(10), **spec)
    assert run.results.notice("horseshoe").details["components"] == list(run.tables["loadings"].columns)
    assert abs(np.corrcoef(run.tables["gradient_places"]["place"], np.arange(40))[0, 1]) > 0.99
    text = prose(document_of(run))
    assert "represent one gradient. It runs from observations rich in sp" in text
    assert "its two ends are not" in text
    assert not any(phrase in text for phrase in ("contrasts", "combines", "are alike in", "As a scale"))


@pytest.mark.parametrize(
    "data",
    [
        community(1.5),
        community(8, kinds=2),
        community(8, sites=39, kinds=3),
        pd.read_csv(REFERENCE / "dune.csv", index_col=0),
        pd.DataFrame(np.random.default_rng(0).poisson(0.2, (30, 40))).add_prefix("sp"),
    ],
    ids=["short", "two kinds", "three kinds", "dune", "noise"],
)
def test_other_counts_are_no_horseshoe(data):
    assert run_of(data, standardization="hellinger", components=3).results.notice("horseshoe") is None


def unequal():
    rng = np.random.default_rng(0)
    values = rng.normal(size=(40, 8)) * [10, 6, 1, 1, 1, 1, 1, 1]
    values[:, 3:] += 0.8 * values[:, [2]]
    return pd.DataFrame(values).add_prefix("v")


@pytest.mark.parametrize(
    ("standardization", "keep"),
    [
        ("center", ("parallel", "broken_stick")),
        ("pareto", ("parallel", "broken_stick")),
        ({"scale": "center", "transform": "log1p"}, ("parallel", "broken_stick")),
        ("zscore", "parallel"),
        *((transform, "parallel") for transform in ("hellinger", "chord", "clr")),
    ],
)
def test_the_default_rule_follows_the_scaling(standardization, keep):
    assert pcareport.spec.load_spec({"standardization": standardization}).components.keep == keep


def test_unscaled_data_keeps_the_larger_count_and_names_single_variances():
    run = run_of(unequal(), standardization="center")
    counts = run.tables["retention"]["components"]
    assert (counts["parallel"], counts["broken_stick"], run.values["components"]) == (0, 2, 2)
    text = prose(document_of(run), "summary")
    assert "hardly anything but the large variance of v0" in text
    assert "Parallel analysis supports none" in text


def test_no_sentence_denies_that_a_later_eigenvalue_beats_chance():
    run = run_of(unequal(), standardization="center", components="parallel")
    assert (run.tables["eigenvalues"]["eigenvalue"] > run.tables["parallel"]["simulated_quantile"]).any()
    text = prose(document_of(run))
    assert "some later eigenvalues exceed their chance values" in text
    assert "No component holds" not in text


def test_ordinal_alpha_is_called_so_and_stands_beside_the_plain_one():
    """The plain and the standardized alphas are those of psych::alpha."""
    items = pd.read_csv(CONFIGS / "data" / "personality.csv").head(400).filter(regex=r"^N\d").dropna()
    ordinal, plain = (run_of(items, standardization=kind, components=1) for kind in ("polychoric", "pearson"))
    assert ordinal.tables["reliability"]["raw_alpha"]["PC1"] == pytest.approx(0.806705888424)
    alpha = Language("en").r(ordinal.tables["reliability"]["alpha"]["PC1"])
    assert f"(ordinal α = {alpha}; Cronbach’s α = .81)" in prose(document_of(ordinal))
    assert "(standardized α = .81)" in prose(document_of(plain))
    if_dropped = [0.756297109724, 0.755663199370, 0.743750532288, 0.794803444260, 0.794615217835]
    assert list(plain.tables["alpha_if_dropped"]["PC1"]) == pytest.approx(if_dropped)


def test_the_plain_alpha_decides_whether_binary_items_are_consistent():
    run = run_of(1 * (factor_data(1, 4, rows=600, noise=1.0) > 1), standardization="polychoric", components=1)
    ordinal, plain = run.tables["reliability"].loc["PC1", ["alpha", "raw_alpha"]]
    assert plain < 0.7 < ordinal
    assert "fall short of the usual standard of consistency (ordinal α" in prose(document_of(run))


def test_alpha_leaves_out_a_variable_that_belongs_to_neither_component():
    data = factor_data(2, 3, rows=500)
    data["both"] = data["v1"] + data["v2"]
    run = run_of(data, components=2, rotation="varimax")
    own = data[run.tables["alpha_if_dropped"].index[run.tables["loadings"]["RC1"].drop("both") > 0.5]]
    mean_r = (own.corr().to_numpy().sum() - 3) / 6
    assert list(run.tables["reliability"].loc["RC1", ["items", "alpha"]]) == pytest.approx(
        [3, 3 * mean_r / (1 + 2 * mean_r)]
    )


def test_the_prose_gives_a_poor_alpha_of_two_items_and_names_a_harmful_item():
    data = factor_data(1, 4, rows=800, noise=0.5)
    rng = np.random.default_rng(4)
    data["weak"] = data["v1"] + 1.8 * rng.normal(size=800)
    data[["a", "b"]] = rng.normal(size=(800, 1)) + 1.2 * rng.normal(size=(800, 2))
    text = prose(document(data, components=2, rotation="varimax"), "components")
    assert "more consistent without “weak”" in text
    assert "fall short of the usual standard" in text


def test_mostly_filled_in_variables_and_rows_are_marked():
    data = factor_data(2, 8).set_axis([f"p{row}" for row in range(200)])
    data.iloc[44:, 0], data.iloc[2, 1:] = np.nan, np.nan
    run = run_of(data, dataset={"missing": "iterative"})
    text = prose(document_of(run), "summary")
    assert "However, v1 is missing for 78% of the observations" in text
    assert "too close to the average. This concerns observation p2." in text
    gaps = run.tables["row_gaps"]
    assert (list(gaps.index[gaps["mostly_missing"]]), gaps["missing"]["p2"]) == (["p2"], 15 / 16)


def test_dropped_rows_are_named_and_placed_but_not_in_an_archive_without_data():
    data = (factor_data(2, 3) ** 2).set_axis([f"site{row}" for row in range(200)])
    data.iloc[3], data.iloc[20:32, 1] = 0, np.nan
    run = run_of(data, standardization="hellinger")
    text = prose(document_of(run), "summary")
    assert "to compare. This concerns observation site3." in text
    assert "The first of them are observations site20, site21," in text
    assert list(run.tables["dropped_rows"].loc["site3"]) == [4, "zero"]
    assert "site" not in str(without_rows(run.spec, run.results)[1].notices)


def test_components_are_called_correlated_only_if_they_are():
    data = factor_data(2, 3, rows=2000)
    assert "components correlate (" not in prose(document(data, rotation="oblimin"), "maps")
    common = np.random.default_rng(9).normal(size=(2000, 1))
    assert "The two components correlate (r = ." in prose(
        document(data + 0.7 * common, rotation="oblimin"), "maps"
    )


@pytest.mark.parametrize("axes", [[1, 2], [1, 9]])
@pytest.mark.parametrize(("form", "is_spectrum"), [("{} nm", True), ("gene{}x", False)])
def test_the_names_alone_say_whether_data_is_a_spectrum(axes, form, is_spectrum):
    rng, places = np.random.default_rng(0), np.linspace(0, 3, 80)
    curves = rng.normal(size=(30, 2)) @ [np.sin(places), np.cos(places)] + 0.01 * rng.normal(size=(30, 80))
    numbers = range(900, 1060, 2) if is_spectrum else rng.permutation(80)
    report = document(pd.DataFrame(curves, columns=list(map(form.format, numbers))), report={"axes": axes})
    assert exhibit(report, "first_profiles" if is_spectrum else "makeup")


@needs_pango
def test_a_number_after_a_hebrew_name_keeps_its_order_in_the_pdf():
    data = factor_data(1, 3, names=["a", "b", "שלום"]) * [1, 1, -1]
    first_page = pdf_pages(render(document(data, report={"sections": "components"})))[0]
    assert "שלום(−." in squeezed(first_page)


@pytest.mark.parametrize(("settings", "has_ellipses"), [({}, False), ({"outlines": "ellipses"}, True)])
def test_ellipses_that_would_dwarf_the_rows_give_way_to_hulls(settings, has_ellipses):
    data = (
        factor_data(2, 3, rows=12)
        .add(np.tile([20, -20], 6), axis="index")
        .assign(g=np.repeat(list("abc"), 4))
    )
    report = document(data, dataset={"groups": "g"}, components=2, report=settings)
    note = exhibit(report, "row_map").note
    assert ("ellipse" in note, report.language("note.hulls") in note) == (has_ellipses, not has_ellipses)
