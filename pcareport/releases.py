"""What has changed from one release to the next, as far as stored runs and authors' files are concerned."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pcareport.spec import Spec

ADDED_KEYS: Mapping[str, Any] = {
    "method.name": "pca",
    "dataset.blanks": "missing",
    "report.detail": "full",
    "report.style": "default",
}
"""Keys with a default that came after the first release, each with the value that describes what releases
without it did. At that value a key does not count as a setting, so that adding it restarts no series."""

ADDED_ALERTS = ("bad_batch", "filled")
"""An alert and a reason for it that the first release did not know, and that its runs therefore lack."""

RETIRED_WORDING = frozenset(
    {
        *("head.alpha", "note.alpha.pearson", "note.alpha.spearman", "note.alpha.polychoric"),
        "note.ellipses",
        *(
            "meaning.with_shared",
            "meaning.reliable",
            "meaning.unreliable",
            "unusual.dominant",
            "notice.means_withheld.changes",
        ),
    }
)
"""Entries of the locales that a release had, and that are gone or have lost a placeholder since. An author's
wording for one is ignored where it no longer fits, so that their spec and their stored runs keep working."""


@dataclass(frozen=True)
class Correction:
    """A statistic that earlier releases computed otherwise."""

    release: str
    subject: str
    """Its wording stands under `corrected` in the locales."""
    names: tuple[str, ...]
    """Of values, tables, and single columns as `table.column`. With `components` among them, the rest of an
    earlier run is recomputed with the count that it kept."""
    applies: Callable[[Spec], bool] = lambda spec: True


_MARDIA = "skewness skewness_chi2 skewness_df skewness_p kurtosis kurtosis_z kurtosis_p rows"
CORRECTIONS: tuple[Correction, ...] = (
    Correction("0.2.0", "flags", ("flagged_rows", "unusual_rows", "distances.flagged", "row_marks.flagged")),
    Correction("0.2.0", "alpha", ("reliability",), lambda spec: spec.rotation.seeks_simple_structure),
    Correction(
        "0.2.0",
        "bartlett",
        ("bartlett_chi2", "bartlett_df", "bartlett_p"),
        lambda spec: (
            spec.standardization.correlation == "polychoric"
            or spec.standardization.steps.ties is not None
            or spec.dataset.missing not in (None, "listwise")
        ),
    ),
    Correction(
        "0.2.0",
        "sizes",
        ("parallel", "retention", "parallel_iterations", "components"),
        lambda spec: spec.standardization.steps.remove_sizes,
    ),
    Correction(
        "0.2.0",
        "alerts",
        ("new_unusual_rows",),
        lambda spec: spec.monitor is not None,
    ),
    # These three also depend on how many values the variables have, which no spec tells.
    Correction("0.2.0", "mardia", tuple(f"mardia_{name}" for name in _MARDIA.split())),
    Correction("0.2.0", "cluster_verdict", ("cluster_verdict",)),
    Correction("0.2.0", "linearity", ("linearity", "linearity_pairs", "curved_pairs")),
    Correction(
        "0.2.0",
        "group_tests",
        tuple(f"group_effects.{column}" for column in ("f", "df1", "df2", "p")),
        lambda spec: spec.dataset.weights is not None,
    ),
)


def as_reported_then(stored: Spec) -> Spec:
    """A spec that was stored without `report.detail` stood for the full report, with its record."""
    if "detail" in stored.report.model_fields_set:
        return stored
    sections = (*stored.report.sections, *("record",) * ("methods" in stored.report.sections))
    report = stored.report.model_copy(update={"detail": "full", "sections": sections})
    return stored.model_copy(update={"report": report})


def corrections_since(release: str, spec: Spec) -> list[Correction]:
    """Those that concern a run which this release made with this spec."""
    return [each for each in CORRECTIONS if _numbers(release) < _numbers(each.release) and each.applies(spec)]


def _numbers(release: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d{1,9}", release)[:3]]
