"""Rewrites the lists of keys in spec.md from the spec's models."""

import re
from pathlib import Path

from pcareport.spec import Spec
from pcareport.spec.fields import keywords, section_in

PAGE = Path(__file__).with_name("spec.md")
MARK = "<!-- Below here, `make docs` writes the page from the models. -->"


def written(value):
    if isinstance(value, tuple):
        return f"[{', '.join(map(written, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def meaning(description, field):
    """The field's docstring, and its keywords unless those are all named there or as the default."""
    text = " ".join(description.split())
    words = list(dict.fromkeys(keywords(field.annotation)))
    if set(words) <= {*re.findall(r"[\w-]+", text), field.default}:
        return text
    return f"{text} Choices: {', '.join(f'`{word}`' for word in words)}."


def entries(section, prefix=""):
    descriptions = section.descriptions()
    for name, field in section.model_fields.items():
        inner = section_in(field.annotation)
        if inner and section is Spec:
            continue
        is_shown = not (inner or field.default_factory or field.is_required() or field.default in (None, ()))
        default = f" (`{written(field.default)}`)" if is_shown else " (required)" * field.is_required()
        yield f"- **`{prefix}{name}`**{default}: {meaning(descriptions[name], field)}"
        if inner:
            yield from entries(inner, f"{prefix}{name}.")


def page():
    parts = ["## Top level", "\n".join(entries(Spec))]
    for name, field in Spec.model_fields.items():
        if section := section_in(field.annotation):
            parts += [f"## `{name}`", Spec.descriptions()[name], "\n".join(entries(section))]
    introduction = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return introduction + "\n\n".join([MARK, *parts]).replace(" <", r" \<").replace("/<", r"/\<") + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
