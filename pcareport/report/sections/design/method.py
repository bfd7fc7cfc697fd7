"""The paragraph of a paper that describes the tests of a design."""

from pcareport.report.sections.design import levels
from pcareport.report.sections.design.verdicts import conditions, terms_in_text
from pcareport.report.study import ALPHA, Study, sentences
from pcareport.results import Tables, Values


def paragraph(study: Study) -> str:
    say, spec, values = study.say, study.spec, study.values
    if Tables.design_terms not in study.tables or not spec.design:
        return ""
    table, removed = study.tables.design_terms, conditions(study)
    schemes = table.dropna(subset="p")["scheme"]
    is_filled = values.get(Values.missing, "none") not in ("none", "listwise")
    # A brief report gives no pairs, and of the axes and the dispersion only what calls for caution.
    is_whole, axes = not study.detail.is_brief, study.tables.get(Tables.design_axes)
    has_axes = axes is not None and values.design_df > 1 and (is_whole or (axes["p"] >= ALPHA).any())
    has_dispersion = Tables.dispersion in study.tables and (is_whole or levels.dispersion_found(study))
    shuffled = "permutations" if len(values.design_columns) > 1 else "permutations_alone"
    return sentences(
        say("design.method.test", count=len(table), terms=terms_in_text(study, list(table.index))),
        say("design.method.answers") if spec.standardization.correlation == "polychoric" else "",
        say("design.method.filled") if is_filled else "",
        say("design.method.rows", rows=values.design_rows) if values.design_rows < values.rows else "",
        say("design.method.conditions", terms=terms_in_text(study, removed))
        if removed and not spec.is_constrained
        else "",
        say("design.method.marginal") if len(table) > 1 else "",
        say(f"design.method.{shuffled}", count=values.design_permutations),
        *(
            say(f"design.method.{scheme}", terms=terms_in_text(study, list(own.index)))
            for scheme, own in schemes[schemes != "free"].groupby(schemes, sort=False)
        ),
        say("design.method.robust"),
        say(f"design.method.{values.design_adjustment}") if Values.design_adjusted_r2 in values else "",
        say("design.method.axes") if has_axes else "",
        say("design.method.dispersion") if has_dispersion else "",
        say("design.method.pairs") if is_whole and len(levels.compared_pairs(study)) else "",
    )
