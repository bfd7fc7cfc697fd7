"""A short YAML spec becomes a complete principal component analysis report."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pcareport.errors import PcareportError, RefusedError, SystemFailureError

if TYPE_CHECKING:
    from pcareport.deposit import archive
    from pcareport.diffing import RunDifference, diff
    from pcareport.finished_run import Run, open_run
    from pcareport.runner import run
    from pcareport.spec import Spec, load_spec
    from pcareport.verification import Verdict, verify

__all__ = [
    "PcareportError",
    "RefusedError",
    "Run",
    "RunDifference",
    "Spec",
    "SystemFailureError",
    "Verdict",
    "archive",
    "diff",
    "load_spec",
    "open_run",
    "run",
    "verify",
]
_MODULES = {
    "deposit": ("archive",),
    "diffing": ("RunDifference", "diff"),
    "finished_run": ("Run", "open_run"),
    "runner": ("run",),
    "spec": ("Spec", "load_spec"),
    "verification": ("Verdict", "verify"),
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command line can answer --help without the models.
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module 'pcareport' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
