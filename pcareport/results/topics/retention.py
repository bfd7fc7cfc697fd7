"""The number of components."""

from pcareport.results.declarations import Chance, Discloses, TableView, ValueView, table, value


class RetentionTables(TableView):
    #: The variance that each unrotated component explains, and its 95% interval.
    eigenvalues = table(Discloses.NOTHING, baseline=True)
    """By component, `PC1…` up to `min(n − 1, p)`: `eigenvalue` (0 beyond the rank), `proportion`,
    `cumulative`. Always."""
    eigenvalue_intervals = table(Discloses.NOTHING, Chance.DRAWS)
    """By component, as far as the resamples' rank reaches: `low`, `high`. With the bootstrap."""

    parallel = table(Discloses.NOTHING, Chance.DRAWS)
    """The eigenvalues of random data. By the same components: `simulated_mean`, `simulated_quantile` where
    simulated noise applies; `permuted_mean`, `permuted_quantile` if permuted. If the rule is run."""
    retention = table(Discloses.NOTHING, Chance.DRAWS)
    """How many components each rule keeps. By rule that applies: its number of `components`. If any
    applies."""


class RetentionValues(ValueView):
    #: The number of components kept, and possible.
    components = value(int, Discloses.NOTHING, Chance.DRAWS, baseline=True)
    """`k`, the components kept."""
    rank = value(int, Discloses.NOTHING)
    """The rank of `S`."""

    #: The sum and the mean of the eigenvalues.
    total_variance = value(float, Discloses.NOTHING)
    """The trace of `S`."""
    kaiser_threshold = value(float, Discloses.NOTHING)
    """The mean eigenvalue."""

    #: The number and kind of draws in parallel analysis.
    parallel_iterations = value(int, Discloses.NOTHING, Chance.DRAWS)
    """The number of the deciding draws of parallel analysis."""
    parallel_decided_by = value(str, Discloses.NOTHING, Chance.DRAWS)
    """Their kind: `simulated` or `permuted`."""

    bootstrap_samples = value(int, Discloses.NOTHING)
    """The number of resamples. It is 0 without intervals."""
