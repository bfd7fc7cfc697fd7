"""Rotates the kept components as the spec asks."""

from dataclasses import dataclass

import numpy as np

from pcareport.arrays import Indices, Mask, Matrix, Stack
from pcareport.errors import refuse
from pcareport.results import Notice, Results
from pcareport.spec.rotation import RotationSpec
from pcareport.stats import costs
from pcareport.stats import rotation_criteria as criteria
from pcareport.stats.rotation import (
    Search,
    best_rotation,
    collapsed,
    cost_of_descent,
    loadings_per_step,
    ordered_and_signed,
    promax,
    row_scales,
    varimax_as_in_r,
)

GEOMIN_DELTA = 0.01
CONFIRMATIONS = 5
FEW_STARTS = 2
NEARLY_DEPENDENT = 0.02
"""The smallest eigenvalue of Φ; two components reach it when they correlate .98."""
_RUGGED = ("bifactor", "geomin")
STARTS = costs.Budget(seconds=2.5, usual=1_000, fewest=1)
_LOADINGS_PER_RESAMPLE = 1_500


@dataclass(frozen=True)
class Rotation:
    """Arrays keep the leading axes of the unrotated loadings."""

    pattern: Stack
    """Ordered and signed."""
    phi: Stack
    """The components' correlations."""
    oblique: bool
    starts: int
    """Zero if nothing was rotated."""
    best_starts: Indices
    """How many of the starts reached the best solution."""
    converged: Mask


def rotate(
    unrotated: Stack,
    spec: RotationSpec,
    rng: np.random.Generator,
    *,
    near: Matrix | None = None,
) -> Rotation:
    """Rotates one matrix of loadings, or a stack of resamples with fewer starts each.

    `near` is the whole sample's pattern: each resample then also starts from there, and still ends at an
    optimum of its own.
    """
    *leading, variables, components = unrotated.shape
    if spec.method == "none" or components < spec.fewest_components:
        identity = np.tile(np.eye(components), (*leading, 1, 1))
        return Rotation(unrotated, identity, False, 0, np.zeros(leading, np.intp), np.ones(leading, bool))
    loadings = unrotated.reshape(-1, variables, components)
    # One unit for all resamples, since geomin's δ is measured in it.
    unit = float(np.median(row_scales(loadings, normalize=False)))
    normalize = spec.normalize or spec.method == "promax"
    scales = row_scales(loadings, normalize=True) if normalize else unit
    if spec.match_r:
        found = varimax_as_in_r(loadings / scales)
    else:
        criterion = _criterion(spec, variables, components, 1.0 if normalize else unit)
        cells, cost = _size_of_search(spec, variables, components)
        search = _resample_search(spec, cells, near) if leading else _search(spec, cells, cost)
        found = best_rotation(loadings / scales, criterion, search, rng, oblique=_searches_obliquely(spec))
    pattern, phi = found.pattern * scales, found.phi
    if spec.method == "promax":
        pattern, phi = promax(pattern, spec.power, normalize=spec.normalize)
    pattern, phi = ordered_and_signed(pattern, phi, general_first=spec.method == "bifactor")
    return Rotation(
        pattern.reshape(unrotated.shape),
        phi.reshape(*leading, components, components),
        spec.oblique,
        found.starts,
        found.best_starts.reshape(leading),
        (found.converged & ~_unusable(phi, spec)).reshape(leading),
    )


def cost_of_rotating_resample(spec: RotationSpec, variables: int, components: int) -> float:
    if spec.method == "none" or components < spec.fewest_components:
        return 0
    cells, cost = _size_of_search(spec, variables, components)
    return _resample_search(spec, cells, None).most * cost


def describe_search(rotation: Rotation, spec: RotationSpec, noun: str = "components") -> Results:
    """How the search for one rotation went, with a notice if its result is in doubt."""
    if not rotation.starts:
        return Results()
    if _unusable(rotation.phi, spec):
        remedy = "Choose another rotation" if spec.normalize else "Set normalize: true"
        message = f"under {spec.method} the {noun} collapse into each other. "
        message += f"{'Lower gamma' if spec.gamma > 0 else remedy}, or keep fewer {noun}."
        raise refuse(message, key=("rotation", "gamma" if spec.gamma > 0 else "method"))
    best, (variables, components) = int(rotation.best_starts), rotation.pattern.shape
    details = {"method": spec.method, "starts": rotation.starts, "best_starts": best}
    notices: tuple[Notice, ...] = ()
    if not rotation.converged:
        notices = (Notice("rotation_not_converged", details),)
    elif spec.method == "simplimax" and components * (components - 1) >= variables:
        # An oblique rotation can make that many loadings vanish, whichever they are.
        notices = (Notice("rotation_arbitrary", {"components": components, "variables": variables}),)
    elif best <= FEW_STARTS and best < rotation.starts / 2:
        notices = (Notice("rotation_rarely_found", details),)
    if collapsed(rotation.phi, NEARLY_DEPENDENT):
        notices += (Notice("components_nearly_dependent"),)
    values = {
        "rotation_starts": rotation.starts,
        "rotation_best_starts": best,
        "rotation_converged": bool(rotation.converged),
    }
    return Results(values=values, notices=notices)


def _unusable(phi: Stack, spec: RotationSpec) -> Mask:
    # A search that gets this far is running away. Promax is a formula, and holds until rounding takes over.
    return collapsed(phi, 1e-12) if spec.method == "promax" else collapsed(phi)


def _criterion(spec: RotationSpec, variables: int, components: int, unit: float) -> criteria.Criterion:
    """For loadings that were divided by `unit`."""
    varimax = criteria.crawford_ferguson(components, 1 / variables)
    by_method: dict[str, criteria.Criterion] = {
        "varimax": varimax,
        "quartimax": criteria.crawford_ferguson(components, 0),
        "equamax": criteria.crawford_ferguson(components, components / (2 * variables)),
        "bifactor": criteria.bifactor(components),
        "promax": varimax,
        "oblimin": criteria.oblimin(variables, components, spec.gamma),
        "geomin": criteria.geomin(GEOMIN_DELTA / unit**2),
        "simplimax": criteria.simplimax,
    }
    return by_method[spec.method]


def _searches_obliquely(spec: RotationSpec) -> bool:
    return spec.oblique and spec.method != "promax"


def _size_of_search(spec: RotationSpec, variables: int, components: int) -> tuple[int, float]:
    """The loadings that each step handles, and the cost of one start of a resample."""
    criterion = _criterion(spec, variables, components, 1)
    cost = cost_of_descent(criterion, variables, components, oblique=_searches_obliquely(spec))
    return loadings_per_step(criterion, variables, components), cost


def _search(spec: RotationSpec, loadings: int, cost: float) -> Search:
    if spec.starts != "auto":
        return Search(spec.starts, spec.starts)
    # It goes on to more digits than a resample's.
    most = STARTS.count(2 * cost)
    if spec.method == "simplimax":
        most = min(most, 800 if loadings <= 100 else 200)
    return Search(min(100 if spec.method in (*_RUGGED, "simplimax") else 30, most), most, CONFIRMATIONS)


def _resample_search(spec: RotationSpec, loadings: int, near: Matrix | None) -> Search:
    starts = 3 if spec.method == "simplimax" else 6 if spec.method in _RUGGED else 2
    starts = min(starts, max(2, _LOADINGS_PER_RESAMPLE // loadings) if spec.starts == "auto" else spec.starts)
    # The quantiles of a few hundred resamples are far less exact than this.
    return Search(starts, starts, tolerance=1e-4, near=near)
