"""Rewrites the lists of tables, values and notices in results.md from their declarations and wording."""

import sys
from pathlib import Path

import yaml

from pcareport.report.language import TEXT_LOADER
from pcareport.results import Tables, Values
from pcareport.results.declarations import DeclaredTable, Discloses

PAGE = Path(__file__).with_name("results.md")
START = "<!-- From here, `make docs` writes the page from the declarations and the wording. -->"
WORDING = "../templates/locales/en"
NOTICES = f"""## Notices

In `results.json`, each notice has one of these codes. Its details are the placeholders of its
[sentence]({WORDING})."""


def topics():
    """The classes of each topic's module: those of every run first, and then those of the methods."""
    found = {}
    for each in [*Tables.__bases__, *Values.__bases__, *Tables.__subclasses__(), *Values.__subclasses__()]:
        if each.__module__.startswith("pcareport.results.topics."):
            found.setdefault(sys.modules[each.__module__], []).append(each)
    return found


def written(declared):
    is_family = isinstance(declared, DeclaredTable) and declared.is_family
    is_withheld = bool(declared.discloses & (Discloses.ROWS | Discloses.VALUES | Discloses.RANKED_VALUES))
    return f"`{declared}{'_<count>' * is_family}`{'†' * is_withheld}"


def entry(topic, classes):
    title = topic.__doc__.partition("\n")[0].removesuffix(".")
    line = f"- **[{title}](../{topic.__name__.replace('.', '/')}.py).**"
    for label, view in (("Tables", Tables), ("Values", Values)):
        own = [name for each in classes if each.registry is view.registry for name in vars(each)]
        if names := [written(view.registry[name]) for name in own if name in view.registry]:
            line += f" {label}: {', '.join(names)}."
    return line


def notice_codes():
    files = (PAGE.parent / WORDING).glob("*.yaml")
    trees = (yaml.load(file.read_text(encoding="utf-8"), TEXT_LOADER) for file in files)
    return sorted({key.partition(".")[0] for tree in trees for key in tree.get("notice", ())})


def page():
    declared = "\n".join(entry(*each) for each in topics().items())
    codes = ", ".join(f"`{code}`" for code in notice_codes())
    introduction = PAGE.read_text(encoding="utf-8").partition(START)[0]
    return introduction + "\n\n".join([START, declared, NOTICES, f"{codes}.\n"])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
