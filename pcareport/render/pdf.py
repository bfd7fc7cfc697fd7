"""The report as a typeset PDF."""

import contextlib
import io
import re
import sys
from types import ModuleType

from pcareport.errors import SystemFailureError
from pcareport.render.floats import arrange
from pcareport.render.grid import page_grids
from pcareport.render.pages import Pages, rich
from pcareport.render.pdf_figures import typesettable
from pcareport.report.document import Document
from pcareport.report.lettering import FONTS

# Without a word joiner, Pango breaks a line inside `.05`.
_BARE_FRACTION = re.compile(r"(?<![\w.])\.(?=\d)")
_FACES = (
    ("Liberation Sans", "normal", "normal", "LiberationSans-Regular.ttf"),
    ("Liberation Sans", "bold", "normal", "LiberationSans-Bold.ttf"),
    ("Liberation Sans", "normal", "italic", "LiberationSans-Italic.ttf"),
    ("Report Serif", "normal", "normal", "LinLibertine_R.otf"),
    ("Report Serif", "normal", "italic", "LinLibertine_RI.otf"),
)
_INSTALL_PANGO = {
    "darwin": "brew install pango\nOn Apple Silicon, Python finds it only after: "
    "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib:$DYLD_FALLBACK_LIBRARY_PATH",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
}
_INSTALL_ON_LINUX = (
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
    " (on Fedora: sudo dnf install pango)"
)


def render(document: Document) -> bytes:
    weasyprint = typesetter()
    grids = {table.key: page_grids(table, document.language) for table in document.tables}
    page = Pages(document.templates).fill_report(
        "print.html",
        document,
        lambda text: rich(document, _BARE_FRACTION.sub(".\u2060", text)),
        faces=[(*face, f"report:{file}") for *face, file in _FACES],
        grids=grids,
        printed_parts={},
        drawings={figure.key: f"report:{figure.key}.svg" for figure in document.figures},
        **vars(arrange(document, grids)),
    )
    parts = {f"report:{file}": ((FONTS / file).read_bytes(), "font/sfnt") for *_, file in _FACES}
    parts |= {
        f"report:{each.key}.svg": (typesettable(each.picture.svg), "image/svg+xml")
        for each in document.figures
    }

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc, name-defined]
        """Hands over the parts from memory; as data URLs they would take seconds to parse."""

        def fetch(self, url: str, headers: object = None) -> object:
            if url not in parts:
                return super().fetch(url, headers)
            content, media_type = parts[url]
            return weasyprint.urls.URLFetcherResponse(url, content, {"Content-Type": media_type})

    # Nothing in a report can make the typesetter read a file or the network.
    fetcher = Fetcher(allowed_protocols={"data"})
    fonts = weasyprint.text.fonts.FontConfiguration()
    try:
        source = weasyprint.HTML(string=page, url_fetcher=fetcher)
        return bytes(source.write_pdf(font_config=fonts, pdf_variant="pdf/a-3a"))
    finally:
        # Only this removes its temporary copies of the fonts, and the garbage collector may never call it.
        fonts.__del__()


def typesetter() -> ModuleType:
    try:
        # It prints a banner of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint
    except OSError:
        command = _INSTALL_PANGO.get(sys.platform, _INSTALL_ON_LINUX)
        raise SystemFailureError(
            "The HTML report was written, but no PDF, because the system library Pango is missing. "
            f"Install it with: {command}"
        ) from None
    module: ModuleType = weasyprint
    return module
