"""What each column is for, and which rows are observations."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from tests.data.helpers import (
    LABELS,
    NAMES,
    VALUES,
    assert_sample,
    extra,
    labels,
    notices,
    read,
    refusal,
    sample,
    values,
    write,
)

OTHER = [3.5, 1.5, 4, 1, 5, 9, 2, 6]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"variables": "MASS:pH"}, ("mass", "pH")),
        ({"variables": ["q*", "pH"]}, ("q*", "pH")),
        ({"variables": ["q?", "mass"], "exclude": "q*"}, ("q1", "mass")),
        ({"exclude": ["height:mass", "q1"]}, ("pH", "q*", "a:b")),
        ({"variables": ["a:b", "height"]}, ("a:b", "height")),
    ],
)
def test_names_ranges_and_globs(read_grid, keys, expected):
    grid = sample(**{"q1": OTHER, "q*": OTHER, "a:b": OTHER})
    assert read_grid("csv", grid, **keys).variables == expected


def test_names_that_collide_have_to_be_exact(read_grid):
    grid = sample(Mass=OTHER, Größe=OTHER)
    assert read_grid("csv", grid, variables=["Mass", "GRO\u0308ßE"]).variables == ("Mass", "Größe")
    assert "could be 'mass', 'Mass'" in refusal(read_grid, "csv", grid, variables=["MASS", "pH"])


@pytest.mark.parametrize("kind", ["german", "xlsx", "sav", "frame"])
def test_columns_with_a_role_accompany_the_variables(read_grid, kind):
    grid = sample(y=["no", "yes"] * 4, age=OTHER, sex=list("ffmmffmm"), site=[1, 2] * 4, w=OTHER, depth=OTHER)
    regression = {"outcome": "Y", "covariates": ["age", "sex"]}
    data = read_grid(kind, grid, regression, groups="site", weights="w", supplementary="dep*")
    assert_sample(data)
    assert extra(data, "y") == ["no", "yes"] * 4
    assert extra(data, "sex") == list("ffmmffmm")
    assert extra(data, "site") == ["1", "2"] * 4
    assert extra(data, "age") == extra(data, "w") == extra(data, "depth") == OTHER


@pytest.mark.parametrize(
    ("cells", "keys", "message"),
    [
        ([1, 2, -1, 1, 1, 1, 1, 1], {"weights": "z"}, ":4: column 'z' holds the negative weight '-1'"),
        (list("abcabcab"), {"variables": ["z", "pH"]}, ":2: column 'z' has to be numeric"),
        (
            list("abcabcab"),
            {"regression": "z"},
            "regression.outcome: an outcome is numeric or has exactly two",
        ),
        ([*OTHER[:7], "?"], {"regression": "z"}, ":9: column 'z' holds '?' among numbers"),
        ([None] * 8, {"groups": "z"}, "dataset.groups: column 'z' has no values"),
        (OTHER, {"variables": ["z", "pH"], "weights": "z"}, "'z' is also named under dataset.variables"),
        (list("abcabcab"), {"where": {"z": "d"}}, "no row has 'd' in column 'z'"),
    ],
)
def test_column_that_does_not_fit_its_role(read_grid, cells, keys, message):
    assert message in refusal(read_grid, "csv", sample(z=cells), **keys)


def test_counter_is_a_variable_if_it_is_named(read_grid):
    assert read_grid("csv", sample(dose=range(8)), variables=["dose", "pH"]).variables == ("dose", "pH")


def test_id_labels_the_rows_only_if_it_never_repeats(read_grid):
    assert labels(read_grid("csv", sample(ID=[9, 4, 7, 1, 8, 2, 6, 30])))[-1] == "30"
    data = read_grid("csv", sample(ID=[9, 9, 7, 7, 8, 8, 6, 6]))
    assert_sample(data)
    assert labels(data)[-1] == "8"


@pytest.mark.parametrize(("name", "form"), [("Probennummer", "{}"), ("Probe", "{}"), ("x", "{:03}")])
def test_sample_numbers_stay_out(read_grid, name, form):
    numbers = [name, *map(form.format, [7, 3, 12, 40, 9, 21, 33, 5])]
    data = read_grid("csv", [[None, number, *row[1:]] for number, row in zip(numbers, sample(), strict=True)])
    assert_sample(data)
    assert notices(data, "identifier_column")[0]["columns"] == [name]


def test_empty_and_repeated_labels_stay_apart(read_grid):
    data = read_grid("csv", sample(code=["a", "a", None, "a (2)", "b", "c", "d", "e"]), id="code")
    assert labels(data)[:4] == ["a", "a (2)", "#3", "a (2) (2)"]
    assert len(notices(data, "row_labels")) == 2


def test_groups_typed_in_two_ways_get_a_notice(read_grid):
    data = read_grid(
        "csv", sample(g=["Wald", "wald", "Wald.", "Feld", "NA", "Feld", "Feld", None]), groups="g"
    )
    assert notices(data, "similar_labels") == [{"column": "g", "labels": ["Wald", "wald", "Wald."]}]
    assert extra(data, "g")[4::3] == [None, None]


def test_missing_codes_by_column(read_grid):
    data = read_grid("csv", sample(q=[4, 1, 2, 3, 1, 2, 3, 1]), missing_codes={"q": 4})
    assert np.argwhere(np.isnan(values(data))).tolist() == [[0, 3]]


@pytest.mark.parametrize(
    ("cells", "codes"),
    [
        ([1, 2, 9, 4, 5, 3, 3, 2], ["9"]),
        ([1, 2, -1, 4, 5, 3, 3, 2], ["-1"]),
        ([1, 0, -1, 0, 1, 0, 1, 0], None),
        ([21, 35, 99, 44, 48, 30, 41, 27], ["99"]),
        ([0, 0, 99, 1, 0, 2, 0, 1], None),
        ([21, 35, 99, 44, 88, 30, 61, 27], None),
        ([1, 2, 9, 4, 8, 3, 7, 2], None),
        ([0, 0, 9, 1, 0, 2, 0, 1], None),
        ([-9, -7, 3, 8, -2, 0, 5, 1], None),
    ],
)
def test_value_that_may_be_a_code_or_a_measurement_stays_and_is_named(read_grid, cells, codes):
    data = read_grid("csv", sample(q=cells))
    assert values(data)[:, 3].tolist() == cells
    assert notices(data, "possible_missing_code") == ([{"columns": ["q"], "codes": codes}] if codes else [])


RATINGS = [1, 2, 3, 4, 5, 3, 2, 4] * 3


def answers(**columns):
    """With two more columns of the same length."""
    rows = len(next(iter(columns.values())))
    return pd.DataFrame(np.random.default_rng(0).normal(size=(rows, 2)), columns=["a", "b"]).assign(**columns)


@pytest.mark.parametrize("role", ["variables", "supplementary", "regression", "weights"])
@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ([-9, *RATINGS], -9),
        ([-1, -1, *RATINGS], -1),
        ([9, 9, *RATINGS], 9),
        ([99, 99, *RATINGS], 99),
        ([0, 2, 99, 4, 1, 99, 3, 2], 99),
        ([21, 35, -99, 44, 58, 30, 61, 27], -99),
        ([999, 999, *range(20, 60)], 999),
    ],
)
def test_plain_missing_code_is_refused_until_the_spec_says_what_it_is(cells, code, role):
    def column(**keys):
        keys[role] = ["a", "q"] if role == "variables" else "q"
        regression = keys.pop("regression", False)
        data = read(keys, answers(q=cells), regression=regression)
        return np.array(values(data)[:, 1] if role == "variables" else extra(data, "q"), float)

    is_possible = code > 0 or role != "weights"
    assert (f"'missing_codes: {{q: [{code}]}}'" if is_possible else "negative weight") in refusal(column)
    np.testing.assert_array_equal(column(missing_codes=code), np.where(np.equal(cells, code), np.nan, cells))
    if is_possible:
        np.testing.assert_array_equal(column(missing_codes={"q": "none"}), cells)


@pytest.mark.parametrize(
    "cells",
    [
        [99, 99, *range(40, 98, 2)],
        [9, 9, 8, 7, *RATINGS],
        [-1, -1, *range(1, 25)],
        [999, 40, 17, 9, *[1, 2, 1, 3] * 6],
        [99, 12, 6, *[1, 2, 1, 3] * 6],
        [9, 9, *[0, 1, 0, 0] * 6],
    ],
)
def test_measurement_that_spells_a_code_is_analysed(cells):
    assert values(read({}, answers(q=cells)))[:, 2].tolist() == cells


def test_code_that_is_plain_in_one_column_is_named_in_all():
    frame = answers(q=[9, 9, *RATINGS], r=[9, 1, *RATINGS], age=[9, 9, *np.add(RATINGS, 6)])
    assert "'9' in 'r', 'q' seems" in refusal(read, {}, frame)


def test_a_single_high_code_is_a_wild_value_unless_another_column_has_it_too():
    frame = answers(q=[99, 1, *RATINGS], r=[1, 1, *RATINGS])
    assert notices(read({}, frame), "possible_missing_code") == [{"columns": ["q"], "codes": ["99"]}]
    assert "'99' in 'q', 'r' seems" in refusal(read, {}, frame.assign(r=[1, 99, *RATINGS]))


@pytest.mark.parametrize("code", [-200, -999.9, -32768])
def test_any_low_number_is_a_code_if_it_recurs_apart_in_several_columns(code):
    frame = answers(q=[code, code, *RATINGS], r=[1, code, code, *RATINGS[1:]])
    assert f"'{code}' in 'q', 'r' seems" in refusal(read, {}, frame)
    assert read({"missing_codes": [code]}, frame).rows == len(frame)


def test_a_low_measurement_that_two_columns_share_is_analysed():
    losses, frost = [-1200, 1, *RATINGS], [-60, -60, *np.multiply(RATINGS, -11)]
    data = read({}, answers(q=losses, r=losses, s=frost, t=frost))
    assert (values(data)[0, 2:].tolist(), data.notices) == ([-1200, -1200, -60, -60], ())


def test_signal_strengths_whose_lowest_values_coincide_are_analysed():
    levels = np.random.default_rng(0).integers(0, 12, (200, 40)) - np.repeat(np.arange(50, 70), 2)
    assert read({}, pd.DataFrame(levels).add_prefix("antenna")).rows == 200


def test_code_that_the_file_labels_but_does_not_declare_is_refused(tmp_path):
    frame = pd.DataFrame({"a": [1, 2, 6, 4, 5], "b": [2, 1, 3, 5, 4]})
    words = {1: "nie", 5: "immer", 6: "Weiß nicht"}
    pyreadstat.write_sav(frame, tmp_path / "a.sav", variable_value_labels={"a": words, "b": words})
    assert "'6' in 'a' seems to stand for no answer" in refusal(read, {"path": str(tmp_path / "a.sav")})


@pytest.fixture
def species_and_sites(tmp_path):
    sites = [["sample", "depth"], *zip(LABELS[::-1], OTHER, strict=True)]
    join = {"path": write(tmp_path, "xlsx", sites, "sites"), "by": "sample"}
    return {"path": write(tmp_path, "csv", sample()), "join": join}


@pytest.mark.parametrize("method", ["hellinger", "log1p", "center"])
def test_site_variables_never_pass_for_species(species_and_sites, method):
    message = refusal(read, species_and_sites, standardization=method)
    assert "'depth' of sites.xlsx would be analysed with the columns of data.csv" in message
    assert read(species_and_sites | {"supplementary": "depth"}, standardization=method).variables == NAMES
    assert read(species_and_sites | {"variables": "*"}, standardization=method).variables[-1] == "depth"


def test_joined_variables_are_named(species_and_sites):
    data = read(species_and_sites)
    assert notices(data, "joined_variables") == [{"file": "sites.xlsx", "columns": ["depth"]}]


@pytest.mark.parametrize("kind", ["csv", "frame"])
def test_commas_before_three_digits_are_not_read_as_decimal_beside_decimal_points(read_grid, kind):
    grid = sample(count=[f"1,{number}" for number in (224, 310, 450, 128, 900, 315, 600, 275)])
    if kind == "frame":
        grid = [[str(cell) for cell in row] for row in grid]
    assert "the comma could be a decimal mark or group thousands" in refusal(read_grid, kind, grid)
    assert values(read_grid(kind, grid, thousands=","))[0, 3] == 1224


def test_points_before_three_digits_need_proof_in_a_file_with_semicolons(read_text):
    text = "a;b\n1.375;4\n2.125;7\n1.500;5\n"
    assert "the point could be a decimal mark or group thousands" in refusal(read_text, text)
    for proof in ("3.5;2\n", "3.125;0.5\n"):
        assert values(read_text(text + proof))[0, 0] == 1.375


@pytest.mark.parametrize(
    ("label", "statistic"), [("Summe", np.sum), ("Mittelwert", np.mean), ("A Ergebnis", np.sum)]
)
@pytest.mark.parametrize("is_above", [False, True])
def test_summaries_of_groups_are_refused(read_grid, label, statistic, is_above):
    header, *rows = sample()
    grid = [header]
    for part in (slice(0, 4), slice(4, 8)):
        summary = [label, *statistic(VALUES[part], axis=0).round(2).tolist()]
        grid += [summary, *rows[part]] if is_above else [*rows[part], summary]
    assert f":{2 if is_above else 6}: the row '{label}' seems to sum up" in refusal(read_grid, "german", grid)


@pytest.mark.parametrize(
    "rows",
    [
        [("M", np.mean), ("SD", np.std)],
        [("Min.", np.min), ("Max.", np.max)],
        [("n", len), ("Median", np.median)],
        [("Standardabweichung", lambda column: column.std(ddof=1))],
        [(None, np.mean)],
        [(None, lambda column: column.sum() if column.min() > 10 else None)],
    ],
)
def test_statistics_below_the_table_are_skipped(read_grid, rows):
    below = [[label, *map(statistic, VALUES.T)] for label, statistic in rows]
    data = read_grid("csv", [*sample(), *below])
    assert_sample(data)
    assert notices(data, "summary_row")[0]["line"] == 10


@pytest.mark.parametrize(
    "last", [["M", 9.5, 11.0, 5.0], ["centre", *VALUES.mean(axis=0)], ["P9", VALUES[:, 0].sum(), None, None]]
)
def test_last_row_that_is_no_statistic_stays(read_grid, last):
    assert read_grid("csv", [*sample(), last]).rows == 9


def test_total_on_top_is_refused_whatever_it_is_called(read_grid):
    header, *rows = sample()
    grid = [header, ["Germany", *VALUES.sum(axis=0)], *rows]
    assert ":2: this row is the sum of all rows below it" in refusal(read_grid, "csv", grid)


def test_days_written_as_numbers_stay_out(read_grid):
    data = read_grid("csv", sample(day=range(20240520, 20240528), people=range(20240528, 20240536)))
    assert data.variables == (*NAMES, "people")


def test_column_of_infinity(read_grid):
    assert ":2: column 'z' holds 'inf'" in refusal(read_grid, "csv", sample(z=["Inf"] * 8))


def test_observations_that_only_sound_like_summaries_stay(read_grid):
    grid = sample(dose=["hoch", "mittel", "total loss", "mittel", "hoch", "hoch", "total loss", "mittel"])
    assert_sample(read_grid("csv", grid, groups="dose"))


def test_last_row_without_numbers_is_an_observation(read_grid):
    data = read_grid("csv", [*sample(), ["P9", None, None, None]], id="sample")
    assert labels(data)[-1] == "P9"


def test_frame_is_only_read():
    frame = pd.DataFrame(VALUES, columns=NAMES, index=list("abcdefgh"))
    before = frame.copy()
    data = read({"missing_codes": 0.5}, frame)
    assert labels(data) == list("abcdefgh")
    assert np.isnan(values(data)[1, 0])
    pd.testing.assert_frame_equal(frame, before)


@pytest.mark.parametrize("through_parquet", [False, True])
def test_frame_types(tmp_path, through_parquet):
    frame = pd.DataFrame(
        {
            "nullable": pd.array([1, None, 5, 2], "Int64"),
            "single": np.float32([0.5, 1.5, 0.25, 4]),
            "arrow": pd.array([1.5, 2, None, 3], "double[pyarrow]"),
            "level": pd.Categorical([10, 20, 10, 20]),
            "when": pd.date_range("2024-01-01", periods=4, tz="UTC"),
            "span": pd.to_timedelta([1, 2, 3, 5], unit="s"),
            "flag": [True, False, True, True],
            "key": [2**60 + 1, 2**60 + 2, 2**60 + 3, 2**60 + 4],
        }
    )
    frame.to_parquet(tmp_path / "a.parquet")
    source = (
        ({"path": str(tmp_path / "a.parquet"), "id": "key"},) if through_parquet else ({"id": "key"}, frame)
    )
    data = read(*source)
    assert data.variables == ("nullable", "single", "arrow")
    np.testing.assert_array_equal(values(data)[1:3], [[np.nan, 1.5, 2], [5, 0.25, np.nan]])
    assert labels(data)[1] == str(2**60 + 2)


def test_frame_with_two_index_levels():
    index = pd.MultiIndex.from_product([["north", "south"], [1, 2, 3, 4]], names=["site", "plot"])
    data = read({"groups": "site"}, pd.DataFrame(VALUES, columns=NAMES, index=index))
    assert_sample(data)
    assert (labels(data)[4], extra(data, "site")[4]) == ("south 1", "south")


@pytest.mark.parametrize("kind", ["xlsx", "frame"])
@pytest.mark.parametrize("mark", [",", "."])
def test_text_cells_whose_mark_could_group_thousands_are_refused_beside_whole_numbers(read_grid, kind, mark):
    grid = sample(count=["980", "12", *(f"1{mark}{number}" for number in (450, 128, 900, 315, 600, 275))])
    assert "could be a decimal mark or group thousands" in refusal(read_grid, kind, grid)
    assert values(read_grid(kind, grid, thousands=mark))[:3, 3].tolist() == [980, 12, 1450]


SITES = pd.DataFrame(
    {"oak": [3, 0, 7, 2, 5], "ash": [0, 4, 1, 9, 2], "yew": 1, "elm": 0, "year": 2024, "fir": [6, 2, 0, 1, 3]}
)
WHOLE_ROWS = [{"standardization": "hellinger"}, {"method": "pcoa"}]


@pytest.mark.parametrize("sections", WHOLE_ROWS)
def test_a_species_found_once_at_every_site_stays_and_a_constant_year_goes(sections):
    data = read({}, SITES, **sections)
    assert data.variables == ("oak", "ash", "yew", "fir")
    (constant,) = (notice for notice in data.notices if notice.code == "constant_variable")
    assert constant.details["columns"] == ["elm", "year"]


@pytest.mark.parametrize("sections", WHOLE_ROWS)
def test_a_listed_constant_stays_unless_it_is_zero(sections):
    data = read({"variables": ["oak", "ash", "elm", "year"]}, SITES, **sections)
    assert data.variables == ("oak", "ash", "year")


def test_no_constant_stays_where_each_column_is_scaled_on_its_own():
    assert read({}, SITES).variables == ("oak", "ash", "fir")
