"""Charts saved as images and as CSV."""

import csv
import io
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib import font_manager
from matplotlib.text import Text
from PIL import Image

from rltui.common.errors import InputError
from rltui.common.files import write_atomically
from rltui.labs.charts import Axis, Chart, Guide, Series, log_ticks
from rltui.labs.export import chart_table, check_target, fonts, save_chart
from rltui.labs.export.slide import draw_slide, slide

X = np.arange(1, 41)


def chart_of(*names, x=None, y=None, guides=()):
    lines = [
        Series(name, name, X, X / 50 - place / 20, np.full(40, 0.01), place)
        for place, name in enumerate(names)
    ]
    return Chart(x or Axis("pulls"), y or Axis("Reward"), lines, guides)


def texts(chart, title=""):
    tree = ElementTree.fromstring(draw_slide(chart, title, "svg")[0])
    return [each.text for each in tree.iter("{http://www.w3.org/2000/svg}text")]


def test_each_suffix_gives_its_format():
    for name, start in [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml"), ("a.pdf", b"%PDF"), ("a.csv", b"line,x,y,se\n")]:  # fmt: skip
        assert save_chart(chart_of("one"), Path(name)) == []
        assert Path(name).read_bytes().startswith(start)
    with Image.open("a.png") as image:
        assert image.size == (1920, 1080)


def test_a_slide_names_everything_on_it():
    chart = chart_of("one", "two", y=Axis("Best", 0, 1, share=True), guides=[Guide("ideal", 0.9)])
    wanted = {"A title", "pulls", "Best", "one", "two", "ideal", "±1 standard error", "0%", "100%"}
    assert wanted <= set(texts(chart, "A title"))


def test_a_footnote_is_on_the_slide_and_stays_inside_it():
    figure = slide(chart_of(*(f"a long name {n}" for n in range(8))), "title", "seed 7, " * 40)
    figure.draw_without_rendering()
    (note,) = (text for text in figure.findobj(Text) if text.get_text().startswith("seed 7"))
    box = note.get_window_extent()
    assert figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max)


def test_what_an_axis_hides_adds_nothing_to_its_other_end():
    line = Series("key", "", [1, 2, 3], [-9000, -100, -20])
    (axes,) = slide(Chart(Axis("x"), Axis("y", -200), [line]), "").axes
    assert axes.get_ylim() == pytest.approx((-200, -11))


def test_without_errors_there_is_no_word_of_a_band():
    chart = Chart(Axis("x"), Axis("y"), [Series("key", "", [1, 2], [3, 4], [np.nan] * 2)])
    assert "±1 standard error" not in texts(chart)


def test_a_line_without_a_label_is_still_named():
    lines = [Series("key", "", [1], [1]), Series("other", "", [1], [2], known_as="Known")]
    assert {"key", "Known"} <= set(texts(Chart(Axis("x"), Axis("y"), lines)))


def test_users_text_stays_text():
    names = ["$1 or $2", "_under", r"a\frac{b", "<b>&"]
    assert {*names, "$x^$"} <= set(texts(chart_of(*names), "$x^$"))


def test_a_dozen_long_names_neither_hide_the_data_nor_leave_the_slide():
    figure = slide(chart_of(*(f"{'very long ' * 30}{n}" for n in range(12))), "title " * 60)
    figure.draw_without_rendering()
    (axes,) = figure.axes
    legend = axes.get_legend()
    box, plot = legend.get_window_extent(), axes.get_window_extent()
    assert not box.overlaps(plot)
    assert plot.width > figure.bbox.width / 2
    assert figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max)
    assert len({text.get_text() for text in legend.get_texts()}) == 13
    assert len({(line.get_marker(), line.get_linestyle()) for line in legend.get_lines()}) == 12


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("y", [[], [np.nan] * 3, [0, 0, 0], [-1e308, np.inf, 1e308], [5]])
def test_odd_numbers_still_give_an_image(y, log):
    chart = Chart(Axis("x", log=log), Axis("y", log=log), [Series("a", "a", range(len(y)), y, y)])
    assert "a" in texts(chart)


@pytest.mark.parametrize(
    ("values", "most", "labels"),
    [
        ([1 / 16, 1, 4], 4, "1/16 1/4 1 4"),
        ([0.3, 3], 9, "1/4 1/2 1 2 4"),
        ([1, 3, 1000], 9, "1 10 100 1,000"),
        ([0, -1, np.nan], 9, "1 2"),
    ],
)
def test_log_ticks_double_where_that_suits(values, most, labels):
    assert " ".join(text for _, text in log_ticks(Axis(""), [values], most)) == labels


def test_an_image_has_the_log_ticks():
    line = Series("a", "a", [1 / 16, 1, 4], [1, 2, 3])
    assert {"1/16", "1/4", "4"} <= set(texts(Chart(Axis("x", log=True), Axis("y"), [line])))


def test_with_no_font_for_chinese_it_names_one_to_install(monkeypatch):
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    (notice,) = save_chart(chart_of("懸崖 ε"), Path("a.png"))
    assert "“懸崖”" in notice and "Noto Sans CJK TC" in notice
    assert Path("a.png").exists()


def test_a_font_is_found_though_the_cache_is_stale(monkeypatch):
    families, notices = fonts.families_for("懸崖")
    if notices:
        pytest.skip("no Chinese font is installed")
    manager = font_manager.fontManager
    gone = font_manager.FontEntry(fname="gone.ttf", name=families[1])
    monkeypatch.setattr(manager, "ttflist", [gone, *(f for f in manager.ttflist if "DejaVu" in f.name)])  # fmt: skip
    assert save_chart(chart_of("懸崖"), Path("a.png")) == []
    assert font_manager.get_font(manager.findfont(families[1])).get_char_index(ord("懸"))


def test_a_damaged_font_is_passed_over(monkeypatch):
    Path("msjh.ttc").write_bytes(b"not a font")
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: ["msjh.ttc", "missing.ttf"])
    assert fonts.families_for("懸")[0] == ["DejaVu Sans"]


def test_the_users_matplotlib_settings_change_nothing():
    Path("matplotlibrc").write_text("text.usetex: True\nsavefig.bbox: tight\nsavefig.dpi: 9\nnonsense\n")  # fmt: skip
    script = """
import sys, pathlib
from rltui.labs.charts import *
from rltui.labs.export import save_chart
chart = Chart(Axis("x"), Axis("y"), [Series("a", "a", [1, 2], [3, 4])])
save_chart(chart, pathlib.Path("a.csv"))
assert "matplotlib" not in sys.modules
save_chart(chart, pathlib.Path("a.png"))
assert "matplotlib.pyplot" not in sys.modules
"""
    environment = os.environ | {"MPLBACKEND": "nonsense"}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    with Image.open("a.png") as image:
        assert image.size == (1920, 1080)


@pytest.mark.parametrize(
    ("name", "said"),
    [("a.jpg", ".png, .svg"), ("a", ".png, .svg"), ("no/a.png", "no folder"), ("old.png", "already exists"), ("folder.png", "not a file")],
)  # fmt: skip
def test_a_bad_target_is_refused(name, said):
    Path("old.png").write_text("old")
    Path("folder.png").mkdir()
    with pytest.raises(InputError, match=said):
        check_target(Path(name))


def test_a_file_is_replaced_only_when_asked():
    path = Path("a.csv")
    path.write_text("old")
    with pytest.raises(InputError, match="already exists"):
        write_atomically(path, b"new", overwrite=False)
    assert path.read_text() == "old"
    save_chart(chart_of("one"), path, overwrite=True)
    assert path.read_text().startswith("line,")


def test_a_failed_write_leaves_things_as_they_were(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("old.csv").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    for name in ("old.csv", "new.csv"):
        with pytest.raises(InputError, match="No space"):
            save_chart(chart_of("one"), Path(name), overwrite=True)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.csv": "old"}


def test_the_table_is_tidy():
    line = Series("a", "label", [1, 2], [-0.5, np.nan])
    table = chart_table(Chart(Axis("x"), Axis("y"), [line]))
    assert [table.header, *table.rows] == [["line", "x", "y", "se"], ("a", 1, -0.5, None), ("a", 2, None, None)]  # fmt: skip


def test_a_csv_opens_rightly_in_a_spreadsheet():
    lines = [Series(name, "", [1], [-2.5]) for name in ("懸崖", "=1+1", " @x", "＝1", 'a,"b"')]
    save_chart(Chart(Axis("x"), Axis("y"), lines), Path("a.csv"))
    text = Path("a.csv").read_text("utf-8")
    assert text.startswith("\ufeffline,")
    _, *rows = csv.reader(io.StringIO(text))
    assert [row[0] for row in rows] == ["懸崖", "'=1+1", "' @x", "'＝1", 'a,"b"']
    assert {row[2] for row in rows} == {"-2.5"}
