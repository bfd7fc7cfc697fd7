"""How the maps tell rows apart: by the colours, shapes and outlines of their groups."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pcareport.arrays import Matrix, Vector
from pcareport.report.figures.maps import CIRCLE
from pcareport.report.figures.row_maps import Category, Grouping, Marking
from pcareport.report.study import Study, sentences
from pcareport.results import Tables

MOST_DRAWN = 20
_MOST_OUTLINES = 8
_FEWEST_FOR_ELLIPSE = 4
# The squared radius that holds 95% of a bivariate normal distribution.
_COVERAGE = -2 * np.log(0.05)


def categories(study: Study) -> list[Category]:
    """The groups as a map draws them."""
    if not _has_members(study) or len(study.groups) > MOST_DRAWN:
        return []
    membership = study.tables.row_marks["group"]
    return [Category(name, np.flatnonzero(membership == name)) for name in study.groups]


def _has_members(study: Study) -> bool:
    """A run that keeps no data does not store which group a row is in."""
    return Tables.group_map in study.tables and "group" in study.tables.row_marks


def plain(study: Study) -> Marking:
    """Colours and shapes alone, for maps that are full of other things."""
    return _marking(study, categories(study))


def _marking(study: Study, drawn: Sequence[Category]) -> Marking:
    return Marking(Grouping(study.short([study.values.group_column])[0], drawn)) if drawn else Marking()


def outlined(study: Study, axes: Sequence[str], stretch: Vector) -> Marking:
    """The same with centres and outlines, on axes that are stretched so."""
    drawn = categories(study)
    if Tables.group_map not in study.tables or len(study.groups) > _MOST_OUTLINES:
        return plain(study)
    drawn = drawn or [Category(name, np.zeros(0, np.intp)) for name in study.groups]
    x, y = axes
    both = f"{x}:{y}" if f"{x}:{y}" in study.tables.group_covariances else f"{y}:{x}"
    entries = study.tables.group_covariances.loc[study.groups, [f"{x}:{x}", both, both, f"{y}:{y}"]]
    covariances = entries.to_numpy().reshape(-1, 2, 2) * np.outer(stretch, stretch)
    table = study.tables.group_map.loc[study.groups]
    centres, sizes = table[[x, y]].to_numpy() * stretch, table["n"]
    drawn = [
        replace(each, centre=centre, outline=_ellipse(centre, covariance))
        if size >= _FEWEST_FOR_ELLIPSE
        else replace(each, centre=centre)
        for each, centre, covariance, size in zip(drawn, centres, covariances, sizes, strict=True)
    ]
    return _marking(study, drawn)


def _ellipse(centre: Vector, covariance: Matrix) -> Matrix:
    variances, axes = np.linalg.eigh(covariance)
    return np.asarray(centre + CIRCLE * np.sqrt(_COVERAGE * variances.clip(0)) @ axes.T)


def note(study: Study, marking: Marking) -> str:
    drawn = marking.colours.categories
    if Tables.group_map not in study.tables:
        return ""
    if not drawn:
        return study.say("note.too_many_groups") if _has_members(study) else ""
    has_ellipses = any(len(each.outline) for each in drawn)
    return sentences(
        study.say(
            "note.group_colours" if _has_members(study) else "note.group_means_only",
            column=study.values.group_column,
        ),
        study.say("note.centres") if drawn[0].centre is not None else "",
        study.say("note.ellipses", fewest=_FEWEST_FOR_ELLIPSE) if has_ellipses else "",
    )
