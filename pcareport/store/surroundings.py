"""The files around a run that is being stored."""

from pcareport.render import Surroundings
from pcareport.results import Results, Values
from pcareport.store.output import OutputFolder
from pcareport.store.tables import MOST_CSV_ROWS


def surroundings(results: Results, output: OutputFolder | None = None) -> Surroundings:
    """Without `output`, the run goes into an archive."""
    tables = [
        f"tables/{name}.csv" for name, table in results.all_tables.items() if len(table) <= MOST_CSV_ROWS
    ]
    baseline = results.values.get(Values.baseline) if output else None
    if not (output and baseline):
        return Surroundings(tables, has_index=output is not None)
    reports = (f"{baseline}/report.{ending}" for ending in ("html", "pdf", "docx"))
    return Surroundings(
        tables, True, next((each for each in reports if (output.path / "runs" / each).exists()), "")
    )
