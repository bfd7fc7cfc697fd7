"""New rows that cannot be used, and gaps that were filled. Both escape every other test."""

import pandas as pd

from pcareport.analysis.monitoring.matching import Shared
from pcareport.analysis.monitoring.shift import leading
from pcareport.results import Notice, Results
from pcareport.stats.drift import LEVEL, share_p

LEAST_EXCESS = 0.25


def gap_alerts(then: Results, gaps: "pd.Series[int]", read: int, used: int, unscored: pd.Index) -> Results:
    """`gaps` counts each variable's among the new rows, of which so many were `read` and `used`."""
    if not read:
        return Results()
    rows = {"unscored_rows": pd.DataFrame({"scored": False}, unscored)} if len(unscored) else {}
    before = (then.values["rows_read"] - then.values["rows"], then.values["rows_read"])
    if _are_more(before, (read - used, read), LEVEL):
        columns = leading(gaps) if gaps.sum() >= (read - used) / 2 else []
        details: dict[str, object] = {
            "reason": "gaps" if columns else "unusable",
            "unusable": read - used,
            "rows": read,
        }
        details |= {"expected": before[0] / before[1], "columns": columns}
    elif columns := _emptier(then.tables["descriptives"], gaps, read):
        details = {"reason": "filled", "columns": columns, "share": float(gaps[columns].max() / read)}
    else:
        return Results(row_tables=rows)
    return Results(row_tables=rows, notices=(Notice("alert", details),))


def _emptier(earlier: pd.DataFrame, gaps: "pd.Series[int]", read: int) -> list[str]:
    many = gaps[gaps >= LEAST_EXCESS * read].sort_values(ascending=False, kind="stable")
    shared = Shared.of(earlier.index, many.index)
    counts = earlier[["missing", "n"]].to_numpy(int)[shared.then]
    return [
        str(many.index[at])
        for at, (missing, given) in zip(shared.now, counts, strict=True)
        if _are_more((missing, missing + given), (int(many.iloc[at]), read), LEVEL / len(gaps))
    ]


def _are_more(before: tuple[int, int], now: tuple[int, int], level: float) -> bool:
    return now[0] / now[1] >= before[0] / before[1] + LEAST_EXCESS and share_p(before, now) < level
