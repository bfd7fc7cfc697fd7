"""The components of `pcareport.run` as a scikit-learn transformer."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from pcareport.analysis.methods.factors.method import FactorAnalysis
from pcareport.analysis.methods.pca.method import Pca
from pcareport.analysis.prepare.screening import FEWEST_ROWS
from pcareport.analysis.scoring.stored_model import StoredModel
from pcareport.arrays import Matrix
from pcareport.data.loading import load_dataset
from pcareport.errors import RefusedError, refuse
from pcareport.spec import load_spec
from pcareport.workers.threads import serial_algebra

_Parameter = str | int | Sequence[Any] | Mapping[str, Any] | None
_METHODS = {"pca": Pca(), "factors": FactorAnalysis()}


class Components(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Finds components or factors as `pcareport.run` does, and gives the rows' scores with variance 1.

    Each parameter takes what the spec's key of that name takes, and `None` is its default there.
    `missing` is `dataset.missing`; without it, NaN is refused. A row that cannot be scored gets NaN, but
    where gaps are filled, an empty one gets the mean score of 0, so that the next step can go on.

    After `fit`, `n_components_` is the number kept, `loadings_` has a row for each feature that varies,
    and `explained_variance_ratio_` holds each component's share of the total variance.
    """

    def __init__(
        self,
        components: _Parameter = None,
        rotation: _Parameter = None,
        standardization: _Parameter = None,
        method: _Parameter = None,
        missing: str | None = None,
        seed: int = 0,
    ) -> None:
        self.components = components
        self.rotation = rotation
        self.standardization = standardization
        self.method = method
        self.missing = missing
        self.seed = seed

    def fit(self, X: ArrayLike, y: object = None) -> Self:  # noqa: N803
        values = self._validated(X, ensure_min_samples=FEWEST_ROWS, ensure_min_features=2)
        # Any text can name a feature, whereas a spec reads ranges and globs in names.
        frame = pd.DataFrame(values, copy=False).add_prefix("x")
        try:
            model = self._model(frame, self.components)
            if not model.results.values["components"]:
                message = "No component meets the rule. One is kept, so that the next step has an input."
                warnings.warn(message, stacklevel=2)
                model = self._model(frame, 1)
        except RefusedError as error:
            raise ValueError(str(error)) from error
        self._fitted, self._columns = model, frame.columns.get_indexer(model.inputs)
        self.n_components_ = int(model.results.values["components"])
        names = dict(zip(frame.columns, OneToOneFeatureMixin.get_feature_names_out(self), strict=True))
        self.loadings_ = model.results.tables["loadings"].rename(index=names)
        self.explained_variance_ratio_ = model.results.tables["variance"]["proportion"].to_numpy(copy=True)
        return self

    def transform(self, X: ArrayLike) -> Matrix:  # noqa: N803
        check_is_fitted(self)
        values = self._validated(X, reset=False)
        with serial_algebra():
            scored = self._fitted.score(values[:, self._columns])
        scores = np.full((len(values), self.n_components_), np.nan)
        scores[scored.usable] = scored.scores
        if self.missing != "listwise":
            scores[np.isnan(values).all(axis=1)] = 0
        return scores

    def get_feature_names_out(self, input_features: ArrayLike | None = None) -> NDArray[np.object_]:
        check_is_fitted(self)
        OneToOneFeatureMixin.get_feature_names_out(self, input_features)  # refuses other names than the fit's
        return np.array(self.loadings_.columns, object)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = self.missing is not None
        return tags

    def _validated(self, data: ArrayLike, **checks: Any) -> Matrix:
        values = np.asarray(validate_data(self, data, dtype=float, ensure_all_finite="allow-nan", **checks))
        if not self.missing and np.isnan(values).any():
            raise ValueError("Input X contains NaN. Set missing to 'mean', 'pairwise' or 'iterative'.")
        return values

    def _model(self, frame: pd.DataFrame, components: _Parameter) -> StoredModel:
        settings = self.get_params() | {"components": components, "bootstrap": 0}
        # Every column is a feature, even one that looks like a counter.
        settings["dataset"] = {"variables": list(frame.columns), "missing": settings.pop("missing")}
        spec = load_spec({key: each for key, each in settings.items() if each is not None})
        if spec.method_key not in _METHODS:
            raise refuse(f"the transformer has {' and '.join(_METHODS)} only. Use run.", key=("method",))
        if spec.components.markers:
            raise refuse("the transformer names no components. Use run.", key=("components", "markers"))
        with serial_algebra():
            return _METHODS[spec.method_key].fit_model(spec, load_dataset(spec, frame))
