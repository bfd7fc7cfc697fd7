"""A few rows of very many columns are parsed in another way than other text."""

import numpy as np
import pandas as pd
import pytest

from pcareport.data.loading import load_dataset
from pcareport.spec import load_spec


@pytest.mark.parametrize("notation", [{}, {"sep": ";", "decimal": ","}])
def test_they_give_the_same_data_as_their_frame(tmp_path, notation):
    values = np.random.default_rng(0).standard_normal((14, 6_000)).round(4)
    values[12, 7] = np.nan
    frame = pd.DataFrame(values).add_prefix("gene")
    frame.to_csv(tmp_path / "a.csv", index=False, **notation)
    (block,) = load_dataset(load_spec({"dataset": str(tmp_path / "a.csv")})).blocks()
    np.testing.assert_array_equal(block.values, values)
