"""The variables in the plane of two components, each plane followed by its rows."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.component_study import ComponentStudy, sphericity_p
from pcareport.report.document import Block, Figure, Paragraph, Table, column
from pcareport.report.figures.maps import Points, variable_map
from pcareport.report.sections.maps import group_plane, rows
from pcareport.report.sections.maps.plane import Plane, planes
from pcareport.report.study import sentences
from pcareport.results import Tables

_PAIRS_PER_KIND = 3
_ALIGNED_UP_TO = 45
_OPPOSED_FROM = 135
# An arrow that shows less of its variable's variance points nowhere in particular.
_WELL_SHOWN = 0.25
_CONFIRMING = 0.3


def blocks(study: ComponentStudy) -> Iterator[Block]:
    for plane in planes(study):
        yield from plane.heading()
        has_arrows = study.detail.shows("variable_map") or study.detail.is_full
        with_row_map = study.has_rows and study.detail.shows("row_map", _is_row_map_notable(plane))
        if has_arrows or with_row_map or (study.has_rows and rows.has_biplot(study)):
            yield Paragraph(_introduction(plane, has_arrows))
        if has_arrows:
            yield _variables(plane)
        pairs = _pairs(plane) if _has_pairs(plane) else pd.DataFrame()
        if len(pairs):
            yield Paragraph(_pairs_text(study, pairs))
            yield _pairs_table(study, pairs)
        if study.has_rows:
            yield from rows.blocks(plane, with_row_map=with_row_map)


def _is_row_map_notable(plane: Plane[ComponentStudy]) -> bool:
    """The plane of the groups takes the place of the first two components, unless the author chose planes.

    In omics, readers look for the first two in any case, to see whether a batch or an outlier rules them.
    """
    study = plane.study
    is_replaced = study.planes == [(1, 2)] and study.kind != "omics" and group_plane.chosen(study) is not None
    return rows.is_worth_showing(plane) and not is_replaced


def _has_pairs(plane: Plane[ComponentStudy]) -> bool:
    study = plane.study
    return (
        plane.is_first
        and study.detail.shows("pairs")
        and study.is_interpretable
        and max(plane.numbers) <= study.kept
        and not study.is_spectrum
    )


def _introduction(plane: Plane[ComponentStudy], has_arrows: bool) -> str:
    study, say = plane.study, plane.study.say
    share = sum(map(study.share, plane.axes))
    details = {**plane.names, "share": share, "figure": plane.key("variable_map")}
    if not study.is_interpretable:
        is_correlated = sphericity_p(study.values, 1) < 0.001
        return sentences(say("maps.inspection", **details), "" if is_correlated else say("maps.chance"))
    not_kept = [axis for axis in plane.axes if axis not in study.components]
    return sentences(
        say("maps.rotated" if study.is_rotated else "maps.plane", **details),
        say("maps.not_kept", axes=not_kept) if not_kept else "",
        plane.obliqueness(),
        say("maps.arrows") if has_arrows and plane.is_first else "",
        _best_shown(plane) if has_arrows and not study.is_spectrum else "",
    )


def _shares_shown(plane: Plane[ComponentStudy]) -> "pd.Series[float]":
    """Of each variable's variance; its R² on the two components, which is FactoMineR's cos²."""
    study = plane.study
    correlations = study.rescaled(study.tables.get(Tables.structure, study.mapped_loadings))[plane.axes]
    phi = study.tables.component_correlations.loc[plane.axes, plane.axes] if study.is_oblique else np.eye(2)
    explained = np.vecdot(correlations.to_numpy(), correlations.to_numpy() @ np.linalg.inv(phi))
    return pd.Series(np.minimum(explained, 1), correlations.index, float)


def _best_shown(plane: Plane[ComponentStudy]) -> str:
    shares = _shares_shown(plane)
    if shares.min() > 1 - 1e-9:
        return plane.study.say("maps.all_shown")
    best, worst = str(shares.idxmax()), str(shares.idxmin())
    return plane.study.say("maps.best_shown", best=best, most=shares[best], worst=worst, least=shares[worst])


def _variables(plane: Plane[ComponentStudy]) -> Figure:
    study, say, shown = plane.study, plane.study.say, plane.loadings
    total = (study.mapped_loadings[plane.axes].to_numpy() ** 2).sum()
    # Only correlations with uncorrelated axes are bounded by a circle.
    are_correlations = study.is_standardized and not study.is_oblique
    extra = plane.supplementary() if are_correlations else Points()
    picture = variable_map(
        plane.arrows(shown),
        (shown.to_numpy() ** 2).sum(axis=1) / total,
        extra,
        circle=are_correlations,
        titles=plane.titles,
        scale_title=say("head.contribution"),
        language=say,
    )
    kind = "circle" if are_correlations else "pattern_arrows" if study.is_standardized else "raw_arrows"
    return plane.figure(
        "variable_map",
        picture,
        say(f"note.{kind}"),
        say("note.contribution_colour"),
        say("note.supplementary_arrows") if extra.names else "",
        study.only_in_plane(len(shown)),
    )


def _pairs(plane: Plane[ComponentStudy]) -> pd.DataFrame:
    """The most aligned and most opposed arrows, with the correlations that they suggest or belie."""
    known = plane.study.tables.get(Tables.correlations, plane.study.correlations)
    drawn = plane.loadings
    arrows = drawn[(_shares_shown(plane)[drawn.index] >= _WELL_SHOWN) & drawn.index.isin(known.index)]
    directions = np.arctan2(arrows.iloc[:, 1].to_numpy(), arrows.iloc[:, 0].to_numpy())
    one, other = np.triu_indices(len(arrows), 1)
    pairs = pd.DataFrame(
        {
            "one": arrows.index[one],
            "other": arrows.index[other],
            "angle": np.degrees(np.arccos(np.cos(directions[one] - directions[other]))),
            "r": known.loc[arrows.index, arrows.index].to_numpy()[one, other],
        }
    ).sort_values("angle", kind="stable")
    aligned = pairs[pairs["angle"] <= _ALIGNED_UP_TO].head(_PAIRS_PER_KIND).assign(kind="aligned")
    opposed = pairs[pairs["angle"] >= _OPPOSED_FROM][::-1].head(_PAIRS_PER_KIND).assign(kind="opposed")
    chosen = pd.concat([aligned, opposed])
    return chosen.assign(confirmed=chosen["r"] * np.where(chosen["kind"] == "aligned", 1, -1) >= _CONFIRMING)


def _pairs_text(study: ComponentStudy, pairs: pd.DataFrame) -> str:
    firsts = pairs.drop_duplicates("kind").to_dict("records")
    findings = (
        study.say(
            f"maps.{pair['kind']}.{'confirmed' if pair['confirmed'] else 'belied'}",
            one=pair["one"],
            other=pair["other"],
            r=pair["r"],
        )
        for pair in firsts
    )
    return sentences(study.say("maps.pairs"), *findings)


def _pairs_table(study: ComponentStudy, pairs: pd.DataFrame) -> Table:
    say = study.say
    names = zip(study.short(pairs["one"]), study.short(pairs["other"]), strict=True)
    columns = [
        column(say("head.pair"), [say.list(pair) for pair in names]),
        column(say("head.arrows"), [say(f"maps.{kind}.name") for kind in pairs["kind"]]),
        *study.columns(pairs, angle="count", r="r"),
        column(
            say("head.confirmed"), [say("word.yes" if each else "word.no") for each in pairs["confirmed"]]
        ),
    ]
    return study.table("pairs", columns, say("note.pairs", shown=_WELL_SHOWN, confirming=_CONFIRMING))
