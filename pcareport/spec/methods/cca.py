"""What a canonical correspondence analysis asks of the spec."""

from dataclasses import replace

from pcareport.spec.methods import ca

RULES = replace(ca.RULES, is_constrained=True)
