"""The list of an output folder's runs, with the trends of its latest series."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any

from markupsafe import Markup

from pcareport.render.pages import GENERATOR, Pages
from pcareport.report.language import Language
from pcareport.report.own_templates import OwnTemplates

Listed = Mapping[str, Any]

_MOST_CHARTED = 120
# Each measure with the span that its chart shows at least, so that noise does not look like a trend.
_TRENDS = {
    "rows": (0, 1),
    "components": (0, 1),
    "variance_held": (0, 1),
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
        return escape(language.percent1(value))
    return language.number(value, 0 if name in ("rows", "components") else 2)


def _row(run: Listed, measures: Sequence[str], language: Language) -> str:
    run_id = escape(run["id"])
    numbers = "".join(
        f"<td>{_shown(language, name, run[name]) if name in run else ''}</td>" for name in measures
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
        if known := [(place / (len(series) - 1), run) for place, run in enumerate(series) if name in run]:
            yield _chart(name, known, language)


def _chart(name: str, known: Sequence[tuple[float, Listed]], language: Language) -> str:
    """Each run comes with its place, as a share of the chart's width."""
    reach = [*_TRENDS[name], *(run[name] for _, run in known)]
    low, high = min(reach), max(reach)
    line, dots = [], []
    for across, run in known:
        x, y = 64 + 226 * across, 90 - 80 * (run[name] - low) / (high - low)
        look = 'r="5" class="alert"' if run["alerts"] else 'r="2.5"'
        label = f"{escape(run['created'])}: {_shown(language, name, run[name])}"
        line.append(f"{x:.1f},{y:.1f}")
        dots.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" {look}><title>{label}</title></circle>')
    title = escape(language(f"index.measure.{name}"))
    return (
        f"<figure><figcaption>{title}</figcaption>"
        f'<svg viewBox="0 0 300 100" role="img" aria-label="{title}">'
        '<path class="grid" d="M58 10H296M58 90H296"/>'
        f'<text x="52" y="14">{_shown(language, name, high)}</text>'
        f'<text x="52" y="94">{_shown(language, name, low)}</text>'
        f'<polyline points="{" ".join(line)}"/>{"".join(dots)}</svg></figure>'
    )
