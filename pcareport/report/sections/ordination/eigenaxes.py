"""What the reports of CA, DCA, RDA and CCA share: their study, data, eigenvalues and methods."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import pandas as pd

from pcareport.arrays import Vector
from pcareport.report.document import Block, Paragraph, column
from pcareport.report.sections import record
from pcareport.report.sections.data import description
from pcareport.report.sections.data.steps import transforms
from pcareport.report.sections.design import method as design_method
from pcareport.report.sections.design.verdicts import conditions, terms_in_text
from pcareport.report.sections.maps import groups
from pcareport.report.sections.ordination import changes, eigenvalues
from pcareport.report.study import Study, sentences
from pcareport.results import Values
from pcareport.spec.methods.ca import scaling_of

_MOST_CONSTRAINED_LISTED = 12


class EigenStudy(Study):
    """Of a table of counts, whose variables are points among the rows."""

    geometry = "counts"
    """Names the wording that says how to read the axes."""

    @cached_property
    def mapped_loadings(self) -> pd.DataFrame:
        """The signed roots of the contributions. Coordinates would put the rarest variables first."""
        sides = np.sign(self.tables.variable_coordinates - self.centre)
        return pd.DataFrame(sides * np.sqrt(self.tables.variable_contributions / 100))

    @cached_property
    def most_named(self) -> int:
        """The text describes so few axes that a table has room for the usual number."""
        return self.usually_named

    def named(self, component: str, most: int) -> list[list[str]]:
        """Those that contribute most at the low end and at the high one, if over half the average share."""
        roots = self.mapped_loadings[component]
        marking = roots[roots**2 * len(roots) > 0.5]
        return [list(side[side > 0].nlargest(most).index) for side in (-marking, marking)]

    @property
    def variables_as_points(self) -> bool:
        return self.geometry == "counts"

    @property
    def mapped_variables(self) -> pd.DataFrame:
        return self.tables.variable_coordinates

    @property
    def centre(self) -> Vector:
        """The weighted mean of the rows."""
        return np.zeros(self.tables.variable_coordinates.shape[1])

    @property
    def scaling(self) -> str:
        return str(scaling_of(self.spec))

    @property
    def coordinates_note(self) -> str:
        return self.say(f"note.scaling_{self.scaling}")

    @cached_property
    def spreads(self) -> Vector:
        """The standard deviations along the axes in scaling 1, which scaling 2 moves to the variables."""
        return np.sqrt(self.tables.eigenvalues["eigenvalue"].to_numpy()[: len(self.centre)])

    @property
    def map_stretch(self) -> Vector:
        """Of all axes, since the map to explore has more than the report draws."""
        eigenvalues = self.tables.eigenvalues["eigenvalue"].to_numpy()
        return 1 / np.sqrt(eigenvalues) if self.scaling == "2" else np.ones(len(eigenvalues))

    @property
    def constrained_axes(self) -> list[str]:
        return list(self.tables.eigenvalues.index[: self.values.get(Values.constrained_axes, 0)])

    @property
    def preparation(self) -> str:
        return sentences(transforms(self), self.say("eigenaxes.profiles"))


def shown(study: EigenStudy) -> str:
    """How much the kept axes explain."""
    say, total = study.say, study.values.total_variance
    if not study.constrained_axes:
        return say("eigenaxes.shown", count=study.kept, share=study.kept_share, total=total)
    axes, parts = study.constrained_axes[: study.kept], study.tables.variance_parts["proportion"]
    share = sum(map(study.share, axes))
    return say(
        "eigenaxes.all_explained" if axes == study.constrained_axes else "eigenaxes.of_explained",
        axes=list(map(study.names.called, axes)),
        share=share,
        part=share / parts["constrained"],
        total=study.geometry,
    )


def data(study: EigenStudy) -> Iterator[Block]:
    return description.blocks(study, study.preparation)


def axes(study: EigenStudy) -> Iterator[Block]:
    """The parts of the total, and the eigenvalues."""
    say, total = study.say, study.geometry
    if not study.constrained_axes:
        yield Paragraph(sentences(say("eigenaxes.eigenvalues"), say("ordination.untested")))
        yield from (eigenvalues.scree(study), eigenvalues.table(study))
        return
    parts, count = study.tables.variance_parts, len(study.constrained_axes)
    kind = "partial" if "conditional" in parts.index else "whole"
    yield Paragraph(
        sentences(
            say(
                f"eigenaxes.split.{kind}",
                total=total,
                **{str(name): share for name, share in parts["proportion"].items()},
            ),
            say("eigenaxes.constrained", count=count),
        )
    )
    parts = pd.concat([parts, parts.sum().to_frame("total").T])
    columns = [
        column(say("eigenaxes.part"), [say(f"eigenaxes.parts.{name}") for name in parts.index]),
        column(say(f"eigenaxes.measure.{total}"), parts["variance"], "general"),
        *study.columns(parts, proportion="percent"),
    ]
    yield study.table("variance_parts", columns, total=total)
    # The first unconstrained axes show what the terms miss, but are not worth a page of others.
    is_short = count <= _MOST_CONSTRAINED_LISTED or study.detail.is_full
    yield eigenvalues.table(study, at_least=count + 2 if is_short else 0)


def methods(study: EigenStudy, *details: str) -> Iterator[Block]:
    say, version = study.say, study.results.provenance["versions"]["pcareport"]
    analysis = sentences(
        say(f"eigenaxes.method.{study.spec.method.name}", version=version, **study.values),
        *record.sample(study),
        study.preparation,
        *details,
        say("gradient.method") if study.bends else "",
        changes.method(study),
    )
    return record.blocks(study, [analysis, design_method.paragraph(study), groups.method(study)])


def choices(study: EigenStudy) -> str:
    """What a reader needs to repeat a CA, RDA or CCA."""
    say, constraints = study.say, {}
    if study.constrained_axes:
        constraints = {"terms": list(study.tables.design_terms.index), "conditions": conditions(study)}
    return sentences(
        *(
            say(f"eigenaxes.{key}", terms=terms_in_text(study, terms), count=len(terms))
            for key, terms in constraints.items()
            if terms
        ),
        say("eigenaxes.kept", count=study.kept, share=study.kept_share, total=study.geometry),
        say(f"eigenaxes.scaling_{study.scaling}"),
        say("eigenaxes.own_values") if constraints else "",
    )
