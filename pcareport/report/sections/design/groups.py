"""What follows a sentence that finds no difference between groups on the kept axes."""

from pcareport.report.sections.design.verdicts import verdict
from pcareport.report.study import Study
from pcareport.results import Tables


def is_term(study: Study, name: str) -> bool:
    return Tables.design_terms in study.tables and name in study.tables.design_terms.index


def in_all_dimensions(study: Study, name: str) -> str:
    if is_term(study, name):
        return study.say("design.groups.as_term")
    table = study.tables.get(Tables.group_overall)
    if table is None or name not in table.index:
        return study.say("design.groups.untested")
    test = {str(key): values[name] for key, values in table.items()}
    return study.say(f"design.groups.{verdict(test['p'], test['p_robust'])}", **test)


def method(study: Study) -> str:
    table = study.tables.get(Tables.group_overall)
    return "" if table is None else study.say("design.groups.method", columns=list(table.index))
