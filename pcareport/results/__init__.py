"""What an analysis finds, and the one declaration of each of its tables and values.

Every file in `topics/` is loaded, so a method declares its own in a new file there, as subclasses of `Tables`
and `Values`.
"""

import importlib
import pkgutil

from pcareport.results import topics
from pcareport.results.container import ROWS_NAMED, LongTable, Notice, Results, check_declared
from pcareport.results.declarations import Chance, Discloses, UndeclaredError
from pcareport.results.views import Tables, Values

__all__ = [
    "ROWS_NAMED",
    "Chance",
    "Discloses",
    "LongTable",
    "Notice",
    "Results",
    "Tables",
    "UndeclaredError",
    "Values",
    "check_declared",
]

for _topic in pkgutil.iter_modules(topics.__path__):
    importlib.import_module(f"{topics.__name__}.{_topic.name}")
