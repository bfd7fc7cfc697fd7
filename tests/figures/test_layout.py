"""Where texts and marks land on the paper."""

import io
import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageFont

import pcareport
from pcareport.report.figures.axes import Axis
from pcareport.report.figures.cluster_map import Strip, cluster_map
from pcareport.report.figures.drawing import drawn, exported
from pcareport.report.figures.marks import dots, line, write
from pcareport.report.figures.pictures import picture_grid
from pcareport.report.language import Language
from pcareport.report.lettering import FONTS
from pcareport.spec import load_spec
from tests.figures.artists import sketch
from tests.reports import CONFIGS, QUICK, document, document_of, exhibit, factor_data, prose, svg_texts

MAPS = ("variable_map", "biplot", "row_map", "rotation", "cluster_biplot")
ITEMS = [
    f"Item {number}: I often feel that other people do not take me {number} seriously" for number in range(12)
]


def text_boxes(svg):
    """Left, top, right and bottom of each text's ink, measured from the font and not by the product."""
    for element in ElementTree.fromstring(svg).iterfind(".//{*}text"):
        weight = "Bold" if element.get("font-weight") else "Regular"
        face = ImageFont.truetype(FONTS / f"LiberationSans-{weight}.ttf", 100)
        anchor = {"middle": "ms", "end": "rs", None: "ls"}[element.get("text-anchor")]
        size = float(element.get("font-size"))
        left, top, right, bottom = np.array(face.getbbox(element.text, anchor=anchor)) * size / 100
        if re.search(r"rotate\(-90", element.get("transform", "")):
            left, top, right, bottom = top, -right, bottom, -left
        x, y = float(element.get("x")), float(element.get("y"))
        yield element.text, (x + left, y + top, x + right, y + bottom)


def frame_of(picture):
    with drawn(picture) as figure:
        left, bottom, right, top = figure.axes[0].bbox.extents * 72 / figure.dpi
    return left, picture.height - top, right, picture.height - bottom


def is_within(box, frame):
    return (np.subtract(box, frame) * [1, 1, -1, -1] >= -0.3).all()


def overlap(one, other):
    return min(one[2], other[2]) > max(one[0], other[0]) and min(one[3], other[3]) > max(one[1], other[1])


def spiders():
    return pcareport.run(load_spec(CONFIGS / "spider_habitat.yaml").resolved() | QUICK | {"report": {}})


def near_identical():
    names = [f"sensor_{number}" for number in range(6)]
    return pcareport.run(QUICK | {"components": 2}, data=factor_data(1, 6, rows=50, noise=0.01, names=names))


def long_wordings():
    return pcareport.run(QUICK | {"rotation": "varimax"}, data=factor_data(3, 4, names=ITEMS))


@pytest.mark.parametrize("analyse", [spiders, near_identical, long_wordings])
@pytest.mark.parametrize("language", ["en", "de"])
def test_labels_neither_overlap_nor_leave_the_frame(analyse, language):
    run = analyse()
    report = document_of(run, language=language)
    for figure in report.figures:
        picture = figure.picture
        boxes = list(text_boxes(picture.svg))
        clashes = [(one, other) for (one, a), (other, b) in combinations(boxes, 2) if overlap(a, b)]
        outside = [text for text, box in boxes if not is_within(box, (0, 0, picture.width, picture.height))]
        if figure.key in MAPS:
            frame = frame_of(picture)
            outside += [text for text, box in boxes if overlap(box, frame) and not is_within(box, frame)]
        assert (figure.key, clashes, outside) == (figure.key, [], [])
    # Leaving labels out would pass all of the above.
    picture = exhibit(report, "variable_map").picture
    frame = frame_of(picture)
    named = {text for text, box in text_boxes(picture.svg) if is_within(box, frame)}
    assert len(named) == run.values["variables"]


def hotspots(figure, names):
    places = {spot.label: (spot.x, -spot.y) for spot in figure.picture.hotspots}
    return np.array([places[name] for name in names])


def assert_drawn_to_one_scale(drawn, values):
    drawn, values = drawn - drawn.mean(axis=0), values - values.mean(axis=0)
    np.testing.assert_allclose(drawn, values * np.linalg.norm(drawn) / np.linalg.norm(values), atol=1e-6)


@pytest.mark.parametrize(
    ("spec", "axes", "rows"),
    [
        ({"rotation": "varimax"}, ["RC3", "RC1"], "scores"),
        ({"components": 1}, ["PC3", "PC1"], "coordinates"),
    ],
)
def test_arrows_points_and_titles_follow_the_axes(spec, axes, rows):
    data = factor_data(3, 3, rows=40).assign(kind=["a", "b"] * 20)
    data.index = [f"r{number}" for number in range(40)]
    settings = {"dataset": {"groups": "kind"}, "report": {"axes": [[3, 1], [1, 2]]}}
    run = pcareport.run(QUICK | {"components": 3} | spec | settings, data=data)
    report = document_of(run)
    loadings = run.tables["loadings" if "rotation" in spec else "unrotated_loadings"][axes]
    for key in ("variable_map", "biplot"):
        assert_drawn_to_one_scale(hotspots(exhibit(report, key), loadings.index), loadings.to_numpy())
    assert_drawn_to_one_scale(
        hotspots(exhibit(report, "row_map"), data.index), run.tables[rows][axes].to_numpy()
    )
    titles = [text[:3] for text in svg_texts(exhibit(report, "biplot").picture.svg) if "%)" in text]
    assert titles == axes
    assert "biplot_1_2" in report.labels


def test_a_plane_beyond_the_rotated_components_is_left_out_with_a_notice():
    report = document(factor_data(2, 3), rotation="varimax", report={"axes": [1, 3]})
    assert "The plane 1–3 is not drawn" in prose(report, "summary")
    assert "RC1 and RC2" in exhibit(report, "biplot").caption


def pixels(picture):
    return np.array(Image.open(io.BytesIO(exported(picture, ["png"], 220)["png"])).convert("RGB"), int)


def test_pictures_stand_upright():
    dark_above = picture_grid([("", np.repeat([[0.0], [200.0]], 4, axis=1))] * 2)
    column = pixels(dark_above)[:, 200, 0]
    assert np.flatnonzero(column == 0).max() < np.flatnonzero(column == 200).min()


def test_a_heat_map_row_stands_beside_its_label():
    strip = Strip("cluster", np.array([0, 1]), ["one", "two"])
    values, tree = np.array([[2.0, 2.0], [-2.0, -2.0]]), np.array([[0, 1, 1.0]])
    picture = cluster_map(values, ["a", "b"], tree, np.arange(2), ["high", "low"], [strip], Language("en"))
    image = pixels(picture)
    zoom = len(image) / picture.height
    for label, box in text_boxes(picture.svg):
        if label in ("high", "low"):
            red, _, blue = image[round(box[3] * zoom), round(200 * zoom)]
            assert (blue > red) == (label == "high")


def greys(draw, *places):
    """How light a sketch is at these points, from 0 to 1."""
    image = pixels(sketch(100, draw))
    return [image[int(y * 220 / 72), int(x * 220 / 72), 0] / 255 for x, y in places]


@pytest.mark.parametrize("marker", "os^Dv")
def test_a_crowd_of_dots_shows_its_density(marker):
    rng = np.random.default_rng(0)
    piles = np.repeat([(20, 50), (40, 50), (60, 50)], [1, 2, 5], axis=0)
    points = rng.permutation(np.vstack([piles, rng.uniform((100, 0), (400, 100), (2000, 2))]))

    def draw(ax):
        dots(ax, points, "#000000", 2.3, marker, alpha=0.4)

    shown = greys(draw, (10, 50), (20, 50), (40, 50), (60, 50))
    assert shown == pytest.approx(0.6 ** np.array([0, 1, 2, 5]), abs=0.01)
    # In an SVG, only dots of different paths darken each other.
    paths = re.findall(r'd="([^"]*)"[^>]*opacity="0.4"', sketch(100, draw).svg)
    starts = [np.array(re.findall(r"M([-\d.]+) ", path), float) for path in paths]
    assert [sum((abs(each - x) < 3).any() for each in starts) for x in (20, 40, 60)] == [1, 2, 5]
    assert sum(map(len, starts)) == len(points)


def test_a_missing_value_leaves_a_gap():
    def draw(ax):
        line(ax, [(10, 50), (30, 50), (50, np.nan), (70, 50), (90, 50)], "#000000", 2)
        dots(ax, [(np.nan, 20), (50, 20)], "#000000", 3.6)

    assert greys(draw, (20, 50), (50, 50), (80, 50), (50, 20)) == [0, 1, 0, 0]
    assert "nan" not in sketch(100, draw).svg


@pytest.mark.parametrize(
    ("axis", "ticks"),
    [
        (Axis(-1, 1, steps=4), [-1, -0.5, 0, 0.5, 1]),
        (Axis(0, 0.3, steps=3), [0, 0.1, 0.2, 0.3]),
        (Axis(0, 6.4e9), [0, 2e9, 4e9, 6e9]),
        (Axis(0.5, 3.5, whole=True, steps=15), [1, 2, 3]),
        (Axis(-0.9, 0.9, steps=2), [-0.5, 0, 0.5]),
        (Axis.around([0.3, 0.1 + 0.2, np.nan, np.inf], steps=4), [0.28, 0.3, 0.32]),
    ],
)
def test_ticks_are_round_and_never_alone(axis, ticks):
    assert list(axis.locator().tick_values(axis.low, axis.high)) == pytest.approx(ticks)


def test_pixels_take_a_missing_glyph_from_an_installed_font(monkeypatch):
    def ink(font):
        monkeypatch.setattr("pcareport.report.lettering._stand_in", lambda character: font)
        image = pixels(sketch(40, lambda ax: write(ax, (10, 20), "❶", size=30)))
        return (image[..., 0] < 140).sum()

    disc = ImageFont.truetype(FONTS / "LinLibertine_R.otf", 30 * 220 / 72).getmask("❶")
    expected = pytest.approx((np.array(disc) > 127).sum(), rel=0.03)
    assert ink(str(FONTS / "LinLibertine_R.otf")) == expected
    assert 0 < ink(None) != expected


def test_greek_and_cyrillic_need_no_other_font():
    report = document(factor_data(1, 3, names=["Ωμέγα", "Жук", "Größe"]))
    assert "installed font" not in prose(report)
    assert {"Ωμέγα", "Жук", "Größe"} <= set(svg_texts(exhibit(report, "variable_map").picture.svg))


def test_a_missing_font_is_named(monkeypatch):
    monkeypatch.setattr("pcareport.report.lettering._stand_in", lambda character: None)
    data = pd.DataFrame(factor_data(1, 3).to_numpy(), columns=["身長", "น้ำ", "age"])
    assert "install Noto Sans CJK and Noto Sans Thai" in prose(document(data), "summary")


def test_the_triangles_of_a_large_heat_map_have_their_keys():
    svg = exhibit(document(factor_data(2, 17)), "correlations").picture.svg
    outlines = re.findall(r'd="M[\d. ]+((?:l[-\d. ]+)+)z" fill="#5d6772"', svg)
    assert outlines == ["l7 7l-7 0", "l7 7l0 -7"]
