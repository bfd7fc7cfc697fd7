"""The levels of categorical terms: their spread, and which pairs differ."""

from collections.abc import Iterator

import pandas as pd

from pcareport.report.document import Block, Column, Paragraph, column
from pcareport.report.sections.design.verdicts import (
    has_units,
    term_in_table,
    term_in_text,
    terms_in_text,
    verdict,
)
from pcareport.report.study import ALPHA, Study, sentences
from pcareport.results import Tables

_MOST_PAIRS_IN_FULL = 15
_MOST_PAIRS_NAMED = 4
_SPLIT = ("doubtful", "hidden")


def _tested_spreads(study: Study) -> pd.DataFrame:
    table = study.tables.get(Tables.dispersion, pd.DataFrame({"p_corrected": []}))
    return table.dropna(subset="p_corrected")


def dispersion_columns(study: Study, rows: int) -> tuple[list[Column], str]:
    """For the table of the terms, with their note."""
    say, tested = study.say, _tested_spreads(study)
    if tested.empty:
        return [], ""
    table = tested.reindex(study.tables.design_terms.index).reset_index(drop=True).reindex(range(rows))
    group, note = say("design.head.dispersion"), say("design.note.dispersion")
    columns = study.columns(table.drop(columns="f") if has_units(study) else table, group, f="number", p="p")
    # The text quotes the corrected p, or follows it, wherever one of the two is significant.
    if study.detail.is_full or (tested[["p", "p_corrected"]] < ALPHA).any(axis=None):
        columns.append(column(say("design.head.corrected"), table["p_corrected"], "p", group=group))
        note = sentences(note, say("design.note.corrected"))
    return columns, note


def dispersion_found(study: Study) -> str:
    tested = _tested_spreads(study)
    terms = list(tested.index[tested["p_corrected"] < ALPHA])
    return study.say("design.spread.brief", terms=terms_in_text(study, terms)) if terms else ""


def dispersion(study: Study) -> str:
    say, tested, texts = study.say, _tested_spreads(study), []
    differs = tested["p_corrected"] < ALPHA
    for term in tested.index[differs]:
        texts.append(
            say("design.spread.differs", term=term_in_text(study, term), p=tested["p_corrected"][term])
        )
        if (levels := study.tables.get(Tables.design_levels)) is not None:
            spreads = levels[levels["term"] == term].set_index("level")["spread"]
            texts.append(say("design.spread.ends", widest=spreads.idxmax(), narrowest=spreads.idxmin()))
        if _is_found(study, term):
            texts.append(say("design.spread.holds", p=study.tables.design_terms["p_robust"][term]))
    if alike := list(tested.index[~differs]):
        by_chance = (tested["p"][alike] < ALPHA).any()
        texts.append(
            say(f"design.spread.{'corrected' if by_chance else 'alike'}", terms=terms_in_text(study, alike))
        )
    return sentences(*texts)


def _is_found(study: Study, term: str) -> bool:
    terms = study.tables.design_terms
    return verdict(terms["p"][term], terms["p_robust"][term]) == "found"


def compared_pairs(study: Study) -> pd.DataFrame:
    """Two levels need no pairs, and neither does a term without an effect."""
    table = study.tables.get(Tables.design_pairs, pd.DataFrame({"term": []}))
    terms = [term for term, count in table["term"].value_counts().items() if count > 1]
    if not study.detail.shows("design_pairs", is_notable=False):
        terms = [term for term in terms if _is_found(study, str(term))]
    return table[table["term"].isin(terms)]


def pairs(study: Study) -> Iterator[Block]:
    say, table = study.say, compared_pairs(study)
    if table.empty:
        return
    table = table.assign(verdict=list(map(verdict, table["p_adjusted"], table["p_robust_adjusted"])))
    is_open = table["verdict"] != "found"
    tests_left = (is_open & table["p"].notna()).groupby(table["term"]).transform("sum")
    table["is_powerless"] = is_open & (table["p"].isna() | (table["least_p"] * tests_left >= ALPHA))
    texts = (_pairs_of(study, str(term), own) for term, own in table.groupby("term", sort=False))
    yield Paragraph(sentences(*texts))
    is_cut = len(table) > _MOST_PAIRS_IN_FULL and not study.detail.is_full
    shown = table[table["p"] < ALPHA] if is_cut else table
    if shown.empty or not study.detail.shows("design_pairs", not table["is_powerless"].all()):
        return
    has_robust = study.detail.is_full or shown["verdict"].isin(_SPLIT).any()
    names = [f"{first} – {second}" for first, second in zip(shown["first"], shown["second"], strict=True)]
    columns = [
        column(say("design.head.term"), [term_in_table(study, term) for term in shown["term"]]),
        column(say("design.head.pair"), names, strong=shown["verdict"] == "found"),
        *study.columns(shown, r2=("r", 3)),
        *([] if has_units(study) else [column(say("design.head.f"), shown["f"], "number")]),
        *study.columns(shown, p="p", p_adjusted="p"),
        *([column(say("design.head.robust"), shown["p_robust_adjusted"], "p")] if has_robust else []),
    ]
    yield study.table(
        "design_pairs",
        columns,
        say("design.note.pairs"),
        say("design.note.pairs_given") if _is_given_others(study, str(shown["term"].iloc[0])) else "",
        say("design.note.robust_pairs") if has_robust else "",
        say("design.note.some_pairs", shown=len(shown), count=len(table)) if len(shown) < len(table) else "",
    )


def _is_given_others(study: Study, term: str) -> bool:
    return any(term not in columns for columns in study.values.design_columns.values())


def _pairs_of(study: Study, term: str, table: pd.DataFrame) -> str:
    say, found = study.say, table[table["verdict"] == "found"]
    about = {"term": term_in_text(study, term), "pairs": len(table), "count": len(found)}
    items = [say("design.pairs.item", first=a, second=b) for a, b in found[["first", "second"]].to_numpy()]
    kind = "none" if found.empty else "all" if len(found) == len(table) else "some"
    powerless, split = int(table["is_powerless"].sum()), int(table["verdict"].isin(_SPLIT).sum())
    return sentences(
        say(f"design.pairs.{kind}", **about),
        say("design.pairs.named", items=items) if kind == "some" and len(items) <= _MOST_PAIRS_NAMED else "",
        say("design.pairs.one_test", count=split) if split else "",
        say("design.pairs.powerless", count=powerless) if powerless else "",
    )
