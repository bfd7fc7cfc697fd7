"""Several columns under `groups`."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import pcareport
from pcareport.spec import load_spec
from pcareport.store.withholding import without_rows
from tests.reports import QUICK, document_of, exhibit, factor_data, prose

COLUMNS = ["state", "batch", "day"]


def samples():
    """The state moves the first factor, the batch the second, and the day neither."""
    data, place = factor_data(2, 3, rows=60), np.arange(60)
    data[["v1", "v3", "v5"]] += 6 * (place % 2)[:, None]
    data[["v2", "v4"]] += 3 * (place // 30)[:, None]
    labels = {"state": place % 2, "batch": place // 30, "day": place // 2 % 3}
    return data.assign(**labels)


def run(data, groups=COLUMNS, **spec):
    return pcareport.run(QUICK | {"dataset": {"groups": groups}, "components": 2} | spec, data)


def test_each_column_is_a_one_way_analysis_of_variance():
    data = samples()
    data.loc[:4, "batch"] = None
    found = run(data)
    for name in COLUMNS:
        for component, scores in found.tables["scores"].items():
            parts = [part for _, part in scores.groupby(data[name].to_numpy())]
            test, between, within = stats.f_oneway(*parts), len(parts) - 1, data[name].count() - len(parts)
            eta2 = test.statistic * between / (test.statistic * between + within)
            assert found.tables["group_summary"].loc[name, component] == pytest.approx(eta2)
            assert found.tables["group_summary_p"].loc[name, component] == pytest.approx(test.pvalue)
    assert found.tables["group_summary"]["n"].tolist() == [60, 55, 60]
    assert found.results.notice("groups_missing").details == {"column": "batch", "rows": 5}


def test_the_first_column_is_as_if_alone():
    alone, several = run(samples().drop(columns=COLUMNS[1:]), "state"), run(samples())
    for name in ("group_effects", "group_map", "loadings"):
        pd.testing.assert_frame_equal(alone.tables[name], several.tables[name])
    assert "group_summary" not in [table.key for table in document_of(alone).tables]


def test_one_name_resolves_to_itself():
    for written in ("site", ["site"]):
        assert load_spec({"dataset": {"groups": written}}).resolved()["dataset"]["groups"] == "site"


@pytest.mark.parametrize("method", ["pca", {"name": "pcoa", "distance": "euclidean"}])
def test_the_report_tells_the_columns_apart(method):
    found = run(samples(), method=method)
    report = document_of(found)
    summary, prefix = prose(report, "summary"), "PC" if method == "pca" else "PCo"
    assert f"Scores differ by “batch”, most clearly on {prefix}2" in summary
    assert "the groups defined by “day” do not differ significantly" in summary
    assert "“batch” and “day” were compared" in prose(report, "methods")
    assert len(exhibit(report, "group_summary").columns) == 5
    assert "nach „batch“ zeigen sich am stärksten" in prose(document_of(found, language="de"))


def test_columns_that_cannot_be_compared_leave_the_others():
    data = samples().assign(state="same", day=np.arange(60))
    found = run(data)
    assert list(found.tables["group_summary"].index) == ["batch", "day"]
    text = prose(document_of(found), "maps")
    assert "differ by “batch”" in text
    assert "groups of day" not in text


def test_a_small_group_of_any_column_is_withheld():
    found = run(samples())
    assert "group_summary" in without_rows(found.spec, found.results)[1].tables
    found = run(samples().assign(batch=np.arange(60) == 0))
    assert "group_summary" not in without_rows(found.spec, found.results)[1].tables
