import numpy as np
import pandas as pd
import pytest

from pcareport.stats.permutations import COUNTLESS, Shuffling
from pcareport.stats.units import Units

UNITS = Units.of(pd.Series(["b", "a", "b", None, "a", "b", None]))


def orders_of(shuffling, wanted):
    return np.concatenate(shuffling.in_batches(np.copy, wanted, 50_000, np.random.default_rng(1)))


def test_rows_without_a_label_are_units_of_their_own():
    assert UNITS.codes.tolist() == [0, 1, 0, 2, 1, 0, 3]
    assert UNITS.means(np.arange(7.0)) == pytest.approx([7 / 3, 2.5, 3, 6])
    assert UNITS.means(np.arange(7.0)[:, None], np.array([2, 3, 1, 1, 1, 1, 5.0]))[:, 0] == pytest.approx(
        [1.75, 1.75, 3, 6]
    )


def test_a_term_is_constant_only_if_no_unit_has_two_values():
    assert UNITS.hold_constant([1, 2, 1, 1, 2, 1, 2])
    assert not UNITS.hold_constant([1, 2, 1, 1, 2, 2, 2])


def test_few_orders_are_all_taken_once():
    orders = orders_of(Shuffling.within(UNITS), 999)
    assert len(orders) == len({*map(tuple, orders)} - {tuple(range(7))}) == 3 * 2 * 2 - 1
    assert (UNITS.codes[orders] == UNITS.codes).all()
    assert orders_of(Shuffling.between(UNITS), 999).shape == (23, 4)


def test_random_orders_stay_within_units_and_are_equally_likely():
    orders = Shuffling.within(UNITS).draw(6000, np.random.default_rng(1))
    assert (UNITS.codes[orders] == UNITS.codes).all()
    assert np.unique(orders, axis=0, return_counts=True)[1] == pytest.approx([500] * 12, abs=80)


def test_arrangements_are_counted():
    assert Shuffling("free", np.zeros(12, int)).distinct(np.arange(12) % 3) == 34650
    assert Shuffling.within(UNITS).distinct(np.array([0, 0, 0, 0, 1, 1, 1])) == 3 * 2
    assert Shuffling("free", np.zeros(10**6, int)).distinct() == COUNTLESS
