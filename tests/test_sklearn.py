"""The scikit-learn transformer."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_checks

import pcareport
from pcareport.sklearn import Components
from tests.reports import HOSTILE, QUICK, factor_data, noise_data


@pytest.mark.filterwarnings("ignore:No component meets the rule")
@pytest.mark.parametrize("estimator", [Components(), Components(2, "varimax", missing="mean")])
def test_it_passes_scikit_learns_checks(estimator):
    results = estimator_checks.check_estimator(estimator, on_skip=None)
    assert sum(each["status"] == "passed" for each in results) > 40


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"rotation": "oblimin", "components": 3},
        {"method": "factors", "rotation": "varimax"},
        {"standardization": {"transform": "snv"}, "components": "80%"},
        {"standardization": "spearman"},
    ],
)
def test_it_gives_the_numbers_of_run(settings):
    data, new = factor_data(3, 4), factor_data(3, 4, rows=9, seed=1)
    run, fitted = pcareport.run(QUICK | settings, data), Components(**settings).fit(data)
    pd.testing.assert_frame_equal(fitted.loadings_, run.tables.loadings)
    assert_allclose(fitted.explained_variance_ratio_, run.tables.variance["proportion"])
    assert_allclose(fitted.transform(data), run.tables.scores, atol=1e-10)
    assert_allclose(fitted.transform(new), run.apply(new)[fitted.get_feature_names_out()], atol=1e-10)


def test_a_grid_search_finds_the_number_of_components():
    data = factor_data(3, 4)
    outcome = data["v1"] + data["v4"] - data["v2"] - data["v5"] + 2 * data["v3"]
    model = make_pipeline(Components(rotation="varimax"), LinearRegression()).set_output(transform="pandas")
    search = GridSearchCV(model, {"components__components": [1, 2, 3]}).fit(data, outcome)
    assert search.best_params_ == {"components__components": 3}
    assert list(search.best_estimator_[-1].feature_names_in_) == ["RC1", "RC2", "RC3"]


def test_every_column_that_varies_is_a_feature_whatever_its_name():
    data = factor_data(2, 4, names=HOSTILE).assign(
        **{"id": range(200), "a:b": 1.0, "": noise_data(200)["v1"]}
    )
    fitted = Components(2).fit(data)
    assert list(fitted.loadings_.index) == [*HOSTILE, "id", ""]
    assert_allclose(fitted.transform(data).std(axis=0, ddof=1), 1)


def test_a_row_that_cannot_be_scored_keeps_its_place():
    data = factor_data(2, 4)
    data.iloc[3, 0] = np.nan
    scores = Components(2, missing="listwise").fit_transform(data)
    assert list(np.flatnonzero(np.isnan(scores).any(axis=1))) == [3]


@pytest.mark.parametrize("missing", ["mean", "pairwise", "iterative"])
def test_a_pipeline_takes_gaps_and_empty_rows_once_it_is_told_how(missing):
    data = factor_data(2, 4)
    outcome = data.iloc[:, 0].copy()
    data.iloc[3], data.iloc[4, 0] = np.nan, np.nan
    model = make_pipeline(Components(2, missing=missing), LinearRegression()).fit(data, outcome)
    assert model.predict(data)[3] == pytest.approx(model[-1].intercept_)
    with pytest.raises(ValueError, match="Set missing to 'mean'"):
        Components(2).fit(data)


def test_noise_keeps_one_component_with_a_warning():
    with pytest.warns(UserWarning, match="No component meets the rule"):
        assert Components().fit(noise_data()).n_components_ == 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"rotation": "varimx"}, "Did you mean 'varimax'"), ({"method": "pcoa"}, "pca and factors only")],
)
def test_a_wrong_setting_is_named(settings, message):
    with pytest.raises(ValueError, match=message):
        Components(**settings).fit(factor_data(2, 4))
