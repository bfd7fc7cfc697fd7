"""Each figure as files of its own."""

from dataclasses import replace
from functools import partial

from pcareport.report.document import Document, Drawing, Picture, keep_drawing
from pcareport.report.figures.drawing import exported
from pcareport.spec.report import FiguresSpec
from pcareport.workers.second_process import shared_out


def figure_files(document: Document, settings: FiguresSpec) -> dict[str, bytes]:
    """The content of each figure's files, by their path within the run's folder."""
    made = shared_out([partial(_made, figure.picture, settings) for figure in document.figures])
    files: dict[str, bytes] = {}
    for figure, (drawing, own) in zip(document.figures, made, strict=True):
        keep_drawing(figure.picture, drawing)
        files |= {f"figures/{figure.key}.{ending}": content for ending, content in own.items()}
    return files


def _made(picture: Picture, settings: FiguresSpec) -> tuple[Drawing, dict[str, bytes]]:
    """The drawing that the report shows, and the files."""
    # At the report's width, the report's own drawing serves.
    sized = replace(picture, width=settings.points) if settings.points else picture
    return Drawing(picture.drawing, picture.height, picture.hotspots), exported(
        sized, settings.formats, settings.dpi
    )
