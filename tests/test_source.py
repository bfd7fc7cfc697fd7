"""What holds for the source as a whole."""

import ast
import tomllib
from collections import Counter

from tests.reports import CONFIGS

ROOT = CONFIGS.parent


def test_every_package_is_installed():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    found = {".".join(file.parent.relative_to(ROOT).parts) for file in ROOT.glob("pcareport/**/__init__.py")}
    assert set(settings["tool"]["setuptools"]["packages"]) == found | {"pcareport.templates"}


def test_no_two_public_types_share_a_name():
    def types_in(file):
        for node in ast.parse(file.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef):
                yield node.name
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                yield node.targets[0].id

    # No other module imports the transformer, whose name is for scikit-learn's users.
    files = set(ROOT.glob("pcareport/**/*.py")) - {ROOT / "pcareport" / "sklearn.py"}
    names = Counter(name for file in files for name in types_in(file))
    assert [
        name for name, count in names.items() if count > 1 and name[0].isupper() and not name.isupper()
    ] == []
