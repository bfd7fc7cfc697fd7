"""From a data set to its components: prepare, decompose, choose their number, rotate."""

from collections.abc import Iterator

import numpy as np

from pcareport.analysis.components import Components
from pcareport.analysis.methods.pca.decomposing import refit
from pcareport.analysis.methods.pca.parallel import Noise, Statistic, draw_noise
from pcareport.analysis.methods.pca.retention import check_request, retain
from pcareport.analysis.methods.pca.rotation import Rotation, describe_search, rotate
from pcareport.analysis.ordination import axis_names
from pcareport.analysis.prepare.screening import screen
from pcareport.analysis.prepare.size_limits import check_size
from pcareport.analysis.prepare.standardized import Standardized
from pcareport.analysis.prepare.standardizing import (
    estimation_of,
    prepare_matrix,
    prepare_rows,
    with_dimensions,
)
from pcareport.analysis.regression.cross_validation import best_count
from pcareport.analysis.remembering import remembered
from pcareport.data.dataset import Dataset, GivenMatrix
from pcareport.progress import Progress
from pcareport.results import Notice, Results
from pcareport.spec import Spec
from pcareport.stats.components import score_weights
from pcareport.stats.conventions import random_stream
from pcareport.stats.decomposition import Axes, principal_axes


def fit_components(
    spec: Spec, dataset: Dataset, progress: Progress
) -> tuple[Standardized, Components, Results]:
    data, noise, results = prepare(spec, dataset, Statistic(), progress)
    axes, kept, retained = count_axes(spec, data, noise, Statistic(), progress)
    progress("Rotating the components")
    values, vectors = axes.values[:kept], axes.vectors[:, :kept]
    rotation = rotate(vectors * np.sqrt(values), spec.rotation, random_stream(spec.seed, "rotation"))
    components = Components(
        eigenvalues=axes.values,
        eigenvectors=axes.vectors,
        are_dependent=axes.dependent,
        axes_shown=min(max(kept, spec.report.last_axis), len(axes.values)),
        names=axis_names(kept, "RC" if rotation.starts else "PC"),
        loadings=rotation.pattern,
        phi=rotation.phi,
        score_weights=score_weights(vectors, values, rotation.pattern @ rotation.phi),
    )
    return data, components, results | retained | describe_fitting(spec, data, components, rotation)


def count_axes(
    spec: Spec, data: Standardized, noise: Noise | None, statistic: Statistic, progress: Progress
) -> tuple[Axes, int, Results]:
    """The principal axes, how many to keep, and why. `noise` is what `prepare` has drawn, if anything."""
    progress(f"Finding the {spec.axis_words[1]}")
    axes = principal_axes(data.scatter)
    check_request(spec.components, data, axes, spec.axis_words[0])
    if noise is None and "parallel" in spec.components.rules_run:
        shares = statistic.observed(data, axes)
        noise = remembered("noise", lambda: draw_noise(spec, data, shares, statistic, progress))
    counting = spec.components
    if counting.keep == "cv" and spec.regression:
        count = best_count(spec.regression, data, len(axes.values), refit, progress)
        counting = counting.model_copy(update={"keep": count})
    return axes, *retain(counting, data, axes, noise, statistic)


def describe_fitting(spec: Spec, data: Standardized, components: Components, rotation: Rotation) -> Results:
    results = describe_search(rotation, spec.rotation, spec.axis_words[1])
    results |= _rotation_applied(spec, components.count, rotation.starts > 0)
    return results | _sizes(spec, data, components)


def prepare(
    spec: Spec, dataset: Dataset, statistic: Statistic, progress: Progress
) -> tuple[Standardized, Noise | None, Results]:
    if isinstance(dataset, GivenMatrix):
        return prepare_matrix(spec, dataset), None, Results(values={"rows_read": spec.dataset.n})
    progress("Checking the rows")
    screened, results = screen(spec, dataset)
    estimation = estimation_of(spec, screened)
    check_size(screened, estimation)
    statistic.check_size(len(screened.variables))
    progress("Correlating the variables")
    if estimation.missing != "iterative":
        return prepare_rows(screened, estimation, spec.seed), None, results
    # Imputing from components strengthens them, even in noise. So only those serve that stand out
    # while the gaps hold means, which is also all that this rule would do to permuted data.
    data = prepare_rows(screened, with_dimensions(estimation, 0), spec.seed)
    shares, keep = statistic.observed(data, principal_axes(data.scatter)), spec.components.keep
    noise = remembered("noise", lambda: draw_noise(spec, data, shares, statistic, progress))
    if found := noise.count(shares):
        progress("Imputing missing values")
        asked = keep if isinstance(keep, int) and keep < min(data.rows - 1, len(data.used)) else 0
        data = prepare_rows(screened, with_dimensions(estimation, max(found, asked)), spec.seed)
    return data, noise, results


def dependence_notices(spec: Spec, data: Standardized, components: Components) -> Iterator[Notice]:
    rank, variables = components.rank, data.variables
    if rank >= min(data.rows - 1, len(variables)) or data.estimate.unsmoothed is not None:
        return
    reason = "exact" if data.rows > len(variables) else "repeated_rows"
    steps = spec.standardization.steps
    if len(variables) - rank <= steps.last.constraints:
        reason = "clr" if steps.last.ties == "log_ratios" else "transform"
    dependent = () if reason == "repeated_rows" else np.flatnonzero(components.are_dependent)
    yield Notice(
        "linear_dependence", {"reason": reason, "columns": [variables[at] for at in dependent], "rank": rank}
    )


def _rotation_applied(spec: Spec, kept: int, rotated: bool) -> Results:
    method = spec.rotation.method
    details = {"method": method, "components": kept, "fewest": spec.rotation.fewest_components}
    skipped = method != "none" and kept > 0 and not rotated
    return Results(
        values={"rotation": method if rotated else "none"},
        notices=(Notice("rotation_skipped", details),) if skipped else (),
    )


def _sizes(spec: Spec, data: Standardized, components: Components) -> Results:
    values = {
        **data.sizes(spec),
        "rank": components.rank,
        "total_variance": data.total_variance,
        **({"effective_rows": data.effective_rows} if data.roles.weights else {}),
    }
    return Results(values=values)
