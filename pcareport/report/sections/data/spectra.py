"""The spectra before and after the transform."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Paragraph
from pcareport.report.figures.profiles import Curves, curve_panels
from pcareport.results import Tables


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if not study.is_spectrum or Tables.descriptives not in study.tables:
        return
    say, tables = study.say, study.tables
    is_transformed = study.spec.standardization.transform != "none"
    panels: list[tuple[pd.Index, np.ndarray, np.ndarray | None]]
    if Tables.spectra_read in tables:
        stages = [
            tables[name] for name in (Tables.spectra_read, Tables.spectra_transformed) if name in tables
        ]
        panels = [(each.columns, each.to_numpy(float), None) for each in stages]
        shown, count = len(stages[0]), study.values.rows
        note = say("note.some_spectra" if shown < count else "note.all_spectra", shown=shown, count=count)
    else:
        panels = [_summarized(tables.descriptives["mean"], tables.descriptives["sd"])]
        model, is_ranked = tables.model, study.spec.standardization.correlation == "spearman"
        if is_transformed:
            panels.append(_summarized(model["fill"], None if is_ranked else model["scale"] * model["sd"]))
        note = say("note.mean_spectra")
    titles = [say("spectra.read"), say("spectra.transformed")]
    curves = [
        Curves(title, study.short(names), values, band)
        for title, (names, values, band) in zip(titles, panels, strict=False)
    ]
    yield Paragraph(say("spectra.both" if is_transformed else "spectra.plain"))
    yield study.figure("spectra", curve_panels(curves, say), note)


def _summarized(
    means: "pd.Series[float]", spreads: "pd.Series[float] | None"
) -> tuple[pd.Index, np.ndarray, np.ndarray | None]:
    """What a run can show that keeps no single spectrum."""
    band = None if spreads is None else np.column_stack([means - spreads, means + spreads])
    return means.index, means.to_numpy()[None], band
