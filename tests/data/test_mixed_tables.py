"""Tables that hold their own sums, or the environment beside the species."""

import numpy as np
import pandas as pd
import pytest

from pcareport.data.loading import load_dataset
from pcareport.data.parse.subtotals import find_subtotals
from pcareport.data.suggest.first_spec import first_spec
from pcareport.errors import RefusedError
from pcareport.spec import load_spec
from tests.data.starting import start, variables

SAMPLES = [f"F3D{day}" for day in range(8)]


def taxonomy():
    """As mothur sums it up: each taxon of four ranks, followed by its branches."""
    rng = np.random.default_rng(0)

    def branch(rank, lineage):
        daughters = 0 if len(lineage) == 4 else int(rng.integers(1, 4)) + (not lineage)
        below = [
            branch(f"{rank}.{own + 1}", [*lineage, f"{'pofg'[len(lineage)]}__T{rank.replace('.', '')}{own}"])
            for own in range(daughters)
        ]
        counts = sum(np.array(rows[0][6:]) for rows in below) if below else rng.geometric(0.02, 8) - 1
        head = ["|".join(lineage), len(lineage), rank, (lineage or ["Root"])[-1], daughters, counts.sum()]
        return [[*head, *counts], *(row for rows in below for row in rows)]

    columns = ["clade_name", "taxlevel", "rankID", "taxon", "daughterlevels", "total", *SAMPLES]
    return pd.DataFrame(branch("0", []), columns=columns)


def species():
    counts = np.random.default_rng(1).negative_binomial(0.5, 0.05, (25, 10))
    return pd.DataFrame(counts).add_prefix("sp")


def read(frame, dataset=None, **spec):
    return load_dataset(load_spec({"dataset": dataset or {}, **spec}), frame)


def test_init_and_run_name_the_nested_ranks_of_mothur(tmp_path):
    taxonomy().drop(columns="clade_name").to_csv(
        file := tmp_path / "final.tax.summary", sep="\t", index=False
    )
    first = first_spec(str(file), tmp_path / "study.yaml")
    assert "is the sum of the rows" in first.findings[0]
    (tmp_path / "study.yaml").write_text(first.text, encoding="utf-8")
    for spec in (tmp_path / "study.yaml", {"dataset": str(file)}):
        with pytest.raises(RefusedError, match=r"the row '[.\d]+' is the sum of the rows"):
            load_dataset(load_spec(spec))


def test_lineages_of_all_ranks_are_refused_in_any_order_and_one_rank_is_read():
    whole, options = taxonomy(), {"layout": "transposed", "kind": "community"}
    shares = (100 * whole[SAMPLES] / whole.loc[0, SAMPLES].astype(float)).round(3)
    table = whole[["clade_name"]].join(shares)[1:].sample(frac=1, random_state=0)
    with pytest.raises(RefusedError, match=r"'p__.*' is the sum of 'p__.*as in '\*\|g__\*'"):
        read(table, options)
    assert len(read(table, options | {"variables": "*|g__*"}).variables) == (whole["taxlevel"] == 4).sum()


@pytest.mark.parametrize("order", [1, -1], ids=["below", "above"])
@pytest.mark.parametrize("decimals", [0, 1, 12])
def test_subtotals_among_the_rows_need_no_label(order, decimals):
    towns = pd.DataFrame(np.random.default_rng(2).lognormal(5, 1, (24, 5))).add_prefix("x")
    towns = towns if decimals else towns.round()
    regions = [pd.concat([part, part.sum().to_frame().T]) for _, part in towns.groupby(towns.index // 6)]
    table = pd.concat(regions)[::order].round(decimals).set_axis([f"place {row}" for row in range(28)])
    with pytest.raises(RefusedError, match="is the sum of the rows"):
        read(table)
    assert read(table, {"layout": "observations"}).rows == 28


def test_a_subtotal_is_no_species_whatever_it_is_called():
    table = species()
    table.insert(4, "Lycosidae", table.iloc[:, :4].sum(axis=1))
    with pytest.raises(RefusedError, match="'Lycosidae' is the sum of 'sp0', 'sp1', 'sp2' and 1 more"):
        read(table, {"variables": "sp0:sp9"}, method="ca")
    assert len(read(table, {"exclude": "Lycosidae"}, method="ca").variables) == 10


def test_a_total_of_measurements_is_analysed_only_on_request(tmp_path):
    table = pd.DataFrame(np.random.default_rng(3).normal(50, 5, (40, 4)).round(2), columns=list("abcd"))
    table["total PCB"] = table[["b", "c", "d"]].sum(axis=1).round(2)
    with pytest.raises(RefusedError, match="'total PCB' is the sum of 'b', 'c', 'd'"):
        read(table)
    assert len(read(table, {"variables": "*"}).variables) == 5
    table.to_csv(tmp_path / "a.csv", index=False)
    assert 'Supplementary: "total PCB"' in first_spec(str(tmp_path / "a.csv"), tmp_path / "a.yaml").findings


CHANCE = {
    "uniform answers": lambda rng: np.repeat(rng.integers(1, 6, (1000, 1)), 25, axis=1),
    "rare taxa": lambda rng: rng.poisson(rng.lognormal(-1, 2.5, (5000, 1)) * np.ones(6)),
    "few samples": lambda rng: rng.poisson(rng.lognormal(2, 2.5, (5000, 1)) * np.ones(3)),
    "dilutions": lambda rng: np.outer(rng.lognormal(3, 1, 1000), rng.lognormal(0, 1, 8)).round(2),
    "duplicates": lambda rng: np.kron(rng.integers(0, 900, (50, 20)), [[1], [0], [1]]),
}


@pytest.mark.parametrize("case", CHANCE)
def test_chance_makes_no_subtotals(case):
    assert not any(find_subtotals(CHANCE[case](np.random.default_rng(seed)) * 1.0) for seed in range(10))


FOR_SPECIES = [
    {"dataset": {"kind": "community"}},
    {"standardization": "hellinger"},
    *({"method": name} for name in ("ca", "dca", "nmds", "pcoa")),
    *({"method": name, "design": "use"} for name in ("rda", "cca")),
]


@pytest.mark.parametrize("spec", FOR_SPECIES, ids=str)
def test_the_environment_is_not_taken_for_species(spec):
    rng, options = np.random.default_rng(4), spec.get("dataset", {})
    table = species().assign(pH=rng.uniform(4, 8, 25), WatrCont=rng.uniform(100, 800, 25), use=[*"abcde"] * 5)
    with pytest.raises(RefusedError, match="'pH', 'WatrCont' would be analysed as species"):
        read(table, **spec)
    for more, count in (({"supplementary": ["pH", "WatrCont"]}, 10), ({"variables": "*"}, 12)):
        assert len(read(table, **spec | {"dataset": options | more}).variables) == count


def test_nor_are_the_headers_of_a_table_of_releves():
    table = species().assign(altitude=range(400, 425)).T.add_prefix("plot").reset_index()
    with pytest.raises(RefusedError, match="'altitude' would be analysed as species"):
        read(table, {"layout": "transposed", "kind": "community"})


def test_an_rda_of_water_chemistry_takes_its_ph():
    table = pd.DataFrame(np.random.default_rng(5).uniform(1, 9, (20, 4)), columns=["pH", "Ca", "Mg", "K"])
    assert len(read(table.assign(use=[*"ab"] * 10), method="rda", design="use").variables) == 4


def test_init_takes_no_dose_for_a_species_and_no_replicate_for_a_sample(tmp_path):
    table = species()[:24].assign(dose=[0, 1, 6] * 8, sample=np.repeat(list("ABCDEFGH"), 3))
    started = start(tmp_path, table.rename(columns=lambda name: name.replace("sp", "species ")))
    run = started.run()
    assert (len(variables(run)), run.values["units"]) == (10, 8)
