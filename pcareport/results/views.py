"""Results by their declared names, with types: `Tables(results.tables).loadings`.

On the class, the same attribute is the name itself: `Tables.structure in tables`.
"""

from pcareport.results.topics.assumptions import AssumptionTables, AssumptionValues
from pcareport.results.topics.changes import ChangeTables, ChangeValues
from pcareport.results.topics.clusters import ClusterTables, ClusterValues
from pcareport.results.topics.comparison import ComparisonTables, ComparisonValues
from pcareport.results.topics.components import ComponentTables, ComponentValues
from pcareport.results.topics.data import DataTables, DataValues
from pcareport.results.topics.design import DesignTables, DesignValues
from pcareport.results.topics.factors import FactorTables, FactorValues
from pcareport.results.topics.further_rows import FurtherRowTables, FurtherRowValues
from pcareport.results.topics.groups import GroupTables, GroupValues
from pcareport.results.topics.maps import MapTables, MapValues
from pcareport.results.topics.model import ModelTables
from pcareport.results.topics.ordinations import OrdinationTables, OrdinationValues
from pcareport.results.topics.reconstruction import ReconstructionTables
from pcareport.results.topics.regression import RegressionTables, RegressionValues
from pcareport.results.topics.retention import RetentionTables, RetentionValues
from pcareport.results.topics.scales import ScaleTables
from pcareport.results.topics.units import UnitValues
from pcareport.results.topics.unrotated import UnrotatedTables
from pcareport.results.topics.unusual_rows import UnusualRowTables, UnusualRowValues


class Tables(
    DataTables,
    ModelTables,
    RetentionTables,
    UnrotatedTables,
    ComponentTables,
    FactorTables,
    OrdinationTables,
    ScaleTables,
    AssumptionTables,
    UnusualRowTables,
    GroupTables,
    MapTables,
    DesignTables,
    ComparisonTables,
    ClusterTables,
    ReconstructionTables,
    FurtherRowTables,
    RegressionTables,
    ChangeTables,
):
    """The tables of all topics, in the order of the manual."""


class Values(
    DataValues,
    UnitValues,
    RetentionValues,
    ComponentValues,
    FactorValues,
    OrdinationValues,
    AssumptionValues,
    UnusualRowValues,
    GroupValues,
    MapValues,
    DesignValues,
    ComparisonValues,
    ClusterValues,
    FurtherRowValues,
    RegressionValues,
    ChangeValues,
):
    """The values of all topics."""
