"""The shortcuts draw from the same distribution as the plain way."""

import numpy as np
import pytest
from scipy.stats import ks_2samp

from pcareport.stats.estimation import Estimation
from pcareport.stats.parallel import (
    PermutedSteps,
    Shuffler,
    large_correlation_shares,
    permuted_shares,
    simulated_eigenvalues,
)
from pcareport.stats.steps import chain_of
from pcareport.workers import threads


def unwatched(done):
    pass


def assert_same_distribution(found, expected):
    for component in (0, 1, 4):
        assert ks_2samp(found[:, component], expected[:, component]).pvalue > 0.002


@pytest.mark.parametrize(("rows", "variables"), [(30, 6), (8, 20), (8, 600)])
def test_wishart_draws_are_simulated_normal_data(rows, variables):
    rng, spreads = np.random.default_rng(0), np.geomspace(1, 3, variables)
    data = rng.standard_normal((1_000, rows, variables))
    data = (data - data.mean(axis=1, keepdims=True)) / data.std(axis=1, keepdims=True) * spreads
    expected = np.linalg.svd(data, compute_uv=False) ** 2 / rows
    assert_same_distribution(simulated_eigenvalues(spreads, rows, 1_000, rng, unwatched), expected)


@pytest.mark.parametrize(("rows", "variables"), [(81, 80), (5_000, 60), (121, 400)])
def test_bidiagonal_draws_are_those_of_correlation_matrices(rows, variables):
    rng = np.random.default_rng(0)
    expected = simulated_eigenvalues(np.full(variables, variables**-0.5), rows, 1_000, rng, unwatched)
    assert_same_distribution(large_correlation_shares(rows, variables, 1_000, rng, unwatched, None), expected)


def test_permuted_counts_are_transformed_again():
    rng = np.random.default_rng(0)
    counts = 1.0 * rng.poisson([0.2, 0.3, 0.5, 0.5, 1, 1], (25, 6))
    shuffled = rng.permuted(np.tile(counts, (1_000, 1, 1)), axis=1)
    profiles = np.sqrt(shuffled / np.maximum(shuffled.sum(axis=2, keepdims=True), 1))
    squares = np.linalg.svd(profiles - profiles.mean(axis=1, keepdims=True), compute_uv=False) ** 2
    found = permuted_shares(
        counts,
        np.ones(25),
        PermutedSteps.of(chain_of([("hellinger", None)]), np.ones(25)),
        Estimation("center"),
        1_000,
        rng,
        unwatched,
    )
    assert_same_distribution(found, squares / squares.sum(axis=1, keepdims=True))


def test_shuffling_keeps_each_columns_values_and_gaps():
    rng = np.random.default_rng(0)
    values = np.where(rng.random((20, 3)) < 0.3, np.nan, rng.random((20, 3)))
    for drawn in Shuffler.of(values, 5, rng).draw(5, rng, gap=np.nan):
        np.testing.assert_array_equal(np.isnan(drawn), np.isnan(values))
        np.testing.assert_array_equal(np.sort(drawn, axis=0), np.sort(values, axis=0))
        assert not np.array_equal(drawn, values, equal_nan=True)


def test_the_number_of_threads_changes_no_draw(monkeypatch):
    def draws(count):
        monkeypatch.setattr(threads, "thread_count", lambda: count)
        return simulated_eigenvalues(np.ones(60), 100, 400, np.random.default_rng(0), unwatched)

    np.testing.assert_array_equal(draws(1), draws(4))
