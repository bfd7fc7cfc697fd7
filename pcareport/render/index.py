"""The list of an output folder's runs, with the trends of its latest series."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from markupsafe import Markup

from pcareport.render.pages import GENERATOR, built_in_pages, inline_svg
from pcareport.report.language import Language

Listed = Mapping[str, Any]

_MOST_CHARTED = 120
_COUNTS = ("rows", "components")
# Each measure with the span that its chart shows at least, so that noise does not look like a trend.
_TRENDS = {
    "rows": (0, 1),
    "components": (0, 1),
    "variance_held": (0, 1),
    "gradient_length": (0, 4),
    "stress": (0, 0.3),
    "map_agreement": (0.8, 1),
    "congruence": (0.8, 1),
    "shift": (0, 1),
}


def render_index(title: str | None, runs: Sequence[Listed], language: Language) -> str:
    """`runs` come oldest first. Every run writes this page, so what repeats is not left to the template."""
    series = [run for run in runs if run["series"] == runs[-1]["series"]][-_MOST_CHARTED:]
    measures = [name for name in _TRENDS if any(name in run for run in runs)]
    return built_in_pages().fill(
        "index.html",
        generator=GENERATOR,
        title=title or language("page.title"),
        say=language,
        measures=measures,
        rows=Markup("\n".join(_rows(runs, measures, language))),
        charts=Markup("\n".join(_charts(series, language)) if series[1:] else ""),
        charted=language(
            "index.charted", count=len(series), first=series[0]["created"], last=series[-1]["created"]
        ),
    )


def _shown(language: Language, name: str, value: float) -> str:
    if name == "variance_held":
        return language.percent1(value)
    return language.number(value, 0 if name in _COUNTS else 2)


def _rows(runs: Sequence[Listed], measures: Sequence[str], language: Language) -> Iterator[str]:
    shown = functools.cache(lambda name, value: escape(_shown(language, name, value)))
    for run in reversed(runs):
        run_id = escape(run["id"])
        # Rounding first spares most of the formatting.
        numbers = "".join(
            f"<td>{shown(name, round(run[name], 4)) if name in run else ''}</td>" for name in measures
        )
        alerts = "<br>".join(_alert(run, alert, language) for alert in run["alerts"])
        links = " ".join(_link(run_id, file) for file in run["files"])
        yield (
            f'<tr><th scope="row" title="{run_id}">{escape(run["created"])}</th>'
            f'<td class="text">{escape(run["name"])}</td><td>{run["series"]}</td>{numbers}'
            f'<td class="text alert">{alerts}</td><td class="text">{links}</td></tr>'
        )


def _link(run_id: str, file: str) -> str:
    return f'<a href="runs/{run_id}/{escape(file)}">{escape(file.rpartition(".")[2].upper())}</a>'


def _alert(run: Listed, alert: str, language: Language) -> str:
    name, folder = escape(language(f"index.alert.{alert}")), f"runs/{escape(run['id'])}"
    if "report.html" in run["files"]:
        return f'<a href="{folder}/report.html#{run["anchors"].get(alert, "")}">{name}</a>'
    return f'<a href="{folder}/report.pdf">{name}</a>' if "report.pdf" in run["files"] else name


def _charts(series: Sequence[Listed], language: Language) -> Iterator[str]:
    names = [run["name"] or run["created"] for run in series]
    for name in _TRENDS:
        if known := {number: run for number, run in enumerate(series) if name in run}:
            yield _chart(name, known, names, language)


def _chart(name: str, known: Mapping[int, Listed], runs: Sequence[str], language: Language) -> str:
    # A folder's first run has no trend, and need not wait for matplotlib.
    from pcareport.report.figures.axes import Axis
    from pcareport.report.figures.trends import TREND_WIDTH, trend_chart

    title, is_share = language(f"index.measure.{name}"), name == "variance_held"
    factor, unit = (100, " (%)") if is_share else (1, "")
    reach = [factor * value for value in (*_TRENDS[name], *(run[name] for run in known.values()))]
    picture = trend_chart(
        runs,
        [(number, factor * run[name]) for number, run in known.items()],
        [bool(run["alerts"]) for run in known.values()],
        [f"{runs[number]}: {_shown(language, name, run[name])}" for number, run in known.items()],
        (language("index.batch"), replace(Axis.around(reach, title + unit, steps=4), whole=name in _COUNTS)),
        language,
    )
    return f"<figure>{inline_svg(replace(picture, width=TREND_WIDTH), title)}</figure>"
