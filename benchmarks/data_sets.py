"""The benchmarks' data, which is made once and kept in benchmarks/data.

python -m benchmarks.data_sets FORMAT ROWS VARIABLES KIND
"""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).absolute().parent / "data"
_EXAMPLES = FOLDER.parents[1] / "configs" / "data"
_ROWS_AT_ONCE = 100_000
AGREEMENT = ("Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree")


def measurements(rows, variables):
    """Five factors, or two for few variables, and an outcome `y`; to four decimals."""
    import numpy as np
    import pandas as pd

    rng, factors = np.random.default_rng(0), min(5, variables // 3)
    loadings = rng.uniform(-0.3, 0.3, (factors, variables))
    loadings[np.arange(variables) % factors, np.arange(variables)] += 1
    for start in range(0, rows, _ROWS_AT_ONCE):
        scores = rng.standard_normal((min(_ROWS_AT_ONCE, rows - start), factors))
        values = np.column_stack([scores @ loadings, scores[:, 0] - scores[:, 1] / 2])
        values += rng.standard_normal(values.shape)
        names = [*(f"x{number + 1}" for number in range(variables)), "y"]
        yield pd.DataFrame(values.round(4), range(start, start + len(values)), names)


def labelled(rows, variables):
    """The same with a text label for each row."""
    return (part.assign(id="P" + part.index.astype("str")) for part in measurements(rows, variables))


def long(rows, variables):
    """The same with a row for each value."""
    for part in labelled(rows, variables):
        yield (
            part.drop(columns="y")
            .set_index("id")
            .stack()
            .rename_axis(["id", "name"])
            .reset_index(name="value")
        )


def ratings(rows, variables, gaps=0.0):
    """From 1 to 5, which every transform and correlation takes, with a column for every role."""
    import numpy as np

    rng = np.random.default_rng(1)
    for part in measurements(rows, variables):
        y, items = part.pop("y"), (3 + part / 1.3).round().clip(1, 5)
        yield (
            items.mask(rng.random(items.shape) < gaps)
            .copy()
            .assign(
                y=y,
                event=1 * (y > 0),
                group=rng.choice(["a", "b", "c"], len(y)),
                weight=rng.lognormal(0, 0.5, len(y)).round(3),
            )
        )


def answers(rows, variables, words=(1, 2, 3, 4, 5)):
    """The ratings alone, as numbers or in words."""
    import numpy as np
    import pandas as pd

    for part in ratings(rows, variables):
        items = part.filter(regex="^x")
        yield pd.DataFrame(np.array(words)[items.to_numpy(int) - 1], items.index, items.columns)


def concentrations(rows, variables, limit=0):
    """Positive measurements, of which those below the limit are written like <0.1."""
    import numpy as np

    for part in measurements(rows, variables):
        values = np.exp(part.drop(columns="y")).round(2)
        yield values.astype("str").mask(values < limit, f"<{limit}") if limit else values


def questionnaire(rows, variables):
    """The 25 personality items of the examples, with their gaps, and age as the outcome."""
    import pandas as pd

    yield (
        pd.read_csv(_EXAMPLES / "personality.csv").drop(columns=["id", "gender"]).rename(columns={"age": "y"})
    )


def community(rows, variables):
    """Overdispersed counts of species that peak along two measured gradients and one that is not."""
    import numpy as np
    import pandas as pd

    rng = np.random.default_rng(0)
    use, lengths = rng.integers(3, size=rows), np.array([2, 1.4, 1])
    places, optima = (rng.uniform(-1, 1, (count, 3)) * lengths for count in (rows, variables))
    apart = sum(np.subtract.outer(*pair) ** 2 for pair in zip(places.T, optima.T, strict=True))
    means = np.exp(rng.normal(1.5, 1, variables) + rng.normal(0, 0.3, (3, variables))[use] - apart)
    counts = pd.DataFrame(rng.poisson(means * rng.gamma(2, 0.5, means.shape))).add_prefix("sp")
    terms = {"moisture": places[:, 0].round(3), "nutrients": places[:, 1].round(3)}
    yield counts.assign(**terms, use=np.array(["hay", "pasture", "fallow"])[use])


def sparse(rows, variables):
    """Counts with five factors, of which about 95% are zero."""
    import numpy as np

    rng = np.random.default_rng(1)
    for part in measurements(rows, variables):
        yield np.exp(part.drop(columns="y") - 3.7).apply(rng.poisson, raw=True)


KINDS = {
    "community": community,
    "sparse": sparse,
    "measurements": measurements,
    "labelled": labelled,
    "long": long,
    "ratings": ratings,
    "gaps": lambda rows, variables: ratings(rows, variables, 0.05),
    "answers": answers,
    "worded": lambda rows, variables: answers(rows, variables, AGREEMENT),
    "concentrations": concentrations,
    "limits": lambda rows, variables: concentrations(rows, variables, 0.1),
    "questionnaire": questionnaire,
}


def write_csv(parts, path, separator=",", decimal=".", encoding="utf-8", ending="\n"):
    import pyarrow as pa
    import pyarrow.csv

    with pa.output_stream(str(path)) as file:
        for number, part in enumerate(parts):
            sink = pa.BufferOutputStream()
            options = pa.csv.WriteOptions(include_header=not number, quoting_style="none")
            pa.csv.write_csv(pa.Table.from_pandas(part, preserve_index=False), sink, options)
            text = sink.getvalue().to_pybytes().decode().replace(",", separator).replace(".", decimal)
            file.write(text.replace("\n", ending).encode(encoding))


def write_german(parts, path):
    write_csv((part.rename(columns={"x1": "Höhe"}) for part in parts), path, ";", ",", "cp1252", "\r\n")


def write_parquet(parts, path):
    import pyarrow as pa
    import pyarrow.parquet as pq

    tables = (pa.Table.from_pandas(part, preserve_index=False) for part in parts)
    first = next(tables)
    with pq.ParquetWriter(path, first.schema) as writer:
        writer.write_table(first)
        for table in tables:
            writer.write_table(table)


def write_xls(frame, path):
    import xlwt

    book = xlwt.Workbook()
    sheet = book.add_sheet("data")
    for row, cells in enumerate([frame.columns, *frame.itertuples(index=False)]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(path)


def write_statistical(frame, path):
    import pyreadstat

    function = {".sav": "write_sav", ".dta": "write_dta", ".xpt": "write_xport"}[path.suffix]
    getattr(pyreadstat, function)(frame, path)


def write_rds(frame, path):
    import rdata

    rdata.write_rds(path, frame.astype({"id": object}))


def write_sqlite(frame, path):
    with closing(sqlite3.connect(path)) as connection:
        frame.to_sql("data", connection, index=False)


def at_once(write):
    def write_parts(parts, path):
        import pandas as pd

        write(pd.concat(parts, ignore_index=True), path)

    return write_parts


FORMATS = {
    "csv": (".csv", write_csv),
    "german": (".csv", write_german),
    "gzip": (".csv.gz", write_csv),
    "parquet": (".parquet", write_parquet),
    "xlsx": (".xlsx", at_once(lambda frame, path: frame.to_excel(path, index=False))),
    "xls": (".xls", at_once(write_xls)),
    "ods": (".ods", at_once(lambda frame, path: frame.to_excel(path, index=False, engine="odf"))),
    "spss": (".sav", at_once(write_statistical)),
    "stata": (".dta", at_once(write_statistical)),
    "sas": (".xpt", at_once(write_statistical)),
    "rds": (".rds", at_once(write_rds)),
    "sqlite": (".db", at_once(write_sqlite)),
}


def data_file(shape, form="csv", kind="measurements"):
    """Made in a process of its own, and read once, so that no timing waits for the disk."""
    path = _path(form, *shape, kind)
    if not path.exists():
        subprocess.run([sys.executable, "-m", __name__, form, *map(str, shape), kind], check=True)
    with path.open("rb") as file:
        while file.read(2**20):
            pass
    return path


def shown(shape):
    return " × ".join(f"{size:,}" for size in shape)


def _path(form, rows, variables, kind):
    return FOLDER / f"{kind}-{form}-{rows}x{variables}{FORMATS[form][0]}"


def _make(form, rows, variables, kind):
    path = _path(form, rows, variables, kind)
    unfinished = path.with_name(f"unfinished-{path.name}")
    FOLDER.mkdir(exist_ok=True)
    unfinished.unlink(missing_ok=True)
    FORMATS[form][1](KINDS[kind](int(rows), int(variables)), unfinished)
    unfinished.rename(path)


if __name__ == "__main__":
    _make(*sys.argv[1:])
