"""What a detrended correspondence analysis asks of the spec."""

from dataclasses import replace

from pcareport.spec.fields import SpecSection
from pcareport.spec.methods import ca

RULES = replace(
    ca.RULES, options=SpecSection, unserved=(*ca.RULES.unserved, "dataset.weights"), alignment="ends"
)
