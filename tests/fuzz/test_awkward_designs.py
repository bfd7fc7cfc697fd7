"""Ordinations, designs, units and calibrations of awkward data give a report or a refusal."""

from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz.effort import cases
from tests.fuzz.test_awkward_data import assert_report_or_refusal, frames, one_of, sometimes

TERMS = (["group"], ["extra"], ["group", "y"], ["group*extra"])


@st.composite
def specs(draw):
    method = draw(one_of("rda", "cca", "ca", "dca", "pcoa", "nmds", "pca"))
    roles = {"groups": st.just("group"), "supplementary": st.just("extra"), "unit": one_of("group", "block")}
    dataset = draw(sometimes(**roles, time=st.just("visit"), kind=one_of("community", "spectra")))
    report = draw(sometimes(detail=one_of("brief", "full"), style=st.just("apa")))
    spec = {
        "language": draw(one_of("en", "de")),
        "dataset": dataset | {"variables": "v?"},
        "method": {"name": method, "starts": 2} if method == "nmds" else method,
        "components": draw(one_of(2, 1, 3)),
        "report": report | {"formats": "html"},
    }
    if method in ("rda", "cca") or draw(st.booleans()):
        conditions = draw(sometimes(conditions=st.just("block")))
        spec["design"] = {"terms": draw(one_of(*TERMS)), "permutations": 99} | conditions
    elif method == "pca":
        spec |= {
            "bootstrap": 0,
            "components": draw(one_of("cv", 1)),
            "regression": {"outcome": "y", "pls": True},
        }
    return spec | draw(sometimes(monitor=st.just("previous")))


def as_amounts(frame):
    places = range(len(frame))
    amounts = frame.filter(regex=r"^v\d").abs()
    return frame.assign(**amounts, block=[f"b{at // 3}" for at in places], visit=[at % 3 for at in places])


@cases(12)
@given(specs(), frames(), frames())
def test_ordinations_and_designs(spec, frame, later):
    assert_report_or_refusal(spec, map(as_amounts, [frame, later] if "monitor" in spec else [frame]))
