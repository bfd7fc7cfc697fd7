"""From the names in a spec to the columns of the data, before any row is read."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pcareport.data.columns.column_rules import Anchors, rules_from_spec
from pcareport.data.columns.design_terms import find_design
from pcareport.data.columns.finder import Finder
from pcareport.data.dataset import Roles
from pcareport.data.parse.cell_rules import CellRule
from pcareport.errors import Problem, RefusedError
from pcareport.spec import Spec
from pcareport.spec.cells import Condition
from pcareport.text import fold


@dataclass(frozen=True, kw_only=True)
class ColumnPlan:
    """What the spec wants of each column. Every name is in the data's spelling."""

    candidates: Sequence[str]
    """The columns that become variables if they hold varying numbers."""
    chosen: frozenset[str]
    """The columns that `variables` asks for, which are therefore not taken for identifiers."""
    named: frozenset[str]
    """The columns that `variables` names one by one, which therefore have to be numeric."""
    excluded: frozenset[str]
    id: str | None
    by: str | None
    roles: Roles
    where: Mapping[str, Condition]
    missing_codes: Mapping[str, tuple[str, ...]]
    rules: Mapping[str, CellRule] = field(default_factory=dict)
    """How the cells of each column that may hold numbers are read."""
    wording: Mapping[str, str]
    may_mix_tables: bool = True
    """Whether the variables may come from both tables of a join."""
    needs_constants: bool = False
    needs_zeros: bool = False
    """Whether a constant column can affect the result, as it does through a row's total."""

    def for_joined_table(self) -> "ColumnPlan":
        """Such a table describes the rows, so its ordered factors become variables only on request."""
        unasked = (name for name, rule in self.rules.items() if rule.anchors == "shared")
        plain = {name: replace(self.rules[name], anchors="beside_numbers") for name in unasked}
        return replace(self, rules={**self.rules, **plain})

    @property
    def labelling(self) -> list[str]:
        """The columns that are text, whatever they look like."""
        roles = self.roles
        names = (self.id, self.by, *roles.all_groups, roles.compared, roles.unit, *roles.design.categorical)
        return [name for name in names if name]

    @property
    def used(self) -> list[str]:
        return list(dict.fromkeys([*self.candidates, *self.labelling, *self.roles.columns, *self.where]))


def make_plan(spec: Spec, names: Sequence[str], joined: Collection[str] = ()) -> ColumnPlan:
    """`joined` holds those of the names that only a joined table has."""
    data, find = spec.dataset, Finder(names)
    id_column = find.one(data.id_column, "dataset", "id")
    by = data.join.by if data.join else None
    by = None if fold(by or "") == "position" else find.one(by, "dataset", "join", "by")
    excluded = frozenset(find.many(data.exclude, "dataset", "exclude"))
    roles = _roles(spec, find, excluded)
    where = {find.one(name, "dataset", "where", name) or "": kept for name, kept in data.where.items()}
    wording = {find.one(name, "dataset", "labels", name) or "": text for name, text in data.labels.items()}
    codes: dict[str, tuple[str, ...]] = {}
    for item, values in data.missing_codes.items():
        for name in find.matching(item, ("dataset", "missing_codes", item)):
            codes[name] = (*codes.get(name, ()), *values)
    asked = find.many(data.variables, "dataset", "variables")
    named = frozenset(name for name in map(find.exactly, data.variables) if name) - excluded
    chosen = frozenset(() if data.variables == ("*",) else asked)
    find.problems += _clashes(named, id_column, by, roles)
    if find.problems:
        raise RefusedError(*find.problems)
    taken = {
        id_column,
        by,
        find.exactly(data.file_column or ""),
        *roles.columns,
        *excluded,
        *(set(where) - chosen),
        *(joined if spec.joins_descriptions else ()),
    }
    plan = ColumnPlan(
        candidates=[name for name in asked or dict.fromkeys(names) if name not in taken],
        chosen=chosen,
        named=named,
        excluded=excluded,
        id=id_column,
        by=by,
        roles=roles,
        where=where,
        missing_codes=codes,
        wording=wording,
        may_mix_tables=bool(data.variables) or _are_on_equal_terms(spec),
        needs_constants=spec.needs_constant_columns,
        needs_zeros=spec.standardization.steps.need_zero_columns,
    )
    rules = rules_from_spec(data, find, _anchors(plan), plan.candidates)
    find.problems += [
        Problem(
            f"'{item}' labels rows or groups, and is not read as numbers. Remove it here.",
            ("dataset", key, item),
        )
        for key, items in (("recode", data.recode), ("valid", data.valid))
        for item in items
        if (find.exactly(item) or "") in plan.labelling
    ]
    if find.problems:
        raise RefusedError(*find.problems)
    return replace(plan, rules=rules)


def _anchors(plan: ColumnPlan) -> dict[str, Anchors]:
    """The columns that may hold numbers, each with when its anchors and ordered levels count as such."""
    roles = plan.roles
    ranges = (name for name, kept in plan.where.items() if isinstance(kept, Mapping) and {*kept} != {"not"})
    by_role: list[tuple[Iterable[str | None], Anchors]] = [
        (plan.where, "beside_numbers"),
        ([roles.time], "always"),
        ((*roles.covariates, *roles.design.columns), "beside_numbers"),
        (plan.candidates, "shared"),
        # With two values, an outcome's own words name the event.
        ([roles.outcome], "three"),
        ((*plan.chosen.intersection(plan.candidates), *roles.supplementary, *ranges), "always"),
        ([roles.weights], "beside_numbers"),
    ]
    labelling = set(plan.labelling)
    return {name: mode for names, mode in by_role for name in names if name and name not in labelling}


def _are_on_equal_terms(spec: Spec) -> bool:
    """Whether variables of different kinds may be mixed, which holds only for plain z-scores."""
    return spec.standardization.transform == "none" and spec.standardization.scale == "zscore"


def names_in(spec: Spec) -> list[str]:
    """The columns that the spec names one by one."""
    data = spec.dataset
    plain = [item for item in (*data.variables, *data.supplementary) if not re.search(r"[:*?[]", item)]
    outcome = spec.regression.outcome if spec.regression else None
    plain += [spec.compare.groups] if spec.compare and spec.compare.groups else []
    plain += [data.unit_column] if data.unit_column else []
    return [
        name
        for name in (*plain, *data.where, *data.id, *data.groups, data.time, data.weights, outcome)
        if name
    ]


def _roles(spec: Spec, find: Finder, excluded: frozenset[str]) -> Roles:
    data, regression = spec.dataset, spec.regression
    covariates = [
        find.one(name, "regression", "covariates", place)
        for place, name in enumerate(regression.covariates if regression else ())
    ]
    groups = list(dict.fromkeys(find.one(name, "dataset", "groups") for name in data.groups))
    supplementary = find.many(data.supplementary, "dataset", "supplementary")
    return Roles(
        outcome=find.one(regression.outcome if regression else None, "regression", "outcome"),
        covariates=tuple(dict.fromkeys(name for name in covariates if name)),
        supplementary=tuple(name for name in supplementary if name not in excluded),
        groups=next(iter(groups), None),
        further_groups=tuple(name for name in groups[1:] if name),
        unit=find.one(data.unit_column, "dataset", "unit"),
        time=find.one(data.time, "dataset", "time"),
        weights=find.one(data.weights, "dataset", "weights"),
        compared=find.one(spec.compare.groups if spec.compare else None, "compare"),
        design=find_design(spec.design, find),
    )


def _clashes(named: frozenset[str], id_column: str | None, by: str | None, roles: Roles) -> list[Problem]:
    """A problem for each column that has two roles which exclude each other."""
    holders: dict[str, Iterable[str | None]] = {
        "dataset.variables": named,
        "dataset.id": [id_column],
        "dataset.join.by": [by],
        "dataset.groups": roles.all_groups,
        "compare": [roles.compared],
        "dataset.unit": [roles.unit],
        "dataset.weights": [roles.weights],
        "dataset.supplementary": roles.supplementary,
        "regression.outcome": [roles.outcome],
        "regression.covariates": roles.covariates,
        "dataset.time": [roles.time],
        "design": roles.design.columns,
        "design.categorical": roles.design.categorical,
    }
    keys = list(holders)
    pairs = [(keys[0], other) for other in keys[1:-1]]
    pairs += [(text, numeric) for text in keys[1:6] for numeric in keys[6:8]]
    pairs += [("dataset.id", "regression.outcome"), ("dataset.id", "compare")]
    pairs += [(other, "regression.covariates") for other in ("dataset.unit", "regression.outcome")]
    pairs += [("dataset.unit", "regression.outcome")]
    pairs += [(numeric, "design.categorical") for numeric in keys[6:8]]
    return [
        Problem(
            f"'{name}' is also named under {first}. Remove it from one of the two.", tuple(second.split("."))
        )
        for first, second in pairs
        for name in holders[second]
        if name and name in holders[first]
    ]
