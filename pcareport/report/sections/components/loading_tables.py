"""Tables of loadings. Without z-scores these come raw, as in R, and rescaled, as in SPSS."""

from collections.abc import Iterator, Sequence

import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Column, Table, column
from pcareport.report.measured import measured

_MOST_SIDE_BY_SIDE = 3


def loading_table(
    study: ComponentStudy,
    key: str,
    loadings: pd.DataFrame,
    extra: Sequence[Column] = (),
    *notes: str,
    named: bool = True,
    **details: str,
) -> Table:
    """Salient ones are marked. Unless `named`, the columns are not those that the author's names are for."""
    say, salient, shown = study.say, study.spec.report.salient, sorted_variables(study)
    group = "" if study.is_standardized else say("head.rescaled")
    kept = loadings.iloc[:, : len(study.tabulated_components)]
    kept = kept.rename(columns=study.names.head) if named else kept
    rescaled = [
        column(str(name), _shown(study, values, values), "r", strong=values.abs() >= salient, group=group)
        for name, values in study.rescaled(kept).loc[shown].items()
    ]
    has_raw = not study.is_standardized and study.kept <= _MOST_SIDE_BY_SIDE
    raw = _raw_columns(study, kept, say("head.raw")) if has_raw else []
    return study.table(
        key,
        [study.variable_column(shown), *raw, *rescaled, *extra],
        study.names.heads_note() if named else "",
        say("note.salient_rescaled" if has_raw else "note.salient", salient=salient),
        study.rounding_note(study.rescaled(kept).loc[shown]),
        _hidden_note(study),
        *notes,
        study.only(len(shown)),
        study.only_first(kept.shape[1]),
        **details,
    )


def raw_loading_tables(study: ComponentStudy) -> Iterator[Table]:
    """Where raw loadings find no room beside the rescaled ones."""
    if not study.is_standardized and study.kept > _MOST_SIDE_BY_SIDE:
        shown, components = sorted_variables(study), study.tabulated_components
        columns = [
            study.variable_column(shown),
            *_raw_columns(study, study.tables.loadings[components].rename(columns=study.names.head)),
        ]
        notes = (
            study.names.heads_note(),
            _hidden_note(study),
            study.only(len(shown)),
            study.only_first(len(components)),
        )
        yield study.table("raw_loadings", columns, *notes)


def sorted_variables(study: ComponentStudy) -> list[str]:
    return study.by_component(study.tabulated)


def _raw_columns(study: ComponentStudy, loadings: pd.DataFrame, group: str = "") -> list[Column]:
    shown = sorted_variables(study)
    spreads = study.tables.model["sd"].loc[shown]
    return [
        measured(study.say, str(name), _shown(study, values, values / spreads), spreads, group=group)
        for name, values in loadings.loc[shown].items()
    ]


def _shown(
    study: ComponentStudy, loadings: "pd.Series[float]", rescaled: "pd.Series[float]"
) -> "pd.Series[float]":
    return loadings.mask(rescaled.abs() < (study.spec.report.hide_below or 0))


def _hidden_note(study: ComponentStudy) -> str:
    limit = study.spec.report.hide_below
    key = "note.hidden" if study.is_standardized else "note.hidden_rescaled"
    return study.say(key, limit=limit) if limit else ""
