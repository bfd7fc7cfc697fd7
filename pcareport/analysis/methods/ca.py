"""Correspondence analysis: rows and variables of a table of counts on the same axes."""

from pcareport.analysis.methods.eigen.method import EigenMethod
from pcareport.analysis.methods.eigen.placing import AveragingModel
from pcareport.analysis.methods.eigen.preparing import prepare_counts

METHOD = EigenMethod(prepare_counts, AveragingModel, "CA")
