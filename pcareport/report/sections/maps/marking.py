"""How the maps tell rows apart: by the colours, shapes and outlines of their groups, and by their paths."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pcareport.arrays import Matrix, Vector
from pcareport.report.figures.outlines import ellipse, hull
from pcareport.report.figures.row_maps import Category, Grouping, Marking
from pcareport.report.sections.maps import paths
from pcareport.report.study import Study, sentences
from pcareport.results import Tables
from pcareport.spec.report import MOST_COLOURS
from pcareport.text import as_people_sort

MOST_DRAWN = MOST_COLOURS
_MOST_SHAPES = 7
_MOST_OUTLINES = 8
_FEWEST_FOR_ELLIPSE = 4
_MOST_STRETCH = 2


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
    colours = Grouping(study.short([study.values.group_column])[0], drawn) if drawn else Grouping()
    if (column := _shaped_column(study)) is None:
        return Marking(colours)
    values = study.tables.row_columns[column]
    names = sorted(values.dropna().unique(), key=as_people_sort)
    shapes = [Category(name, np.flatnonzero(values == name)) for name in names]
    return Marking(colours, Grouping(study.short([column])[0], shapes))


def _shaped_column(study: Study) -> str | None:
    """The first of the further group columns that has few enough groups."""
    table = study.tables.get(Tables.row_columns)
    if table is None:
        return None
    further = table.iloc[:, 1 : len(study.spec.dataset.groups)].select_dtypes(exclude="number")
    return next((str(name) for name, values in further.items() if 1 < values.nunique() <= _MOST_SHAPES), None)


def outlined(study: Study, axes: Sequence[str], stretch: Vector) -> Marking:
    """The same with paths, centres and outlines, on axes that are stretched so."""
    kind = outlines(study)
    drawn = categories(study)
    if Tables.group_map in study.tables and len(study.groups) <= _most_outlines(study):
        drawn = drawn or [Category(name, np.zeros(0, np.intp)) for name in study.groups]
        centres = study.tables.group_map.loc[study.groups, list(axes)].to_numpy() * stretch
        # Among paths, a mean over all times would pass for one of their places.
        if Tables.path_places not in study.tables:
            drawn = [replace(each, centre=centre) for each, centre in zip(drawn, centres, strict=True)]
        if kind == "hulls":
            places = study.tables.row_map[list(axes)].to_numpy() * stretch
            drawn = [replace(each, outline=hull(places[each.members])) for each in drawn]
        elif kind == "ellipses":
            lines = _ellipses(study, axes, stretch, centres)
            drawn = [replace(each, outline=line) for each, line in zip(drawn, lines, strict=True)]
    return replace(_marking(study, drawn), paths=paths.drawn(study, axes, stretch, drawn))


def _most_outlines(study: Study) -> int:
    return MOST_DRAWN if study.spec.report.outlines in ("hulls", "ellipses") else _MOST_OUTLINES


def outlines(study: Study) -> str:
    """The kind in effect. Communities are seldom normal, paths need the room, and hulls the rows' groups."""
    kind = study.spec.report.outlines
    if kind is None and Tables.path_places in study.tables:
        return "none"
    is_community = study.spec.dataset.kind == "community"
    kind = kind or ("hulls" if is_community or _would_ellipses_dwarf_rows(study) else "ellipses")
    return "ellipses" if kind == "hulls" and not _has_members(study) else kind


def _would_ellipses_dwarf_rows(study: Study) -> bool:
    """Those of a few rows that lie far apart can stretch a map until the rows huddle in its middle."""
    axes, known = list(study.mapped_loadings.columns[:2]), study.tables.get(Tables.group_covariances, ())
    if not (_has_members(study) and f"{axes[0]}:{axes[-1]}" in known and axes[1:]):
        return False
    centres, rows = study.tables.group_map.loc[study.groups, axes], study.tables.row_map[axes].to_numpy()
    whole = np.vstack([rows, *_ellipses(study, axes, np.ones(2), centres.to_numpy())])
    return bool((np.ptp(whole, axis=0) > _MOST_STRETCH * np.ptp(rows, axis=0)).any())


def _ellipses(study: Study, axes: Sequence[str], stretch: Vector, centres: Matrix) -> list[Matrix]:
    (x, y), table = axes, study.tables.group_covariances
    both = f"{x}:{y}" if f"{x}:{y}" in table else f"{y}:{x}"
    entries = table.loc[study.groups, [f"{x}:{x}", both, both, f"{y}:{y}"]].to_numpy()
    covariances = entries.reshape(-1, 2, 2) * np.outer(stretch, stretch)
    sizes = study.tables.group_map.loc[study.groups, "n"]
    return [
        ellipse(centre, covariance) if size >= _FEWEST_FOR_ELLIPSE else np.empty((0, 2))
        for centre, covariance, size in zip(centres, covariances, sizes, strict=True)
    ]


def note(study: Study, marking: Marking) -> str:
    say, drawn = study.say, marking.colours.categories
    has_outlines = any(len(each.outline) for each in drawn)
    lacks_ellipse = outlines(study) == "ellipses" and not all(len(each.outline) for each in drawn)
    shaped = _shaped_column(study)
    return sentences(
        _meaning_of_marks(study, marking, shaped),
        say("note.unshaped", column=shaped) if shaped and study.tables.row_columns[shaped].hasnans else "",
        say("note.centres") if drawn and drawn[0].centre is not None else "",
        say(f"note.{outlines(study)}") if has_outlines else "",
        say("note.no_ellipse", fewest=_FEWEST_FOR_ELLIPSE) if has_outlines and lacks_ellipse else "",
    )


def _meaning_of_marks(study: Study, marking: Marking, shaped: str | None) -> str:
    say = study.say
    if not marking.colours.categories:
        return sentences(
            say("note.too_many_groups") if _has_members(study) else "",
            say("note.group_shapes", column=shaped) if shaped else "",
        )
    kind = "colours_and_shapes" if shaped else "colours" if _has_members(study) else "means_only"
    return say(f"note.group_{kind}", column=study.values.group_column, shaped=shaped)
