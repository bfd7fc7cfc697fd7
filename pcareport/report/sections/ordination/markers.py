"""What the axes of CA, DCA, RDA and CCA mean: the variables and the terms that mark them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Column, Paragraph, Table, column
from pcareport.report.markup import set_off
from pcareport.report.sections.maps import gradient
from pcareport.report.sections.ordination import summary
from pcareport.report.sections.ordination.eigenaxes import EigenStudy
from pcareport.report.study import ALPHA, LEADING_IN_TABLES, sentences
from pcareport.results import Tables

_MOST_NAMED, _MOST_AXES, _MOST_LINES = 3, 4, 40
_FEWEST_LINES = 15
_MOST_TERMS = 2


def meanings(study: EigenStudy, axes: list[str]) -> list[str]:
    texts = [gradient.meaning(study, brief=True)] if set(study.bends) & set(study.components) else []
    first_bend = study.bends[:1]
    if texts and (terms := _terms(study, first_bend[0])):
        texts = [sentences(texts[0], terms)]
    return texts + [_meaning(study, axis) for axis in axes if axis not in study.bends]


def _meaning(study: EigenStudy, axis: str) -> str:
    return sentences(_ends(study, axis), _terms(study, axis), _doubt(study, axis))


def _beyond_summary(study: EigenStudy, axes: list[str]) -> list[str]:
    """What the summary has not said: the rest about a gradient, and the axes that it had no room for."""
    told = study.components[: summary.MOST_AXES] if study.has_section("summary") else []
    texts = []
    if set(study.bends) & set(study.components):
        terms = "" if told else _terms(study, study.bends[0])
        texts.append(sentences(gradient.meaning(study, brief=False), terms))
    return texts + [_meaning(study, axis) for axis in axes if axis not in (*told, *study.bends)]


def _ends(study: EigenStudy, axis: str) -> str:
    low, high = study.named(axis, study.most_named)
    kind = "both" if low and high else "low" if low else "high"
    is_free = study.constrained_axes and axis not in study.constrained_axes
    return sentences(
        study.say(
            f"eigenaxes.ends.{study.geometry}.{kind}", axis=study.names.introduced(axis), low=low, high=high
        ),
        study.say("eigenaxes.free") if is_free else "",
    )


def _doubt(study: EigenStudy, axis: str) -> str:
    """The summary would otherwise interpret an axis that its test does not support."""
    chances = dict(
        zip(study.constrained_axes, study.tables.get(Tables.design_axes, {"p": ()})["p"], strict=False)
    )
    is_doubtful = chances.get(axis, 0) >= ALPHA
    return study.say("eigenaxes.doubt", axis=study.names.called(axis), p=chances[axis]) if is_doubtful else ""


def _terms(study: EigenStudy, axis: str) -> str:
    if study.constrained_axes and axis not in study.constrained_axes:
        return ""
    return sentences(_numeric_terms(study, axis), _levels(study, axis))


def _numeric_terms(study: EigenStudy, axis: str) -> str:
    if (table := study.tables.get(Tables.term_coordinates)) is None:
        return ""
    own = table[axis].sort_values(key=abs, ascending=False, kind="stable")
    strong = own[own.abs() >= study.spec.report.salient]
    rising, falling = (
        study.listed(side, _MOST_NAMED, "with_more") for side in (strong[strong > 0], strong[strong < 0])
    )
    kind = "both" if rising and falling else "rising" if rising else "falling"
    return (
        study.say(f"eigenaxes.follows.{kind}", axis=study.names.called(axis), rising=rising, falling=falling)
        if len(strong)
        else ""
    )


def _levels(study: EigenStudy, axis: str) -> str:
    """Of the terms whose levels lie far apart on the axis, the widest first."""
    if (table := study.tables.get(Tables.level_coordinates)) is None:
        return ""
    place = list(study.mapped_loadings.columns).index(axis)
    squares = table["n"] * (table[axis] - study.centre[place]) ** 2 / study.values.rows
    between = squares.groupby(table["term"], sort=False).sum()
    wide = between[np.sqrt(between) >= study.spec.report.salient * study.spreads[place]]
    places = {
        term: table[table["term"] == term].set_index("level")[axis]
        for term in wide.nlargest(_MOST_TERMS).index
    }
    return sentences(
        *(
            study.say(
                "eigenaxes.levels",
                term=term,
                axis=study.names.called(axis),
                low=own.idxmin(),
                high=own.idxmax(),
            )
            for term, own in places.items()
        )
    )


def blocks(study: EigenStudy) -> Iterator[Block]:
    say, axes = study.say, study.components[: study.most(_MOST_AXES)]
    terms = _terms_table(study, axes)
    yield Paragraph(sentences(say("eigenaxes.markers"), say("eigenaxes.term_table") if terms else ""))
    yield from map(Paragraph, _beyond_summary(study, axes))
    yield _variables_table(study, axes)
    if terms:
        yield terms


def _scaling_note(study: EigenStudy) -> str:
    return study.say("eigenaxes.not_as_drawn") if study.scaling == "2" else ""


def _by_axis(study: EigenStudy, table: pd.DataFrame, group: str) -> list[Column]:
    return [
        column(study.names.head(axis), table[axis], "number", group=group) for axis in map(str, table.columns)
    ]


def _variables_table(study: EigenStudy, axes: list[str]) -> Table:
    say, tables, roots = study.say, study.tables, study.mapped_loadings[axes]
    marking = int(((roots**2).max(axis=1) * len(roots) > 1).sum())
    count = min(max(marking, _FEWEST_LINES, len(study.named_on(axes, study.most_named))), LEADING_IN_TABLES)
    has_all = study.detail.is_full or study.is_for_download
    names = study.leading(len(study.tabulated) if has_all else count, roots)
    places = tables.variable_coordinates.loc[names, axes].sort_values(axes[0], kind="stable")
    shares = tables.variable_contributions.loc[places.index, axes] / 100
    columns = [
        study.variable_column(places.index),
        *_by_axis(study, places, say("eigenaxes.coordinate")),
        *(
            column(
                study.names.head(axis),
                shares[axis],
                "percent",
                strong=shares[axis] * len(roots) > 1,
                group=say("head.contribution"),
            )
            for axis in axes
        ),
    ]
    if has_fit := Tables.variable_cos2 in tables:
        fits = tables.variable_cos2.loc[places.index, axes].sum(axis=1)
        columns.append(column(say("eigenaxes.fit"), fits, "percent"))
    return study.table(
        "variable_coordinates",
        columns,
        study.names.heads_note(),
        say("eigenaxes.contributions"),
        _scaling_note(study),
        say("eigenaxes.fit_note", total=study.geometry) if has_fit else "",
        study.only(len(names)),
        study.only_first(len(axes)),
    )


def _terms_table(study: EigenStudy, axes: list[str]) -> Table | None:
    say, tables = study.say, study.tables
    axes = [axis for axis in axes if axis in (study.constrained_axes or axes)]
    numeric, levels = tables.get(Tables.term_coordinates), tables.get(Tables.level_coordinates)
    labels, parts, notes = list[str](), [], []
    if numeric is not None:
        labels += study.full(numeric.index)
        parts.append(numeric[axes])
        notes.append(
            say("eigenaxes.correlations_fitted" if study.constrained_axes else "eigenaxes.correlations")
        )
    if levels is not None and len(levels) <= study.most(_MOST_LINES):
        labels += [
            f"{set_off(term)}: {set_off(level)}"
            for term, level in zip(study.full(levels["term"]), levels["level"], strict=True)
        ]
        parts.append(levels[axes])
        notes.append(say("eigenaxes.centroids"))
    if not parts:
        return None
    columns = [column(say("eigenaxes.term"), labels), *_by_axis(study, pd.concat(parts), "")]
    return study.table(
        "term_coordinates",
        columns,
        study.names.heads_note(),
        *notes,
        _scaling_note(study) if levels is not None else "",
    )
