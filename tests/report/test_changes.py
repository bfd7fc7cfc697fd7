from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from pcareport.report.document import Figure, Table
from pcareport.report.markup import spans
from tests.analysis.core_support import analysed, noise
from tests.monitoring import aggregates, batch, compared, with_outcome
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
