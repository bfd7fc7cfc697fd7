"""Grey pictures side by side."""

from collections.abc import Sequence

import numpy as np

from pcareport.arrays import Matrix
from pcareport.report.document import Picture
from pcareport.report.figures.sheet import WIDTH, Sheet

_GAP = 9.0
_TITLE = 15.0


def picture_grid(pictures: Sequence[tuple[str, Matrix]]) -> Picture:
    """Titled pictures of one shape, with grey values from 0 to 255."""
    across = 2 if len(pictures) in (2, 4) else 3 if len(pictures) <= 9 else 5
    down = -(-len(pictures) // across)
    rows, columns = pictures[0][1].shape
    slot = (WIDTH + _GAP) / across - _GAP
    zoom = min(slot / columns, min(170, 460 / down) / rows)
    width, height = columns * zoom, rows * zoom
    sheet = Sheet()
    for number, (title, grey) in enumerate(pictures):
        middle = number % across * (slot + _GAP) + slot / 2
        top = number // across * (height + _TITLE + _GAP)
        sheet.text(middle, top + 6, title, "center")
        sheet.image(grey.clip(0, 255).astype(np.uint8), middle - width / 2, top + _TITLE, width, height)
    return sheet.finish(down * (height + _TITLE + _GAP) - _GAP)
