import pytest

from tests.limits.capped import python, refusal


def doubling(first, levels=17):
    """Each anchor holds the one before it four times."""
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 4}]\n" for n in range(levels))


SPECS = {
    "bytes": (lambda: "title: " + "x" * 20_000_000, "at most 20,000,000 bytes"),
    "values": (lambda: f"dataset: {{variables: [{'a,' * 9_000_000}]}}", "at most 250,000 values"),
    "characters": (lambda: "title: " + "ü " * 6_000_000, "10,000,000 characters"),
    "brackets": (lambda: "title: " + "[" * 5_000_000, "at most 20 levels"),
    "dashes": (lambda: "- " * 5_000_000, "at most 20 levels"),
    "aliases": (lambda: doubling("x"), "at most 250,000 values"),
    "aliases of a long text": (lambda: doubling("x" * 1_000_000, 8), "10,000,000 characters"),
    "aliases of a long key": (lambda: doubling(f"{{? {'x' * 1_000_000} : y}}", 8), "10,000,000 characters"),
    "aliases of repeated keys": (lambda: doubling(f"{{{'k: v, ' * 5000}}}", 8), "at most 250,000 values"),
    "an alias of itself": (lambda: "title: &a [*a]", "at most 20 levels"),
    "unknown keys": (lambda: "".join(f"k{n}: v\n" for n in range(240_000)), "the first 100 problems"),
    "unknown words": (lambda: f"components: {{rules: [{'kaisr,' * 240_000}]}}", "the first 100 problems"),
    "a long word": (lambda: "rotation: " + "varimax" * 1_000_000, "is not a rotation"),
    "a long key": (lambda: f"? {'x' * 5_000_000}\n: y", "unknown key"),
    "a long path": (lambda: "dataset: " + "a/" * 2_000_000, "a path may have"),
    "a long number": (lambda: "seed: " + "9" * 5_000_000, "is not a whole number"),
    "draws": (lambda: "components: {parallel: 100001}", "draws from 20 to 100,000"),
    "resamples": (lambda: "bootstrap: 20001", "resamples from 50 to 20,000"),
    "starts": (lambda: "rotation: {method: geomin, starts: 10001}", "starts from 1 to 10,000"),
    "folds": (lambda: "regression: {outcome: y, folds: 5001}", "folds from 2 to 5,000"),
    "clusters": (lambda: "clusters: 101", "from 2 to 100"),
    "planes": (lambda: f"report: {{axes: {[[1, n] for n in range(2, 23)]}}}", "at most 20 planes"),
    "reconstructions": (lambda: f"reconstruction: {list(range(1, 22))}", "at most 20"),
}


@pytest.mark.parametrize("name", SPECS)
def test_a_file_past_a_limit(tmp_path, name):
    text, message = SPECS[name]
    (tmp_path / "study.yaml").write_text(text(), encoding="utf-8")
    assert message in refusal("run", tmp_path / "study.yaml")
    (tmp_path / "study.yaml").unlink()


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("part = range(10**12)", "at most 250,000 values"),
        ("part = []; part.append(part)", "at most 20 levels"),
        ("part = 'x'\nfor _ in range(15): part = [part] * 9", "at most 250,000 values"),
        ("part = ['x' * 10**6] * 10**5", "10,000,000 characters"),
        ("part = 10**10**5", "at most 100 digits"),
    ],
)
def test_a_dict_past_a_limit(lines, message):
    call = (
        "try: pcareport.run({'dataset': {'variables': part}})\nexcept pcareport.RefusedError as e: print(e)"
    )
    assert message in python("-c", f"import pcareport\n{lines}\n{call}").stdout
