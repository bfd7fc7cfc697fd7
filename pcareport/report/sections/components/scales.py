"""The author's scales: their reliability, their items, and their correlations."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block, Column, Figure, Heading, Paragraph, Style, Table, column
from pcareport.report.figures.axes import Axis
from pcareport.report.figures.bars import Series, bar_panels
from pcareport.report.markup import set_off
from pcareport.report.sections.components import consistency, scale_items
from pcareport.report.study import sentences
from pcareport.results import Tables

_MOST_ITEMS = 300
_MOST_BARS = 60
_MOST_CORRELATED = 30


def blocks(study: ComponentStudy) -> Iterator[Block]:
    if Tables.scales not in study.tables:
        return
    say, scales = study.say, study.tables.scales
    reliability = study.unless_told("summary", _reliability(study))
    yield Paragraph(sentences(_scoring(study), say("scales.shown", count=len(scales)), reliability))
    yield _scales(study)
    yield Heading(say("scales.items"))
    bars = _bars(study)
    yield Paragraph(sentences(say("scales.items_shown"), say("scales.bars") if bars else ""))
    yield from (Paragraph(scale_items.finding(study, name)) for name in scales.index)
    yield _items(study)
    yield from [bars] if bars else []
    if strongest := _strongest_pair(study):
        yield Heading(say("scales.correlations"))
        yield Paragraph(strongest)
        # The sentence gives all that the table of two scales holds.
        if study.detail.shows("scale_correlations", len(scales) > 2):
            yield _correlations(study)


def finding(study: ComponentStudy) -> str:
    """For the summary."""
    if Tables.scales not in study.tables:
        return ""
    items = study.tables.scale_items
    opposed = list(items.index[items["opposed"]])
    return sentences(_reliability(study), study.say("scales.opposed", names=opposed) if opposed else "")


def method(study: ComponentStudy) -> str:
    if Tables.scales not in study.tables:
        return ""
    say, scales = study.say, study.tables.scales
    return sentences(
        _scoring(study),
        _basis(study),
        say("scales.method.alpha") if scales["alpha"].notna().any() else "",
        say("scales.method.omega") if scales["omega"].notna().any() else "",
        say("scales.method.ordinal") if "ordinal_alpha" in scales else "",
    )


def _scoring(study: ComponentStudy) -> str:
    say, keys = study.say, study.tables.scale_keys
    turned = keys[keys["sign"] < 0]
    if study.spec.dataset.is_matrix:
        return sentences(
            say(f"scales.scoring.{study.spec.dataset.layout}"),
            say("scales.reversed.signs", count=len(turned)) if len(turned) else "",
        )
    ranges = [
        say("scales.range", low=low, high=high)
        for low, high in dict.fromkeys(zip(turned["low"], turned["high"], strict=True))
    ]
    return sentences(
        say("scales.scoring.rows"),
        say("scales.reversed.within", count=len(turned), ranges=ranges) if ranges else "",
    )


def _basis(study: ComponentStudy) -> str:
    """Which rows and values the statistics are of."""
    if study.spec.dataset.is_matrix:
        return ""
    say = study.say
    return sentences(
        say("scales.basis.rows", rows=study.values.rows),
        say("scales.basis.weighted") if study.spec.dataset.weights else "",
        say("scales.basis.pairs") if study.tables.scale_items["missing"].any() else "",
        say("scales.basis.raw") if study.spec.standardization.transform != "none" else "",
    )


def _reliability(study: ComponentStudy) -> str:
    say, alphas = study.say, study.tables.scales["alpha"].dropna()
    if alphas.empty:
        return ""
    short = [name for name, alpha in alphas.items() if alpha < consistency.RELIABLE]
    lowest, highest = alphas.idxmin(), alphas.idxmax()
    low, high = consistency.judged(alphas.min()), consistency.judged(alphas.max())
    ends = {"lowest": lowest, "low": low, "highest": highest, "high": high}
    if len(alphas) == 1:
        return say("scales.only_short" if short else "scales.only", standard=consistency.RELIABLE, **ends)
    verdict = "none_short" if not short else "all_short" if len(short) == len(alphas) else "some_short"
    return sentences(
        say("scales.span", **ends), say(f"scales.{verdict}", names=short, standard=consistency.RELIABLE)
    )


def _scales(study: ComponentStudy) -> Table:
    say, table = study.say, study.tables.scales.dropna(axis="columns", how="all")
    if study.spec.dataset.layout == "correlation":
        table = table.drop(columns="standardized_alpha", errors="ignore")
    interval = say("head.interval")
    groups = {"alpha_low": interval, "alpha_high": interval}
    coefficients = ("alpha", "alpha_low", "alpha_high", "standardized_alpha", "ordinal_alpha", "omega")
    shown = [name for name in coefficients if name in table]
    columns = [
        column(say("head.scale"), map(set_off, table.index)),
        *study.columns(table, items="count", n="count"),
        *_moments(study, table),
        *(column(say(f"scales.head.{name}"), table[name], "r", group=groups.get(name, "")) for name in shown),
    ]
    return study.table(
        "scales",
        columns,
        *(say(f"scales.note.{name}") for name in shown if name not in groups),
        say("scales.note.empty") if table[shown].isna().any(axis=None) else "",
        _basis(study),
    )


def _moments(study: ComponentStudy, table: pd.DataFrame) -> list[Column]:
    return [
        column(study.say(f"scales.head.{name}"), table[name], "number")
        for name in ("mean", "sd")
        if name in table
    ]


def _labels(study: ComponentStudy, names: list[str], keys: pd.DataFrame) -> list[str]:
    return [
        study.say("scales.reversed.label", item=name) if sign < 0 else name
        for name, sign in zip(names, keys["sign"], strict=True)
    ]


def _items(study: ComponentStudy) -> Table:
    say, whole = study.say, study.tables.scale_items
    table, keys = whole.head(study.most(_MOST_ITEMS)), study.tables.scale_keys.head(study.most(_MOST_ITEMS))
    styles: dict[str, Style] = {"skew": "number", "difficulty": "r", "r_drop": "r", "alpha_if_dropped": "r"}
    shown = [name for name in styles if name in table and table[name].notna().any()]
    has_gaps = "missing" in table and table["missing"].any()
    columns = [
        column(say("head.item"), _labels(study, study.full(table.index), keys)),
        column(say("head.scale"), keys["scale"].map(set_off)),
        *(study.columns(table, n="count") if has_gaps else ()),
        *_moments(study, table),
        *(column(say(f"scales.head.{name}"), table[name], styles[name]) for name in shown),
    ]
    return study.table(
        "scale_items",
        columns,
        say("scales.note.reversed") if (keys["sign"] < 0).any() else "",
        *(say(f"scales.note.{name}") for name in shown if name != "skew"),
        say("scales.note.first_items", shown=len(table), count=len(whole)) if len(table) < len(whole) else "",
    )


def _bars(study: ComponentStudy) -> Figure | None:
    say, whole = study.say, study.tables.scale_items["r_drop"].dropna()
    if whole.empty:
        return None
    shown = whole[whole.index.isin(whole.nsmallest(_MOST_BARS).index)]
    keys, values = study.tables.scale_keys.loc[shown.index], shown.to_numpy()
    labels, are_first = _labels(study, study.short(shown.index), keys), ~keys["scale"].duplicated()
    names = [
        f"{set_off(scale)}: {label}" if is_first else label
        for label, scale, is_first in zip(labels, keys["scale"], are_first, strict=True)
    ]
    series = Series("", values, values >= scale_items.WEAK)
    axis = Axis(-1 if values.min() < 0 else 0, 1, say("scales.axis"))
    return study.figure(
        "item_correlations",
        bar_panels(names, [series], axis, (scale_items.WEAK,), say),
        say("scales.note.bars", limit=scale_items.WEAK),
        say("scales.note.reversed") if (keys["sign"] < 0).any() else "",
        say("scales.note.weakest", shown=len(shown), count=len(whole)) if len(shown) < len(whole) else "",
    )


def _strongest_pair(study: ComponentStudy) -> str:
    table = study.tables.scale_correlations
    sizes = np.where(np.tri(len(table), dtype=bool), np.nan, np.abs(table.to_numpy(float)))
    if np.isnan(sizes).all():
        return ""
    one, other = divmod(int(np.nanargmax(sizes)), len(table))
    key = "scales.only_pair" if len(table) == 2 else "scales.strongest"
    return study.say(key, one=table.index[one], other=table.index[other], r=table.to_numpy()[one, other])


def _correlations(study: ComponentStudy) -> Table:
    say, whole = study.say, study.tables.scale_correlations
    table = whole.iloc[: study.most(_MOST_CORRELATED), : study.most(_MOST_CORRELATED)]
    below = np.where(np.tri(len(table), k=-1, dtype=bool), table, np.nan)
    columns = [
        column(
            say("head.scale"), (f"{number}. {set_off(name)}" for number, name in enumerate(table.index, 1))
        ),
        *(column(str(number), values, "r") for number, values in enumerate(below.T[:-1], 1)),
    ]
    return study.table(
        "scale_correlations",
        columns,
        say("scales.note.correlations"),
        say("scales.note.first_scales", shown=len(table), count=len(whole))
        if len(table) < len(whole)
        else "",
    )
