"""What a redundancy analysis asks of the spec."""

from dataclasses import replace

from pcareport.spec.methods import ca

RULES = replace(
    ca.RULES,
    unserved=ca.UNSERVED,
    conflicts=ca.table_conflicts,
    compares_whole_rows=False,
    is_constrained=True,
)
