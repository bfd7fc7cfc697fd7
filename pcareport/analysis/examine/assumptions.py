"""KMO and Bartlett's test, Mardia's tests, and the search for curved relations."""

import math

import numpy as np
import pandas as pd

from pcareport.analysis.components import Components
from pcareport.analysis.examine.sphericity import check_sphericity
from pcareport.analysis.examine.units import independent_positions, too_few_units
from pcareport.analysis.prepare.rows import sample_positions
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats.assumptions import adequacy, curvature, distinct_values, mardia
from pcareport.stats.sphericity import log_determinant

MOST_INVERTED_VARIABLES = 2_000
MOST_MARDIA_ROWS = 20_000
MOST_MARDIA_PRODUCTS = 3e10
MOST_PAIRED_VARIABLES = 100
FEWEST_NORMAL_VALUES = 5
FEWEST_LINEARITY_ROWS = 10
PAIRS_LISTED = 5


def check_adequacy(data: Standardized, components: Components, spec: Spec) -> Results:
    variables = len(data.variables)
    if data.rows <= variables:
        return _left_out("adequacy_undefined", "wide")
    if variables > MOST_INVERTED_VARIABLES:
        return _left_out("adequacy_undefined", "size")
    sphericity = check_sphericity(data, components, spec)
    if components.rank < variables:
        # Smoothing makes a polychoric or pairwise matrix singular, but not the one that was tested.
        reason = "smoothed" if sphericity.values else "singular"
        return sphericity | _left_out("adequacy_undefined", reason)
    correlations = data.correlations()
    found, logarithm = adequacy(correlations), log_determinant(correlations)
    results = Results(values={"determinant": math.exp(logarithm), "log_determinant": logarithm}) | sphericity
    if math.isnan(found.kmo):
        return results | _left_out("adequacy_undefined", "uncorrelated")
    table = pd.DataFrame({"msa": found.msa}, pd.Index(data.variables, name="variable"))
    return results | Results({"adequacy": table}, values={"kmo": found.kmo})


def check_shapes(data: Standardized, components: Components, spec: Spec) -> Results:
    """Normality and linearity, unless a transform of whole rows settles them beforehand."""
    ties = spec.standardization.steps.ties
    if ties == "shares":
        return _left_out("diagnostics_skipped", ties)
    if ties:
        return _left_out("diagnostics_skipped", ties) | _linearity(data, components, spec)
    return _normality(data, spec) | _linearity(data, components, spec)


def _normality(data: Standardized, spec: Spec) -> Results:
    """Mardia's tests of the complete rows, since filled-in values would pass for a sharp peak.

    Weights are ignored: the statistics' distributions are known only without them.
    """
    variables = len(data.variables)
    if data.rows <= variables + 1:
        return _left_out("normality_untested", "rows")
    if min(data.rows, MOST_MARDIA_ROWS) * variables**3 > MOST_MARDIA_PRODUCTS:
        return _left_out("normality_untested", "size")
    is_ordinal = spec.standardization.correlation == "polychoric"
    if is_ordinal or distinct_values(data.map_rows.with_gaps()).max() < FEWEST_NORMAL_VALUES:
        return _left_out("normality_untested", "categories")
    rows = data.gather(positions := sample_positions(data.rows, MOST_MARDIA_ROWS, data.seed))
    is_complete = ~np.isnan(rows.raw).any(axis=1)
    if is_complete.sum() <= variables + 1:
        return _left_out("normality_untested", "rows")
    complete = rows.values[is_complete][independent_positions(data, positions[is_complete])]
    if len(complete) <= variables + 1:
        return too_few_units("normality", data)
    found = mardia(complete)
    if found is None:
        return _left_out("normality_untested", "singular")
    values = {f"mardia_{name}": value for name, value in vars(found).items()}
    unweighted = {"mardia_unweighted": True} if data.roles.weights else {}
    return Results(values=values | {"mardia_rows": len(complete)} | unweighted)


def _linearity(data: Standardized, components: Components, spec: Spec) -> Results:
    untested = Results(notices=(Notice("linearity_untested"),))
    if data.rows < FEWEST_LINEARITY_ROWS:
        return untested
    independent = independent_positions(data, data.map_positions)
    if len(independent) < FEWEST_LINEARITY_ROWS:
        return too_few_units("linearity", data)
    shares = (components.unrotated(max(2, components.count)) ** 2).sum(axis=1)
    chosen = np.sort(np.argsort(-shares, kind="stable")[:MOST_PAIRED_VARIABLES])
    # Two values show no curve, though a filled-in mean or a row's total makes more of them.
    for values in (data.map_rows.raw, data.map_rows.with_gaps()):
        chosen = chosen[distinct_values(values[:, chosen]) > 2]
    z, filled = data.map_rows.z[:, chosen], {}
    if spec.standardization.correlation == "spearman" and spec.dataset.missing in ("mean", "iterative"):
        # The rank of a filled-in value is not the mean rank, so rows with gaps would bend every pair.
        gaps = np.isnan(data.map_rows.raw[:, chosen])
        z, filled = np.where(gaps, z.mean(axis=0, where=~gaps), z), {"linearity_gaps": int(gaps.sum())}
    found = curvature(z[independent] if data.units else z)
    if not found.tested.any():
        return untested
    gain = found.r2_curved - found.r2_linear
    badness = np.where(found.tested, gain + found.curved, -1)
    # Of a pair's two directions, the more curved one stands for it.
    stands = found.tested & ((badness > badness.T) | np.triu(badness == badness.T))
    worst = np.argsort(-badness[stands], kind="stable")[:PAIRS_LISTED]
    x, y = (places[worst] for places in np.nonzero(stands))
    names = [data.variables[place] for place in chosen]
    table = pd.DataFrame(
        {
            "x": [names[place] for place in x],
            "y": [names[place] for place in y],
            **{name: getattr(found, name)[x, y] for name in ("r2_linear", "r2_curved", "p", "curved")},
        },
        pd.Index([str(rank + 1) for rank in range(len(worst))], name="pair"),
    )
    curved = int(found.curved[stands].sum())
    notice = Notice("curved_relations", {"pairs": curved, "x": names[x[0]], "y": names[y[0]]})
    return Results(
        {"linearity": table},
        values={"linearity_pairs": int(stands.sum()), "curved_pairs": curved, **filled},
        notices=(notice,) if curved else (),
    )


def _left_out(code: str, reason: str) -> Results:
    return Results(notices=(Notice(code, {"reason": reason}),))
