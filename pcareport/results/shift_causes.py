"""Which tests raised an alert for a shift. The tables tell, so runs of any release can say it."""

from dataclasses import replace

import pandas as pd

from pcareport.results.container import Notice, Results


def with_causes(alert: Notice, results: Results) -> Notice:
    """The alert with the components beyond their limit, the largest shift first, and the case to word.

    Its `columns` are the variables beyond their own limit, or else those that contribute most.
    """
    variables = results.tables.get("variable_drift", pd.DataFrame())
    if "shifted" not in variables:
        return alert
    components = []
    if (table := results.tables.get("component_shift")) is not None:
        sizes = table["shift"][table["shifted"]].abs()
        components = list(sizes.sort_values(ascending=False, kind="stable").index)
    if variables.filter(["shifted", "apart"]).any(axis=None):
        case = "both" if components else ""
    else:
        case = "components" if components else "joint"
    return replace(alert, details={**alert.details, "components": components, "case": case})
