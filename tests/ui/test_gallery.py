"""The gallery of figures."""

import tomllib
from pathlib import Path

import numpy as np
import pytest

from rltui.common.language import LANGUAGES, set_language
from rltui.labs.charts import Axis, Chart, Series
from rltui.labs.figures import Experiment, bundled_figures, open_figure
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import spans
from rltui.ui.pages.gallery import GalleryPage
from tests.ui.looking import emptiest
from tests.ui.player import at_home

SMALL = """
title = "{title}"
about = "Two [b]greedy[/b] agents."
lab = "slots"
scene = "testbed"
settings = {{ runs = {runs}, pulls = 20 }}
y = "best"
knobs = ["arms", "pulls", "runs"]
[[line]]
name = "never"
settings = {{ agents = ["greedy"] }}
[[line]]
name = "often"
settings = {{ agents = ["epsilon:0.5"] }}
"""


@pytest.fixture
def two_small(monkeypatch):
    """They stand in for the bundled figures, which take a second each."""
    Path("book").mkdir()
    paths = {name: Path("book", f"{name}.toml") for name in ("one", "two")}
    for name, path in paths.items():
        path.write_text(SMALL.format(title=f"Figure {name}", runs=5))
    for module in ("rltui.ui.gallery.exhibits", "rltui.labs.figures.files"):
        monkeypatch.setattr(f"{module}.bundled_figures", lambda: paths)


def in_gallery(name="", size=(80, 24)):
    return at_home(size, first=lambda _: GalleryPage(name))


def heights(player):
    return [list(line.y) for line in player.page.easel.chart().series]


async def test_the_palette_leads_to_it_and_escape_leads_home(two_small):
    async with at_home() as player:
        await player.press("ctrl+p", *"gallery")
        await player.pilot.pause()
        await player.press("enter")
        await player.settle()
        for words in ("Figure one", "Two [b]greedy[/b] agents.", "● never", "■ often", "5 runs", "100%"):  # fmt: skip
            assert words in player.text
        await player.press("escape")
        assert player.page.is_home


async def test_a_knob_redraws_it_as_the_command_would(two_small):
    async with in_gallery() as player:
        before = heights(player)
        await player.press("enter", "enter", "3", "enter")
        wanted = Experiment(open_figure("one").changed({"arms": 3}), 0)
        list(wanted.compute())
        assert heights(player) == [list(line.y) for line in wanted.chart().series] != before
        await player.press("r")
        assert heights(player) == before


async def test_a_refused_value_changes_nothing(two_small):
    async with in_gallery() as player:
        before = player.page.easel.experiment
        await player.press("enter", "enter", "0", "enter")
        assert "arms must be" in player.words
        assert player.page.easel.experiment is before


async def test_what_is_finished_is_remembered_until_a_new_seed(two_small):
    async with in_gallery() as player:
        first, before = player.page.easel.experiment, heights(player)
        await player.press("right")
        assert "Figure two" in player.lines[0]
        await player.press("up", wait=False)
        assert player.page.easel.experiment is first
        await player.press("n")
        assert heights(player) != before
        assert f"seed {player.page.easel.seed}" in player.lines[0]


async def test_a_curve_shows_before_all_runs_are_in_and_a_new_choice_cancels_it(two_small):
    Path("book/two.toml").write_text(SMALL.format(title="Long", runs=10_000).replace("= 20", "= 5000"))  # fmt: skip
    async with in_gallery() as player:
        easel = player.page.easel
        await player.press("right", wait=False)
        while not (easel.experiment and easel.experiment.runs_done):
            await player.settle(wait=False)
        await player.press("enter", wait=False)
        assert "of 10,000 runs" in player.lines[0]
        assert np.isfinite(heights(player)).all()
        long = easel.experiment
        await player.press("escape", "left", wait=False)
        assert not easel.runner.busy and long.runs_done < long.runs


async def test_arrows_and_enter_reach_everything(two_small):
    async with in_gallery() as player:
        await player.press("enter", "down", "down", "right")
        assert "10 runs" in player.lines[0]
        await player.press("down", "enter", "enter", *"a.csv", "enter")
        assert Path("a.csv").read_text().startswith("line,x,y,se\nnever,1,")
        await player.press("down", "down")
        assert "Figure two" in player.lines[0]


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_the_mouse_chooses_and_turns(two_small, size):
    async with in_gallery(size=size) as player:
        await player.click("two")
        assert "Figure two" in player.lines[0]
        await player.click("‹5›")
        assert "2 runs" in player.lines[0]


async def test_a_copy_keeps_the_knobs_and_follows_edits(two_small):
    async with in_gallery() as player:
        await player.press("enter", "enter", "3", "enter", "ctrl+s", "enter")
        copy = Path("my-one.toml")
        assert tomllib.loads(copy.read_text())["settings"]["arms"] == 3
        assert player.page.easel.exhibit.path == copy
        for text, shown in [("lab = ", "not valid TOML"), (SMALL.format(title="Mine", runs=7), "7 runs")]:  # fmt: skip
            copy.write_text(text)
            player.page.follow_edits()
            await player.press("enter")
            assert shown in player.words
        await player.press("ctrl+s", *"my-one", "enter")
        assert "my-one.toml already exists." in player.text


async def test_figure_files_in_the_folder_are_offered_and_a_bad_one_says_why(two_small):
    Path("scene.toml").write_text("arms = 3")
    Path("bad.toml").write_text(SMALL.format(title="Bad", runs=-1))
    async with in_gallery() as player:
        assert "bad.toml" in player.lines[1] and "scene.toml" not in player.text
        await player.press("left", "enter", "n", "r")
        assert "runs must be" in player.words
        await player.press("ctrl+e")
        assert "The chart is still empty." in player.text


async def test_it_opens_on_what_the_command_was_given(two_small):
    given = Experiment(open_figure("two").changed({"runs": 3}), 7)
    async with at_home(first=lambda app: app.gallery_page(given)) as player:
        assert all(words in player.lines[0] for words in ("Figure two", "3 runs", "seed 7"))
        await player.press("r")
        assert "5 runs" in player.lines[0]


@pytest.mark.parametrize("name", bundled_figures())
async def test_every_figure_fits_at_every_size_in_both_languages(name):
    quick = Experiment(open_figure(name).changed({"runs": 2}), 0)
    async with at_home(first=lambda app: app.gallery_page(quick)) as player:
        for size in [(80, 24), (120, 30), (140, 40)]:
            await player.resize(*size)
            for language in LANGUAGES:
                set_language(language)
                await player.press("tab")
                assert not player.clipped, player.text
                assert all(line.label in player.text for line in player.page.easel.chart().series)
        assert emptiest(player) < 0.2


def drawn(chart):
    return ["".join(span.text for span in spans(line)) for line in draw_chart(chart, 70, 15)]


def test_a_log_axis_gives_each_doubling_the_same_room():
    line = Series("a", "a", 2.0 ** np.arange(-4, 5), np.arange(9))
    ticks = drawn(Chart(Axis("x", log=True), Axis("y"), [line]))[-1]
    assert ticks.split() == ["1/16", "1/4", "1", "4", "16"]
    assert abs(ticks.index(" 1 ") - (ticks.index("1/16") + len(ticks.rstrip())) / 2) < 3


def test_a_log_axis_upward_leaves_out_what_it_cannot_show():
    line = Series("a", "a", range(5), [-1, 0, 1, 30, 1000], [1] * 5)
    rows = drawn(Chart(Axis("x"), Axis("y", log=True), [line]))
    assert [row.split("┤")[0].strip() for row in rows if "┤" in row] == ["1,000", "100", "10", "1"]


def test_a_real_spike_is_not_averaged_away():
    y = np.where(np.arange(1000) == 500, 1.0, 0.0)
    rows = drawn(Chart(Axis("x"), Axis("y", 0, 1), [Series("a", "", range(1000), y, y * 0 + 0.01)]))
    top = next(row for row in rows if "1┤" in row)
    assert any("⠁" <= character <= "⣿" for character in top)


async def test_an_unfinished_chart_compares_its_lines_over_the_same_runs(two_small, monkeypatch):
    Path("book/one.toml").write_text(SMALL.format(title="Long", runs=300))
    chart, runs_behind = Experiment.chart, []

    def watched_chart(experiment):
        runs_behind.append({trial.runs_done for trial in experiment._all})
        return chart(experiment)

    monkeypatch.setattr(Experiment, "chart", watched_chart)
    async with in_gallery():
        begun = [runs for runs in runs_behind if 0 not in runs]
        assert len(begun) > 2 and begun[-1] == {300}
        assert all(len(runs) == 1 for runs in begun)
