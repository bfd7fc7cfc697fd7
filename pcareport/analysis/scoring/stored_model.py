"""A stored run's model, which scores further rows. No row's result depends on another row."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from pcareport.analysis.scale_keys import Scoring
from pcareport.analysis.scoring.stored_steps import StoredSteps
from pcareport.arrays import Indices, Mask, Matrix, Vector
from pcareport.errors import refuse
from pcareport.results import Results
from pcareport.spec import Spec
from pcareport.stats.decomposition import Scatter
from pcareport.stats.estimation import Estimate, Estimation
from pcareport.stats.imputation import Imputer
from pcareport.stats.moments import ratio
from pcareport.stats.subspace import Subspace
from pcareport.text import fold

_MOST_ZEROS = 0.1
_OWN_COLUMNS = (
    *("t2", "q", "flagged", "mostly_missing", "outside_range"),
    *("predicted", "predicted_low", "predicted_high", "predicted_full", "predicted_pls"),
)


@dataclass(frozen=True)
class Scored:
    obstacles: Mapping[str, Mask]
    """The rows that cannot be scored, by reason."""
    usable: Mask
    """The others, which all that follows is about."""
    values: Matrix
    """After the transform, with gaps filled."""
    z: Matrix
    scores: Matrix
    t2: Vector
    q: Vector
    flagged: Mask
    with_zeros: Mask
    """The rows in which zeros that a logarithm cannot take were estimated from the other values."""


@dataclass(frozen=True)
class StoredModel:
    spec: Spec
    results: Results
    """Its aggregates suffice."""

    @property
    def variables(self) -> pd.Index:
        return self.results.tables["model"].index

    @property
    def inputs(self) -> pd.Index:
        """The columns to read."""
        return self._steps.inputs

    @cached_property
    def inputs_and_items(self) -> pd.Index:
        """Those, and then the scales' items that the components do without."""
        keys = self.results.tables.get("scale_keys")
        return self.inputs if keys is None else self.inputs.append(keys.index).unique()

    @cached_property
    def counted(self) -> Indices:
        """The inputs that remain after the transform."""
        return self._steps.chain.kept(len(self.inputs))

    @cached_property
    def score_weights(self) -> pd.DataFrame:
        return self.results.tables.get("score_weights", pd.DataFrame(index=self.variables))

    @cached_property
    def subspace(self) -> Subspace:
        tables, kept = self.results.tables, self.results.values["components"]
        return Subspace(tables["eigenvectors"].to_numpy()[:, :kept], self._eigenvalues[:kept])

    @property
    def limits(self) -> tuple[float, float]:
        """The control limits of T² and Q."""
        values = self.results.values
        return values.get("t2_new_limit", np.inf), values.get("q_new_limit", np.inf)

    @np.errstate(over="ignore", invalid="ignore")  # a row of absurd size is flagged, whatever its distances
    def score(self, raw: Matrix, present: Indices | None = None) -> Scored:
        """`raw` has a column for each of the `inputs`, or for those at the positions `present`."""
        missing = self._incomplete(raw, slice(None) if present is None else present)
        absent = np.full(len(self.inputs), present is not None)
        if present is not None:
            absent[present] = False
            whole = np.full((len(raw), len(absent)), self._for_absent(absent))
            whole[:, present], raw = raw, whole
        trial = self._steps.chain.attempt(raw)
        values, with_zeros = trial.values[:, self._used], trial.undefined & self._steps.dropped_zeros
        unknown = None
        if absent.any() or with_zeros.any():
            unknown = (
                np.isnan(values) & ~(np.isnan(raw) & ~absent)[:, self.inputs.get_indexer(self.variables)]
            )
            with_zeros &= (np.isnan(values).mean(axis=1) <= _MOST_ZEROS) & ~(raw < 0).any(axis=1)
        undefined = trial.undefined & ~with_zeros
        obstacles = {"missing": missing, "undefined": undefined & ~missing, "zero": trial.empty & ~missing}
        usable = ~(missing | undefined | trial.empty)
        values, z = self._estimate.prepare(values if usable.all() else values[usable])
        if unknown is not None and unknown.any():
            z = self._from_components.fill(np.where(unknown[usable], np.nan, z))
        (t2, q), (t2_limit, q_limit) = self.subspace.distances(z), self.limits
        flagged = ~((t2 <= t2_limit) & (q <= q_limit))
        scores = z @ self.score_weights.to_numpy(float)
        return Scored(obstacles, usable, values, z, scores, t2, q, flagged, with_zeros[usable])

    def table(self, scored: Scored, labels: pd.Index) -> pd.DataFrame:
        """The scores as a table. `labels` name all rows, but only the usable ones get a line."""
        table = pd.DataFrame(scored.scores, labels[scored.usable], self.score_weights.columns)
        return table.assign(t2=scored.t2, q=scored.q, flagged=scored.flagged)

    def scale_scores(self, raw: Matrix) -> pd.DataFrame:
        """`raw` has a column for each of `inputs_and_items`. A name that is taken gets `_scale` appended."""
        if (keys := self.results.tables.get("scale_keys")) is None:
            return pd.DataFrame(index=pd.RangeIndex(len(raw)))
        scoring, taken = Scoring(keys), {*map(fold, self.score_weights.columns), *_OWN_COLUMNS}
        names = []
        for name in scoring.members:
            while fold(name) in taken:
                name += "_scale"
            taken.add(fold(name))
            names.append(name)
        answers = raw[:, self.inputs_and_items.get_indexer(keys.index)]
        return pd.DataFrame(scoring.scores(scoring.keyed(answers)), columns=names)

    def _incomplete(self, raw: Matrix, present: Indices | slice) -> Mask:
        gaps, may_lack = np.isnan(raw), self._steps.may_lack[present]
        if self.spec.dataset.missing in (None, "listwise"):
            return np.asarray((gaps & ~may_lack).any(axis=1))
        return np.asarray((gaps | may_lack).all(axis=1))

    def _for_absent(self, absent: Mask) -> float:
        """What stands in for an absent column: zero for a species, which was not found; else a gap."""
        chain = self._steps.chain
        takes_zeros = chain.needs_size and not chain.attempt(np.where(absent, 0.0, 1.0)[None]).undefined.any()
        return 0.0 if takes_zeros else np.nan

    @cached_property
    def _used(self) -> Indices | slice:
        """The model's variables among those that the transform gives."""
        remaining = self.inputs[self.counted]
        return slice(None) if len(remaining) == len(self.variables) else remaining.get_indexer(self.variables)

    @property
    def _eigenvalues(self) -> Vector:
        return self.results.tables["eigenvalues"]["eigenvalue"].to_numpy()

    @cached_property
    def _steps(self) -> StoredSteps:
        return StoredSteps.of(self.spec, self.results)

    @cached_property
    def _estimate(self) -> Estimate:
        tables, imputer = self.results.tables, None
        centres, scales, means = (tables["model"][name].to_numpy() for name in ("centre", "scale", "fill"))
        if "imputation_model" in tables:
            columns = tables["imputation_model"].to_numpy()
            imputer = Imputer(columns[:, 0], columns[:, 1], columns[:, 2:])
        estimation = Estimation(missing=self.spec.dataset.missing or "none")
        implied = Scatter((self.subspace.vectors * np.sqrt(self.subspace.eigenvalues)).T, factored=True)
        return Estimate(
            estimation, implied, centres, scales, means=means, imputer=imputer, ranking=self._ranking()
        )

    def _ranking(self) -> tuple[Matrix, Matrix] | None:
        if self.spec.standardization.correlation != "spearman":
            return None
        table = self.results.tables.get("rank_model")
        if table is None:
            raise refuse("an archive without data cannot rank new rows. Use the run, or its whole archive.")
        columns = self.variables.get_indexer(table.index)
        rows = np.arange(len(table)) - np.searchsorted(columns, columns)
        padded = np.full((2, rows.max() + 1, len(self.variables)), np.nan)
        padded[:, rows, columns] = table.to_numpy().T
        return padded[0], padded[1]

    @cached_property
    def _from_components(self) -> Imputer:
        """Estimates a variable from the others. Its mean would put a row far from the components."""
        vectors, values = self.subspace.vectors, self.subspace.eigenvalues
        count, kept = vectors.shape
        noise = self._eigenvalues[kept:].sum() / max(count - kept, 1)
        signal = np.clip(ratio(values - noise, values), 0, 0.999)
        return Imputer(np.zeros(count), np.ones(count), vectors * np.sqrt(signal))
