"""The report of a common factor analysis: that of a PCA, with the fit of the model."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from pcareport.arrays import Vector
from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Paragraph, Style, Table, column
from pcareport.report.methods import pca
from pcareport.report.sections import methods, summary
from pcareport.report.sections.components import loadings
from pcareport.report.sections.fit import residuals
from pcareport.report.study import ALPHA, sentences
from pcareport.results import Tables, Values

_CLOSE_FIT, _FAIR_FIT = 0.05, 0.08
_WELL_DETERMINED = 0.8
_INDICES: dict[str, Style] = {
    "chi2": "number",
    "df": "count",
    "chi2_p": "p",
    **dict.fromkeys(("rmsea", "rmsea_low", "rmsea_high", "rmsr", "tli"), "r"),
    "bic": "number",
}


class FactorStudy(ComponentStudy):
    @property
    def mapped_loadings(self) -> pd.DataFrame:
        """Only the kept factors exist."""
        return self.tables.get(Tables.loadings, self.tables.model[[]])

    @property
    def map_stretch(self) -> Vector:
        return np.ones(self.kept)

    @property
    def beyond_broken_stick(self) -> int:
        """Factors are counted on the correlation scale, where parallel analysis needs no second rule."""
        return 0


def _model_fit(study: ComponentStudy) -> Iterator[Block]:
    if not study.kept:
        return
    if Values.chi2 in study.values:
        yield Paragraph(sentences(*_judged_test(study), study.say("factors.indices")))
        yield _indices(study)
    elif not study.values.df:
        yield Paragraph(study.say("factors.saturated"))
    yield from residuals.blocks(study)
    yield Paragraph(_determinacy(study))


def _test(study: ComponentStudy) -> str:
    say, values = study.say, study.values
    return sentences(say("factors.test", **values), say("factors.rmsea", **values))


def _test_holds(study: ComponentStudy) -> bool:
    """The test assumes Pearson correlations of complete, unweighted rows."""
    is_complete = study.values.get(Values.missing, "none") in ("none", "listwise")
    return (
        is_complete and not study.spec.dataset.weights and study.spec.standardization.correlation == "pearson"
    )


def _poor_fit(study: ComponentStudy) -> str:
    if Values.chi2 in study.values and _test_holds(study) and study.values.rmsea > _FAIR_FIT:
        return study.say("factors.fits_poorly", rmsea=study.values.rmsea)
    return ""


def _judged_test(study: ComponentStudy) -> list[str]:
    values = study.values
    if not _test_holds(study):
        return [_test(study), study.say("factors.test_in_doubt")]
    fit = "close" if values.rmsea <= _CLOSE_FIT else "fair" if values.rmsea <= _FAIR_FIT else "poor"
    keys = "test", "rejected" if values.chi2_p < ALPHA else "not_rejected", "rmsea", f"fit.{fit}"
    return [study.say(f"factors.{key}", close=_CLOSE_FIT, fair=_FAIR_FIT, **values) for key in keys]


def _indices(study: ComponentStudy) -> Table:
    say, row = study.say, pd.DataFrame([dict(study.values)])
    columns = [
        column(say(f"factors.head.{name}"), row[name], style, 3 if style == "r" else None)
        for name, style in _INDICES.items()
        if name in row
    ]
    return study.table("factor_fit", columns, say("factors.note.indices"))


def _determinacy(study: ComponentStudy) -> str:
    say, r = study.say, study.tables.score_determinacy["r"]
    weak = [study.names.called(name) for name in r.index[r < _WELL_DETERMINED]]
    return sentences(
        say(
            "factors.determinacy" if study.kept > 1 else "factors.one_determinacy", low=r.min(), high=r.max()
        ),
        say("factors.indeterminate", names=weak, limit=_WELL_DETERMINED) if weak else "",
    )


def _about_model(study: ComponentStudy) -> Iterator[str]:
    if Values.chi2 in study.values:
        yield _test(study)
    if study.kept and not study.spec.dataset.is_matrix:
        yield study.say("factors.scores")


_OWN_PARTS: dict[object, Callable[[ComponentStudy], Iterable[Block]]] = {
    summary.blocks: partial(summary.blocks, about_model=_poor_fit),
    loadings.blocks: partial(loadings.blocks, latent=True),
    residuals.blocks: _model_fit,
    methods.blocks: partial(methods.blocks, about_model=_about_model),
}

OUTLINE = replace(
    pca.OUTLINE,
    study=FactorStudy,
    sections={
        key: [_OWN_PARTS.get(part, part) for part in parts] for key, parts in pca.OUTLINE.sections.items()
    },
)
