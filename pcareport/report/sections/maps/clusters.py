"""Clusters of rows, called real only where they are."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Figure, Paragraph, Table, column
from pcareport.report.figures.cluster_map import Strip, cluster_map
from pcareport.report.figures.row_maps import Category, Grouping, Marking
from pcareport.report.markup import set_off
from pcareport.report.sections.maps import marking
from pcareport.report.sections.maps.plane import planes
from pcareport.report.study import Study, sentences
from pcareport.results import Tables, Values

# In standard deviations from the overall mean.
_MARKING = 0.5
_MOST_MARKS = 3
_MOST_CROSSED = 40
_CLOSE_AGREEMENT, _SOME_AGREEMENT = 0.65, 0.2


def blocks(study: Study) -> Iterator[Block]:
    if Tables.cluster_summary not in study.tables:
        return
    # A run that keeps no data has no heat map, since that shows each row's values.
    say, has_heat_map = study.say, Tables.cluster_heatmap in study.tables
    yield Paragraph(
        sentences(
            method(study), finding(study), say("clusters.exhibits" if has_heat_map else "clusters.table")
        )
    )
    if has_heat_map:
        yield _heat_map(study)
    yield _summary(study)
    if study.has_rows and study.planes and study.values.clusters <= marking.MOST_DRAWN:
        membership = study.tables.row_marks["cluster"].to_numpy()
        categories = [
            Category(name, np.flatnonzero(membership == number)) for number, name in _names(study).items()
        ]
        yield Paragraph(say("clusters.biplot"))
        yield from (
            plane.biplot("cluster_biplot", Marking(Grouping("", categories))) for plane in planes(study)
        )
    if Tables.cluster_groups in study.tables and Values.cluster_agreement in study.values:
        yield from _against_groups(study)


def method(study: Study) -> str:
    assert study.spec.clusters
    settings = study.spec.clusters
    return sentences(
        study.say("clusters.method", linkage=settings.linkage),
        study.say("clusters.count_chosen" if settings.count == "auto" else "clusters.count_given"),
    )


def finding(study: Study) -> str:
    verdict = study.values.get(Values.cluster_verdict)
    return study.say(f"clusters.{verdict}", **study.values) if verdict else ""


def clear_finding(study: Study) -> str:
    """The summary's sentence on clear clusters. Any other verdict is a notice, which it shows anyway."""
    return finding(study) if study.values.get(Values.cluster_verdict) == "clear" else ""


def _names(study: Study) -> dict[int, str]:
    return {
        number: study.say("clusters.name", number=number) for number in range(1, study.values.clusters + 1)
    }


def _heat_map(study: Study) -> Figure:
    say, marks, heat = study.say, study.tables.row_marks, study.tables.cluster_heatmap
    leaves = marks["leaf"].to_numpy(int)
    ordered = marks.iloc[np.argsort(leaves)]
    codes, names = ordered["cluster"].to_numpy(int) - 1, list(_names(study).values())
    if is_crowded := len(names) > marking.MOST_DRAWN:
        # The rows of a cluster lie together in the tree, so two colours in turn show where each ends.
        codes, names = pd.factorize(codes)[0] % 2, []
    strips = [Strip(say("head.cluster"), codes, names)]
    if drawn := [each.name for each in marking.categories(study)]:
        codes = pd.Index(drawn).get_indexer(pd.Index(ordered["group"]))
        strips.append(Strip(study.short([study.values.group_column])[0], codes, drawn))
    picture = cluster_map(
        heat.to_numpy(),
        study.short(heat.columns),
        study.tables.cluster_tree[["left", "right", "height"]].to_numpy(float),
        leaves,
        [str(label) for label in ordered.index],
        strips,
        say,
    )
    shown, count = heat.shape[1], study.values.variables
    return study.figure(
        "cluster_map",
        picture,
        say("note.cluster_map"),
        say("note.alternating", count=study.values.clusters) if is_crowded else "",
        say("note.bands", count=len(heat)) if len(heat) < len(marks) else "",
        say("note.differing", shown=shown, count=count) if shown < count else "",
        study.only_sample(),
    )


def _summary(study: Study) -> Table:
    say, profiles = study.say, study.tables.cluster_profiles
    table = study.tables.cluster_summary
    columns = [column(say("head.cluster"), table.index), *study.columns(table, n="count", silhouette="r")]
    if study.values.cluster_verdict in ("none", "outliers"):
        return study.table("clusters", columns, say("note.silhouette"))
    for head, sign in (("head.high_in", 1), ("head.low_in", -1)):
        columns.append(column(say(head), [_marks(study, profiles[name], sign) for name in table.index]))
    return study.table("clusters", columns, say("note.silhouette"), say("note.marks", limit=_MARKING))


def _marks(study: Study, profile: "pd.Series[float]", sign: int) -> str:
    sizes = (sign * profile).nlargest(_MOST_MARKS)
    marking = sizes[sizes >= _MARKING]
    marks = zip(study.short(marking.index), sign * marking, strict=True)
    return ", ".join(f"{set_off(name)}\u00a0({study.say.number(value, 1)})" for name, value in marks) or "–"


def _against_groups(study: Study) -> Iterator[Block]:
    say, agreement = study.say, study.values.cluster_agreement
    degree = (
        "close" if agreement >= _CLOSE_AGREEMENT else "some" if agreement >= _SOME_AGREEMENT else "little"
    )
    name = study.values.group_column
    yield Paragraph(say(f"clusters.agreement.{degree}", column=name, agreement=agreement))
    whole = study.tables.cluster_groups[study.groups].T
    table = whole.iloc[: study.most(_MOST_CROSSED), : study.most(_MOST_CROSSED)]
    cuts = (
        say(f"note.first_{kind}", shown=shown, count=count)
        for kind, shown, count in zip(("groups", "clusters"), table.shape, whole.shape, strict=True)
        if shown < count
    )
    counts = [column(str(each), rows, "count", group=say("head.cluster")) for each, rows in table.items()]
    yield study.table("cluster_groups", [column(study.full([name])[0], table.index), *counts], *cuts)
