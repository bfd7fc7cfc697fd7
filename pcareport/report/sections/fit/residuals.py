"""How well the components reproduce the correlations."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Figure, Paragraph
from pcareport.report.figures.heat_maps import Panel, heat_maps
from pcareport.report.sections.pairs import off_diagonal
from pcareport.report.study import sentences
from pcareport.results import Tables, Values
from pcareport.stats.components import implied_correlations

_LARGE_RESIDUAL = 0.1


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if not is_reported(study):
        return
    if study.kept == study.values.rank and Values.extraction not in study.values:
        yield Paragraph(study.say("fit.exact"))
    else:
        yield from _correlations(study)


def is_reported(study: ComponentStudy) -> bool:
    """Only a factor model claims to reproduce the correlations, so its fit is reported even if it is good."""
    is_model = Values.extraction in study.values
    return study.kept > 0 and (study.detail.is_full or is_model or _is_drawn(study))


def _is_drawn(study: ComponentStudy) -> bool:
    return study.detail.shows("residuals", study.values.get(Values.rmsr, 0) > _LARGE_RESIDUAL)


def _correlations(study: ComponentStudy) -> Iterator[Block]:
    say, observed = study.say, study.correlations
    unrotated = (
        study.rescaled(study.tables.unrotated_loadings).loc[observed.index].to_numpy()[:, : study.kept]
    )
    implied = implied_correlations(unrotated)
    residual = observed - implied
    yield Paragraph(
        sentences(
            say("fit.rmsr", count=study.kept, rmsr=say.r(study.values.rmsr, say.digits + 1)),
            say("fit.share", fit=study.values.fit_off_diagonal)
            if study.values.get(Values.fit_off_diagonal, 0) > 0
            else "",
            _residuals(study, study.tables.get(Tables.residual_correlations, residual)),
        )
    )
    if not _is_drawn(study):
        return
    largest = np.abs(np.triu(residual.to_numpy(), 1)).max()
    limit = max(0.2, np.ceil(10 * largest) / 10)
    panels = Panel(say("fit.implied"), implied), Panel(say("fit.residual"), residual.to_numpy(), limit)
    picture = heat_maps(panels if study.detail.is_full else panels[1:], study.short(observed.index), say)
    if study.detail.is_full:
        yield study.figure("residuals", picture, say("note.residuals"), study.only(len(observed)))
    else:
        notes = sentences(say("fit.residual_note"), study.only(len(observed)))
        yield Figure("residuals", say("fit.residual_caption"), picture, notes)


def _residuals(study: ComponentStudy, table: pd.DataFrame) -> str:
    values, one, other, r = off_diagonal(table)
    if len(values) == 1:
        return ""
    large = int((np.abs(values) > _LARGE_RESIDUAL).sum())
    is_part = len(table) < study.values.variables
    return sentences(
        study.say("data.leading_only", shown=len(table)) if is_part else "",
        study.say(
            "fit.large" if large else "fit.no_large", large=large, pairs=len(values), limit=_LARGE_RESIDUAL
        ),
        study.say("fit.worst", one=one, other=other, r=r),
    )
