"""False alerts and power of `monitor` in seeded simulations, as summed up in docs/validation.md.

python -m benchmarks.alerts [--sets 200] [--series 50] [--only TEXT]

It fails if a scenario has more than 5% false alerts, or less than 95% power where that is claimed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import optimize, signal, special

from benchmarks.validation import scenarios
from pcareport.analysis import analyse
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.monitoring.series import BatchSeries
from pcareport.data.loading import load_dataset
from pcareport.spec import load_spec
from pcareport.stats.conventions import random_stream

DATA = Path(__file__).parents[1] / "configs" / "data"
POPULATION = 20_000
SHIFT = 0.5


def named(values):
    return pd.DataFrame(values).add_prefix("x")


def simulated(variables, margins=scenarios.normal, rows=POPULATION):
    return lambda rng: named(margins(scenarios.factor_model(rows, variables, rng, 0.2)))


def noise(rng):
    return named(rng.standard_normal((POPULATION, 10)))


def personality(rng):
    return pd.read_csv(DATA / "personality.csv").loc[:, "A1":"O5"]


def complete_personality(rng):
    return personality(rng).dropna(ignore_index=True)


def spiders(rng):
    """Poisson counts around those of the 28 sites, each mean varied by a lognormal factor."""
    sites = pd.read_csv(DATA / "spiders.csv", index_col=0).sample(POPULATION, replace=True, random_state=rng)
    counts = rng.poisson((sites + 0.05) * rng.lognormal(0, 0.5, sites.shape))
    return pd.DataFrame(counts, columns=sites.columns).loc[counts.any(axis=1)].reset_index(drop=True)


def with_outcome(link):
    def population(rng):
        frame = simulated(12)(rng)
        return frame.assign(y=link(frame.iloc[:, :3].sum(axis=1) + rng.standard_t(5, len(frame))))

    return population


def weighted(rng):
    return simulated(12)(rng).assign(w=rng.lognormal(0, 0.7, POPULATION))


@dataclass(frozen=True)
class Scenario:
    name: str
    population: Callable[[np.random.Generator], pd.DataFrame]
    settings: dict = field(default_factory=dict)
    rows: tuple[int, int] = (300, 300)
    """Of the baseline, and new."""
    growing: bool = False
    """Whether the new rows are added to the baseline's."""
    factors: int = 0
    """Those of the population, where power is measured."""
    claims_power: bool = True

    @cached_property
    def frame(self):
        return self.population(random_stream(0, "population"))

    def run(self, frame, baseline=None, **more):
        settings = {"bootstrap": 0, "components": {"parallel": {"iterations": 100}}} | self.settings | more
        spec = load_spec(settings | {"monitor": True})
        return analyse(spec, load_dataset(spec, frame), baseline=baseline and Baseline("first", baseline))

    def sample(self, rows, rng, frame=None, weights=None):
        frame = self.frame if frame is None else frame
        return frame.iloc[rng.choice(len(frame), rows, p=weights)].reset_index(drop=True)

    @cached_property
    def truth(self):
        """The population's varimax components."""
        return self.run(self.frame, components={"keep": self.factors, "rules": "kaiser"}, rotation="varimax")

    def shifted(self, rng):
        """Rows drawn with weights under which the mean of one component is half a standard deviation off."""
        scores = self.truth.row_tables["scores"].iloc[:, rng.integers(self.factors)] * rng.choice([-1, 1])
        scores /= scores.std()
        tilt = optimize.brentq(lambda tilt: special.softmax(tilt * scores) @ scores - SHIFT, 0, 5)
        return self.sample(
            self.rows[1], rng, self.frame.iloc[scores.index - 1], special.softmax(tilt * scores)
        )

    def moved(self, rng):
        """A salient variable keeps its values, and follows another component as closely as it did its own."""
        tables, scores = self.truth.tables, self.truth.row_tables["scores"]
        sizes = tables["loadings"].div(tables["model"]["sd"], axis="index").abs()
        name = rng.choice(sizes.index[sizes.max(axis=1) >= 0.4])
        own, other = sizes.loc[name].idxmax(), sizes.loc[name].idxmin()
        frame = self.frame.iloc[scores.index - 1].reset_index(drop=True)
        # A loading includes the variable's own part in the component, which this takes out again.
        loading, part = tables["loadings"][own][name], tables["score_weights"][own][name]
        spread = tables["model"]["sd"][name]
        r = (loading - part * spread**2) / spread / np.sqrt(1 - 2 * part * loading + (part * spread) ** 2)
        latent = r * scores[other] / scores[other].std() + rng.normal(0, np.sqrt(1 - r**2), len(frame))
        frame[name] = np.sort(frame[name].fillna(frame[name].median()))[np.argsort(np.argsort(latent))]
        return self.sample(self.rows[1], rng, frame)

    def trial(self, seed):
        """The alerts for a fresh sample, and for each of the two faults."""
        rng = random_stream(seed, self.name)
        first, fresh = (self.sample(rows, rng) for rows in self.rows)
        later = {"fresh": fresh} | (
            {"moved": self.moved(rng), "shifted": self.shifted(rng)} if self.factors else {}
        )
        if self.growing:
            later = {kind: pd.concat([first, rows], ignore_index=True) for kind, rows in later.items()}
        baseline = self.run(first, seed=seed)
        return {kind: self.run(rows, baseline, seed=seed).values["alerts"] for kind, rows in later.items()}


VARIMAX, HELLINGER = {"rotation": "varimax"}, {"standardization": "hellinger"}
POLYCHORIC = {"standardization": "polychoric", "dataset": {"missing": "pairwise"}}
FIVE = {"components": {"keep": 5, "rules": "kaiser"}}
SCENARIOS = [
    Scenario("Normal, 12 variables, varimax", simulated(12), VARIMAX, factors=3),
    Scenario("Normal, 6 variables, Kaiser's rule", simulated(6), {"components": "kaiser"}, factors=3),
    Scenario("Personality, varimax", complete_personality, VARIMAX, factors=5),
    Scenario(
        "Personality, unrotated, Kaiser's rule", complete_personality, {"components": "kaiser"}, factors=5
    ),
    Scenario("Personality, polychoric, pairwise", personality, POLYCHORIC | FIVE, factors=5),
    Scenario("Personality, rows added", complete_personality, VARIMAX, growing=True, factors=5),
    Scenario("Spiders, Hellinger", spiders, HELLINGER, factors=3),
    Scenario("Spiders, log1p", spiders, {"standardization": "log1p"}, factors=3),
    Scenario("Spiders, raw counts", spiders, factors=3, claims_power=False),
    Scenario("Spiders, Hellinger, few rows", spiders, HELLINGER, (28, 28)),
    Scenario("Spiders, raw counts, few rows", spiders, {}, (28, 28)),
    Scenario("Personality, a small batch", complete_personality, VARIMAX, (300, 30)),
    Scenario("Personality, a small baseline", complete_personality, VARIMAX, (60, 1_000)),
    Scenario("Personality, one row added", complete_personality, VARIMAX, (300, 1), growing=True),
    Scenario("Spiders, Hellinger, five rows added", spiders, HELLINGER, (100, 5), growing=True),
    Scenario("Spiders, raw counts, 50 rows added", spiders, {}, (300, 50), growing=True),
    Scenario("Personality, polychoric, rows added", personality, POLYCHORIC | FIVE, (300, 60), growing=True),
    Scenario("Lognormal, 12 variables", simulated(12, scenarios.lognormal)),
    Scenario("Counts, Spearman", simulated(12, scenarios.counts), {"standardization": "spearman"}),
    Scenario("Noise, 10 variables", noise),
    Scenario("Normal, 500 variables", simulated(500, rows=4_000), FIVE, (40, 40)),
    Scenario("Weights", weighted, {"dataset": {"weights": "w"}}),
    Scenario("Linear outcome", with_outcome(lambda y: y), {"regression": "y"}),
    Scenario("Logistic outcome, 12% events", with_outcome(lambda y: 1.0 * (y > 2.8)), {"regression": "y"}),
]


def wandering(rows, columns, memory, rng):
    """AR(1) with variance 1."""
    shocks = rng.standard_normal((rows, columns))
    shocks[1:] *= np.sqrt(1 - memory**2)
    return signal.lfilter([1], [1, -memory], shocks, axis=0)


@dataclass(frozen=True)
class Process:
    """Nine sensors on three causes, with loadings of .8, watched for some weeks."""

    name: str
    causes: float = 0.0
    noise: float = 0.0
    """The lag-1 correlations of the causes and of each sensor's own noise."""
    batch_sd: float = 0.0
    """Of an offset that each sensor gets anew every week."""
    unit_size: int = 1
    growing: bool = False
    rows: int = 100
    weeks: int = 10
    unjudged: int = 0
    """The weeks after the baseline that are not counted, since the series has yet to learn."""
    step: float = 1.0
    settings: dict = field(default_factory=lambda: {"components": {"keep": 3, "rules": "kaiser"}})

    def frame(self, rng):
        count = self.rows * (self.weeks + 1)
        causes = np.repeat(wandering(count // self.unit_size, 3, self.causes, rng), self.unit_size, axis=0)
        offsets = np.repeat(rng.normal(0, self.batch_sd, (self.weeks + 1, 9)), self.rows, axis=0)
        frame = named(0.8 * np.tile(causes, 3) + 0.6 * wandering(count, 9, self.noise, rng) + offsets)
        frame = frame.assign(sample=[f"s{row}" for row in range(count)])
        return frame.assign(unit=np.arange(count) // self.unit_size) if self.unit_size > 1 else frame

    def week(self, frame, week, first=None, previous=None):
        dataset = {"id": "sample"} | ({"unit": "unit"} if self.unit_size > 1 else {})
        spec = load_spec({"bootstrap": 0, "monitor": True, "dataset": dataset} | self.settings)
        rows = frame[0 if self.growing else week * self.rows : (week + 1) * self.rows]
        baseline = first and Baseline("first", first, previous, BatchSeries.of(previous))
        return analyse(spec, load_dataset(spec, rows), baseline=baseline)

    def trial(self, seed):
        """The alerts of each stable week, and whether a step in the last is caught and its sensor named."""
        rng = random_stream(seed, self.name)
        frame, sensor = self.frame(rng), f"x{rng.integers(9)}"
        runs = [self.week(frame, 0)]
        for week in range(1, self.weeks + 1):
            runs.append(self.week(frame, week, runs[0], runs[-1]))
        frame.loc[self.weeks * self.rows :, sensor] += self.step * rng.choice([-1, 1])
        told = self.week(frame, self.weeks, runs[0], runs[-2]).notices
        caught = any(
            each.code == "alert" and each.details.get("columns", [])[:1] == [sensor] for each in told
        )
        return [run.values["alerts"] for run in runs[1 + self.unjudged :]], caught


PROCESSES = [
    Process("Independent rows"),
    Process("Causes φ = .85, batch files", 0.85),
    Process("Causes φ = .85, growing file", 0.85, growing=True),
    Process("Causes and noise φ = .85, batch files", 0.85, 0.85, step=3),
    Process("Causes and noise φ = .85, growing file", 0.85, 0.85, growing=True, step=3),
    Process("Causes and noise φ = .5", 0.5, 0.5, step=1.5),
    Process("Units of 10 rows", unit_size=10),
    Process("Batches differ by 0.3, weeks 11 to 20", batch_sd=0.3, weeks=20, unjudged=10, step=3),
]


def print_processes(processes, series):
    print("| Process | Weeks | False alerts | Which | Step | Caught and named |")
    print("|---" * 6 + "|")
    failures = 0
    for process in processes:
        trials = [process.trial(seed) for seed in range(series)]
        weeks = [alerts for own, _ in trials for alerts in own]
        share, caught = np.mean(list(map(bool, weeks))), np.mean([caught for _, caught in trials])
        which = Counter(alert for alerts in weeks for alert in alerts).most_common()
        cells = [
            process.name,
            str(len(weeks)),
            f"{share:.1%}",
            ", ".join(f"`{name}` {n}" for name, n in which),
        ]
        print(
            f"| {' | '.join(cells)} | {process.step:g} | {caught:.0%} |{' FAILS' * int(share > 0.05)}",
            flush=True,
        )
        failures += share > 0.05
    return failures


def rates(scenario, sets):
    """The shares of data sets with any alert, by kind of sample, and the false alerts by name."""
    trials = [scenario.trial(seed) for seed in range(sets)]
    shares = {kind: np.mean([bool(trial[kind]) for trial in trials]) for kind in trials[0]}
    return shares, Counter(alert for trial in trials for alert in trial["fresh"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", type=int, default=200)
    parser.add_argument("--series", type=int, default=50)
    parser.add_argument("--only", default="", help="runs the scenarios whose name holds this text")
    arguments = parser.parse_args()
    failures = print_processes([each for each in PROCESSES if arguments.only in each.name], arguments.series)
    print("\n| Scenario | Baseline and new rows | False alerts | Which | A variable moves | A mean shifts |")
    print("|---" * 6 + "|")
    for scenario in (each for each in SCENARIOS if arguments.only in each.name):
        shares, alerts = rates(scenario, arguments.sets)
        powers = [shares[kind] for kind in ("moved", "shifted") if kind in shares]
        fails = shares["fresh"] > 0.05 or (scenario.claims_power and min(powers, default=1) < 0.95)
        which = ", ".join(f"`{name}` {count}" for name, count in alerts.most_common())
        cells = [scenario.name, "{:,}, {:,}".format(*scenario.rows), f"{shares['fresh']:.1%}", which]
        cells += [f"{power:.1%}" for power in powers] or ["", ""]
        print(f"| {' | '.join(cells)} |{' FAILS' * int(fails)}", flush=True)
        failures += fails
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
