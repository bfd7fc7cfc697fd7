"""A figure as SVG elements that can stand inside a page, several to a page."""

import functools
import io
import math
from collections.abc import Iterator
from typing import Any, cast

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, get_font
from matplotlib.path import Path
from matplotlib.transforms import Transform

from pcareport.arrays import Matrix
from pcareport.report.document import Drawing, Hotspot
from pcareport.report.figures.marks import HoverNames
from pcareport.report.figures.typeface import is_bold
from pcareport.report.lettering import FAMILIES, FAMILY, stand_ins, text_width

# Viewers smooth what they enlarge, so images are enlarged beforehand.
_IMAGE_DPI = 220
_MOST_LAYERS = 24
_WIDEST_FONT = 1.3
"""How much wider than in our type a text may run where that is missing."""
_ANCHORS = {"center": ("middle", 0.5), "right": ("end", 1.0)}


def svg_drawing(figure: Figure) -> Drawing:
    """Uses up the figure."""
    figure.set_dpi(72)
    width, height = figure.bbox.size
    # All marks lie within their panels, and clipping would need ids, which the figures of a page share.
    for ax in figure.axes:
        for panel in (ax, *ax.child_axes):
            for artist in (*panel.lines, *panel.collections, *panel.images):
                artist.set_clip_on(False)
    renderer = _Renderer(width, height, file := io.StringIO(), image_dpi=_IMAGE_DPI)
    renderer.writer.flush()
    start = file.tell()
    # PDF/A forbids asking a viewer to smooth an image.
    shared = {"font-family": FAMILIES, "stroke-linejoin": "round", "image-rendering": "pixelated"}
    renderer.writer.start("g", shared)
    figure.draw(renderer)
    renderer.writer.end("g")
    return Drawing(file.getvalue()[start:].strip(), height, tuple(_hotspots(figure)))


def _hotspots(figure: Figure) -> Iterator[Hotspot]:
    for ax in figure.axes:
        for each in ax.artists:
            if isinstance(each, HoverNames):
                x, y = ax.transData.transform(each.xy).T
                yield from map(Hotspot, x.tolist(), (figure.bbox.height - y).tolist(), each.names)


class _Renderer(RendererSVG):
    """Matplotlib's SVG in far fewer elements, each of which costs the PDF half a millisecond."""

    def open_group(self, s: str, gid: str | None = None) -> None:
        pass

    def close_group(self, s: str) -> None:
        pass

    def draw_path(
        self, gc: GraphicsContextBase, path: Path, transform: Transform, rgbFace: Any = None
    ) -> None:
        gc.set_clip_rectangle(None)
        if gc.get_linewidth() or (rgbFace is not None and rgbFace[3:] != (0,)):
            super().draw_path(gc, path, transform, rgbFace)

    draw_path_collection = RendererBase.draw_path_collection

    def draw_markers(
        self,
        gc: GraphicsContextBase,
        marker_path: Path,
        marker_trans: Transform,
        path: Path,
        trans: Transform,
        rgbFace: Any = None,
    ) -> None:
        """Filled markers of one kind share a few paths."""
        if gc.get_linewidth() or rgbFace is None:
            return RendererBase.draw_markers(self, gc, marker_path, marker_trans, path, trans, rgbFace)
        corners = marker_trans.transform(marker_path.vertices) * (1, -1)
        size, ink, opacity = np.ptp(corners[:, 0]), to_hex(rgbFace), f"{rgbFace[3]:.3g}"
        if marker_path is Path.unit_circle():
            # A disc is written shortest as a round stroke; a slanted one, since PDF viewers snap level ones.
            start, outline = (0, 0), "l.02 .02"
            look = {
                "stroke": ink,
                "stroke-opacity": opacity,
                "stroke-width": f"{size:.3g}",
                "stroke-linecap": "round",
            }
        else:
            start, outline = (
                corners[0],
                "".join(f"l{x:.3g} {y:.3g}" for x, y in np.diff(corners[:-1], axis=0)) + "z",
            )
            look = {"fill": ink, "fill-opacity": opacity}
        points = self._from_top(trans.transform(path.vertices)) + start
        points = points[np.isfinite(points).all(axis=1)]
        for layer in [points] if rgbFace[3] == 1 else _layers(points, size):
            self._write_path(f"M%.1f %.1f{outline}", layer, look)
        return None

    def draw_quad_mesh(
        self,
        gc: GraphicsContextBase,
        master_transform: Transform,
        meshWidth: int,
        meshHeight: int,
        coordinates: Any,
        offsets: Any,
        offsetTrans: Transform,
        facecolors: Any,
        *_: Any,
    ) -> None:
        """Upright cells of one colour share a path."""
        grid = self._from_top(master_transform.transform(coordinates.reshape(-1, 2))).reshape(
            coordinates.shape
        )
        one, other = grid[:-1, :-1].reshape(-1, 2), grid[1:, 1:].reshape(-1, 2)
        # Cells that only touch would show a seam.
        cells = np.column_stack([np.minimum(one, other) - 0.1, np.maximum(one, other) + 0.1])[
            :, [0, 1, 2, 3, 0]
        ]
        fills, codes = np.unique(facecolors, axis=0, return_inverse=True)
        for code, fill in enumerate(fills):
            if fill[3]:
                self._write_path(
                    "M%.2f %.2fH%.2fV%.2fH%.2fz", cells[codes.ravel() == code], {"fill": to_hex(fill)}
                )

    def get_text_width_height_descent(
        self, s: str, prop: FontProperties, ismath: Any
    ) -> tuple[float, float, float]:
        if prop.get_family()[0] != FAMILY:
            return cast(tuple[float, float, float], super().get_text_width_height_descent(s, prop, ismath))
        # Matplotlib takes a line's height from the font, and would load each glyph only to measure it.
        return text_width(s, prop.get_size_in_points(), is_bold(prop)), 0, 0

    def _get_font_height_metrics(self, prop: FontProperties) -> tuple[float | None, ...]:
        """Without this, matplotlib reads the font's tables whenever it measures a text."""
        if prop.get_family()[0] != FAMILY:
            return None, None, None
        return tuple(share * prop.get_size_in_points() for share in _heights(prop.get_file()))

    def draw_text(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        """Text stays text. In a wider font it stays aligned, and within the figure."""
        look = {"font-size": f"{prop.get_size_in_points():.3g}", "fill": to_hex(gc.get_rgb())}
        width, share = self.get_text_width_height_descent(s, prop, False)[0], 0.0
        across, down = width * math.cos(math.radians(angle)), -width * math.sin(math.radians(angle))
        if mtext and mtext.get_horizontalalignment() in _ANCHORS:
            look["text-anchor"], share = _ANCHORS[mtext.get_horizontalalignment()]
            x, y = x + share * across, y + share * down
        ends = (
            (x + part * _WIDEST_FONT * across, y + part * _WIDEST_FONT * down) for part in (-share, 1 - share)
        )
        # Only these get a fixed length, which would hinder whoever edits the text. A stand-in's is not known.
        if not all(0 <= x <= self.width and 0 <= y <= self.height for x, y in ends) and not stand_ins(s):
            look |= {"textLength": f"{width:.1f}", "lengthAdjust": "spacingAndGlyphs"}
        family = prop.get_family()[0]
        look |= {"font-family": f"'{family}', {FAMILIES}"} if family != FAMILY else {}
        look |= {"font-weight": "bold"} if is_bold(prop) else {}
        look |= {"font-style": "italic"} if prop.get_style() != "normal" else {}
        look |= {"transform": f"rotate({-angle:g} {x:.2f} {y:.2f})"} if angle else {}
        self.writer.element("text", s, {"x": f"{x:.2f}", "y": f"{y:.2f}", **look})

    def _from_top(self, points: Matrix) -> Matrix:
        return np.asarray(points * (1, -1) + (0, self.height))

    def _write_path(self, pattern: str, rows: Matrix, look: dict[str, str]) -> None:
        if len(rows):
            self.writer.element(
                "path", attrib={"d": pattern * len(rows) % tuple(rows.ravel().tolist()), **look}
            )


@functools.cache
def _heights(file: str) -> tuple[float, float, float]:
    """The ascent, the descent and the gap between lines, as shares of the type's size."""
    font = get_font(file)
    table, unit = cast(Any, font.get_sfnt_table("OS/2")), font.units_per_EM
    return table["sTypoAscender"] / unit, -table["sTypoDescender"] / unit, table["sTypoLineGap"] / unit


def _layers(points: Matrix, size: float) -> list[Matrix]:
    """Dots of one path do not darken each other, so neighbours are dealt out to different paths."""
    ordered = points[np.lexsort((points[:, 1], points[:, 0] // (2 * size)))]
    count = min(_MOST_LAYERS, 2 + len(points) // 12)
    return [ordered[layer::count] for layer in range(count)]
