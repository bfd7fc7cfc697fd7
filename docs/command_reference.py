"""Rewrites the list of commands in commands.md from their definitions."""

from pathlib import Path

import typer.main

from pcareport.cli.commands import app

PAGE = Path(__file__).with_name("commands.md")
START = "<!-- From here, `make docs` writes the list from the commands. -->"
END = "<!-- Up to here. -->"


def entry(name, command):
    arguments = [each.metavar for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each.param_type_name == "option"]
    lines = [f"- **`{' '.join(['pcareport', name, *arguments])}`**: {command.help}"]
    for option in options:
        usage = f"{', '.join([option.opts[0], *option.secondary_opts])} {option.metavar or ''}".strip()
        lines.append(f"  - `{usage}`{' (required)' * option.required}: {option.help}")
    return "\n".join(lines)


def page():
    text = PAGE.read_text(encoding="utf-8")
    entries = "\n".join(entry(*each) for each in typer.main.get_command(app).commands.items())
    return text.partition(START)[0] + "\n\n".join([START, entries, END]) + text.partition(END)[2]


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
