"""The Jinja templates behind the HTML and the PDF."""

import functools
import html
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from jinja2 import ChoiceLoader, FunctionLoader, PackageLoader, PrefixLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from pcareport.errors import refuse
from pcareport.render import OWN_PAGE_MARK
from pcareport.render.html_tables import Rich, html_table
from pcareport.report.document import Document, Picture
from pcareport.report.markup import Span, plain, spans
from pcareport.report.own_templates import OwnTemplates

GENERATOR = Markup(OWN_PAGE_MARK)

_MOST_TARGETS = 300
_TAGS = {"code": "code", "italic": "i", "bold": "strong"}


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """A path or a NumPy number has public methods that read and write files."""
        is_known = type(obj).__module__.partition(".")[0] in ("builtins", "jinja2", "markupsafe", "pcareport")
        return is_known and super().is_safe_attribute(obj, attr, value)


class Pages:
    """The built-in templates under the author's, which reach them as `builtin/NAME`."""

    def __init__(self, own: OwnTemplates) -> None:
        self._own = own
        built_in = PackageLoader("pcareport.templates", "")
        self._loader = ChoiceLoader(
            [FunctionLoader(self._load), PrefixLoader({"builtin": built_in}), built_in]
        )
        self._environment = _Sandbox(
            loader=self._loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            # A template runs once, so optimising it costs more than it saves.
            optimized=False,
        )
        self._environment.filters |= {"plain": plain, "kind": lambda block: type(block).__name__.lower()}

    def compile(self, *templates: str) -> None:
        for name in templates:
            self._environment.get_template(name)

    def fill(self, template: str, **context: Any) -> str:
        with self._placing_faults():
            return self._environment.get_template(template).render(context, source=self._source)

    def fill_report(self, template: str, document: Document, rich: Rich, **context: Any) -> str:
        table = functools.partial(html_table, rich)
        return self.fill(
            template, document=document, say=document.language, rich=rich, table=table, **context
        )

    def _load(self, name: str) -> tuple[str, str, None] | None:
        text = self._own.files.get(name)
        return None if text is None else (text, str(self._own.folder / name), None)

    def _source(self, name: str) -> Markup:
        """A style sheet or script as it is; compiling it as a template would only cost time."""
        return Markup(self._loader.get_source(self._environment, name)[0])

    @contextmanager
    def _placing_faults(self) -> Iterator[None]:
        """Whatever an author's template raises is theirs to mend."""
        try:
            yield
        except Exception as error:
            own_files = {str(self._own.folder / name) for name in self._own.files}
            frames = [
                each for each in traceback.extract_tb(error.__traceback__) if each.filename in own_files
            ]
            if not frames:
                raise
            message = f"this template failed ({type(error).__name__}: {error}). Correct it, or remove it."
            raise refuse(message, file=frames[-1].filename, line=frames[-1].lineno) from None


def pages_with(own: OwnTemplates) -> Pages:
    return Pages(own) if own.files else built_in_pages()


@functools.cache
def built_in_pages() -> Pages:
    """Shared, so that their templates are compiled only once."""
    return Pages(OwnTemplates())


def rich(document: Document, text: str) -> Markup:
    if text.isprintable():
        return escape(text)
    return Markup().join(_tagged(document, span) for span in spans(text))


def _tagged(document: Document, span: Span) -> Markup:
    tagged = escape(document.text_of(span))
    for look, tag in _TAGS.items():
        tagged = Markup("<{0}>{1}</{0}>").format(tag, tagged) if getattr(span, look) else tagged
    target = f"#{span.reference}" if span.reference else span.link
    return Markup('<a href="{}">{}</a>').format(target, tagged) if target else tagged


def inline_svg(picture: Picture, description: str) -> Markup:
    return Markup('<svg viewBox="0 0 {:.2f} {:.2f}" role="img" aria-label="{}">{}{}</svg>').format(
        picture.width, picture.height, plain(description), Markup(picture.drawing), _hotspots(picture)
    )


def _hotspots(picture: Picture) -> Markup:
    """A script names the nearest point. A few points name themselves without it; in a crowd they overlap."""
    if len(picture.hotspots) > _MOST_TARGETS:
        xs, ys, labels = zip(*picture.hotspots, strict=True)
        spots = list(zip(*np.round([xs, ys], 1).tolist(), map(plain, labels), strict=True))
        return Markup("<g class=\"hotspots\" data-spots='{}'></g>").format(as_json(spots))
    targets = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5">'
        f"<title>{html.escape(plain(label), False)}</title></circle>"
        for x, y, label in picture.hotspots
    )
    # Drawing programs paint a transparent fill black.
    return Markup('<g class="hotspots" fill="none" pointer-events="all">{}</g>').format(Markup(targets))


def as_json(content: Any) -> Markup:
    """Safe inside a script element, and between single quotes."""
    return htmlsafe_json_dumps(content, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
