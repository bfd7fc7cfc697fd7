"""The batches of a series. Each run hands the list on with its own added, so none reads all earlier runs."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
import pandas as pd

from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.usual import Usual
from pcareport.results import Results
from pcareport.stats.ranks import FEWEST_AVERAGED

LEARNED_FROM = 30
"""The last so many batches."""
_MOST_MEANS = 50_000
_FEWEST_BATCHES = 12


@dataclass(frozen=True)
class BatchSeries:
    batches: pd.DataFrame = field(default_factory=pd.DataFrame)
    """The table `batches`, oldest first."""
    means: pd.DataFrame = field(default_factory=pd.DataFrame)
    """The table `batch_means`."""

    @classmethod
    def of(cls, results: Results) -> Self:
        tables = results.row_tables
        return cls(tables["batches"], tables["batch_means"]) if "batches" in tables else cls()

    @classmethod
    def before(cls, results: Results) -> Self:
        """The series as a run has found it."""
        whole = cls.of(results)
        if not (results.values.get("batch") and len(whole.batches)):
            return whole
        own = whole.batches.index[-1]
        return cls(whole.batches.drop(own), whole.means.drop(columns=own, errors="ignore"))

    def begun_by(self, then: Results, name: str) -> "BatchSeries":
        """The baseline is the first batch."""
        if len(self.batches):
            return self
        batch = {"name": name, "rows": then.values["rows"], "alerts": ""}
        batch["rows_per_unit"] = then.values.get("rows_per_unit", 1.0)
        return self.with_batch(batch, then.tables["model"].get("centre") if "model" in then.tables else None)

    def with_batch(self, batch: dict[str, object], means: "pd.Series[float] | None") -> "BatchSeries":
        number = str(len(self.batches) + 1)
        batches = pd.concat([self.batches, pd.DataFrame(batch, [number])]).rename_axis("batch")
        # The means of one or two rows would give them away.
        if means is None or batches["rows"].iloc[-1] < FEWEST_AVERAGED:
            return BatchSeries(batches, self.means)
        kept = max(_MOST_MEANS // len(means), _FEWEST_BATCHES)
        earlier = self._spelt_like(means.index).iloc[:, -kept:]
        return BatchSeries(
            batches, pd.concat([earlier, means.rename(number)], axis="columns").rename_axis("variable")
        )

    def usual(self, then: Results, unit_size: float, smallest_change: float | None) -> Usual:
        model = then.tables["model"]
        recent = self.batches.index[-LEARNED_FROM:]
        means = self._spelt_like(model.index)
        # A run finds as many means as it stores beside its own, so that it can be recomputed.
        means = means.iloc[:, -max(_MOST_MEANS // len(model), _FEWEST_BATCHES) :]
        means = means.loc[:, means.columns.isin(recent)]
        z = means.sub(model.get("centre", 0), axis="index").div(model["scale"], axis="index").fillna(0)
        earlier = self.batches.loc[means.columns]
        alerted = ~earlier["alerts"].fillna("").isin(["", "history_changed"])
        return Usual(then, earlier.assign(alerted=alerted), z.to_numpy(float).T, unit_size, smallest_change)

    @property
    def results(self) -> Results:
        return Results(row_tables={"batches": self.batches, "batch_means": self.means})

    def _spelt_like(self, names: pd.Index) -> pd.DataFrame:
        shared, values = (
            Shared.of(self.means.index, names),
            np.full((len(names), self.means.shape[1]), np.nan),
        )
        values[shared.now] = self.means.to_numpy(float)[shared.then]
        return pd.DataFrame(values, names, self.means.columns.astype("str"))
