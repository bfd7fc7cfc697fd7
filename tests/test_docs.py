"""What the manual shows runs, and its links lead somewhere.

A page's examples run in order, in one folder that holds the files which they name.

| Block | What happens |
|---|---|
| `yaml` | A spec that is run; or saved, if its first line is a comment like `# lab.yaml` |
| `yaml` that starts `# Add to lab.yaml` | Appended to that file |
| `sh` | `pcareport` is run, and ends with 0 or as a comment `# exit code 3` says. Others must exist |
| `text` | Its lines must be in the output of the `sh` block before it |
| `python`, `jinja` | Executed; used as the report's template |
"""

import importlib.util
import re
import shlex
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import typer.main
import yaml

import pcareport
from docs import command_reference
from pcareport.cli import main
from pcareport.cli.commands import app
from pcareport.runner import execute
from pcareport.spec import read_draft
from pcareport.spec.overrides import override
from tests.reports import CONFIGS, factor_data, needs_pango

ROOT = CONFIGS.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")
COMMANDS = typer.main.get_command(app).commands


def text_of(page):
    return page.read_text(encoding="utf-8")


def each(pages):
    def case(page):
        return pytest.param(page, id=page.stem, marks=[needs_pango] * ('"pdf"' in text_of(page)))

    return pytest.mark.parametrize("page", list(map(case, pages)))


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    """With the files that the examples take for granted."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(CONFIGS, "configs", ignore=shutil.ignore_patterns("reports"))
    survey = factor_data(3, 3, rows=60, names=[f"item_{number}" for number in range(1, 10)])
    survey["satisfaction"] = survey.sum(axis=1) + np.random.default_rng(1).normal(size=60)
    survey["gender"] = ["f", "m"] * 30
    survey.to_csv("survey.csv", index=False)
    pyreadstat.write_sav(survey, "survey.sav")
    survey.head(5).join(pd.read_csv("configs/data/batches/week_6.csv")).to_csv("new.csv", index=False)
    write_other_layouts()
    with closing(sqlite3.connect("lab.db")) as database:
        pd.read_csv("configs/data/batches/week_1.csv").to_sql("assays", database, index=False)
    monkeypatch.setenv("LAB_DB", f"sqlite:///{tmp_path / 'lab.db'}")
    Path("study.yaml").write_text("dataset: survey.csv\nreport: {formats: html, sections: summary}")
    pcareport.run("study.yaml")


def write_other_layouts():
    rng, samples = np.random.default_rng(0), pd.Index([f"s{number}" for number in range(12)], name="sample")
    counts = pd.DataFrame(rng.poisson(9, (12, 6)), samples, pd.Index(list("uvwxyz"), name="species"))
    finds = counts.stack().rename("count").reset_index()
    number = finds.pop("sample").str[1:].astype(int)
    finds.assign(plot=number // 2, year=number % 2, soil=number // 6).to_csv("finds.csv", index=False)
    for wave, rows in enumerate([counts[:6], counts[6:]]):
        people = rows.assign(age=30, town=["west", "east", "east"] * 2)
        people.rename_axis("code").to_csv(f"wave_{wave}.csv")


class Reader:
    """Follows a page."""

    def __init__(self, monkeypatch, capsys):
        self.monkeypatch, self.capsys, self.output, self.names = monkeypatch, capsys, "", {}

    def yaml(self, block):
        if named := re.match(r"# (\S+\.yaml)\n", block):
            Path(named[1]).write_text(block, encoding="utf-8")
            return
        if named := re.match(r"# Add to (\S+\.yaml)\n", block):
            Path(named[1]).write_text(text_of(Path(named[1])) + block, encoding="utf-8")
            return
        data = "" if "dataset" in yaml.safe_load(block) else "dataset: survey.csv\n"
        Path("shown.yaml").write_text(data + block, encoding="utf-8")
        run = execute(override(read_draft(Path("shown.yaml")), ("report", "formats"), "html"))
        assert (run.folder / "report.html").is_file()

    def sh(self, block):
        self.output = ""
        for line in filter(str.strip, block.replace("\\\n", " ").splitlines()):
            program, *words = shlex.split(line, comments=True) or [""]
            if program == "pcareport":
                expected = re.search(r"# exit code (\d)", line)
                code = self._pcareport(words)
                assert code == (int(expected[1]) if expected else 0), f"{line}\n{self.output}"
            else:
                assert_exists(line)

    def _pcareport(self, words):
        quick = ["--formats", "html"] if words[0] == "run" and "--formats" not in words else []
        self.monkeypatch.setattr(sys, "argv", ["pcareport", *words, *quick])
        with pytest.raises(SystemExit) as ended:
            main()
        self.output += "".join(self.capsys.readouterr())
        return ended.value.code

    def text(self, block):
        assert [line for line in block.splitlines() if line not in self.output] == [], self.output

    def python(self, block):
        exec(block, self.names)

    def jinja(self, block):
        Path("own").mkdir(exist_ok=True)
        Path("own/report.html").write_text(block, encoding="utf-8")
        self.yaml("report: {templates: own, sections: summary}")


def assert_exists(line):
    """For commands that take too long to run here, or that are shown with placeholders."""
    program, *words = line.partition(" #")[0].split()
    if program == "make" and words:
        assert re.search(rf"(?m)^{words[0]}:", text_of(ROOT / "Makefile")), line
    if module := re.search(r"python -m ([\w.]+)", line):
        assert importlib.util.find_spec(module[1]), line
    if program == "pcareport" and words:
        options = {option for parameter in COMMANDS[words[0]].params for option in parameter.opts}
        assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", line)) <= options, line


@each([page for page in PAGES if any(kind for kind, _ in FENCE.findall(text_of(page)))])
@pytest.mark.usefixtures("readers_folder")
def test_examples_run(page, monkeypatch, capsys):
    reader = Reader(monkeypatch, capsys)
    for kind, block in FENCE.findall(text_of(page)):
        if kind:
            getattr(reader, kind)(block)


def test_the_list_of_commands_is_current():
    assert text_of(command_reference.PAGE) == command_reference.page(), "Run make docs."


def test_the_manual_stays_short():
    assert sum(len(text_of(page).split()) for page in PAGES) < 22_000


@each(PAGES)
def test_commands_in_the_text_exist(page):
    for span in re.findall(r"`([^`\s][^`]*)`", FENCE.sub("", text_of(page))):
        assert_exists(span)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", FENCE.sub("", text_of(page)))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each([*PAGES, ROOT / "CHANGELOG.md", CONFIGS / "data" / "README.md"])
def test_links_resolve(page):
    def resolves(file, anchor):
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", FENCE.sub("", text_of(page)))
    assert [link for link in links if not resolves(*link)] == []


def test_the_readme_lists_every_page_and_example():
    files = [*PAGES[1:], *CONFIGS.glob("*.yaml")]
    assert [
        file.name for file in files if f"({file.relative_to(ROOT).as_posix()})" not in text_of(PAGES[0])
    ] == []
