"""The list of an output folder's runs, with the trends of its latest series."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from markupsafe import Markup

from pcareport.render.pages import GENERATOR, Pages, inline_svg
from pcareport.report.language import Language
from pcareport.report.own_templates import OwnTemplates

Listed = Mapping[str, Any]

_MOST_CHARTED = 120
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
    return Pages(OwnTemplates()).fill(
        "index.html",
        generator=GENERATOR,
        title=title or language("page.title"),
        say=language,
        measures=measures,
        rows=Markup("\n".join(_row(run, measures, language) for run in reversed(runs))),
        charts=Markup("\n".join(_charts(series, language)) if series[1:] else ""),
        charted=language(
            "index.charted", count=len(series), first=series[0]["created"], last=series[-1]["created"]
        ),
    )


def _shown(language: Language, name: str, value: float) -> str:
    if name == "variance_held":
        return language.percent1(value)
    return language.number(value, 0 if name in ("rows", "components") else 2)


def _row(run: Listed, measures: Sequence[str], language: Language) -> str:
    run_id = escape(run["id"])
    numbers = "".join(
        f"<td>{escape(_shown(language, name, run[name])) if name in run else ''}</td>" for name in measures
    )
    alerts = ", ".join(language(f"index.alert.{alert}") for alert in run["alerts"])
    links = " ".join(
        f'<a href="runs/{run_id}/{escape(file)}">{escape(file.rpartition(".")[2].upper())}</a>'
        for file in run["files"]
    )
    return (
        f'<tr><th scope="row" title="{run_id}">{escape(run["created"])}</th><td>{run["series"]}</td>{numbers}'
        f'<td class="text alert">{escape(alerts)}</td><td class="text">{links}</td></tr>'
    )


def _charts(series: Sequence[Listed], language: Language) -> Iterator[str]:
    for name in _TRENDS:
        if known := {number: run for number, run in enumerate(series) if name in run}:
            yield _chart(name, known, len(series), language)


def _chart(name: str, known: Mapping[int, Listed], runs: int, language: Language) -> str:
    # A folder's first run has no trend, and need not wait for matplotlib.
    from pcareport.report.figures.trends import TREND_WIDTH, trend_chart

    reach = [*_TRENDS[name], *(run[name] for run in known.values())]
    picture = trend_chart(
        runs,
        [(number, run[name]) for number, run in known.items()],
        [bool(run["alerts"]) for run in known.values()],
        [f"{run['created']}: {_shown(language, name, run[name])}" for run in known.values()],
        {end: _shown(language, name, end) for end in (min(reach), max(reach))},
    )
    title = language(f"index.measure.{name}")
    chart = inline_svg(replace(picture, width=TREND_WIDTH), title)
    return f"<figure><figcaption>{escape(title)}</figcaption>{chart}</figure>"
