"""A grid as an HTML table. A sandboxed template is slow over so many cells."""

from collections.abc import Callable, Iterator

from markupsafe import Markup, escape

from pcareport.render.grid import Grid
from pcareport.report.document import Cell

Rich = Callable[[str], Markup]


def html_table(rich: Rich, grid: Grid, caption_id: str) -> Markup:
    widths = grid.widths
    whole = sum(widths)
    lines = [
        f'<table aria-labelledby="{escape(caption_id)}" '
        f'style="--width: {whole:.1f}; --least: {grid.least_width:.1f}">',
        "<colgroup>",
        *(f'<col style="width: {width / whole:.2%}">' for width in widths),
        "</colgroup><thead>",
        *_head_rows(rich, grid),
        "</thead><tbody>",
        *(
            f"<tr>{_label(rich, *label)}{''.join(_value(rich, *each) for each in values)}</tr>"
            for label, *values in grid.rows
        ),
        "</tbody></table>",
    ]
    return Markup("\n".join(lines))


def _head_rows(rich: Rich, grid: Grid) -> Iterator[str]:
    if grid.groups:
        groups = (
            f'<th colspan="{width}" scope="colgroup"><span>{rich(head)}</span></th>'
            if head
            else f'<td colspan="{width}"></td>'
            for head, width in grid.groups
        )
        yield f'<tr class="groups">{"".join(groups)}</tr>'
    heads = (
        f'<th scope="col"{_classes(each.column.is_text, False)}>{rich(each.column.head)}</th>'
        for each in grid.columns
    )
    yield f'<tr class="heads">{"".join(heads)}</tr>'


def _label(rich: Rich, cell: Cell, text: str) -> str:
    return f'<th scope="row"{_classes(False, cell.strong)}>{rich(text)}</th>'


def _value(rich: Rich, cell: Cell, text: str) -> str:
    if cell.style == "text":
        return f"<td{_classes(True, cell.strong)}>{rich(text)}</td>"
    sorted_by = f' data-value="{escape(cell.value)}"' if text else ""
    return f"<td{_classes(False, cell.strong)}{sorted_by}>{escape(text)}</td>"


def _classes(is_text: bool, is_strong: bool) -> str:
    names = ["text"] * is_text + ["strong"] * is_strong
    return f' class="{" ".join(names)}"' if names else ""
