"""Rewrites the list of tables and values in results.md from their declarations."""

import ast
import inspect
import re
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from pcareport.results import Tables, Values
from pcareport.results.declarations import DeclaredTable, Discloses

PAGE = Path(__file__).with_name("results.md")
START = "<!-- From here, `make docs` writes the list from the declarations. -->"
END = "<!-- Up to here. -->"


def topics():
    """The classes of each topic's module: those of every run first, and then those of the methods."""
    found = {}
    for each in [*Tables.__bases__, *Values.__bases__, *Tables.__subclasses__(), *Values.__subclasses__()]:
        if each.__module__.startswith("pcareport.results.topics."):
            found.setdefault(sys.modules[each.__module__], []).append(each)
    return found


def meanings(view):
    """A class's declarations, by the `#:` comment above their block, or else by their own first sentence."""
    source, found, comment = inspect.getsource(view), defaultdict(list), None
    lines = source.splitlines()
    for statement, docstring in pairwise(ast.parse(source).body[0].body):
        if isinstance(statement, ast.Assign) and isinstance(docstring, ast.Expr):
            above = lines[statement.lineno - 2].strip()
            if not above or above.startswith("#:"):
                comment = above.removeprefix("#: ")
            sentence = re.split(r"(?<=\.) ", " ".join(docstring.value.value.split()))[0]
            found[comment or sentence].append(view.registry[statement.targets[0].id])
    return found


def written(declared):
    is_table = isinstance(declared, DeclaredTable)
    is_withheld = bool(declared.discloses & (Discloses.ROWS | Discloses.VALUES | Discloses.RANKED_VALUES))
    name = f"`{declared}{'_<count>' * (is_table and declared.is_family)}`"
    return (f"**{name}**" if is_table else name) + "†" * is_withheld


def section(topic, classes):
    title = topic.__doc__.partition("\n")[0].removesuffix(".")
    lines = [
        f"{', '.join(map(written, names))}: {sentence}"
        for view in classes
        for sentence, names in meanings(view).items()
    ]
    # A backslash ends a line in Markdown.
    return f"### [{title}](../{topic.__name__.replace('.', '/')}.py)\n\n" + "\\\n".join(lines)


def page():
    text = PAGE.read_text(encoding="utf-8")
    sections = [section(*each) for each in topics().items()]
    return text.partition(START)[0] + "\n\n".join([START, *sections, END]) + text.partition(END)[2]


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
