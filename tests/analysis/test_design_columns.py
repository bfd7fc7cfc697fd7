"""The columns of a design: how they are named, read and stored."""

import numpy as np
import pandas as pd
import pytest

import pcareport
from pcareport import RefusedError
from pcareport.data.loading import load_dataset
from pcareport.spec import load_spec
from pcareport.verification import verify


def plots():
    table = pd.DataFrame(np.random.default_rng(0).gamma(2, size=(24, 4)), columns=list("abcd"))
    return table.assign(
        block=np.tile([1, 2, 3], 8), soil=np.repeat(["clay", "sand"], 12), **{"N:P": np.arange(24.0) ** 0.5}
    )


def test_terms_are_no_variables_and_numbers_can_name_categories():
    design = {"terms": ["SOIL*block", "N:P", "block : soil"], "categorical": "block"}
    dataset = load_dataset(load_spec({"design": design}), plots())
    assert dataset.variables == tuple("abcd")
    assert dataset.roles.design.terms == (("soil",), ("block",), ("soil", "block"), ("N:P",))
    assert list(dataset.blocks.extras.select_dtypes("number")) == ["N:P"]


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"design": "soil:blok"}, "Did you mean 'block'"),
        ({"design": {"terms": "soil", "conditions": "soil"}}, "also named under design.terms"),
        ({"design": {"terms": "soil", "categorical": "block"}}, "in no term or condition"),
        ({"design": "a", "dataset": {"variables": list("abc")}}, "also named under dataset.variables"),
        ({"design": "soil", "method": "factors"}, "factors cannot serve"),
    ],
)
def test_a_wrong_design_is_refused(spec, message):
    with pytest.raises(RefusedError, match=message):
        pcareport.run(spec, plots())


def test_the_stored_copy_gives_the_same_design(tmp_path):
    data = plots().assign(site=lambda table: pd.Categorical(np.tile([1, 2, 3, 4], 6)))
    design = {"terms": ["soil", "site", "N:P"], "conditions": "block", "categorical": "block"}
    pcareport.run({"design": design, "components": 2, "report": {"formats": "html"}}, data, tmp_path)
    verdict = verify(tmp_path)
    assert (verdict.faults, bool(verdict.recomputed)) == ([], True)
