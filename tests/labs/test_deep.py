import json
from contextlib import closing
from io import BytesIO

import gymnasium
import numpy as np
import pytest

from rltui.common.work import complete
from rltui.labs.deep.learners import LEARNERS
from rltui.labs.deep.settings import DeepSettings
from rltui.labs.deep.training import MOVES_A_SECOND
from rltui.labs.deep.tries import Try
from rltui.labs.deep.worlds import CARTPOLE
from rltui.labs.trainer.link import TrainerError
from tests.labs.helpers import answer, open_lab
from tests.labs.judge import SOLVED, cartpole_score, saved_policy


@pytest.fixture(scope="module")
def shared_lab():
    with closing(open_lab("deep")) as lab:
        yield lab


@pytest.fixture
def begun(shared_lab):
    """One trainer serves all of these tests, since torch takes seconds to load."""

    def begin(seed=0, **settings):
        shared_lab.records = type(shared_lab.records)()
        shared_lab.begin(DeepSettings().changed(settings), seed)
        return shared_lab

    return begin


def report(lab):
    return complete(lab.report())


def test_our_cart_is_gymnasiums_cartpole_v1():
    ours, theirs = Try(CARTPOLE, 7), gymnasium.make("CartPole-v1")
    seen, _ = theirs.reset(seed=7)
    over = False
    while not over:
        assert (ours.now.seen.tolist(), ours.over) == (seen.tolist(), False)
        ours.move(action := int(seen @ [0.1, 0.3, 3, 1] > 0))
        seen, _, terminated, truncated, _ = theirs.step(action)
        over = terminated or truncated
    assert (ours.score, ours.over, ours.perfect) == (500, True, True)


@pytest.mark.parametrize("learner", ["ppo", "dqn", "reinforce"])
def test_the_saved_net_balances_the_pole_in_gymnasium(begun, learner):
    lab = begun(seed=5, learner=learner)
    result = report(lab).json
    assert result["solved"] and result["score"] >= SOLVED
    assert cartpole_score(saved_policy(BytesIO(complete(lab.exported())))) >= SOLVED


@pytest.mark.parametrize("learner", ["table", "dqn", "ppo"])
def test_the_saved_file_gives_the_scores_that_the_screen_plays_by(begun, learner):
    torch = pytest.importorskip("torch")
    lab = begun(learner=learner, world="flap", steps=1500)
    report(lab)
    data = complete(lab.exported())
    assert b"rltui/labs" not in data
    net, world = torch.export.load(BytesIO(data)).module(), lab.world
    for batch in (1, 50):
        noise = np.random.default_rng(0).normal(size=(batch, 4)).astype(np.float32)
        seen = world.middle + noise * world.spread
        ours = lab.training.standing.brain.scores(seen)
        assert net(torch.from_numpy(seen)).numpy() == pytest.approx(ours, abs=1e-5)


@pytest.mark.parametrize("learner", LEARNERS)
def test_pace_and_pauses_change_no_result(begun, learner):
    settings = {"seed": 3, "learner": learner, "steps": 2500}
    straight = report(begun(**settings)).with_curves().json
    lab = begun(**settings)
    lab.do("show", mode="watch")
    lab.do("step", times=150)
    lab.do("shove", toward="left")
    lab.do("update", times=2)
    lab.do("show", mode="watch")
    lab.do("step", times=20)
    cancelled = lab.start("finish")
    next(cancelled)
    cancelled.close()
    assert report(lab).with_curves().json == straight
    assert straight["steps"] <= 2500


def test_a_restart_hears_nothing_of_the_run_before_it(begun):
    lab = begun(seed=1)
    lab.do("show", mode="watch")
    lab.do("step")  # which leaves an order unanswered
    lab.do("set", learner="table")
    lab.do("update")
    assert (lab.updates(), lab.moves()) == (1, LEARNERS["table"].games)


def test_flap_is_learned_in_about_half_a_minute_of_watching_and_the_record_falls(begun):
    lab = begun(seed=2, world="flap")
    lab.do("demonstrate")
    lab.do("show", mode="watch")
    while not (lab.trained() and lab.beaten()):
        lab.do("step")
        assert lab.race.clock < 45 * MOVES_A_SECOND
    assert lab.race.clock > 15 * MOVES_A_SECOND
    assert lab.score() >= 50
    assert lab.race.first.score == 0


def test_dqn_keeps_its_best_net_though_it_forgets(begun):
    lab = begun(seed=1, learner="dqn", steps=14_000, stop_if_solved=False)
    report(lab)
    assert lab.biggest_fall() > 100
    assert lab.score() == pytest.approx(lab.best_test(), abs=40)


@pytest.mark.parametrize("learner", ["dqn", "reinforce", "ppo"])
def test_a_huge_learning_rate_gives_finite_figures_and_a_verdict_in_words(begun, learner):
    lab = begun(learner=learner, learning_rate=10, gamma=1, steps=3000, epochs=30)
    result = report(lab)
    json.dumps(result.with_curves().json, allow_nan=False)
    assert ("blew up" if result.json["blew_up"] else "Not solved") in result.readable[-1]
    assert result.json["blew_up"] or learner != "dqn"


@pytest.mark.parametrize("learner", LEARNERS)
@pytest.mark.parametrize("steps", [1, 40])
def test_the_least_of_everything_still_gives_an_answer(begun, learner, steps):
    lab = begun(learner=learner, steps=steps, hidden=1, bins=1, epochs=1, learning_rate=0)
    lab.do("update")
    lab.do("show", mode="watch")
    lab.do("step", times=3)
    lab.do("finish")
    assert (lab.trained(), lab.solved(), lab.moves() <= steps) == (True, False, True)
    assert 8 < lab.score() < 100


@pytest.mark.parametrize("learner", ["table", "dqn"])
def test_an_updates_numbers_are_those_of_q_learning(begun, learner):
    lab = begun(learner=learner, target_net=False)
    lab.do("train", moves=400)
    lab.do("update")
    workings = lab.mode.workings
    surprises = [move.surprise for move in workings.samples]
    assert surprises == sorted(surprises, reverse=True)
    for move in workings.samples:
        ahead = 0 if move.terminated else workings.brain_before.scores(move.next_seen).max()
        assert move.target == pytest.approx(move.reward + 0.99 * ahead, abs=1e-3)
        assert move.expected == pytest.approx(move.before[move.action], abs=1e-3)


def test_a_dead_trainer_is_reported_and_a_restart_mends_it(begun):
    lab = begun(steps=600)
    lab.do("update")
    lab.trainer.child.process.kill()
    with pytest.raises(TrainerError, match="stopped"):
        lab.do("finish")
    lab.do("restart")
    lab.do("finish")
    assert lab.trained()


def test_one_process_serves_lab_after_lab_and_none_hears_anothers_answers():
    alone = answer("ads", steps=30)
    with closing(open_lab("deep")) as deep:
        deep.do("show", mode="watch")
        deep.do("step")  # which leaves an order unanswered
        process = deep.trainer.child.process
    with closing(open_lab("ads", steps=30)) as ads:
        assert report(ads).json == alone
        assert ads.trainer.child.process is process
    process.kill()
    process.wait()
    assert answer("ads", steps=30) == alone


def test_a_world_solved_with_runaway_qs_is_said_to_be_both(begun):
    lab = begun(seed=2, learner="dqn", target_net=False, steps=15_000, stop_if_solved=False)
    said = report(lab).readable[-1]
    assert ("blew up" in said, "Solved" in said) == (True, lab.solved())


def test_a_setting_that_the_learner_does_not_use_leaves_its_training_alone(begun):
    lab = begun()
    lab.do("update")
    lab.do("set", bins=9)
    assert lab.updates() == 1
    lab.do("set", epochs=2)
    assert lab.updates() == 0
