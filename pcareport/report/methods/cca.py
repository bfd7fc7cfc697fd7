"""The report of a canonical correspondence analysis."""

from pcareport.report.methods.ca import OUTLINE

__all__ = ["OUTLINE"]
