"""How terms are shuffled to test them, so that units stay what they are.

A column that is constant within units moves from unit to unit, and any other within its unit. In an
interaction of both kinds, such as dose and time, only the dose moves if time is accounted for. Whole time
courses are then compared, and their rows may be correlated in any way.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from pcareport.analysis.design.model import DesignModel
from pcareport.arrays import Indices, Matrix, Stack, Vector
from pcareport.data.dataset import TermColumns
from pcareport.stats.linear_model import ALIASED, basis_of, weighted_basis
from pcareport.stats.permanova import Hypothesis, Nuisance, unit_directions
from pcareport.stats.permutations import COUNTLESS, Orders, Shuffling

Scheme = Literal["free", "within", "between", "courses", "both"]
"""`courses` compares the units' changes, and `both` shuffles the units and the rows within them."""


@dataclass(frozen=True)
class ShuffledTerms:
    hypothesis: Hypothesis
    scheme: Scheme
    arrangements: int
    """In how many ways that differ for the test the terms can be assigned."""


@dataclass(frozen=True)
class _Product:
    """The products of some vectors over the units with some over the rows. Either kind may be absent."""

    of_units: Matrix | None = None
    of_rows: Matrix | None = None
    rows_move: bool = True


def shuffled_terms(
    model: DesignModel,
    masses: Vector,
    terms: Sequence[TermColumns],
    beside: Sequence[TermColumns],
    given: Matrix,
) -> ShuffledTerms:
    """`given` is the weighted basis of the terms `beside`, and of whatever else is removed first."""
    units, nuisance = model.units, Nuisance(masses, given)
    names = dict.fromkeys(name for term in (*terms, *beside) for name in term)
    constant = {name for name in names if units and units.hold_constant(model.cells([name]))}
    by_varying: dict[frozenset[str], list[TermColumns]] = {}
    for term in terms:
        by_varying.setdefault(frozenset(term) - constant, []).append(term)

    def is_given(columns: TermColumns) -> bool:
        return not weighted_basis(model.matrix([columns]), masses, given).shape[1]

    def fixed_parts(own: Sequence[TermColumns]) -> list[TermColumns]:
        return [part for term in own if (part := tuple(name for name in term if name in constant))]

    if units and all(map(is_given, fixed_parts(terms))):
        nuisance = nuisance.and_units(units)
    products, moving = [], list[str]()
    for varying, own in by_varying.items():
        if parts := fixed_parts(own):
            others = tuple(sorted(varying))
            rows_move = bool(others) and not is_given(others)
            partners = fixed_parts([term for term in beside if frozenset(term) - constant == varying])
            of_units = _over_units(model, masses, parts, None if rows_move else partners)
            of_rows = _of_like_size(model.part(others, own[0]).T) if others else None
            products.append(_Product(of_units, of_rows, rows_move))
            moving += [*(name for part in parts for name in part), *(others if rows_move else ())]
    if plain := [term for term in terms if not constant & set(term)]:
        residuals = nuisance.remove(weighted_basis(model.matrix(plain), masses, given).T)
        products.append(_Product(of_rows=_of_like_size(_spanning(residuals) / nuisance.roots)))
        moving += [name for term in plain for name in term]
    between, within = ([name for name in moving if (name in constant) == kind] for kind in (True, False))
    return _assembled(model, nuisance, products, between, within, len(terms) == 1)


def _over_units(
    model: DesignModel, masses: Vector, parts: Sequence[TermColumns], partners: Sequence[TermColumns] | None
) -> Matrix:
    """The units' residuals on the partners and the intercept; without partners, a basis that keeps that."""
    assert model.units
    first, sums = model.units.first_rows, model.units.sums(masses)
    given = None if partners is None else weighted_basis(model.matrix(partners)[first], sums)
    return _of_like_size(weighted_basis(model.matrix(parts)[first], sums, given).T / np.sqrt(sums))


def _spanning(vectors: Matrix) -> Matrix:
    """Orthonormal vectors for what is left of orthonormal ones."""
    left = vectors[np.linalg.norm(vectors, axis=1) > ALIASED].T
    return basis_of(left, left[:, :0]).T


def _of_like_size(vectors: Matrix) -> Matrix:
    size = np.sqrt(np.square(vectors).mean()) if vectors.any() else 1
    return np.ascontiguousarray(vectors / size)


def _assembled(
    model: DesignModel,
    nuisance: Nuisance,
    products: Sequence[_Product],
    between: Sequence[str],
    within: Sequence[str],
    is_one_term: bool,
) -> ShuffledTerms:
    """One order holds that of the units, if they move, and then that of the rows, if they do."""
    units = model.units
    codes = units.codes if units else np.zeros(model.rows, np.intp)
    count = units.count if units and between else 0
    strata = np.concatenate([np.zeros(count, np.intp), codes + 1 if within else codes[:0]])

    def predictors(orders: Orders) -> Stack:
        of_units, of_rows = orders[:, codes] if count else orders, orders[:, count:] - count
        blocks = []
        for product in products:
            factors = [] if product.of_units is None else [_taken(product.of_units, of_units)]
            if product.of_rows is not None:
                factors.append(
                    _taken(product.of_rows, of_rows) if product.rows_move else product.of_rows[None]
                )
            crossed = factors[0] if len(factors) == 1 else factors[0][:, :, None] * factors[1][:, None]
            blocks.append(crossed.reshape(len(orders), math.prod(crossed.shape[1:-1]), model.rows))
        return blocks[0] if len(blocks) == 1 else np.concatenate(blocks, axis=1)

    is_between = all(product.of_rows is None for product in products)
    scheme: Scheme = "free"
    if units and between:
        scheme = "between" if is_between else "both" if within else "courses"
    elif units:
        scheme = "within"
    shuffling = Shuffling("between" if between else "within" if units else "free", strata)
    errors_by = unit_directions(units, nuisance.masses) if units and is_between else None
    first = units.first_rows[:count] if units else codes[:0]
    levels = np.concatenate([model.cells(between)[first], model.cells(within)[: len(strata) - count]])
    are_names = is_one_term and scheme != "both" and not model.numeric.keys() & {*between, *within}
    arrangements = shuffling.distinct(levels)
    if are_names and arrangements < COUNTLESS:
        arrangements = max(1, arrangements // _renamings(levels, strata))
    return ShuffledTerms(Hypothesis(nuisance, shuffling, predictors, errors_by), scheme, arrangements)


def _taken(vectors: Matrix, orders: Orders) -> Stack:
    return vectors.take(orders, axis=1).swapaxes(0, 1)


def _renamings(levels: Indices, strata: Indices) -> int:
    """Levels with the same count in every stratum can swap their names without changing any test."""
    counts = np.zeros((levels.max() + 1, strata.max() + 1), np.intp)
    np.add.at(counts, (levels, strata), 1)
    return math.prod(map(math.factorial, np.unique(counts, axis=0, return_counts=True)[1]))
