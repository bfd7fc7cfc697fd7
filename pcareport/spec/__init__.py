"""The models of a spec, and YAML loading with line numbers."""

from pcareport.spec.loading import Draft, SpecSource, load_spec, read_draft
from pcareport.spec.root import Spec

__all__ = ["Draft", "Spec", "SpecSource", "load_spec", "read_draft"]
