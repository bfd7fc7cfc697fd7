"""Tables that are too long for a page, but belong in a workbook."""

from collections.abc import Iterator

from pcareport.report.document import Table, column
from pcareport.report.study import Study
from pcareport.results import Tables

_MOST_CELLS = 250_000


def supplement(study: Study) -> Iterator[Table]:
    say, tables = study.say, study.tables
    fitting = {name for name, table in tables.items() if table.size <= _MOST_CELLS}
    if "correlations" in fitting:
        matrix = tables.correlations
        columns = (column(str(name), values, "r") for name, values in matrix.items())
        yield study.table("correlation_matrix", [study.variable_column(matrix.index), *columns])
    is_cut = len(study.tabulated) < study.values.variables or len(study.tabulated_components) < study.kept
    if "loadings" in fitting and is_cut:
        loadings = tables.loadings
        columns = (column(study.names.called(name), loadings[name], "general") for name in study.components)
        yield study.table("all_loadings", [study.variable_column(loadings.index), *columns])
    if "scores" in fitting:
        scores = tables.scores
        columns = (column(study.names.called(name), scores[name], "number") for name in study.components)
        gaps = (
            [column(say("head.missing"), tables.row_gaps["missing"], "percent")]
            if Tables.row_gaps in tables
            else []
        )
        yield study.table("scores", [column(say("head.row"), map(str, scores.index)), *columns, *gaps])
    elif "coordinates" in fitting and study.kept:
        places = tables.coordinates
        columns = (column(study.names.called(name), places[name], "general") for name in study.components)
        yield study.table("scores", [column(say("head.row"), map(str, places.index)), *columns])
    if Tables.scale_scores in fitting:
        scores = tables.scale_scores
        columns = (column(str(name), values, "number") for name, values in scores.items())
        yield study.table("scale_scores", [column(say("head.row"), map(str, scores.index)), *columns])
