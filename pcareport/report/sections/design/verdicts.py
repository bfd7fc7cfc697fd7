"""How the two p values of a test are read, and what its terms are called."""

from typing import Literal

from pcareport.report.study import ALPHA, Study

Evidence = Literal["found", "doubtful", "hidden", "none"]


def verdict(p: float, p_robust: float) -> Evidence:
    """An effect is claimed only if it also holds without the assumption of equal spread."""
    if p < ALPHA:
        return "found" if p_robust < ALPHA else "doubtful"
    return "hidden" if p_robust < ALPHA else "none"


def term_in_text(study: Study, term: str) -> str:
    return "\u00a0×\u00a0".join(map(study.say.name, study.values.design_columns[term]))


def terms_in_text(study: Study, terms: list[str]) -> str:
    return study.say.list([term_in_text(study, term) for term in terms])


def term_in_table(study: Study, term: str) -> str:
    return " × ".join(study.full(study.values.design_columns[term]))


def conditions(study: Study) -> list[str]:
    return [name for name in study.values.design_columns if name not in study.tables.design_terms.index]


def has_units(study: Study) -> bool:
    """An F that counts rows would then mislead."""
    return "unit_f" in study.tables.design_terms
