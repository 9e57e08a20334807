import numpy as np
import pytest

from rltui.common.work import complete
from rltui.labs.qlearn.learners import LEARNERS
from tests.labs.exact_grid import snake, text
from tests.labs.helpers import answer, open_lab

THOROUGH = {"epsilon": 1, "random_starts": True, "episodes": 1500}


def table(result):
    return np.array(result["values"], dtype=float)


@pytest.mark.parametrize("objective", ["max", "min"])
@pytest.mark.parametrize("reward_on", ["state", "entry"])
def test_q_learning_reaches_the_true_values(reward_on, objective):
    world = {"reward_on": reward_on, "objective": objective}
    learned = table(answer("qlearn", alpha=1, epsilon=1, episodes=200, **world))
    assert learned == pytest.approx(table(answer("grid", **world)), abs=1e-9, nan_ok=True)


def test_on_a_slippery_floor_it_needs_a_shrinking_alpha():
    truth = table(answer("grid", "textbook"))
    fixed, shrinking = (
        np.nanmax(abs(table(answer("qlearn", "textbook", shrink_alpha=shrink, **THOROUGH)) - truth))
        for shrink in (False, True)
    )
    assert shrinking < 0.07 < fixed


def test_sarsa_learns_the_values_of_its_own_policy():
    """With ε = 1 that policy is the random walker."""
    agent = open_lab("qlearn", learner="sarsa", shrink_alpha=True, **THOROUGH)
    walker = open_lab("grid", method="random")
    agent.do("finish")
    walker.do("finish")
    assert abs(agent.beliefs.q - walker.planner.q_values).mean() < 0.03


def test_one_update_by_hand():
    lab = open_lab("qlearn", map="S +1", alpha=0.25)
    lab.do("move", to="right")
    assert lab.q(1, 1, "right") == pytest.approx(0.25 * (-0.04 + 0.9 * 1))
    assert lab.pupil.env.last_return == pytest.approx(-0.04 + 0.9)


def test_on_the_cliff_q_learning_takes_the_edge_and_sarsa_earns_more():
    lab = open_lab("qlearn", "cliff", episodes=300, alpha=0.1)
    lab.do("compare")
    moves = {
        name: len(lab.world.route(each.first.policy)) - 1 for name, each in lab.mode.results.items()
    }
    assert moves["q-learning"] == 8 < moves["sarsa"]
    assert lab.compared_return("sarsa") > lab.compared_return("q-learning") + 2


@pytest.mark.parametrize("learner", LEARNERS)
def test_the_first_run_is_the_one_on_screen_however_many_there_are(learner):
    settings = {"scene": "textbook", "seed": 4, "episodes": 30, "learner": learner}
    lab = open_lab("qlearn", **settings)
    lab.do("finish")
    assert answer("qlearn", runs=7, **settings)["values"][2][0] == lab.start_value()


def test_a_world_with_no_exit_ends_its_episodes():
    result = answer("qlearn", map="S .", gamma=1, step_reward=-1, episodes=3, most_moves=40)
    assert result["final_return"] == -40


def test_alpha_and_epsilon_turn_without_losing_what_was_learned():
    lab = open_lab("qlearn")
    lab.do("episode", times=20)
    before = lab.start_value()
    lab.do("set", alpha=0, epsilon=0.9)
    lab.do("episode", times=5)
    assert (lab.episodes_done(), lab.start_value()) == (25, before)


def test_arrows_that_never_reach_an_exit_are_said_to():
    report = complete(open_lab("qlearn", map="S . +1", alpha=0).report())
    assert report.json["policy"] == [["up", "up", None]]
    assert (report.json["reaches_exit"], report.json["never_exits"]) == (
        False,
        [{"x": 1, "y": 1}, {"x": 2, "y": 1}],
    )
    words = "From the start, the learned arrows never reach an exit."
    assert words in report.readable and words in report.notices


def test_arrows_that_arrive_only_by_slipping_do_arrive():
    report = complete(open_lab("qlearn", map="S +1", slip=1, episodes=50).report())
    assert report.json["policy"][0][0] in ("up", "down")
    assert (report.json["reaches_exit"], report.notices) == (True, [])


def test_episodes_that_are_all_cut_short_are_said_to_be():
    report = complete(open_lab("qlearn", map=text(snake(21)), episodes=5, runs=3).report())
    assert report.json["episodes_cut_short"] == 15
    assert "Every episode was cut short by most_moves (200)" in report.notices[0]


def test_an_exit_on_the_last_move_allowed_is_not_cut_short():
    lab = open_lab("qlearn", map="S . +1", most_moves=2)
    for move in ("right", "right", "right", "left"):
        lab.do("move", to=move)
    assert (lab.episodes_done(), lab.episodes_cut_short()) == (2, 1)


def test_an_agent_is_measured_on_the_squares_that_have_a_value():
    settings = {"map": "S . +1\n# # #\n. # #", "gamma": 1, "alpha": 1, "episodes": 60}
    lab = open_lab("qlearn", random_starts=True, most_moves=20, **settings)
    lab.do("finish")
    assert lab.value(1, 1) < -1
    assert (lab.true_start_value(), lab.error()) == pytest.approx((0.92, 0))
    assert answer("qlearn", **settings)["no_value"] == [{"x": 1, "y": 1, "cause": "no_exit"}]
