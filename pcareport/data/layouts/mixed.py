"""Refuses a table in which some rows or variables are not like the others: sums, or a site's environment."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from pcareport.data.columns.finder import Finder
from pcareport.data.parse.non_data_rows import mentions_sum
from pcareport.data.parse.parsed_table import ParsedTable
from pcareport.data.parse.subtotals import MOST_CASES, find_subtotals
from pcareport.errors import refuse
from pcareport.spec import Spec
from pcareport.spec.methods.pcoa import options_of
from pcareport.text import listing

_MOST_CELLS = 600_000
_MOST_ROWS = 1_000
_ABSENT = 0.1
_RANK_MARK = re.compile("[|;]")


def refuse_mixed_table(
    spec: Spec, parsed: ParsedTable, variables: Sequence[str], labels: pd.Index, known: Sequence[str]
) -> None:
    """Judges by the first rows. The `known` variables of a baseline have been accepted as species."""
    data, rows = spec.dataset, int(np.clip(_MOST_CELLS // len(parsed.names), MOST_CASES, _MOST_ROWS))
    first = parsed.values(0, rows)[:, [parsed.places[name] for name in variables]]
    table = pd.DataFrame(first, labels[: len(first)], list(variables), copy=False)
    is_upright = data.layout == "observations"
    if not (is_upright and "layout" in data.model_fields_set):
        _refuse_summed_rows(parsed, table, is_upright)
    has_species = data.kind == "community" if data.kind else _is_for_species(spec, table)
    if has_species and not data.variables:
        _refuse_environment(table, known, is_upright)
    # Among measurements a sum may be meant as a variable, but not under a name that says nothing else.
    if has_species or data.kind == "omics":
        _refuse_summed_variables(table, set(variables))
    elif not data.variables and (named := set(filter(mentions_sum, variables))):
        _refuse_summed_variables(table, named)


def _is_for_species(spec: Spec, table: pd.DataFrame) -> bool:
    """By the method, or where that and the transform serve measurements too, by the many absences."""
    name, steps = spec.method.name, {step.name for step in spec.standardization.steps}
    if name in ("ca", "dca", "cca") or (name in ("pcoa", "nmds") and options_of(spec).compares_amounts):
        return True
    may_be = name in ("rda", "pcoa", "nmds") or not steps.isdisjoint(("hellinger", "chord", "wisconsin"))
    return may_be and (table.to_numpy() == 0).mean() > _ABSENT


def _refuse_summed_rows(parsed: ParsedTable, table: pd.DataFrame, is_upright: bool) -> None:
    for place, parts in find_subtotals(table.to_numpy())[:1]:
        labels = table.index.astype("str")
        found = f"the row '{labels[place]}' is the sum of the rows {listing(labels[parts], 3)}"
        remedy = "Keep one level with dataset.where or exclude_rows."
        if is_upright:
            remedy = (
                "If the rows are taxa, save one rank with only the names and the samples' columns, and "
                "write 'layout: transposed'. If they are nested places or groups, keep one level with "
                "dataset.where. If each is an observation after all, write 'layout: observations'."
            )
        raise parsed.refusal(f"{found}, so the same amounts would count twice. {remedy}", place)


def _refuse_summed_variables(table: pd.DataFrame, suspects: set[str]) -> None:
    table = table.iloc[:MOST_CASES]
    # Sorted by its ranks, a lineage such as "k__Bacteria|p__Firmicutes" comes directly before its branches.
    has_lineages = _RANK_MARK.search("".join(table.columns))
    for own in (table, *([table[sorted(table.columns, key=_RANK_MARK.split)]] if has_lineages else ())):
        for place, parts in find_subtotals(own.to_numpy().T):
            if (name := own.columns[place]) in suspects:
                raise refuse(
                    f"'{name}' is the sum of {listing(own.columns[parts], 3)}, so the same amounts would "
                    "count twice. List all such sums under dataset.exclude, or keep one level under "
                    "dataset.variables" + (", as in '*|g__*'." if has_lineages else "."),
                    key=("dataset",),
                )


def _refuse_environment(table: pd.DataFrame, known: Sequence[str], is_upright: bool) -> None:
    from pcareport.data.suggest.columns.kinds import species_among
    from pcareport.data.suggest.sample import RawColumn
    from pcareport.data.suggest.words.names import PLOT_HEADER

    others = list(filter(PLOT_HEADER.fullmatch, table.columns))
    if is_upright:
        words = np.full(len(table), "", object)
        columns = (
            RawColumn(name, 0, own, words)
            for name, own in zip(table.columns, table.to_numpy().T, strict=True)
        )
        filled = [own for own in columns if len(own.values)]
        if species := set(species_among(filled, is_named=True)):
            others += [own.name for own in filled if own not in species]
    earlier = Finder(known)
    if others := [name for name in dict.fromkeys(others) if not earlier.exactly(name)]:
        raise refuse(
            f"{listing(others, 6)} would be analysed as species, but may describe the sites. List the "
            'species under dataset.variables, as in "first:last", or write "*" there to analyse all columns.',
            key=("dataset",),
        )
