from contextlib import closing

import numpy as np
import pytest

from rltui.common.work import complete
from rltui.labs.ads.game import UNITS_SHOWN
from rltui.labs.ads.worlds import yardsticks
from rltui.labs.trainer.link import TrainerError
from tests.labs.helpers import answer, open_lab


def test_the_recipes_on_a_seed_that_was_not_tuned_on():
    classic, tuned = (answer("ads", scene, seed=2027, runs=32) for scene in ("classic", "tuned"))
    assert classic["regret"] == pytest.approx(9000, abs=1300)
    assert classic["best_possible"] == pytest.approx(100 / 11, abs=0.15)
    assert classic["best_possible"] - classic["final_reward"] == pytest.approx(0.8, abs=0.2)
    assert classic["dead_outputs"] == pytest.approx(27, abs=8)
    assert tuned["regret"] < 0.2 * classic["regret"]
    assert tuned["dead_outputs"] == 0


def test_pace_pauses_and_other_work_change_no_result():
    with closing(open_lab("ads", seed=3, steps=400)) as lab:
        lab.do("step", times=7)
        lab.do("show", mode="microscope")
        lab.do("step", times=11)
        lab.do("compare", only="classic")
        lab.do("show", mode="train")
        cancelled = lab.start("finish")
        next(cancelled)
        cancelled.close()
        lab.do("finish")
        assert lab.regret() == answer("ads", seed=3, steps=400)["regret"]


def test_a_dead_trainer_is_reported_and_a_restart_mends_it():
    with closing(open_lab("ads", steps=50)) as lab:
        lab.do("step")
        lab.trainer.child.process.kill()
        with pytest.raises(TrainerError, match="stopped"):
            lab.do("step")
        lab.do("restart")
        lab.do("finish")
        assert lab.steps_done() == 50


def test_a_torch_that_cannot_load_is_explained(tmp_path, monkeypatch):
    (tmp_path / "torch.py").write_text("raise ImportError('no such library')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(TrainerError, match=r"torch could not run.*no such library"):
        answer("ads")


def test_a_huge_learning_rate_blows_up_but_gives_finite_figures():
    result = answer("ads", learning_rate=1e6, steps=200)
    assert result["blown_up"] == 1
    assert 0 < result["regret"] < 2000


def test_by_hand_needs_no_trainer():
    lab = open_lab("ads", sites=1, ads=2)
    lab.do("advertise", ad=2, times=400)
    assert lab.hand_average() == pytest.approx(lab.truth[0, 1], abs=0.25)
    assert lab.trainer.child is None


@pytest.mark.parametrize("runs", [1, 4])
def test_the_reports_curves_agree_with_its_figures(runs):
    with closing(open_lab("ads", seed=3, steps=200, runs=runs)) as lab:
        report = complete(lab.report()).with_curves().json
        (clicks,), (loss,) = report["curves"]["reward"], report["curves"]["loss"]
        assert clicks["x"] == loss["x"] == list(range(2, 201, 2))
        assert sum(clicks["y"][-10:]) / 10 == pytest.approx(report["final_reward"])
        assert (clicks["se"][0] is None) == (loss["se"][0] is None) == (runs == 1)
        if runs == 1:
            assert sum(loss["y"]) / 100 == pytest.approx(lab.training.losses.mean())


def test_the_microscope_gives_the_roll_and_the_temperature_that_were_used():
    with closing(open_lab("ads", seed=3, cooling=10)) as lab:
        lab.do("step", times=10)
        lab.do("show", mode="microscope")
        lab.do("step")
        visit, found = lab.training.last, lab.mode.found
        assert found("tau") == pytest.approx(1.12 / 2)
        roll = found("roll", "draw")
        assert sum(visit.chances[: visit.ad]) < roll < sum(visit.chances[: visit.ad + 1])
        assert found("loss") == pytest.approx(lab.last_loss(), rel=1e-5)


@pytest.mark.parametrize("scene", ["classic", "tuned"])
def test_the_weights_sent_for_the_picture_are_those_that_made_the_predictions(scene):
    with closing(open_lab("ads", scene, hidden=UNITS_SHOWN, output_relu=False)) as lab:
        lab.do("step", times=30)
        earlier = lab.training.nudge.after
        lab.do("step")
        (before, after), visit = lab.training.nudge, lab.training.last
        assert np.array_equal(before.into_ads, earlier.into_ads)
        # What the weights leave unexplained is the outputs' biases, which one step barely moves.
        biases = visit.predicted - before.hidden @ before.into_ads
        later = lab.training.beliefs[0, visit.shop] - after.hidden @ after.into_ads
        assert biases == pytest.approx(later, abs=1e-4 if scene == "tuned" else 0.02)
        assert biases == pytest.approx([lab.settings.hope] * 10, abs=0.6)


def test_only_a_sample_of_the_net_on_show_is_sent():
    with closing(open_lab("ads", steps=5, hidden=1000)) as lab:
        lab.do("step")
        assert lab.training.nudge.before.into_hidden.shape == (10, UNITS_SHOWN)
        lab.do("compare", only="tuned")
        assert lab.mode.scores["tuned"].nudge is None
        complete(lab.report())
        assert lab.training.nudge is None


def test_yardsticks_are_averaged_over_worlds():
    worlds = np.array([[[8.0, 0], [2, 6]], [[1, 3], [1, 3]]])
    assert yardsticks(worlds[0]) == (4, 5, 7)
    assert yardsticks(worlds) == (3, 4, 5)
