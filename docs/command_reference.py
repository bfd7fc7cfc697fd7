"""Rewrites the list of commands in commands.md from their definitions."""

from pathlib import Path

import typer.main

from pcareport.cli.commands import app

PAGE = Path(__file__).with_name("commands.md")
START = "<!-- From here, `make docs` writes the list from the commands. -->"
END = "<!-- Up to here. -->"


def entry(name, command, explained):
    """`explained` collects the options' explanations, so that each is given only once."""
    arguments = [each.metavar for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each.param_type_name == "option"]
    lines = [f"- **`{' '.join(['pcareport', name, *arguments])}`**: {command.help}"]
    for option in options:
        usage = f"{', '.join([option.opts[0], *option.secondary_opts])} {option.metavar or ''}".strip()
        meaning = "As above." if option.help in explained else option.help
        explained.add(option.help)
        lines.append(f"  - `{usage}`{' (required)' * option.required}: {meaning}")
    return "\n".join(lines)


def page():
    text = PAGE.read_text(encoding="utf-8")
    explained = set()
    entries = "\n".join(entry(*each, explained) for each in typer.main.get_command(app).commands.items())
    return text.partition(START)[0] + "\n\n".join([START, entries, END]) + text.partition(END)[2]


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
