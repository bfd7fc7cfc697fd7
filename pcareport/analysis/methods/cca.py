"""Canonical correspondence analysis: a correspondence analysis that the spec's design constrains."""

from pcareport.analysis.methods.ca import METHOD

__all__ = ["METHOD"]
