"""The author's files that override the built-in templates, wording and style of figures."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pcareport.errors import Problem, RefusedError, refuse
from pcareport.releases import RETIRED_WORDING
from pcareport.report.detail import check_exhibit_names
from pcareport.report.language import entries, flatten, placeholders
from pcareport.spec.report import BUILT_IN_STYLES, ReportSpec
from pcareport.spec.yaml_text import parse_yaml
from pcareport.text import detect_encoding, did_you_mean

STYLE_FILE = "figures.mplstyle"
_PATTERNS = ("*.html", "*.css", "*.js", "locales/*/*.yaml", STYLE_FILE)


@dataclass(frozen=True)
class OwnTemplates:
    folder: Path = Path()
    files: Mapping[str, str] = field(default_factory=dict)
    """Their text, by path within the folder. Nothing else is read while a report is made."""
    style_source: str = ""
    """Where the style file came from, if not from the folder."""

    def wording(self, language: str) -> dict[str, str]:
        """The entries that replace built-in ones."""
        replaced: dict[str, str] = {}
        for name, text in self.files.items():
            if name.startswith(f"locales/{language}/"):
                replaced |= _checked_wording(text, str(self.folder / name), entries(language))
        return replaced

    def style(self, name: str) -> Mapping[str, Any]:
        """Matplotlib's settings for figures: the author's, over the built-in style of that name if any."""
        from pcareport.report.figures.style import built_in, read_style

        own = read_style(self.files.get(STYLE_FILE, ""), self.style_source or str(self.folder / STYLE_FILE))
        return {**(built_in(name) if name in BUILT_IN_STYLES[1:] else {}), **own}


def read_authors_files(settings: ReportSpec) -> OwnTemplates:
    """The templates that a spec names, with its style file among them, so that a run keeps a copy of it.

    What else the author asks of the report is checked here too, since that has to precede the analysis.
    """
    check_exhibit_names(settings)
    own, source = read_own_templates(settings.templates), settings.figures.style_file
    if source is None:
        return own
    if not Path(source).is_file():
        remedy = f"Correct the path, or write {' or '.join(BUILT_IN_STYLES)}."
        raise refuse(f"'{source}' is not a file. {remedy}", key=("report", "figures", "style"))
    return OwnTemplates(own.folder, {**own.files, STYLE_FILE: _text_of(Path(source))}, source)


def read_own_templates(folder: str | None) -> OwnTemplates:
    if folder is None:
        return OwnTemplates()
    root = Path(folder)
    found = template_files(root)
    if not found:
        lack = "holds no file such as report.html or own.css" if root.is_dir() else "is not a folder"
        raise refuse(f"'{folder}' {lack}. Correct the path, or remove the key.", key=("report", "templates"))
    return OwnTemplates(root, {file.relative_to(root).as_posix(): _text_of(file) for file in found})


def template_files(folder: Path) -> list[Path]:
    return sorted(file for pattern in _PATTERNS for file in folder.glob(pattern) if file.is_file())


def _text_of(file: Path) -> str:
    raw = file.read_bytes()
    return raw.decode(detect_encoding(raw) or "utf-8", "replace")


def _offered(built_in: str) -> set[str]:
    """An entry's placeholders. Any of them can also choose between a singular and a plural."""
    found = placeholders(built_in)
    return found | {f"{each.partition(':')[0]}}}" for each in found if ":" in each}


def _checked_wording(text: str, file: str, built_in: Mapping[str, str]) -> dict[str, str]:
    parsed = parse_yaml(text, file)
    given = dict(flatten(parsed.content if isinstance(parsed.content, Mapping) else {"": parsed.content}))
    problems = list(parsed.problems)
    for name, wording in list(given.items()):
        key = tuple(name.split("."))
        if name not in built_in:
            message = f"the report has no such wording. {did_you_mean(name, built_in)}".strip()
        elif unknown := placeholders(wording) - _offered(built_in[name]):
            message = f"{min(unknown)} is unknown here. Use the placeholders of the built-in wording."
        else:
            continue
        if name in RETIRED_WORDING:
            del given[name]
        else:
            problems.append(Problem(message, key, file, parsed.lines.get(key)))
    if problems:
        raise RefusedError(*problems)
    return given
