"""Two-step polychoric correlations, for all pairs and all resamples at once.

With ρ = sin θ, the bivariate normal distribution function at (h, k) has the smooth derivative
exp(-(h² + k² - 2hk sin θ) / (2 cos² θ)) / 2π in θ. So Newton's method starts from independence,
and each step updates the cells' probabilities by a short quadrature.
"""

import functools
import math

import numpy as np

from pcareport.arrays import Mask, Matrix, Stack, Vector
from pcareport.stats import costs
from pcareport.stats.moments import merged, ratio

_ROWS_AT_ONCE = 16_384
_CELLS_AT_ONCE = 60_000
_MOST_STEPS = 80
_SMALLEST_PROBABILITY = 1e-14
_FAR_THRESHOLD = 9.0
_BOUND = math.asin(1 - 1e-8)


def polychoric(values: Stack, weights: Stack, *, precise: bool) -> Stack:
    """The polychoric correlation matrix. Each pair, with its thresholds, comes from its complete rows.

    Good to about nine digits if `precise`, else to three, which is ample for a resample.
    A variable with one category has zeros, also on the diagonal.
    """
    tables = _cross_tables(values, weights, precise)
    *leading, variables, size, _, _ = tables.shape
    first, second = np.triu_indices(variables, 1)
    pairs = tables.swapaxes(-3, -2)[..., first, second, :, :].reshape(-1, size, size)
    step = _CELLS_AT_ONCE // size**2
    parts = (np.moveaxis(pairs[start : start + step], 0, -1) for start in range(0, len(pairs), step))
    estimates = np.concatenate([_estimates(np.ascontiguousarray(part, float), precise) for part in parts])
    margins = np.einsum("...vcvc->...vc", tables)
    correlations: Stack = np.eye(variables) * (np.count_nonzero(margins, axis=-1) > 1)[..., None]
    correlations[..., first, second] = correlations[..., second, first] = estimates.reshape(*leading, -1)
    return correlations


def cost_of_polychoric(values: Matrix) -> float:
    """To three digits, for each resample or permutation of these values."""
    rows, indicators = len(values), values.shape[1] * max(2, *map(len, categories(values)))
    counting = costs.passes(rows * indicators, 2) + costs.product(indicators, rows, indicators) / 4
    return counting + costs.passes(indicators**2, 30)


def categories(values: Matrix) -> list[Vector]:
    return [np.unique(column[~np.isnan(column)]) for column in values.T]


def _cross_tables(values: Stack, weights: Stack, precise: bool) -> Stack:
    """The cross-tables of all pairs, laid out as `… × variable × category × variable × category`."""
    found = categories(values[(0,) * (values.ndim - 2)])
    levels = np.full((len(found), max(2, *map(len, found))), np.nan)
    for row, own in zip(levels, found, strict=True):
        row[: len(own)] = own
    kind = np.float64 if precise else np.float32

    def products(rows: slice) -> Stack:
        columns = np.ascontiguousarray(values[..., rows, :].mT)
        marks = columns[..., None, :] == levels[..., None]
        indicators = marks.reshape(*marks.shape[:-3], levels.size, -1).astype(kind)
        if (weights != 1).any():
            indicators = indicators * np.sqrt(weights[..., None, rows]).astype(kind)
        return np.asarray(indicators @ indicators.mT)

    starts = range(0, values.shape[-2], _ROWS_AT_ONCE)
    tables = merged(products(slice(start, start + _ROWS_AT_ONCE)) for start in starts)
    return tables.reshape(*tables.shape[:-2], *levels.shape, *levels.shape)


def _estimates(tables: Stack, precise: bool) -> Vector:
    """The correlation of each cross-table, from tables laid out as `category × category × pair`."""
    shares = ratio(tables, tables.sum(axis=(0, 1)))
    # With no discordant rows, or no concordant ones, the likelihood rises all the way to ±1.
    rising, falling = _is_monotone(shares), _is_monotone(shares[::-1])
    estimates = 1.0 * rising - falling
    inside = ~(rising | falling)
    estimates[inside] = np.sin(_best_angles(np.ascontiguousarray(shares[..., inside]), precise))
    return estimates


def _is_monotone(shares: Stack) -> Mask:
    """Whether no row of the table starts to the left of where an earlier one ends."""
    places = np.arange(shares.shape[1], dtype=np.int8)[:, None]
    starts = np.where(shares > 0, places, len(places)).min(axis=1)
    ends = np.maximum.accumulate(((shares > 0) * places).max(axis=1))
    return np.asarray((starts[1:] >= ends[:-1]).all(axis=0))


def _best_angles(shares: Stack, precise: bool) -> Vector:
    from scipy.special import ndtri

    size, _, pairs = shares.shape
    across, down = shares.sum(axis=1), shares.sum(axis=0)
    h, k = (
        np.clip(ndtri(np.minimum(margin.cumsum(axis=0)[:-1], 1)), -_FAR_THRESHOLD, _FAR_THRESHOLD)
        for margin in (across, down)
    )
    corners, cells = ((size - 1) ** 2, pairs), (size**2, pairs)
    squares, products = (h[:, None] ** 2 + k**2).reshape(corners) / 2, (h[:, None] * k).reshape(corners)
    shares, chances = shares.reshape(cells), (across[:, None] * down).reshape(cells)
    difference = np.eye(size, size - 1) - np.eye(size, size - 1, -1)
    to_cells = np.kron(difference, difference) / (2 * np.pi)

    best, active = np.zeros(pairs), np.arange(pairs)
    angle, low, high = np.zeros(pairs), np.full(pairs, -_BOUND), np.full(pairs, _BOUND)
    for _ in range(_MOST_STEPS):
        slope, step = _newton(angle, squares, products, shares, chances, to_cells)
        low, high = np.where(slope > 0, angle, low), np.where(slope < 0, angle, high)
        step = np.where((low <= angle + step) & (angle + step <= high), step, (low + high) / 2 - angle)
        # The integrand steepens towards ±1, so steps are measured in the distance that is left.
        room = np.pi / 2 - np.abs(angle)
        step = np.clip(step, -room / 2, room / 2)
        best[active] = angle + step
        going = np.abs(step) > (1e-7 if precise else 2.5e-2) * room
        if not going.any():
            break
        if not going.all():
            active = active[going]
            angle, step, room, low, high = np.stack([angle, step, room, low, high])[:, going]
            squares, products, shares, chances = (
                x.compress(going, axis=1) for x in (squares, products, shares, chances)
            )
        nodes = 16 if precise else 2 + int(10 * np.abs(step / room).max())
        rise = merged(
            weight * _density(angle + node * step, squares, products) for node, weight in _quadrature(nodes)
        )
        chances, angle = chances + to_cells @ (rise * step), angle + step
    return best


def _newton(
    angle: Vector, squares: Matrix, products: Matrix, shares: Matrix, chances: Matrix, to_cells: Matrix
) -> tuple[Vector, Vector]:
    """The log-likelihood's slope, and Newton's step, which is infinite where it would mislead."""
    sine, cosine = np.sin(angle), np.cos(angle)
    density = _density(angle, squares, products)
    bend = density * (products * ((1 + sine**2) / cosine**3) - squares * (2 * sine / cosine**3))
    inverse = 1 / np.maximum(chances, _SMALLEST_PROBABILITY)
    first, second = (to_cells @ density) * inverse, (to_cells @ bend) * inverse
    slope = np.einsum("ij,ij->j", shares, first)
    curvature = np.einsum("ij,ij->j", shares, first * first - second)
    # An observed cell whose probability is lost to rounding means that the last step went too far.
    overshot = ((chances < _SMALLEST_PROBABILITY) & (shares > 0)).any(axis=0)
    step = np.where(overshot | (curvature <= 0), np.inf, ratio(slope, curvature))
    return np.where(overshot, -angle, slope), step


def _density(angle: Vector, squares: Matrix, products: Matrix) -> Matrix:
    exponent = products * np.sin(angle)
    exponent -= squares
    exponent /= np.cos(angle) ** 2
    return np.exp(exponent, out=exponent)


@functools.cache
def _quadrature(count: int) -> tuple[tuple[float, float], ...]:
    """Gauss-Legendre nodes and weights from 0 to 1."""
    nodes, weights = np.polynomial.legendre.leggauss(count)
    return tuple(zip((nodes + 1) / 2, weights / 2, strict=True))
