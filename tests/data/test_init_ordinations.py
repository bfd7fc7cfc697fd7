"""`init` shows the way from a species table to DCA, and to a design."""

import numpy as np

from tests.analysis.test_eigenaxes import DUNE, MEADOWS
from tests.data.starting import measurements, start, variables


def test_the_lines_for_a_dca_work_and_give_the_length_that_was_announced(tmp_path):
    started = start(tmp_path, DUNE)
    assert "fairly long (3.7 standard deviations" in started.text
    assert "design" not in started.text
    run = started.edit("# method: dca", "method: dca").run("standardization.transform=none")
    assert round(run.values["gradient_length"], 1) == 3.7


def test_the_lines_for_an_rda_work(tmp_path):
    started = start(tmp_path, MEADOWS).edit("# design:", "design:").edit("# method: rda", "method: rda")
    assert started.run().values["constrained_axes"] == 6


def test_a_block_of_measurements_after_the_species_is_their_environment(tmp_path):
    names = ["dist", "flow", "pH", "hard", "nitr", "oxyg"]
    table = DUNE.assign(**dict(zip(names, np.random.default_rng(0).integers(5, 900, (6, 20)), strict=True)))
    started = start(tmp_path, table)
    assert variables(started.run()) == list(DUNE)
    assert "# design: {terms: [dist, flow, pH, hard]}" in started.text


def test_other_tables_get_no_such_lines(tmp_path):
    assert "dca" not in start(tmp_path, measurements(["Cu", "Zn", "Pb", "Cd"])).text
