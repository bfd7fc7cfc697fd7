"""Redundancy analysis: a PCA of what the spec's design explains, and then of the rest."""

from pcareport.analysis.methods.eigen.method import EigenMethod
from pcareport.analysis.methods.eigen.placing import PlacingModel
from pcareport.analysis.methods.eigen.preparing import prepare_standardized

METHOD = EigenMethod(prepare_standardized, PlacingModel, "PC")
