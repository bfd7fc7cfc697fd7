"""The rows that the components fit badly."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Figure, Heading, Paragraph, Table, column
from pcareport.report.figures.distances import distance_plot
from pcareport.report.figures.maps import Points
from pcareport.report.markup import set_off
from pcareport.report.sections.fit import careless, influence, residuals
from pcareport.report.study import sentences
from pcareport.results import Tables, Values

_MOST_LISTED_ROWS = 15


def title(study: ComponentStudy) -> str:
    if not (_is_reported(study) or careless.is_reported(study)):
        return study.say("section.fit_alone")
    return study.say("section.fit" if residuals.is_reported(study) else "unusual.title")


def _is_reported(study: ComponentStudy) -> bool:
    """Papers on spectra show the distances even where no row is unusual."""
    if Values.flagged_rows not in study.values:
        return False
    is_notable = study.values.flagged_rows > 0 or study.is_spectrum
    return is_notable or study.detail.is_full or study.detail.shows("distances", is_notable=False)


def method(study: ComponentStudy) -> str:
    """For the methods paragraph, where the search for a group or a second analysis played a part."""
    return sentences(
        study.say("unusual.method") if Values.masked_rows in study.values else "", influence.method(study)
    )


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if not _is_reported(study):
        return
    say, count = study.say, study.values.flagged_rows
    has_both = 0 < study.kept < study.values.rank
    if residuals.is_reported(study):
        yield Heading(say("unusual.title"))
    measures = say("unusual.both" if has_both else "unusual.t2_only" if study.kept else "unusual.q_only")
    none = "careless.none_flagged" if study.values.get(Values.careless_count) else "unusual.none"
    verdict = say("unusual.some" if count else none, count=count)
    is_drawn, is_listed = has_both and study.has_rows, count and study.has_rows
    yield Paragraph(
        sentences(
            measures,
            say("unusual.drawn") if is_drawn else "",
            verdict,
            *((say("unusual.listed", count=count), _most_unusual(study)) if is_listed else ()),
            *(
                say(f"unusual.{name}", count=study.values[name])
                for name in ("masked_rows", "rows_beyond_by_filling")
                if name in study.values
            ),
        )
    )
    if is_drawn:
        yield _distances(study)
    if is_listed:
        yield _flagged(study)


def _most_unusual(study: ComponentStudy) -> str:
    table = study.tables.unusual_rows
    worst = table.iloc[0]
    if pd.isna(worst["variable_1"]):
        return ""
    key = ("unusual.worst" if len(table) > 1 else "unusual.only") + ("" if "z_1" in table else "_without_z")
    z = study.say.number(worst.get("z_1", np.nan), 1)
    return study.say(key, label=str(table.index[0]), name=worst["variable_1"], z=z)


def _distances(study: ComponentStudy) -> Figure:
    say, table = study.say, study.tables.row_marks[["t2", "q", "flagged"]]
    if Tables.unusual_rows in study.tables:
        unusual = study.tables.unusual_rows
        table = pd.concat(
            [table, unusual.loc[~unusual["on_map"].to_numpy(bool), ["t2", "q"]].assign(flagged=1)]
        )
    picture = distance_plot(
        Points(table[["t2", "q"]].to_numpy(), [str(label) for label in table.index]),
        table["flagged"].to_numpy(bool),
        (study.values.get(Values.t2_limit), study.values.get(Values.q_limit)),
        titles=(say("axis.t2"), say("axis.q")),
        names=[say(f"unusual.legend.{kind}") for kind in ("ordinary", "flagged", "limit")],
        language=say,
    )
    return study.figure("distances", picture, say("note.limits"), study.only_sample())


def _behind(study: ComponentStudy, name: str, value: float, z: float) -> str:
    """A run that keeps no data has neither number."""
    as_read = "" if np.isnan(value) else f"\u00a0=\u00a0{influence.as_read(study, value)}"
    return (
        set_off(study.short([name])[0])
        + as_read
        + ("" if np.isnan(z) else f"\u00a0({study.say.number(z, 1)})")
    )


def _flagged(study: ComponentStudy) -> Table:
    say, count = study.say, study.values.flagged_rows
    table = study.tables.unusual_rows.head(study.most(_MOST_LISTED_ROWS))
    records = table.to_dict("records")
    causes = [
        [
            say(f"unusual.cause.{each}")
            for each in ("beyond_t2", "beyond_q", "wild", "masked")
            if row.get(each)
        ]
        for row in records
    ]
    behind = [
        ", ".join(
            _behind(study, name, row.get(f"value_{place}", np.nan), row.get(f"z_{place}", np.nan))
            for place in (1, 2, 3)
            if pd.notna(name := row[f"variable_{place}"])
        )
        for row in records
    ]
    columns = [
        column(say("head.row"), map(str, table.index)),
        *(study.columns(table, t2=("number", 1)) if study.kept else ()),
        *(study.columns(table, q="general") if study.kept < study.values.rank else ()),
        column(say("head.cause"), map(", ".join, causes)),
        column(say("head.behind"), behind),
    ]
    most = say("note.most_extreme", shown=len(table), count=count) if len(table) < count else ""
    return study.table("unusual_rows", columns, say("note.behind") if "value_1" in table else "", most)
