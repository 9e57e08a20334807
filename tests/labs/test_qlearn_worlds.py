"""Every learner on every world, against the book's figures and against planning."""

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.labs import lab_class
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.scenes import bundled_scenes
from rltui.labs.world.reports import q_report
from tests.labs.helpers import answer, open_lab

SHOP = [
    ["door", "enter", "shop", 1, 0],
    ["shop", "buy", "gone", 0.5, -4],
    ["shop", "buy", "gone", 0.5, -2],
    ["shop", "leave", "door", 1, -1],
]


def curves(scene, **settings):
    report = complete(open_lab("qlearn", scene, **settings).report()).with_curves()
    return {name: lines[0] for name, lines in report.json["curves"].items()}


@pytest.mark.parametrize("learner", LEARNERS)
@pytest.mark.parametrize("scene", bundled_scenes(lab_class("qlearn")))
def test_the_run_on_screen_is_the_one_reported(scene, learner):
    settings = {"learner": learner, "episodes": 4, "most_moves": 40, "seed": 3}
    lab = open_lab("qlearn", scene, **settings)
    lab.do("step", times=5)
    lab.do("finish")
    reported = complete(open_lab("qlearn", scene, runs=2, **settings).report()).with_q_table()
    assert lab.episodes_done() == 4
    assert reported.json["q"] == q_report(lab.world, lab.beliefs.q).json["q"]


@pytest.mark.parametrize(("learner", "expected"), [("sarsa", -26.9), ("q-learning", -50.4)])
def test_the_books_cliff(learner, expected):
    """Sutton and Barto's example 6.6: the last 100 of 500 episodes, ± 0.7."""
    settings = {"alpha": 0.5, "epsilon": 0.1, "episodes": 500, "runs": 100}
    earned = curves("book-cliff", learner=learner, **settings)["return"]
    assert np.mean(earned["y"][-100:]) == pytest.approx(expected, abs=2.8)


def test_the_books_windy_world():
    """Example 6.5: 48.3 ± 0.2 moves an episode."""
    settings = {"alpha": 0.5, "epsilon": 0.1, "episodes": 170, "runs": 100}
    assert np.mean(curves("windy", learner="sarsa", **settings)["moves"]["y"]) == pytest.approx(48.3, abs=0.8)  # fmt: skip


def test_the_books_maximisation_bias():
    """Figure 6.5: going left takes two moves, and Q-learning goes left 90% of the time at first."""
    moves = curves("bias", alpha=0.1, epsilon=0.1, episodes=300, runs=1000)["moves"]["y"]
    assert np.mean(moves[10:50]) - 1 == pytest.approx(0.899, abs=0.036)
    assert np.mean(moves[-50:]) - 1 == pytest.approx(0.126, abs=0.036)


@pytest.mark.parametrize("objective", ["max", "min"])
@pytest.mark.parametrize("scene", ["robot", "student"])
def test_q_learning_finds_what_planning_does(scene, objective):
    world = {"objective": objective, "gamma": 0.8}
    learning = {"epsilon": 1, "shrink_alpha": True, "random_starts": True, "most_moves": 20}
    learned = answer("qlearn", scene, episodes=20_000, **learning, **world)
    assert learned["values"] == pytest.approx(answer("mdp", scene, **world)["values"], abs=0.15)


def test_an_action_that_is_not_allowed_is_never_taken_or_counted_on():
    lab = open_lab("qlearn", transitions=SHOP, gamma=1, epsilon=0.5, episodes=2000, shrink_alpha=True)  # fmt: skip
    lab.do("finish")
    assert (lab.tried == lab.world.mdp.allowed).all()
    assert lab.state_value("door") == pytest.approx(-3, abs=0.2)
    q = q_report(lab.world, lab.beliefs.q).json["q"]
    assert {state: list(each) for state, each in q.items()} == {"door": ["enter"], "shop": ["buy", "leave"], "gone": []}  # fmt: skip
    with pytest.raises(InputError, match="“door” doesn't allow “buy”"):
        open_lab("qlearn", transitions=SHOP).do("take", name="buy")


@pytest.mark.parametrize("learner", LEARNERS)
def test_an_episode_that_is_cut_short_still_counts_on_what_lies_ahead(learner):
    settings = {"transitions": [["here", "stay", "here", 1, 1]], "gamma": 0.5, "alpha": 1}
    result = answer("qlearn", learner=learner, most_moves=1, episodes=80, **settings)
    assert result["values"] == {"here": pytest.approx(2)}
    assert (result["final_return"], result["episodes_cut_short"]) == (1, 80)


def test_sarsa_makes_the_move_that_it_counted_on_unless_the_episode_is_over():
    lab = open_lab("qlearn", "jumps", learner="sarsa", epsilon=0.5, most_moves=7)
    for _ in range(50):
        planned = lab.pupil.agent.next_action
        assert (planned == -1) == (lab.moves() % 7 == 0)
        lab.do("step")
        assert planned in (-1, lab.arithmetic().action)


def test_an_episode_may_begin_at_its_end():
    result = answer("qlearn", transitions=SHOP, start="gone", episodes=3)
    assert (result["final_return"], result["values"]["gone"]) == (0, 0)


def test_a_curve_has_the_mean_and_the_standard_error_of_its_runs():
    coin = [["toss", "go", "end", 0.5, 1], ["toss", "go", "end", 0.5, -1]]
    earned = curves(None, transitions=coin, runs=400, episodes=3)["return"]
    assert earned["x"] == [1, 2, 3]
    assert earned["se"] == pytest.approx([np.sqrt((1 - y * y) / 399) for y in earned["y"]])


def test_a_long_curve_is_thinned_to_means_that_keep_the_total():
    settings = {"transitions": SHOP, "episodes": 2500, "runs": 2}
    earned = curves(None, **settings)["return"]
    late = np.average(earned["y"][-100:], weights=np.diff(earned["x"])[-100:])
    assert len(earned["x"]) == 1000
    assert late == pytest.approx(answer("qlearn", **settings)["final_return"])


def test_a_comparison_streams_in_and_can_be_stopped():
    lab = open_lab("qlearn", episodes=30)
    work, shares = lab.start("compare"), []
    while lab.mode.name != "compare" or not lab.mode.results or not lab.mode.results["sarsa"].episodes:  # fmt: skip
        shares.append(next(work))
    work.close()
    known = [share for share in shares if share is not None]
    assert known == sorted(known) and 0 < known[-1] <= 1
    assert np.isfinite(lab.mode.charts()["return"].series[1].y).all()


def test_a_move_is_told_rightly_where_some_episodes_begin_at_their_end():
    rows = [["a", "quit", "out", 1, 0], ["b", "win", "a", 1, 7]]
    lab = open_lab("qlearn", transitions=rows, start={"out": 0.5, "b": 0.5})
    told = set()
    for _ in range(30):
        lab.do("step")
        last = lab.arithmetic()
        told.add((lab.world.states[last.state], lab.world.states[last.next_state], last.reward))
    assert told == {("out", "out", 0), ("b", "a", 7), ("a", "out", 0)}


def test_when_the_least_is_sought_the_lower_cost_wins():
    rows = [[s, a, t, p, -r] for s, a, t, p, r in SHOP]
    lab = open_lab("qlearn", transitions=rows, objective="min", episodes=20)
    lab.do("compare")
    assert lab.compared_winner() == min(["q-learning", "sarsa"], key=lab.compared_return)
    assert lab.compared_return("sarsa") != lab.compared_return("q-learning")


def test_of_tied_actions_the_policy_takes_one_that_gets_somewhere():
    rows = [["a", "stay", "a", 1, 0], ["a", "go", "b", 1, 0], ["b", "back", "a", 1, 0], ["b", "out", "end", 1, 1]]  # fmt: skip
    result = answer("qlearn", transitions=rows, gamma=1, alpha=1, epsilon=1)
    assert result["values"] == {"a": 1, "b": 1, "end": 0}
    assert (result["policy"], result["reaches_exit"]) == (
        {"a": "go", "b": "out", "end": None},
        True,
    )


@pytest.mark.parametrize(
    ("asked", "offered"),
    [("q[shop,buy]", "action_value[shop,buy]"), ("value[shop]", "state_value[shop]")],
)
def test_a_fact_for_squares_points_to_the_one_for_tables(asked, offered):
    lab = open_lab("qlearn", transitions=SHOP)
    with pytest.raises(InputError) as caught:
        lab.read(asked)
    assert str(caught.value).endswith(f"write {offered}.")
    assert lab.read(offered) == 0
