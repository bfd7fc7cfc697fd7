"""How the variables hang together, and how they became the matrix that was decomposed."""

from collections.abc import Iterator

import numpy as np

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Paragraph
from pcareport.report.figures.heat_maps import Panel, heat_maps
from pcareport.report.sections.data.steps import transforms
from pcareport.report.sections.pairs import off_diagonal
from pcareport.report.study import sentences
from pcareport.results import Tables

_SIZEABLE = 0.3


def blocks(study: ComponentStudy) -> Iterator[Block]:
    say = study.say
    if not (study.detail.checks_correlations or study.detail.shows("correlations")):
        return
    yield Paragraph(_correlations(study))
    matrix = study.correlations.to_numpy()
    panels = Panel(say("data.signed"), matrix), Panel(say("data.absolute"), np.abs(matrix), signed=False)
    is_full = study.detail.is_full
    picture = heat_maps(panels if is_full else panels[:1], study.short(study.correlations.index), say)
    yield study.figure("correlations", picture, say("note.correlations") * is_full, study.only(len(matrix)))


def preparation(study: ComponentStudy) -> str:
    """How the variables became the matrix that was decomposed."""
    say, settings, layout = study.say, study.spec.standardization, study.spec.dataset.layout
    if study.spec.dataset.is_matrix:
        return say(f"data.from_covariances.{settings.scale}") if layout == "covariance" else ""
    matrix = settings.scale if settings.correlation == "pearson" else settings.correlation
    return sentences(
        transforms(study),
        say(f"data.matrix.{matrix}"),
    )


def _correlations(study: ComponentStudy) -> str:
    table = study.tables.get(Tables.correlations, study.correlations)
    values, one, other, r = off_diagonal(table)
    sizeable = int((np.abs(values) >= _SIZEABLE).sum())
    details = {
        "one": one,
        "other": other,
        "r": r,
        "pairs": len(values),
        "sizeable": sizeable,
        "limit": _SIZEABLE,
        "shown": len(table),
    }
    if len(values) == 1:
        return study.say("data.one_pair", **details)
    kind = {0: "no_sizeable_pair", len(values): "all_pairs"}.get(sizeable, "pairs")
    return sentences(
        study.say("data.leading_only", **details) if len(table) < study.values.variables else "",
        study.say(f"data.{kind}", **details),
        study.say("data.strongest", **details),
    )
