"""Rewrites the tables of keys in spec.md from the spec's models."""

from pathlib import Path

from pcareport.spec import Spec
from pcareport.spec.fields import keywords, section_in

PAGE = Path(__file__).with_name("spec.md")
MARK = "<!-- Below here, `make docs` writes the page from the models. -->"


def written(value):
    if isinstance(value, tuple):
        return f"[{', '.join(map(written, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def rows(section, prefix=""):
    descriptions = section.descriptions()
    for name, field in section.model_fields.items():
        inner = section_in(field.annotation)
        if inner and section is Spec:
            continue
        is_shown = not (inner or field.default_factory or field.is_required() or field.default in (None, ()))
        default = f"`{written(field.default)}`" if is_shown else "required" if field.is_required() else ""
        words = ", ".join(f"`{word}`" for word in dict.fromkeys(keywords(field.annotation)))
        meaning = " ".join(descriptions[name].split()).replace("<", r"\<")
        yield f"| `{prefix}{name}` | {default} | {meaning}{f' Keywords: {words}.' if words else ''} |"
        if inner:
            yield from rows(inner, f"{prefix}{name}.")


def table(title, about, section):
    return "\n".join(
        [f"## {title}", "", about, "", "| Key | Default | Meaning |", "|---|---|---|", *rows(section)]
    )


def page():
    tables = [table("Top level", "These keys stand beside the sections.", Spec)]
    for name, field in Spec.model_fields.items():
        if section := section_in(field.annotation):
            tables.append(table(f"`{name}`", Spec.descriptions()[name], section))
    introduction = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return introduction + "\n\n".join([MARK, *tables]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
