"""The whole spec."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from pcareport.errors import Problem
from pcareport.spec import methods
from pcareport.spec.analysis import (
    BootstrapSpec,
    ComponentsSpec,
    RegressionSpec,
    StandardizationSpec,
)
from pcareport.spec.compare import CompareSpec
from pcareport.spec.dataset import DatasetSpec
from pcareport.spec.design import DesignSpec
from pcareport.spec.fields import Expect, SpecSection, Switchable, Text, invalid, shown
from pcareport.spec.followups import ClustersSpec, ReconstructionSpec
from pcareport.spec.methods import MethodSpec
from pcareport.spec.methods.rules import MapTurning, MethodRules
from pcareport.spec.monitor import OF_ANY_METHOD, MonitorSpec
from pcareport.spec.report import OutputSpec, ReportSpec
from pcareport.spec.rotation import RotationSpec
from pcareport.spec.scales import KeyedItems

LanguageCode = Literal["en", "de"]

_NEEDED_FOR_PATHS: Mapping[str | None, tuple[str, ...]] = {
    "units": ("time",),
    "groups": ("time", "groups"),
    "all": ("time",),
}


def _defaults(given: Mapping[str, Any]) -> Mapping[str, Any]:
    return methods.rules_of(methods.key_of(given)).defaults(given)


class Spec(SpecSection):
    """An analysis and its report."""

    title: Text | None = None
    """The title of the report; by default the spec's file name."""
    author: Text | None = None
    """The author, who is named under the title."""
    description: Text | None = None
    """A few sentences under the title."""
    language: Annotated[LanguageCode, Expect("a language of the report")] = "en"
    """The language of the report's text, figures and numbers."""
    seed: Annotated[Annotated[int, Field(ge=0)], Expect("a whole number from 0")] = 0
    """Fixes the random numbers, so that a run can be repeated exactly."""
    output: OutputSpec = OutputSpec()
    """Where runs are stored."""
    dataset: DatasetSpec = DatasetSpec()
    """Where the data is, and what its columns are for."""
    method: MethodSpec = MethodSpec()
    """The kind of analysis, with its own options."""
    standardization: StandardizationSpec = Field(default=StandardizationSpec(), validate_default=True)
    """How the variables are prepared."""
    components: ComponentsSpec = Field(default=ComponentsSpec(), validate_default=True)
    """How many components are kept."""
    rotation: RotationSpec = RotationSpec()
    """How they are rotated."""
    scales: KeyedItems = Field(default_factory=dict)
    """The scales of a [questionnaire](questionnaires.md), as in `{Agreeableness: [-A1, A2, A3]}`; a minus
    reverses an item."""
    bootstrap: BootstrapSpec = BootstrapSpec()
    """Intervals for eigenvalues and loadings."""
    compare: Switchable[CompareSpec] = None
    """Checks whether the structure holds across groups, or against published loadings."""
    design: Switchable[DesignSpec] = None
    """Tests what treatments or the environment explain, and constrains `rda` and `cca`."""
    clusters: Switchable[ClustersSpec] = None
    """Groups the rows by hierarchical clustering."""
    regression: Switchable[RegressionSpec] = None
    """Compares a regression on all variables with one on the components."""
    reconstruction: Switchable[ReconstructionSpec] = Field(
        default_factory=lambda given: _defaults(given).get("reconstruction")
    )
    """Rebuilds the data from a few components; on by default for an image."""
    monitor: Switchable[MonitorSpec] = None
    """Compares each run with a baseline."""
    report: ReportSpec = ReportSpec()
    """Which files are written, and how they look."""

    @classmethod
    def expand(cls, value: Any) -> Mapping[str, Any]:
        raise invalid(f"expected keys such as 'dataset: survey.csv', found {shown(value)}.")

    @property
    def method_key(self) -> str:
        """The name of the modules that analyse and report this spec."""
        return methods.key_of(dict(self))

    @property
    def axis_words(self) -> tuple[str, str]:
        return self._rules.axis_words

    @property
    def needs_constant_columns(self) -> bool:
        """A species with the same count at every site still weighs in a row's total, and in its distances."""
        return self._rules.compares_whole_rows or self.standardization.steps.ties is not None

    @property
    def joins_descriptions(self) -> bool:
        """Whether a joined table holds the environment or the treatments, and never further variables."""
        is_ordination = self._rules.compares_whole_rows or self.is_constrained
        return not self.dataset.variables and (is_ordination or self.design is not None)

    @property
    def is_constrained(self) -> bool:
        """Whether the design shapes the axes, so that a row with a gap in a term cannot be used."""
        return self._rules.is_constrained

    @property
    def alignment(self) -> MapTurning | None:
        return self._rules.alignment

    @property
    def _rules(self) -> MethodRules:
        return methods.rules_of(self.method_key)

    @property
    def _need_variables(self) -> tuple[str, ...]:
        """The keys that a matrix of distances leaves nothing to work on."""
        return ("method.distance", "standardization.transform") if self.dataset.layout == "distance" else ()

    @field_validator("standardization", "components")
    @classmethod
    def _with_defaults_of_method(cls, section: SpecSection, info: ValidationInfo) -> SpecSection:
        defaults = _defaults({**info.data, str(info.field_name): section})
        unset = type(section).model_fields.keys() - section.model_fields_set
        own = {key: defaults[name] for key in unset if (name := f"{info.field_name}.{key}") in defaults}
        return section.model_copy(update=own)

    def resolved(self) -> dict[str, Any]:
        settings = super().resolved()
        if self.reconstruction is None and "reconstruction" in _defaults(dict(self)):
            settings["reconstruction"] = False
        if self.dataset.groups and self.report.shows_group_plane:
            # The resolved spec always lists axes, which would switch it off.
            settings["report"] = self.report.model_copy(update={"group_plane": True}).resolved()
        for *section, key in (name.split(".") for name in (*self._rules.unserved, *self._need_variables)):
            (settings.get(section[0]) or {} if section else settings).pop(key, None)
        return settings

    def conflicts(self) -> Iterator[Problem]:
        if self.dataset.layout == "distance" and not self._rules.takes_distances:
            message = f"{self.method.name} needs variables, which distances lack. Write 'method: pcoa'."
            yield Problem(message, ("dataset", "layout"))
            return
        for name in self._need_variables:
            if _is_asked_for(self, key := tuple(name.split("."))):
                yield Problem("the data holds the distances already, and no variables. Remove this key.", key)
        for name in self._rules.unserved:
            if _is_asked_for(self, key := tuple(name.split("."))):
                yield Problem(
                    f"{self.method.name} cannot serve this key. Remove it, or use method: pca.", key
                )
        if self.design and (self.dataset.is_matrix or self.dataset.layout == "image"):
            yield Problem("a design needs a table with a row per observation. Remove it.", ("design",))
        for role in _NEEDED_FOR_PATHS.get(self.report.paths, ()):
            if not getattr(self.dataset, role):
                yield Problem(f"these paths need dataset.{role}. Name its column.", ("report", "paths"))
        if self.alignment and self.monitor and set(self.monitor.fail_on) - set(OF_ANY_METHOD):
            message = f"{self.method.name} tests no change. Name only {' and '.join(OF_ANY_METHOD)}."
            yield Problem(message, ("monitor", "fail_on"))
        yield from self.report.nouns.not_in(self.language)
        yield from self._rules.conflicts(self)


def _is_asked_for(section: SpecSection, key: tuple[str, ...]) -> bool:
    """Whether the spec sets this key to something other than off, as `bootstrap: 0` would be."""
    if key[0] not in section.model_fields_set:
        return False
    value = getattr(section, key[0])
    if isinstance(value, SpecSection) and (key[1:] or value.model_fields_set):
        return any(_is_asked_for(value, key[1:] or (inner,)) for inner in value.model_fields_set)
    return value not in (None, "none", 0)
