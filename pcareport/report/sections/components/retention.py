"""How many components are kept, and why."""

from collections.abc import Iterator

import numpy as np

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Column, Figure, Paragraph, Table, column
from pcareport.report.figures.curves import Reference, count_curve
from pcareport.report.figures.legend import Entry
from pcareport.report.figures.marks import Dash
from pcareport.report.figures.palette import ACCENT, MUTED, NEGATIVE
from pcareport.report.measured import measured
from pcareport.report.study import sentences
from pcareport.results import Tables

_FEWEST_PLOTTED = 30
_FEWEST_TABULATED = 12
_MOST_TABULATED = 40
# On a linear axis, a kept eigenvalue this much below the first cannot be told from zero.
_STEEP = 40
_CHANCE_LINES: tuple[tuple[str, str, Dash], ...] = (
    ("simulated", NEGATIVE, "dashed"),
    ("permuted", ACCENT, "dotted"),
)


def blocks(study: ComponentStudy) -> Iterator[Block]:
    say = study.say
    yield Paragraph(sentences(say("retention.scree"), _parallel(study)))
    if not (is_key_figure(study) and study.has_section("summary")):
        yield scree(study)
    yield _eigenvalues(study)
    if Tables.retention in study.tables:
        settings = study.spec.components
        has_rules = study.detail.shows(
            "rules", settings.keep == "majority" or len(settings.deciding_rules) > 1
        )
        # The first paragraph has told what parallel analysis decides.
        if has_rules or settings.deciding_rules != ("parallel",):
            yield Paragraph(sentences(_agreement(study), _decision(study)))
        yield from [_rules(study)] if has_rules else []


def finding(study: ComponentStudy) -> str:
    if study.spec.components.deciding_rules == ("parallel",):
        return study.say("retention.why.parallel", count=study.kept) if study.kept else ""
    if study.spec.components.keep == "cv":
        # A component that is too small to beat chance can still predict, which cross-validation has tested.
        return sentences(reason(study), "" if study.is_interpretable else _caution(study))
    chance = study.beyond_chance or 0
    more = study.say("retention.more_found", count=chance) if chance > study.kept > 0 else ""
    return sentences(reason(study), _caution(study), more)


def _caution(study: ComponentStudy) -> str:
    say, chance = study.say, study.beyond_chance
    if study.kept and not study.is_interpretable:
        return say("retention.noise")
    if chance is None or chance >= study.kept or not study.explains_components:
        return ""
    if study.beyond_broken_stick <= chance:
        return say("retention.some_noise", count=chance)
    supported = study.beyond_broken_stick
    return sentences(
        say("retention.by_size" if chance else "retention.all_by_size", count=chance),
        say("retention.some_small", count=supported) if supported < study.kept else "",
    )


def reason(study: ComponentStudy) -> str:
    say, settings = study.say, study.spec.components
    if len(rules := settings.deciding_rules) > 1:
        names = [say(f"retention.by.{rule}", share=settings.variance_share) for rule in rules]
        return say("retention.basis.largest", rules=names)
    if settings.keep == "cv":
        return say("retention.basis.cv_briefly")
    basis = rules[0] if rules else "fixed" if isinstance(settings.keep, int) else settings.keep
    return say(f"retention.basis.{basis}", share=settings.variance_share)


def is_key_figure(study: ComponentStudy) -> bool:
    """Where components have no meaning to show, the summary shows the scree plot instead."""
    return bool(study.bends) or not study.explains_components


def scree(study: ComponentStudy) -> Figure:
    say = study.say
    eigenvalues, is_reduced = _tested(study), Tables.reduced_eigenvalues in study.tables
    shown = min(len(eigenvalues), max(_FEWEST_PLOTTED, study.kept + 5))
    references = [
        Reference(Entry(say(f"retention.line.{source}"), colour, dash=dash), line[:shown])
        for source, colour, dash in _CHANCE_LINES
        if (line := _chance_line(study, source)) is not None
    ]
    note = say("note.chance_lines", threshold=threshold_words(study)) if references else ""
    kaiser = Entry(say("retention.line.kaiser"), MUTED, dash="solid")
    intervals = study.tables.get(Tables.eigenvalue_intervals)
    is_steep = not is_reduced and study.kept > 1 and eigenvalues[0] > _STEEP * eigenvalues[study.kept - 1]
    picture = count_curve(
        np.arange(1.0, shown + 1),
        eigenvalues[:shown],
        study.kept,
        titles=(say("head.component"), say("factors.reduced" if is_reduced else "head.eigenvalue")),
        names=(say("retention.line.kept"), say("retention.line.dropped")),
        language=say,
        references=references + [Reference(kaiser, float(study.values.kaiser_threshold))] * (not is_reduced),
        intervals=None if intervals is None else intervals.to_numpy()[:shown],
        scale="logarithmic" if is_steep else "fitted" if is_reduced else "from_zero",
    )
    return study.figure(
        "scree",
        picture,
        say("note.logarithmic") if is_steep else "",
        note,
        "" if intervals is None else say("note.eigenvalue_intervals"),
        _first_of(study, shown),
    )


def _tested(study: ComponentStudy) -> np.ndarray:
    """The eigenvalues that the chance values belong to."""
    return study.tables.get(Tables.reduced_eigenvalues, study.tables.eigenvalues)["eigenvalue"].to_numpy()


def threshold_words(study: ComponentStudy) -> str:
    threshold = study.spec.components.parallel.threshold
    if threshold == "mean":
        return study.say("retention.mean")
    return study.say("retention.quantile", percent=100 * threshold)


def _chance_line(study: ComponentStudy, source: str) -> np.ndarray | None:
    name = f"{source}_{'mean' if study.spec.components.parallel.threshold == 'mean' else 'quantile'}"
    table = study.tables.get(Tables.parallel)
    return table[name].to_numpy() if table is not None and name in table else None


def _first_of(study: ComponentStudy, shown: int) -> str:
    count = len(study.tables.eigenvalues)
    return study.say("note.first_components", shown=shown, count=count) if shown < count else ""


def _parallel(study: ComponentStudy) -> str:
    count = study.beyond_chance
    if count is None:
        return ""
    say, source = study.say, study.values.parallel_decided_by
    eigenvalues, line = _tested(study), _chance_line(study, source)
    assert line is not None
    method = say(
        f"retention.{source}", draws=study.values.parallel_iterations, threshold=threshold_words(study)
    )
    if count == len(eigenvalues):
        return sentences(method, say("retention.all_beat"))
    observed, chance = (
        _tested_column(study, "", [value]).cells[0].shown(say) for value in (eigenvalues[count], line[count])
    )
    outcome = ("none_beats", "one_beats", "some_beat")[min(count, 2)]
    return sentences(
        method,
        say(f"retention.{outcome}", count=count, observed=observed, chance=chance),
        say("retention.later_beat") if (eigenvalues > line)[count:].any() else "",
    )


def _eigenvalue_column(
    study: ComponentStudy, head: str, values: "np.ndarray | list[float]", group: str = ""
) -> Column:
    """Eigenvalues get a decimal more than loadings, and more where their units are small."""
    # Where one variable dwarfs the rest, the small ones must not all read 0.
    unit, sizes = study.values.kaiser_threshold, 100 * np.abs(values)
    units = np.where((sizes > 0) & (sizes < unit / 10), sizes, unit)
    return measured(study.say, head, values, units, 2, group)


def _tested_column(
    study: ComponentStudy, head: str, values: "np.ndarray | list[float]", group: str = ""
) -> Column:
    if Tables.reduced_eigenvalues in study.tables:  # they are on the correlation scale
        return column(head, values, "number", study.say.digits + 1, group=group)
    return _eigenvalue_column(study, head, values, group)


def _eigenvalues(study: ComponentStudy) -> Table:
    say = study.say
    shown = study.most(min(max(_FEWEST_TABULATED * study.detail.is_full, study.kept + 3), _MOST_TABULATED))
    table = study.tables.eigenvalues.iloc[:shown]
    is_reduced = Tables.reduced_eigenvalues in study.tables
    # The factors' names are those of the final ones, which no single eigenvalue stands for.
    labels = map(str, range(1, len(table) + 1)) if is_reduced else table.index
    columns = [
        study.names.table_column(labels, strong=np.arange(len(table)) < study.kept),
        _eigenvalue_column(study, say("head.eigenvalue"), table["eigenvalue"].to_numpy()),
    ]
    if Tables.eigenvalue_intervals in study.tables:
        intervals = study.tables.eigenvalue_intervals.reindex(table.index)
        columns += [
            _eigenvalue_column(study, say(f"head.{end}"), intervals[end].to_numpy(), say("head.interval"))
            for end in ("low", "high")
        ]
    columns += study.columns(table, say("head.variance"), proportion="percent", cumulative="percent")
    if is_reduced:
        columns.append(_tested_column(study, say("factors.reduced"), _tested(study)[:shown]))
    chance = [
        _tested_column(study, say(f"head.{source}"), line[:shown], say("head.chance"))
        for source in ("simulated", "permuted")
        if (line := _chance_line(study, source)) is not None
    ]
    return study.table(
        "eigenvalues",
        columns + chance,
        say("factors.note.reduced") if is_reduced else "",
        say("note.kept_in_bold") if study.kept else "",
        say("note.chance_columns", threshold=threshold_words(study)) if chance else "",
        _first_of(study, len(table)),
    )


def _agreement(study: ComponentStudy) -> str:
    counts = study.tables.retention["components"].astype(int)
    fewest, most = int(counts.min()), int(counts.max())
    if len(counts) > 1 and fewest == most != study.kept:
        return study.say("retention.agree_on_other", count=most)
    kind = "one_rule" if len(counts) == 1 else {0: "agree", 1: "differ"}.get(most - fewest, "disagree")
    return study.say(f"retention.{kind}", fewest=fewest, most=most)


def _decision(study: ComponentStudy) -> str:
    say, chance = study.say, study.beyond_chance
    kept = say("retention.kept", count=study.kept) if study.kept else say("retention.none_kept")
    if study.spec.components.keep == "cv":
        is_beyond = chance is not None and chance < study.kept
        return sentences(
            say("retention.small_yet_useful") if is_beyond else "", say("retention.basis.cv"), kept
        )
    # The table of several rules marks the one that decides.
    is_marked = len(study.spec.components.deciding_rules) > 1 and study.detail.shows("rules")
    return sentences(study.unless_told("summary", reason(study)) if is_marked else reason(study), kept)


def _rules(study: ComponentStudy) -> Table:
    say, settings = study.say, study.spec.components
    counts = study.tables.retention["components"]
    decides = counts.index.isin(settings.deciding_rules) & (counts == study.kept).to_numpy()
    criteria = [say(f"criterion.{rule}", share=settings.variance_share) for rule in counts.index]
    columns = [
        column(say("head.rule"), [say(f"rule.{rule}") for rule in counts.index], strong=decides),
        column(say("head.criterion"), criteria),
        column(say("head.components"), counts, "count", strong=decides),
    ]
    return study.table(
        "rules", columns, say("note.deciding_rule", count=int(decides.sum())) if decides.any() else ""
    )
