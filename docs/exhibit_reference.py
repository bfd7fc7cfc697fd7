"""Writes the list of tables and figures at the end of docs/report.md."""

from collections import defaultdict
from pathlib import Path

from pcareport.report.detail import ALL_KINDS, IN_STANDARD, exhibit_names

PAGE = Path(__file__).with_name("report.md")
START = "<!-- The list below is written by `make docs`. -->"


def where_shown(kinds):
    if kinds == ALL_KINDS:
        return "Shown where they apply"
    return f"Shown for {', '.join(kinds)}" if kinds else "Shown only on request"


def page():
    by_kinds = defaultdict(list)
    for name in exhibit_names():
        by_kinds[IN_STANDARD.get(name, ALL_KINDS)].append(f"`{name}`")
    lines = (
        f"- **{where_shown(kinds)}:** {', '.join(names)}."
        for kinds, names in sorted(by_kinds.items(), key=lambda each: -len(each[0]))
    )
    return "\n".join([PAGE.read_text(encoding="utf-8").partition(START)[0] + START, "", *lines, ""])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
