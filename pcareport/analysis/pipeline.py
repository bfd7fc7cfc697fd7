"""The steps that every method shares, around those that are its own."""

from dataclasses import replace

from pcareport.analysis.aligning.changes import follow_map
from pcareport.analysis.examine.groups import (
    alike_on_axes,
    compare_groups,
    find_groups,
    groups_of_term,
    summarize_groups,
)
from pcareport.analysis.examine.supplementary import relate_supplementary
from pcareport.analysis.examine.units import describe_units
from pcareport.analysis.map_tables import describe_columns
from pcareport.analysis.method import Fit, method_of
from pcareport.analysis.monitoring.baseline import Baseline
from pcareport.analysis.prepare.gaps import describe_gaps
from pcareport.analysis.row_tables import describe_rows
from pcareport.analysis.time_paths import trace_paths
from pcareport.data.dataset import Dataset, Observations
from pcareport.progress import Progress, silent
from pcareport.results import Results, Tables, check_declared
from pcareport.spec import Spec
from pcareport.workers.threads import serial_algebra


def analyse(
    spec: Spec, dataset: Dataset, progress: Progress = silent, baseline: Baseline | None = None
) -> Results:
    method = method_of(spec)  # first, since only the libraries that are loaded can be held to one thread
    spec = _for_batch(spec) if baseline else spec
    with serial_algebra():
        results = _findings(spec, fit := method.fit(spec, dataset, progress, baseline), progress)
        if spec.alignment:
            results |= follow_map(spec, fit.data, results, baseline)
    check_declared(results)
    return results


def _for_batch(spec: Spec) -> Spec:
    """A later batch that loses most of its rows to gaps gets an alert, where a first one is refused."""
    if spec.dataset.missing or spec.dataset.is_matrix:
        return spec
    return spec.model_copy(update={"dataset": spec.dataset.model_copy(update={"missing": "listwise"})})


def _findings(spec: Spec, fit: Fit, progress: Progress) -> Results:
    data, ordination = fit.data, fit.ordination
    groups, of_groups = find_groups(data, data.roles.groups)
    of_groups |= describe_units(data)
    own = fit.examine(groups, progress)
    if ordination is None:
        return own.results
    # A triplot shows the levels by their centroids.
    is_only_drawn = not data.roles.groups and Tables.level_coordinates not in own.results.tables
    if is_only_drawn:
        groups, marked = groups_of_term(data)
        of_groups |= marked
    marks = {**own.marks, **({"group": groups.of(data.map_positions)} if groups else {})}
    results = own.results | describe_rows(data, ordination, own.map_columns, marks)
    results |= describe_gaps(data) | of_groups
    results |= describe_columns(data, ordination) | trace_paths(data, ordination, groups, spec.report.paths)
    if spec.design:
        from pcareport.analysis.design.terms import examine_design

        results |= examine_design(spec, data, fit.response, ordination.kept, progress)
    if ordination.is_constrained:  # only kept axes are tested, and the others are still drawn
        ordination = replace(ordination, kept=0)
    drawn = replace(ordination, kept=0) if is_only_drawn else ordination
    compared = compare_groups(data, drawn, groups, spec.report.axes) if groups else Results()
    results |= compared | summarize_groups(data, ordination, groups, compared)
    if data.roles.supplementary:
        results |= relate_supplementary(data, ordination)
    if columns := [name for name in alike_on_axes(results) if (name,) not in data.roles.design.terms]:
        from pcareport.analysis.design.groups import compare_in_all_dimensions

        results |= compare_in_all_dimensions(data, fit.response, columns, progress)
    return results


def check_analysis(spec: Spec, dataset: Dataset, progress: Progress, baseline: Baseline | None) -> None:
    """Raises what `analyse` would, as far as that shows without its costly steps."""
    method = method_of(spec)
    with serial_algebra():
        method.check(_for_batch(spec) if baseline else spec, dataset, progress, baseline)
        if spec.design and isinstance(dataset, Observations):
            from pcareport.analysis.design.terms import check_design

            check_design(spec, dataset)
