"""What the last chapter says holds on seeds other than its own.

Training on another processor goes as another seed would, so every margin here is wide.
"""

import msgspec
import pytest

from rltui.common.work import complete
from rltui.course.outline import BUNDLED
from rltui.course.session import Phase, Session
from rltui.labs.trainer.link import Trainer
from tests.course.bundled import LESSONS, at_step, words


@pytest.fixture(scope="module")
def enter():
    """Opens a step, always with the same trainer, since torch is slow to load."""
    trainer = Trainer()

    def opened(lesson_id, step_id, seed):
        session = Session(msgspec.structs.replace(LESSONS[lesson_id], seed=seed), BUNDLED)
        session.lab.trainer = trainer
        complete(session.enter([s.id for s in session.lesson.step].index(step_id), scripted=True))
        return session

    yield opened
    trainer.close()


def done(session):
    complete(session.show_me())
    assert session.phase is Phase.DONE
    return session.lab.read


@pytest.mark.parametrize("seed", [2, 3])
def test_the_rival_wins_survives_shoves_and_pushes_against_a_lean_that_is_ending(enter, seed):
    read = done(enter("balance", "swing", seed))
    assert read("beaten") and read("score") > 450 and read("recoveries") >= 2
    assert read("lead[0,0,-0.0175,0.7]") > 0 > read("lead[0,0,0.0175,-0.7]")


def test_finer_bins_do_worse_with_the_same_moves_and_leave_most_boxes_blank(enter):
    read = done(enter("boxes", "finer", 2))
    assert read("against_last_run") == read("mean_test") / read("last_run_mean") < 0.7
    assert read("boxes_learned") < read("boxes") / 20


def test_dqn_forgets(enter):
    read = done(enter("dqn", "myth", 4))
    assert read("best_test") > 250 and read("biggest_fall") > 100


def test_with_no_target_net_its_qs_pass_all_that_the_game_can_pay(enter):
    read = done(enter("dqn", "chase", 4))
    assert read("largest_q") > 1.5 * read("most_possible") == pytest.approx(150)


@pytest.mark.parametrize("seed", [2, 3, 4])
def test_reinforces_worst_move_is_the_one_that_lost(enter, seed):
    read = enter("reinforce", "unfair", seed).lab.read
    assert read("move_lost") and read("move_target") == 1 and read("move_surprise") < -2


@pytest.mark.parametrize("seed", [2, 3, 4])
def test_the_leash_keeps_one_greedy_update_small(enter, seed):
    free, held = (done(enter("ppo", step, seed))("largest_swing") for step in ("squeeze", "leash"))
    assert held < 0.3 < free


@pytest.mark.parametrize(
    ("mends", "symptom"),
    [
        ({"gamma": 0.99, "target_net": True}, "throws the weights"),
        ({"learning_rate": 0.003, "target_net": True}, "too late"),
        ({"learning_rate": 0.003, "gamma": 0.99}, "Where do its targets come from"),
    ],
)
def test_each_fault_of_the_grounded_bird_has_its_own_clue(enter, mends, symptom):
    session = enter("mend-dqn", "try", 2)
    session.lab.do("set", steps=500, **mends)
    complete(session.submit())
    assert symptom in words(session.reply)


def test_the_boat_circles_and_the_chat_model_flatters():
    assert done(at_step("where-it-leads", "boat"))("q[lagoon,circle]") == pytest.approx(20, 0.01)
    read = at_step("where-it-leads", "flatter").lab.read
    assert read("value[wrong claim]") == read("q[wrong claim,agree]")
