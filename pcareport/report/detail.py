"""How much a report holds: which tables, figures and notices each level of `report.detail` has."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from pcareport.errors import Problem, RefusedError
from pcareport.report.language import entries
from pcareport.results import Notice
from pcareport.spec import Spec
from pcareport.spec.kind import Kind
from pcareport.spec.report import ReportSpec
from pcareport.text import did_you_mean

ALL_KINDS: tuple[Kind, ...] = get_args(Kind)
_FEW_VARIABLES: tuple[Kind, ...] = ("measurements", "questionnaire")

IN_STANDARD: Mapping[str, tuple[Kind, ...]] = {
    **dict.fromkeys(("contribution_bars", "paths", "rotation", "pairs", "unrotated", "structure"), ()),
    **dict.fromkeys(("raw_loadings", "item_correlations", "coefficients"), ()),
    **dict.fromkeys(("descriptives", "residuals", "linearity"), _FEW_VARIABLES),
    "correlations": ("measurements",),
    "makeup": ("measurements", "questionnaire", "omics"),
    "loadings": ("measurements", "questionnaire", "community", "omics"),
    "loading_bars": ("community",),
    "variable_map": ("measurements",),
    "biplot": ("measurements", "community"),
}
"""The kinds of data whose papers report a table or figure. One that is not listed is reported for all."""

IN_BRIEF: Mapping[Kind, tuple[str, ...]] = {
    "measurements": ("loadings", "makeup", "triplot", "biplot", "row_map", "scree"),
    "questionnaire": ("loadings", "makeup", "triplot", "biplot", "row_map", "scree"),
    "community": ("triplot", "biplot", "row_map", "scree"),
    "spectra": ("fitted", "first_profiles", "triplot", "row_map", "scree"),
    "omics": ("triplot", "row_map", "scree"),
}
"""A brief report has room for one table or figure: the first of these that exists and fits."""

_CHECKS_NOT_MADE = ("normality_untested", "linearity_untested", "diagnostics_skipped")
_EXPECTED_OF_SPECTRA = (("linear_dependence", "transform"), ("terms_aliased", "full"))
"""The usual corrections for scatter cost a dimension, which changes no prediction."""
_NUMBERED = re.compile(r"(_\d+)+$")


@dataclass(frozen=True)
class Detail:
    settings: ReportSpec
    kind: Kind
    is_for_prediction: bool
    """Whether the components were counted by how well they predict, and not by what they mean."""

    @staticmethod
    def of(spec: Spec, variables: Iterable[str]) -> "Detail":
        return Detail(spec.report, spec.dataset.kind_of(variables), spec.components.keep == "cv")

    @property
    def is_full(self) -> bool:
        return self.settings.detail == "full"

    @property
    def is_brief(self) -> bool:
        return self.settings.detail == "brief"

    @property
    def checks_correlations(self) -> bool:
        """Whether the report examines the correlations, which papers on species, spectra and genes do not."""
        return self.is_full or self.kind in _FEW_VARIABLES

    @property
    def names_extreme_rows(self) -> bool:
        """A paper names the site or sample with the highest score, but not the person."""
        return self.is_full or self.kind != "questionnaire"

    def shows(self, key: str, is_notable: bool = True) -> bool:
        """Whether a table or figure is wanted. A diagnostic that found nothing is not notable."""
        name = exhibit_name(key)
        if name in self.settings.drop:
            return False
        is_usual = self.kind in IN_STANDARD.get(name, ALL_KINDS)
        return name in self.settings.add or self.is_full or (is_usual and is_notable)

    def tells(self, notice: Notice) -> bool:
        """Only the full report has notices that do not bear on what its readers look for."""
        if notice.code == "adequacy_undefined":
            return self.is_full or (
                self.checks_correlations and notice.details["reason"] not in ("wide", "size")
            )
        if notice.code == "inseparable_components" and self.is_for_prediction:
            return self.is_full
        is_expected = (notice.code, notice.details.get("reason")) in _EXPECTED_OF_SPECTRA
        if is_expected and self.kind == "spectra":
            return self.is_full
        return self.is_full or notice.code not in _CHECKS_NOT_MADE


def exhibit_name(key: str) -> str:
    """Without the numbers that tell the maps of several planes apart."""
    return _NUMBERED.sub("", key)


def exhibit_names() -> list[str]:
    """Every table and figure has a caption under its name."""
    found = (re.fullmatch(r"(?:variant\.\w+\.)?caption\.(\w+)", key) for key in entries("en"))
    return sorted({each[1] for each in found if each})


def check_exhibit_names(settings: ReportSpec) -> None:
    problems = [
        Problem(
            f"no table or figure is called '{name}'. {did_you_mean(name, exhibit_names())}".strip(),
            ("report", key),
        )
        for key, names in (("add", settings.add), ("drop", settings.drop))
        for name in names
        if name not in exhibit_names()
    ]
    if problems:
        raise RefusedError(*problems)
