"""The references of a methods paragraph."""

import functools
from collections.abc import Mapping
from importlib.resources import files
from urllib.parse import quote

import yaml

from pcareport.report.language import TEXT_LOADER
from pcareport.report.markup import END, link_to, mark

_RESOLVER = "https://doi.org/"


@functools.cache
def works() -> Mapping[str, Mapping[str, str]]:
    text = files("pcareport.templates").joinpath("references.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, TEXT_LOADER))


def cited_works(text: str) -> tuple[str, ...]:
    """The full references of what the text cites, in alphabetical order."""
    cited = [each for citation, each in works().items() if citation in text]
    return tuple(map(_reference, sorted(cited, key=lambda each: each["work"].casefold())))


def _reference(entry: Mapping[str, str]) -> str:
    if not (doi := entry.get("doi")):
        return mark(entry["work"])
    return f"{mark(entry['work'])} {link_to(_RESOLVER + quote(doi, safe='/():;'))}{_RESOLVER}{doi}{END}"
