"""WeasyPrint's part of the PDF. It needs no other library, so a process of its own can load it early."""

import contextlib
import io
import sys
from collections.abc import Mapping
from types import ModuleType

from pcareport.errors import SystemFailureError
from pcareport.progress import Progress

_INSTALL_PANGO = {
    "darwin": "brew install pango\nOn Apple Silicon, Python finds it only after: "
    "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib:$DYLD_FALLBACK_LIBRARY_PATH",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
}
_INSTALL_ON_LINUX = (
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
    " (on Fedora: sudo dnf install pango)"
)


def typeset(page: str, parts: Mapping[str, tuple[bytes, str]], _: Progress) -> bytes:
    """`parts` are the fonts and figures that the page names, each with its media type."""
    weasyprint = typesetter()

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
