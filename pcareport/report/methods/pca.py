"""The report of a principal component analysis."""

from collections.abc import Iterator

from pcareport.report.component_study import ComponentStudy
from pcareport.report.document import Block
from pcareport.report.outline import Outline
from pcareport.report.sections import methods, reconstruction, summary
from pcareport.report.sections.changes import overview
from pcareport.report.sections.comparison import published, solutions
from pcareport.report.sections.components import loadings, retention, rotation, scale_offer, scales
from pcareport.report.sections.data import assumptions, correlations, description, spectra
from pcareport.report.sections.design import terms as design
from pcareport.report.sections.fit import careless, influence, residuals, unusual_rows
from pcareport.report.sections.maps import clusters, groups, variables
from pcareport.report.sections.regression import models


def _description(study: ComponentStudy) -> Iterator[Block]:
    return description.blocks(study, correlations.preparation(study))


OUTLINE = Outline(
    ComponentStudy,
    {
        "summary": [summary.blocks],
        "changes": [overview.blocks],
        "data": [_description, spectra.blocks, correlations.blocks, assumptions.blocks],
        "retention": [retention.blocks],
        "components": [loadings.blocks],
        "rotation": [rotation.blocks],
        "scales": [scales.blocks],
        "comparison": [solutions.blocks, published.blocks],
        "maps": [variables.blocks, groups.blocks],
        "design": [design.blocks],
        "clusters": [clusters.blocks],
        "fit": [residuals.blocks, unusual_rows.blocks, influence.blocks, careless.blocks],
        "regression": [models.blocks],
        "reconstruction": [reconstruction.blocks],
        "methods": [methods.blocks],
        "record": [careless.exclusion, scale_offer.blocks],
    },
    {"fit": unusual_rows.title},
)
