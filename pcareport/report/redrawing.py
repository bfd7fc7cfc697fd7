"""One of a report's figures, drawn for a caller in Python."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pcareport.errors import refuse
from pcareport.report.build import build_document
from pcareport.report.document import Picture
from pcareport.report.figures.drawing import draw_on, drawn
from pcareport.report.outline import study_of
from pcareport.report.own_templates import OwnTemplates
from pcareport.report.sections.maps import marking
from pcareport.report.study import Study
from pcareport.results import Results, Tables
from pcareport.spec import Spec, load_spec
from pcareport.text import did_you_mean, shortened


def redrawn(
    spec: Spec,
    results: Results,
    templates: OwnTemplates,
    name: str,
    ax: Axes | None,
    axes: Sequence[int | str] | None,
) -> Figure:
    picture = _picture(spec, results, templates, name)
    if axes is not None:
        if picture.kind != "map":
            raise refuse(f"'{name}' is no map of two components. Leave out axes.")
        study = _on_plane(spec, results, axes)
        picture = _picture(
            study.spec,
            _with_spreads(study, name == "row_map" and marking.outlines(study) == "ellipses"),
            templates,
            name,
        )
    if ax is None:
        with drawn(replace(picture, width=spec.report.figures.points or picture.width)) as figure:
            return figure
    if not isinstance(ax, Axes):
        raise refuse(f"ax is a {type(ax).__name__}. Give one matplotlib Axes.")
    if picture.kind == "panels":
        raise refuse(f"'{name}' has several panels, so it makes its own figure. Leave out ax.")
    return draw_on(picture, ax)


def _picture(spec: Spec, results: Results, templates: OwnTemplates, name: str) -> Picture:
    """As the report shows it, or else as the full report would."""
    whole = spec.report.model_copy(update={"detail": "full", "drop": (), "sections": ()})
    for version in (spec, spec.model_copy(update={"report": whole})):
        pictures = {each.key: each.picture for each in build_document(version, results, templates).figures}
        if name in pictures:
            return pictures[name]
    hint, listed = did_you_mean(str(name), pictures), f"Its figures: {', '.join(pictures) or 'none'}."
    raise refuse(" ".join(filter(None, (f"this run has no figure '{shortened(str(name))}'.", hint, listed))))


def _on_plane(spec: Spec, results: Results, axes: Sequence[int | str]) -> Study:
    settings = spec.resolved()
    settings["report"] |= {"axes": [axes], "group_plane": False}
    study = study_of(load_spec(settings), results)
    if study.planes != list(study.spec.report.axes):
        remedy = "keep more components" if study.is_rotated else "add the plane to report.axes"
        count = study.mapped_loadings.shape[1]
        raise refuse(
            f"this run can map components 1 to {count}. Choose among them, or {remedy} and run again."
        )
    return study


def _with_spreads(study: Study, are_drawn: bool) -> Results:
    """A run stores the groups' covariances only in the planes of its report. Others follow from its rows."""
    results, stored = study.results, study.tables.get(Tables.group_covariances)
    first, second = study.mapped_loadings.columns[sorted(number - 1 for number in study.planes[0])]
    needed = [f"{first}:{first}", f"{first}:{second}", f"{second}:{second}"]
    if stored is None or not study.has_rows or set(needed) <= set(stored):
        return results
    table = stored.reindex(columns=list(dict.fromkeys([*stored, *needed])), fill_value=0.0)
    if "group" in study.tables.row_marks:
        groups = study.tables.row_marks["group"].to_numpy()
        matrices = study.tables.row_map[study.mapped_loadings.columns].groupby(groups).cov()
        for pair in table:
            one, other = str(pair).split(":")
            table[pair] = matrices[one].unstack()[other]
    # They differ if the rows have weights, or are only a sample.
    if are_drawn and not np.allclose(table[stored.columns], stored, equal_nan=True):
        raise refuse(
            "this run lacks the groups' ellipses in that plane. Add it to report.axes and run again."
        )
    return replace(results, tables={**results.tables, "group_covariances": table.fillna(0)})
