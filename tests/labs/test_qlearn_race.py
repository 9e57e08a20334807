"""Any learners against any others, each with settings of its own."""

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.labs.charts import Axis, Chart, Series
from rltui.labs.qlearn import charts, verdict
from rltui.labs.qlearn.charts import legible
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.saving import save_scene
from rltui.labs.scenes import Scene, load_scene
from tests.labs.helpers import answer, open_lab


def raced(scene=None, **settings):
    lab = open_lab("qlearn", scene, **settings)
    lab.do("compare")
    return lab


@pytest.mark.parametrize(
    "given",
    [
        ["sarsa", "dyna-q alpha=0.25 planning=50"],
        "sarsa, dyna-q planning = 50 alpha=1/4",
        "sarsa sarsa，dyna-q alpha=0,25 planning=50.0",
    ],
)
def test_rivals_are_spelled_one_way(given):
    assert open_lab("qlearn", rivals=given).racing == ["sarsa", "dyna-q planning=50 alpha=0.25"]  # fmt: skip


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("sarssa", "Did you mean “sarsa”"),
        ("sarsa planning=5", "sarsa: It can't have its own planning"),
        ("sarsa gamma=0.5", "can't have its own gamma"),
        ("sarsa alpha=2", "alpha must be a number from 0 to 1"),
        ("sarsa alpha=", "is not a number"),
        ("alpha=1", "Put a name before"),
        ([3], "a list of learners"),
        ([f"n-step-sarsa n={n}" for n in range(1, 9)], "past the limit of 7"),
    ],
)
def test_a_rival_that_makes_no_sense_is_refused(given, words):
    with pytest.raises(InputError, match=words):
        open_lab("qlearn", rivals=given)


def test_by_default_the_learner_joins_q_learning_and_sarsa():
    assert open_lab("qlearn").racing == ["q-learning", "sarsa"]
    assert open_lab("qlearn", learner="dyna-q").racing == ["q-learning", "sarsa", "dyna-q"]


def test_rivals_that_are_the_same_algorithm_meet_the_same_luck_and_tie():
    rivals = "q-learning, dyna-q planning=0, dyna-q, q-learning alpha=0"
    lab = raced("textbook", rivals=rivals, episodes=10)
    plain, unplanned, planned, idle = (lab.mode.results[name].final_returns for name in lab.mode.learners)  # fmt: skip
    assert plain == unplanned != planned != idle
    assert lab.read("compared_return[dyna-q planning=0.0]") == lab.read("compared_return[yours]")
    assert lab.read("compared_return[dyna-q]") == pytest.approx(np.mean(planned))
    assert lab.read("compared_return[sarsa]") is None
    assert lab.read("compared_lead[dyna-q]") == pytest.approx(np.mean(planned) - np.mean(plain))
    with pytest.raises(InputError, match="Did you mean “sarsa”"):
        lab.read("compared_error[sarza]")


def test_monte_carlo_learns_its_way_out_of_loops_on_the_books_cliff():
    lab = open_lab("qlearn", "book-cliff", learner="monte-carlo", episodes=30, runs=3)
    report = complete(lab.report())
    assert report.json["episodes_cut_short"] == 0
    assert "after 1,000 moves with no end it guesses" in " ".join(report.notices)


def test_where_nothing_ends_monte_carlos_notes_do_not_pile_up():
    lab = open_lab("qlearn", "robot", learner="monte-carlo", most_moves=100_000)
    lab.pupil.job.advance(2500)
    assert len(lab.pupil.agent.steps) == 500 and lab.pupil.agent.updates.sum() == 2000


def test_changing_the_rivals_costs_the_learner_on_screen_nothing():
    lab = open_lab("qlearn", episodes=3)
    lab.do("finish")
    for learner in ("double-q", "sarsa", "q-learning"):
        lab.do("rival", learner=learner)
    assert (lab.racing, lab.episodes_done()) == (["double-q"], 3)
    assert not lab.settings.edited_since(lab.opened_with)
    with pytest.raises(InputError, match="A race needs a learner"):
        lab.do("rival", learner="double-q")


@pytest.mark.parametrize(
    ("settings", "idle"),
    [
        ({}, {"n", "planning"}),
        ({"learner": "dyna-q"}, {"n"}),
        ({"rivals": "n-step-sarsa, dyna-q planning=3"}, {"planning"}),
        ({"average": True}, {"n", "planning", "alpha", "shrink_alpha"}),
        ({"average": True, "rivals": "sarsa average=false"}, {"n", "planning"}),
    ],
)
def test_a_dial_that_nobody_heeds_is_idle_but_is_still_saved(settings, idle, tmp_path):
    lab = open_lab("qlearn", n=7, planning=9, **settings)
    assert lab.settings.idle().keys() == idle
    save_scene(type(lab), lab.settings, Scene(lab.settings, None), tmp_path / "race.toml")
    saved = load_scene(type(lab), str(tmp_path / "race.toml"))
    assert (saved.n, saved.planning, saved.rivals) == (7, 9, lab.settings.rivals)


def test_a_report_adds_each_rival_to_what_it_says_of_the_learner():
    settings = {"scene": "cliff", "episodes": 20, "runs": 3}
    report = complete(open_lab("qlearn", rivals="sarsa alpha=0.1, double-q", **settings).report())
    data = report.with_curves().json
    assert answer("qlearn", **settings).items() <= data.items()
    alone = answer("qlearn", learner="sarsa", alpha=0.1, **settings)
    first, moves = data["rivals"][0], data["curves"]["moves"]
    assert (first["name"], first["final_return"]) == ("sarsa alpha=0.1", alone["final_return"])
    assert [line["name"] for line in moves] == [row[0] for row in report.csv.rows]
    assert first["moves"] == pytest.approx(sum(moves[0]["y"]))


@pytest.mark.parametrize(
    ("scene", "planning", "warned"), [("textbook", 5, True), ("textbook", 0, False), ("dyna", 5, False)]
)  # fmt: skip
def test_dynas_model_is_said_to_mislead_where_it_does(scene, planning, warned):
    lab = open_lab("qlearn", scene, learner="dyna-q", planning=planning, episodes=2)
    assert not lab.remark()
    lab.do("finish")
    for said in (lab.remark(), " ".join(complete(lab.report()).notices)):
        assert ("plans on luck" in said) == warned


def test_monte_carlo_going_round_in_circles_is_explained_and_flattens_no_other_line():
    lab = raced("book-cliff", rivals="monte-carlo, sarsa", episodes=100)
    assert "Monte Carlo can loop" in " ".join(verdict.caveats(lab.mode.results.values()))
    chart = charts.legible(lab.mode.charts()["return"], crowded=False)
    assert chart.y.low > -1000
    assert [line.label for line in chart.series] == ["Monte Carlo (off the chart)", "SARSA"]


@pytest.mark.parametrize("scene", ["robot", "classic"])
def test_all_the_learners_race_at_once(scene):
    lab = raced(scene, rivals=list(LEARNERS), episodes=2, most_moves=5, objective="min")
    least = min(map(lab.compared_return, LEARNERS))
    assert lab.compared_return(lab.compared_winner()) == pytest.approx(least)


def test_a_race_without_runs_is_the_screens_race():
    settings = {"rivals": "sarsa, dyna-q", "episodes": 5}
    rivals = complete(open_lab("qlearn", "textbook", **settings).report()).json["rivals"]
    on_screen = raced("textbook", **settings).mode.results.values()
    assert [(each["final_return"], each["final_return_se"]) for each in rivals] == [
        each.final_return() for each in on_screen
    ]


def test_at_the_casino_q_learning_races_its_cure():
    assert open_lab("qlearn", "bias").racing == ["q-learning", "double-q"]
    assert open_lab("qlearn", "bias", rivals="sarsa").racing == ["sarsa"]


@pytest.mark.parametrize("count", [1, 2, 24, 300])
def test_a_smoothed_line_starts_where_the_real_one_does(count):
    x = np.arange(1, count + 1)
    chart = Chart(Axis("x"), Axis("y"), [Series("a", "a", x, 2 * x)])
    [line] = legible(chart, crowded=True).series
    assert (line.x[0], line.y[0], len(line.x)) == (1, 2, min(count, 25))
    assert line.y == pytest.approx(2 * line.x)
