"""Which of many variables a sentence or an exhibit has room for."""

import numpy as np
import pandas as pd


def shortlist(ranked: "pd.Series[float]", most: int) -> "pd.Series[float]":
    """The first so many, or all if that leaves only one, since naming it is shorter than counting it."""
    return ranked if len(ranked) <= most + 1 else ranked.iloc[:most]


def ends(ranked: "pd.Series[float]", most: int) -> list[list[str]]:
    """The shortlists of the variables with a positive number, and of those with a negative one."""
    sides = (np.flatnonzero(np.sign(ranked.to_numpy()) == sign)[: most + 2] for sign in (1, -1))
    return [list(shortlist(ranked.iloc[side], most).index) for side in sides]


def largest(loadings: pd.DataFrame, count: int) -> list[str]:
    """The variables with the largest loadings, from each component in turn."""
    sizes = np.abs(np.nan_to_num(loadings.to_numpy()))
    # Sorting is slow for thousands of variables, and only the first of some component can be chosen.
    least = np.partition(sizes, -count, axis=0)[-count] if len(sizes) > count else 0
    hopeful = np.flatnonzero((sizes >= least).any(axis=1))
    ranks = np.argsort(np.argsort(-sizes[hopeful], axis=0, kind="stable"), axis=0)
    return list(loadings.index[hopeful[np.argsort(ranks.min(axis=1), kind="stable")[:count]]])
