"""Choices that mathematics leaves open, each made in one place."""

import zlib

import numpy as np

from pcareport.arrays import Mask, Stack, Vector

_TIE = 1e-8


def column_signs(loadings: Stack) -> Stack:
    """Per column of each matrix, the ±1 that makes its sum positive, or else its largest entry."""
    size = np.abs(loadings)
    sums = loadings.sum(axis=-2)
    is_clear = np.abs(sums) > _TIE * size.sum(axis=-2)
    if is_clear.all():
        return np.asarray(np.sign(sums))
    first_largest = np.argmax(size >= size.max(axis=-2, keepdims=True) * (1 - _TIE), axis=-2)
    largest = np.take_along_axis(loadings, first_largest[..., None, :], axis=-2)[..., 0, :]
    return np.where(np.where(is_clear, sums, largest) < 0, -1.0, 1.0)


def most_separating(eta2: Vector) -> tuple[int, int] | None:
    """The numbers, from 1, of the two axes with the largest η². None unless there are more than two."""
    if len(eta2) < 3:
        return None
    across, up = sorted(np.argsort(-np.nan_to_num(eta2), kind="stable")[:2].tolist())
    return across + 1, up + 1


def is_constant(lowest: Stack, highest: Stack) -> Mask:
    """Whether a range is mere rounding, relative to the values' own magnitude."""
    magnitude = np.maximum(np.abs(lowest), np.abs(highest))
    return np.asarray(highest - lowest <= 16 * np.finfo(float).eps * magnitude)


def random_stream(seed: int, step: str) -> np.random.Generator:
    """The step's own stream, so that adding or dropping another step leaves its draws alone."""
    return np.random.default_rng([seed, zlib.crc32(step.encode())])
