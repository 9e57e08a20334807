"""The trials behind the book's figures, against values from an independent simulation."""

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.numerics.jobs import run_all
from tests.labs.helpers import open_lab


def trial_of(scene, measure, of="", points=10_000, seed=0, **settings):
    lab = open_lab("qlearn", scene, **settings)
    return lab.trial(lab.settings, seed, measure, of, points)


def means(*arguments, **settings):
    trial = trial_of(*arguments, **settings)
    complete(run_all(trial.jobs(), trial.take_in))
    assert trial.runs_done == trial.runs
    return trial.curve.means


def test_sarsa_in_the_wind():
    assert means("windy", "moves", runs=100).mean() == pytest.approx(48.3, abs=4 * 0.2)


@pytest.mark.parametrize(
    ("learner", "late"), [("sarsa", -26.9), ("q-learning", -50.4), ("expected-sarsa", -20.8)]
)
def test_the_cliff(learner, late):
    found = means("book-cliff", "return", learner=learner, runs=100)
    assert found[-100:].mean() == pytest.approx(late, abs=4 * 0.7)


@pytest.mark.parametrize(
    ("learner", "early", "late"), [("q-learning", 0.899, 0.126), ("double-q", 0.243, 0.068)]
)
def test_maximisation_bias(learner, early, late):
    settings = {"alpha": 0.1, "epsilon": 0.1, "episodes": 300, "runs": 1000}
    left = means("bias", "share", "left", learner=learner, **settings)
    assert [left[10:50].mean(), left[-50:].mean()] == pytest.approx([early, late], abs=4 * 0.009)


@pytest.mark.parametrize(
    ("planning", "moves", "error"), [(0, 245, 15), (5, 25.6, 1.1), (50, 17.3, 0.4)]
)
def test_the_dyna_maze(planning, moves, error):
    found = means("dyna", "moves", learner="dyna-q", planning=planning, runs=30)
    assert found[2:10].mean() == pytest.approx(moves, abs=4 * error)


def test_the_first_job_is_one_run_and_one_point_is_the_mean_of_all():
    sizes = [len(job.score.final_returns) for job in trial_of("bias", "return", runs=50).jobs()]
    assert sizes[0] == 1 and sum(sizes) == 50
    whole = means("bias", "return", points=1, runs=5, episodes=30)
    assert whole == pytest.approx([means("bias", "return", runs=5, episodes=30).mean()])


def test_a_cost_has_the_sign_that_the_scene_gave_it():
    settings = {"map": "S . 0", "gamma": 1, "step_reward": 1, "objective": "min", "episodes": 9}
    costs, moves = (means("classic", measure, **settings) for measure in ("return", "moves"))
    np.testing.assert_array_equal(costs, moves)


def test_a_share_needs_an_action_of_the_world():
    with pytest.raises(InputError, match="Did you mean “left”"):
        trial_of("bias", "share", "lef")
