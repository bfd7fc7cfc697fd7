from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from pcareport.report.document import Figure, Table
from pcareport.report.markup import spans
from pcareport.results import Notice
from tests.analysis.core_support import analysed, noise
from tests.monitoring import aggregates, alert, batch, compared, with_outcome
from tests.reports import HOSTILE, document_of, exhibit, prose, svg_texts

FIRST, SECOND = with_outcome(batch(0), 0), with_outcome(batch(1), 1)
FAULTY = SECOND.assign(x4=0.8 * SECOND["x2"] + 0.6 * noise(300), x6=SECOND["x6"] + 3, y=SECOND["y"] + 2)
NOISE = pd.DataFrame(noise(300, 10), columns=FIRST.columns)
ONLY = {"report": {"sections": ["summary", "changes", "methods"]}}
BY_RULE = {"parallel": {"iterations": 100}}


def changes(document):
    return next(section for section in document.sections if section.key == "changes")


def test_a_faulty_batch_is_explained_with_the_tables_numbers():
    run = compared(FIRST, FAULTY, regression="y", rotation="varimax")
    document = document_of(run)
    text = prose(document, "changes")
    assert [section.key for section in document.sections][:2] == ["summary", "changes"]
    assert "raises four alerts: structure, shift, outliers and regression." in prose(document, "summary")
    assert "x4 has moved from RC1 (" in text
    assert (
        f"x6 differs most, by {run.tables['variable_drift']['shift']['x6']:.2f} standard deviations" in text
    )
    assert f"{run.values['new_flagged_rows']} new observations (" in text
    assert "The largest part is due to x6" in text
    assert "The predictions are too low" in text
    assert "x4" in svg_texts(exhibit(document, "loadings_changed").picture.svg)
    assert run.tables["new_unusual_rows"].index[0] in svg_texts(exhibit(document, "control").picture.svg)
    assert "Tucker’s congruence" in prose(document, "methods")


def test_a_clean_batch_and_a_first_run_say_so():
    text = prose(document_of(compared(FIRST, SECOND, regression="y", rotation="varimax", **ONLY)))
    assert "300 observations are new. The comparison with the baseline raises no alert." in text
    assert "No mean has shifted" in text
    first = document_of(analysed(FIRST, monitor=True, **ONLY))
    assert "no earlier run" in prose(first, "summary")
    assert [section.key for section in first.sections] == ["summary", "methods"]


CASES = {
    "faulty": lambda: compared(FIRST, FAULTY, regression="y", standardization="center", **ONLY),
    "nothing new": lambda: compared(FIRST, FIRST, regression="y", **ONLY),
    "one new row": lambda: compared(FIRST, pd.concat([FIRST, FAULTY.head(1)]), regression="y", **ONLY),
    "unusable rows": lambda: compared(FIRST, pd.concat([FIRST, SECOND.head(9).assign(x1=np.nan)]), **ONLY),
    "from noise": lambda: compared(NOISE, FIRST, BY_RULE, regression="y", **ONLY),
    "to noise": lambda: compared(FIRST, NOISE, BY_RULE, regression="y", rotation="varimax", **ONLY),
    "only noise": lambda: compared(NOISE, NOISE[::-1].reset_index(drop=True), BY_RULE, **ONLY),
    "one component": lambda: compared(FIRST, FAULTY, 1, **ONLY),
    "all components": lambda: compared(FIRST, FAULTY, 10, **ONLY),
    "other columns": lambda: compared(
        FIRST, FAULTY.drop(columns="x1").assign(z=noise(300)).rename(columns=str.upper), **ONLY
    ),
    "hostile names": lambda: compared(
        *(each.iloc[:, :8].set_axis(HOSTILE, axis=1) for each in (FIRST, FAULTY)), **ONLY
    ),
    "matrix": lambda: compared(
        FIRST.corr(), FAULTY.corr(), dataset={"layout": "correlation", "n": 300}, **ONLY
    ),
    "wide": lambda: compared(batch(0, 30, variables=400), batch(1, 30, variables=400) + 1, **ONLY),
}


@pytest.mark.parametrize("case", CASES)
def test_every_reference_finds_its_exhibit_with_rows_and_without(case):
    run = CASES[case]()
    for language, results in (("en", run.results), ("de", aggregates(run.results))):
        document = document_of(replace(run, results=results), language=language)
        blocks = changes(document).blocks
        references = {span.reference for block in blocks for span in spans(getattr(block, "text", ""))}
        assert references - {"", None} == {block.key for block in blocks if isinstance(block, Table | Figure)}
        assert "nan" not in prose(document, "changes").lower().split()
    assert "-row" not in repr(blocks)


def test_a_dead_sensor_is_named_among_the_changes():
    text = prose(
        document_of(compared(FIRST, pd.concat([FIRST, SECOND]).drop(columns="x1"), **ONLY)), "changes"
    )
    assert "x1 varied in the baseline, but is absent, empty or constant in the new observations" in text
    assert "Its 300 observations were recognized" in text
    assert "Among the variables that still vary" in text


def with_shifts(run, variables, components):
    """As a release stored it whose alert named variables alone, with these beyond their limits."""
    drift, shifts = run.results.tables["variable_drift"], run.results.tables["component_shift"]
    tables = {
        "variable_drift": drift.assign(shift=2.45, shifted=drift.index.isin(variables)),
        "component_shift": shifts.assign(shift=[-0.94, 0.2, 2.56], shifted=shifts.index.isin(components)),
    }
    notices = (Notice("alert", {"reason": "shift", "columns": ["x6"]}),)
    return replace(run, results=replace(run.results, tables=run.results.tables | tables, notices=notices))


@pytest.mark.parametrize(
    ("variables", "components", "english", "german"),
    [
        (
            [],
            ["RC1", "RC3"],
            "baseline’s on RC3 and RC1. No single variable has shifted beyond its own limit; the largest "
            "part is due to x6. RC3 lies 2.56 standard deviations above the baseline’s mean. RC1 lies 0.94",
            "weichen auf RC3 und RC1 im Mittel vom Referenzlauf ab. Keine einzelne Variable",
        ),
        (["x6"], ["RC3"], "above all in x6, and also on RC3. x6 lies 2.45", "in x6 und außerdem auf RC3."),
        (["x6"], [], "above all in x6. x6 lies 2.45", "vor allem in x6. x6 liegt 2,45"),
        ([], [], "on the components taken together. No single", "die Komponenten gemeinsam betrachtet"),
    ],
)
def test_an_alert_for_a_shift_names_what_is_beyond_its_limit(variables, components, english, german):
    run = with_shifts(compared(FIRST, FAULTY, rotation="varimax", **ONLY), variables, components)
    report = document_of(run)
    assert english in prose(report, "summary")
    assert ("x6 lies" in prose(report, "summary")) == bool(variables)
    assert ("Weights differ from loadings" in exhibit(report, "shift").note) == bool(components)
    assert german in prose(document_of(run, language="de"), "summary")


def test_the_stored_message_names_the_shifted_components_too():
    run = compared(FIRST, SECOND + 1, rotation="varimax", **ONLY)
    shifts = run.tables["component_shift"]
    assert shifts["shifted"].any()
    assert all(name in alert(run, "shift")["message"] for name in shifts.index[shifts["shifted"]])


def with_gaps(frame, rows):
    return frame.assign(x1=frame["x1"].mask(np.arange(len(frame)) < rows))


def test_an_alert_for_outliers_that_gaps_raise_says_so():
    run = compared(FIRST, pd.concat([FIRST, with_gaps(SECOND * 0.5, 150)]), **ONLY)
    report = document_of(run)
    assert "is raised by the many observations that could not be compared" in prose(report, "summary")
    text = prose(report, "changes")
    assert "that could be compared lies beyond the baseline’s limits. The alert for outliers rests on" in text
    assert "batch1-row7 and 142 more. The stored table unscored_rows lists all 150." in text
    assert "raised by the many" not in prose(document_of(compared(FIRST, with_gaps(FAULTY, 150), **ONLY)))


@pytest.mark.parametrize(
    ("rows", "ending"), [(0, ""), (2, " Of the new observations, this concerns batch1-row0 and batch1-row1.")]
)
def test_the_summary_names_the_new_ones_of_the_rows_left_out(rows, ending):
    first = with_gaps(FIRST, 12)
    report = document_of(compared(first, pd.concat([first, with_gaps(SECOND, rows)]), **ONLY))
    (notice,) = (line for line in prose(report, "summary").splitlines() if "were left out" in line)
    assert notice.endswith(f"missing values in x1.{ending}")
    assert "Faults of the batch" not in prose(report)
