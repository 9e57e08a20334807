"""One key saves the chart on screen."""

import csv
from contextlib import asynccontextmanager
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from rltui.labs import export
from rltui.labs.export import child
from rltui.labs.predict.errors import Errors
from rltui.labs.predict.predictors import PREDICTORS
from rltui.ui.exporting import lab_footnote
from rltui.ui.knobs import LabKnobs
from tests.ui.player import in_lab, in_lesson

WIDE = (140, 40)
ARENA = {"runs": 5, "pulls": 20}


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))


async def show(player, mode):
    modes = list(player.page.lab.modes)
    await player.press(*"m" * (modes.index(mode) - modes.index(player.page.lab.mode.name)))
    assert player.page.lab.mode.name == mode


@asynccontextmanager
async def at_a_chart():
    async with in_lab("chain", size=WIDE) as player:
        await show(player, "chart")
        yield player


async def test_an_image_is_saved_under_a_fresh_name_by_another_process(monkeypatch):
    monkeypatch.setattr(export, "render", None)  # this process must not be the one to draw
    async with at_a_chart() as player:
        await player.press("space", "space")
        name = f"chain-{player.page.lab.mode.name}"
        Path(f"{name}.png").write_text("old")
        await player.press("ctrl+e", "enter")
        assert "Wrote" in player.text
        assert Path(f"{name}-2.png").read_bytes().startswith(b"\x89PNG")
        assert Path(f"{name}.png").read_text() == "old"


async def test_it_asks_before_overwriting():
    Path("a.csv").write_text("old")
    async with at_a_chart() as player:
        await player.press("space", "ctrl+e", *"a.csv", "enter")
        assert "a.csv already exists." in player.text
        await player.press("enter")
        assert Path("a.csv").read_text() == "old"
        await player.press("ctrl+l", *"a.csv", "enter", "y")
        assert {row["line"] for row in rows_of("a.csv")} == set(player.page.lab.names)


async def test_a_bad_name_can_be_mended():
    async with at_a_chart() as player:
        await player.press("space", "ctrl+e", *"a.jpg", "enter")
        assert "end the name with .png" in player.words
        await player.press(*["backspace"] * 3, *"csv", "enter")
        assert rows_of("a.csv")


async def test_one_of_several_is_chosen_and_its_lines_are_named():
    async with in_lab("slots", size=WIDE, **ARENA) as player:
        await show(player, "arena")
        await player.press("space")
        assert "Ctrl+E save chart" in player.lines[-1]
        await player.press("ctrl+e")
        assert "Save which chart?" in player.text
        await player.press("down", "down", "enter", *"a.svg", "enter")
        chart, image = player.page.lab.mode.charts()["best"], Path("a.svg").read_text("utf-8")
        assert "Share of pulls" in image and "100%" in image
        assert all(f">{line.known_as or line.name}<" in image for line in chart.series)


async def test_it_says_when_there_is_nothing_to_save():
    async with in_lab("chain", size=WIDE) as player:
        await player.press("e", "ctrl+e")
        assert "There is no chart on this screen to save." in player.text
        assert "Ctrl+E" not in player.lines[-1]
    async with in_lab("qlearn", size=WIDE) as player:
        await show(player, "compare")
        await player.press("ctrl+e")
        assert "The chart is still empty." in player.text


async def test_what_is_hidden_is_not_saved():
    async with at_a_chart() as player:
        await player.press("space")
        player.page.hidden_parts = lambda: {"chart"}
        await player.press("ctrl+e")
        assert "There is no chart" in player.text


async def test_a_hidden_guide_stays_out_of_the_image(slides):
    async with at_a_chart() as player:
        await player.press("space", "ctrl+e", "enter")
        player.page.hidden_parts = lambda: {"stationary"}
        await player.press("ctrl+e", "enter")
    assert [bool(each.chart.guides) for each in slides] == [True, False]


async def test_a_lesson_has_the_key_in_its_help():
    async with in_lesson("q-learning", size=(140, 50)) as player:
        await player.press("?")
        assert "Ctrl+E save chart" in player.words


async def test_a_csv_has_the_values_and_not_their_logarithms():
    async with in_lab("grid", size=(160, 60)) as player:
        await player.press("end", "ctrl+e", *"a.csv", "enter")
        (line,) = player.page.lab.mode.charts()["change"].series
        assert [float(row["y"]) for row in rows_of("a.csv")] == pytest.approx(np.asarray(line.y))


async def test_a_failure_is_told(monkeypatch):
    monkeypatch.setattr(child, "MOST_SECONDS", 0)
    async with at_a_chart() as player:
        await player.press("space", "ctrl+e", *"a.png", "enter")
        assert "a.png wasn't saved" in player.words
        assert not Path("a.png").exists()


async def test_a_crowded_races_csv_has_every_episode_and_its_error():
    rivals = ["q-learning", "sarsa", "expected-sarsa", "double-q"]
    async with in_lab("qlearn", rivals=rivals, episodes=30, most_moves=3) as player:
        await player.press("a", "ctrl+e", *"a.csv", "enter")
        rows = rows_of("a.csv")
        assert len(rows) == 4 * 30 and all(row["se"] for row in rows)


@pytest.fixture
def slides(monkeypatch):
    requests = []
    monkeypatch.setattr("rltui.ui.exporting.save_in_child", lambda r: requests.append(r) or [])
    return requests


async def test_a_crowded_races_slide_has_bands_and_says_that_it_is_smoothed(slides):
    rivals = ["q-learning", "sarsa", "expected-sarsa", "double-q"]
    async with in_lab("qlearn", rivals=rivals, episodes=30, most_moves=9) as player:
        await player.press("a", "ctrl+e", "enter")
    assert "smoothed" in slides[0].footnote
    assert all(
        len(line.se) == len(line.y) < 30 and line.se.any() for line in slides[0].chart.series
    )


async def test_a_sweeps_slide_names_its_agent_and_every_value(slides):
    async with in_lab("slots", **ARENA) as player:
        await player.press("a", "w", "ctrl+e", "enter")
    (line,) = slides[0].chart.series
    assert (line.known_as, len(slides[0].chart.x.ticks)) == ("ε-greedy", len(line.y))


async def test_a_crowded_race_at_the_casino_saves_every_trips_share():
    rivals = ["q-learning", "sarsa", "expected-sarsa", "double-q"]
    async with in_lab("qlearn", "bias", size=WIDE, rivals=rivals, episodes=30) as player:
        await player.press("a", "ctrl+e", "down", "enter", *"a.csv", "enter")
        rows = rows_of("a.csv")
        assert len(rows) == 4 * 30 and all(0 <= float(row["y"]) <= 1 for row in rows)


async def test_a_slide_says_what_has_been_turned_since_the_scene(slides):
    async with in_lab("qlearn", seed=5, episodes=3, most_moves=9) as player:
        player.page.lab.do("set", alpha=0.25, planning=50)
        await player.press("a", "ctrl+e", "enter")
    assert slides[0].footnote == (
        "The mean of 100 runs, with seed 5. "
        "Settings when saved: α step size = 0.25; ε exploring = 0.2."
    )


async def test_a_stopped_races_slide_gives_its_runs_and_each_predictors_step_size(slides):
    async with in_lab("predict", "long-walk", seed=3, runs=500) as player:
        await show(player, "race")
        race = player.page.lab.mode
        race.trials = {name: Errors(race.lab.settings, name, 3, 10) for name in PREDICTORS}
        for trial in race.trials.values():  # only its first job, which is one run
            job = next(trial.jobs())
            job.advance(10**9)
            trial.take_in(job)
        await player.press("ctrl+e", "enter")
    assert slides[0].footnote.startswith("A single run, with seed 3.")
    assert "α of TD(0) = 0.4; α of n steps = 0.4; α, Monte Carlo = 0.02." in slides[0].footnote


async def test_a_sweep_names_its_agent_on_screen_and_on_the_slide(slides):
    agents = ["gradient:0.1 baseline=false"]
    async with in_lab("slots", agents=agents, **ARENA) as player:
        await show(player, "sweep")
        await player.press("space")
        name = player.page.lab.entrant.label.replace(" 0.1", "")
        assert name != "gradient" and name in player.lines[1]
        await player.press("ctrl+e", "enter")
    assert slides[0].chart.series[0].known_as == name
    assert "pulls = 20" in slides[0].footnote


async def test_a_slide_writes_a_setting_as_the_pane_does(slides):
    async with in_lab("slots", size=WIDE, step_size=0.1, **ARENA) as player:
        player.page.lab.do("set", step_size=0)
        await player.press("a", "ctrl+e", "enter", "enter")
    assert "step size = 1/n" in slides[0].footnote


async def test_a_caption_names_no_setting_that_a_lesson_keeps_back():
    async with in_lab("qlearn", seed=5) as player:
        page = player.page
        page.lab.do("set", alpha=0.25, epsilon=0.3)
        said = (
            lab_footnote(page.lab, page.scene.settings, knobs)
            for knobs in (None, LabKnobs(page, ["epsilon"]))
        )
        assert [*said] == ["Seed 5.", "Seed 5. Settings when saved: ε exploring = 0.3."]


async def test_the_litters_slide_says_how_many_rats_it_averages(slides):
    async with in_lab("box", size=WIDE) as player:
        await show(player, [*player.page.lab.modes][-1])
        await player.press("space", "ctrl+e", "enter")
    assert slides[0].footnote.startswith("The mean of 500 runs")


async def test_a_race_stopped_with_one_line_ahead_says_so_on_screen_and_on_its_slide(slides):
    async with in_lab("predict", "long-walk", runs=500) as player:
        await show(player, "race")
        race = player.page.lab.mode
        race.trials = {name: Errors(race.lab.settings, name, 3, 10) for name in PREDICTORS}
        for trial, jobs in zip(race.trials.values(), (2, 1, 1), strict=True):
            for job in islice(trial.jobs(), jobs):
                job.advance(10**9)
                trial.take_in(job)
        await player.press("ctrl+e", "enter")
        assert "Stopped at 1–7 of 500 agents." in player.text
    assert slides[0].title.endswith("(unfinished)")
