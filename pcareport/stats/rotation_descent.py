"""Gradient projection from many starts at once, for every criterion, orthogonal or oblique.

It is GPArotation's descent with two changes that leave the minima alone. Each pair of components moves
in proportion to its own curvature, so that small components converge beside large ones; and step lengths
are Barzilai and Borwein's, which need one evaluation per step and far fewer steps.
"""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from pcareport.arrays import Indices, Mask, Stack, Vector
from pcareport.stats.rotation_criteria import Surface
from pcareport.workers.threads import in_threads

MOST_STEPS = 2000
_LONGEST_MOVE = 0.9  # below 1, so that a move can always be inverted
_REMEMBERED = 8  # a step may rise, but not above this many values before it
_ROUNDING = 1e-14
_CELLS_AT_ONCE = 2**16  # the working arrays stay in the processor's cache
_COLLAPSED = 1e8


@dataclass(frozen=True)
class Minima:
    loadings: Stack
    """Problems by components by variables."""
    phi: Stack
    value: Vector
    converged: Mask


@dataclass
class _Position:
    loadings: Stack
    phi: Stack
    value: Vector
    gradient: Stack
    """With respect to adding some of the column's component to the row's, within the constraints."""
    curvature: Stack

    def only(self, chosen: Mask) -> Self:
        return type(self)(*(array[chosen] for array in vars(self).values()))

    def restore(self, earlier: Self, chosen: Mask) -> None:
        for name, array in vars(self).items():
            array[chosen] = getattr(earlier, name)[chosen]


def descend(starts: Stack, problems: Indices, surface: Surface, *, oblique: bool, tolerance: float) -> Minima:
    """The local minimum below each start: loadings of uncorrelated components, with rows of length up to 1.

    `problems` says whose start each is. `tolerance` is about the angle, in radians, that is left to turn.
    """
    size = max(1, _CELLS_AT_ONCE // starts[0].size)
    chunks = (slice(first, first + size) for first in range(0, len(starts), size))
    calls = (partial(_descend, starts[at], problems[at], surface, oblique, tolerance) for at in chunks)
    parts = [vars(found).values() for found in in_threads(calls)]
    return Minima(*map(np.concatenate, zip(*parts, strict=True)))


def cayley(skew: Stack) -> Stack:
    """The orthogonal matrix that is `I + skew` to first order."""
    identity = np.eye(skew.shape[-1])
    return np.asarray(2 * np.linalg.inv(identity - skew / 2) - identity)


def _descend(starts: Stack, problems: Indices, surface: Surface, oblique: bool, tolerance: float) -> Minima:
    count, components, _ = starts.shape
    here = _evaluate(starts, np.tile(np.eye(components), (count, 1, 1)), problems, surface, oblique)
    found = Minima(starts.copy(), here.phi.copy(), here.value.copy(), np.zeros(count, bool))
    running = np.arange(count)
    length = np.full(count, 0.5)
    recent = np.tile(here.value, (_REMEMBERED, 1))
    for step in range(MOST_STEPS + 1):
        direction = here.gradient / here.curvature
        distance = np.sqrt(_inner(direction, direction))
        converged = distance < tolerance
        done = converged | (length < _ROUNDING) | (step == MOST_STEPS)
        if oblique:
            done |= _inner(here.loadings, here.loadings) > _COLLAPSED * starts.shape[2]
        if done.any():
            ended = running[done]
            found.loadings[ended], found.phi[ended] = here.loadings[done], here.phi[done]
            found.value[ended], found.converged[ended] = here.value[done], converged[done]
            if done.all():
                break
            here, recent = here.only(~done), recent[:, ~done]
            running, length = running[~done], length[~done]
            direction, distance = direction[~done], distance[~done]
        length = np.minimum(length, _LONGEST_MOVE / distance)
        moved = _moved(here, -length[:, None, None] * direction, oblique)
        there = _evaluate(*moved, problems[running], surface, oblique)
        slope = _inner(direction, here.gradient)
        ceiling = recent.max(axis=0)
        failed = there.value > ceiling - 1e-4 * length * slope + _ROUNDING * (1 + np.abs(ceiling))
        length *= np.where(failed, 0.25, _growth(here, there, direction, slope, short=step % 2 == 1))
        if failed.any():
            there.restore(here, failed)
        here = there
        recent[step % _REMEMBERED] = here.value
    return found


def _evaluate(loadings: Stack, phi: Stack, problems: Indices, surface: Surface, oblique: bool) -> _Position:
    value, gradient, curvature = surface(loadings, problems)
    curvature = np.abs(curvature)
    if oblique:
        # Keeping a component's variance at 1 rescales it, which takes back part of the gain.
        own = np.diagonal(gradient, axis1=1, axis2=2)[:, None, :]
        gradient = (gradient - own * phi) * (1 - np.eye(phi.shape[1]))
        curvature += np.abs(own)
    else:
        gradient = gradient - gradient.mT
        curvature = curvature + curvature.mT
    return _Position(loadings, phi, value, gradient, curvature + 1e-60)


def _moved(here: _Position, move: Stack, oblique: bool) -> tuple[Stack, Stack]:
    if not oblique:
        return cayley(move) @ here.loadings, here.phi
    mixing = np.eye(move.shape[1]) + move
    inverse = np.linalg.inv(mixing)
    covariance = inverse.mT @ here.phi @ inverse
    spread = np.sqrt(np.diagonal(covariance, axis1=1, axis2=2))[:, :, None]
    return (spread * mixing) @ here.loadings, covariance / spread / spread.mT


def _growth(here: _Position, there: _Position, direction: Stack, slope: Vector, *, short: bool) -> Vector:
    """The next step's length relative to the last: Barzilai and Borwein's long and short estimate in turn."""
    change = here.gradient - there.gradient
    bend = _inner(direction, change)
    above, below = (bend, _inner(change, change / here.curvature)) if short else (slope, bend)
    return np.asarray(np.divide(above, below, out=np.full_like(bend, 4.0), where=(bend > 0) & (below > 0)))


def _inner(first: Stack, second: Stack) -> Vector:
    return np.asarray(np.einsum("bij,bij->b", first, second))
