"""The tests of all terms together, of each term, and of the constrained axes."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pcareport.report.document import Block, Paragraph, Table, column
from pcareport.report.sections.design import levels
from pcareport.report.sections.design.verdicts import (
    Evidence,
    conditions,
    has_units,
    term_in_table,
    term_in_text,
    terms_in_text,
    verdict,
)
from pcareport.report.study import ALPHA, Study, sentences
from pcareport.results import Tables, Values

_NOTABLE_OVERLAP = 0.1
"""As a part of what all terms explain."""
_MOST_NAMED = 3


def blocks(study: Study) -> Iterator[Block]:
    if Tables.design_terms not in study.tables:
        return
    together, each = (study.unless_told("summary", part(study)) for part in (_together, _each))
    overlap = _overlap(study) if by_verdict(study)["found"] else study.unless_told("summary", _overlap(study))
    yield Paragraph(sentences(together, study.say("design.table"), each, overlap))
    yield _table(study)
    yield from (Paragraph(text) for text in (_axes(study), levels.dispersion(study)) if text)
    yield from levels.pairs(study)


def finding(study: Study) -> Iterator[Block]:
    """For the summary."""
    if Tables.design_terms in study.tables:
        # Terms that overlap can explain much together and nothing apart.
        overlap = "" if by_verdict(study)["found"] else _overlap(study)
        yield Paragraph(sentences(_together(study), _each(study), overlap, levels.dispersion_found(study)))


def _together(study: Study) -> str:
    say, values, terms = study.say, study.values, list(study.tables.design_terms.index)
    removed = conditions(study)
    subject = "design.all_terms" if terms[_MOST_NAMED:] else "design.these_terms"
    share = say(
        "design.beyond" if removed else "design.explain",
        terms=say(subject, count=len(terms), terms=terms_in_text(study, terms)),
        count=len(terms),
        total="total",
        share=values.design_r2,
        conditions=terms_in_text(study, removed),
    )
    if Values.design_p not in values:
        return share
    numbers = {name.removeprefix("design_"): value for name, value in values.items()}
    is_plain = "f" in numbers and not has_units(study)
    test = say("design.test.f" if is_plain else "design.test.p", **numbers)
    if "adjusted_r2" in numbers:
        test = say("design.test.adjusted", test=test, **numbers)
    kind = verdict(values.design_p, values.design_p_robust)
    return sentences(share, say(f"design.whole.{kind}", test=test, **numbers))


def by_verdict(study: Study) -> dict[Evidence, list[str]]:
    tested = study.tables.design_terms.dropna(subset="p").sort_values("r2", ascending=False, kind="stable")
    found: dict[Evidence, list[str]] = {"found": [], "doubtful": [], "hidden": [], "none": []}
    for term, p, robust in zip(tested.index, tested["p"], tested["p_robust"], strict=True):
        found[verdict(p, robust)].append(term)
    return found


def _each(study: Study) -> str:
    say, table = study.say, study.tables.design_terms
    if len(table) == 1:
        return ""
    sorted_terms, texts = by_verdict(study), []
    for kind, terms in sorted_terms.items():
        items = [
            say(
                f"design.item.{kind}",
                term=term_in_text(study, term),
                **{key: table[key][term] for key in ("r2", "p", "p_robust")},
            )
            for term in terms
        ]
        if kind == "none" and terms[_MOST_NAMED:]:
            is_rest = len(terms) < sum(map(len, sorted_terms.values()))
            texts.append(say("design.each.rest", count=len(terms)) if is_rest else say("design.each.nothing"))
        elif terms:
            key = "other" if kind == "none" and texts else kind
            texts.append(say(f"design.each.{key}", count=len(terms), terms=say.list(items)))
    return sentences(*texts)


def _overlap(study: Study) -> str:
    table, whole = study.tables.design_terms, study.values.design_r2
    if (shared := whole - table["r2"].sum()) <= max(_NOTABLE_OVERLAP * whole, 0.005):
        return ""
    term = str((table["r2_alone"] - table["r2"]).idxmax())
    shares = {"alone": table["r2_alone"][term], "own": table["r2"][term]}
    return study.say("design.overlap", shared=shared, term=term_in_text(study, term), total="total", **shares)


def _axes(study: Study) -> str:
    table = study.tables.get(Tables.design_axes)
    if table is None or study.values.design_df < 2:
        return ""
    texts = []
    for key, own in (("found", table[table["p"] < ALPHA]), ("none", table[table["p"] >= ALPHA])):
        items = [
            study.say("design.axes.item", axis=study.names.called(study.components[int(number) - 1]), p=p)
            for number, p in zip(own.index, own["p"], strict=True)
        ]
        texts += [study.say(f"design.axes.{key}", axes=items)] if items else []
    are_all = len(table) >= study.values.constrained_axes
    return sentences(*texts, "" if are_all else study.say("design.axes.untested"))


def _table(study: Study) -> Table:
    say, values, terms = study.say, study.values, study.tables.design_terms
    whole = {name: values.get(f"design_{name}", np.nan) for name in ("df", "r2", "f", "p", "p_robust")}
    of_conditions = values.get(Values.design_conditions_r2, 0)
    more = {
        **({"all": whole} if len(terms) > 1 else {}),
        **({"conditions": {"r2": of_conditions}} if conditions(study) else {}),
        "residual": {"df": values.design_residual_df, "r2": 1 - values.design_r2 - of_conditions},
    }
    table = pd.concat([terms, pd.DataFrame(list(more.values()))], ignore_index=True)
    verdicts = list(map(verdict, table["p"], table["p_robust"]))
    has_robust = study.detail.is_full or bool({"doubtful", "hidden"} & set(verdicts))
    has_alone = not np.allclose(terms["r2_alone"], terms["r2"], rtol=0, atol=5e-4)
    names = [
        *(term_in_table(study, term) for term in terms.index),
        *(say(f"design.row.{key}") for key in more),
    ]
    spread, about_spread = levels.dispersion_columns(study, len(table))
    columns = [
        column(say("design.head.term"), names, strong=(each == "found" for each in verdicts)),
        column(say("design.head.df"), table["df"], "count"),
        *([column(say("design.head.error_df"), table["unit_df"], "count")] if has_units(study) else []),
        *study.columns(table, r2=("r", 3)),
        *([column(say("design.head.alone"), table["r2_alone"], "r", 3)] if has_alone else []),
        column(say("design.head.f"), table["unit_f" if has_units(study) else "f"], "number"),
        *study.columns(table, p="p"),
        *([column(say("design.head.robust"), table["p_robust"], "p")] if has_robust else []),
        *spread,
    ]
    return study.table(
        "design_terms",
        columns,
        say("design.note.marginal" if len(terms) > 1 else "design.note.single", total="total"),
        say("design.note.numeric", columns=values.design_numeric) if values.design_numeric else "",
        say("design.note.alone") if has_alone else "",
        say("design.note.robust") if has_robust else "",
        say("design.note.units") if has_units(study) else "",
        about_spread,
    )
