from contextlib import closing

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.labs.ads.game import UNITS_SHOWN
from rltui.labs.ads.table import BoxTable, ShopTable
from rltui.labs.ads.worlds import Worlds, new_worlds, yardsticks
from rltui.labs.trainer.link import TrainerError, end_spare
from tests.labs.helpers import answer, open_lab


def test_the_recipes_on_a_seed_that_was_not_tuned_on():
    classic, tuned = (answer("ads", scene, seed=2027, runs=32) for scene in ("classic", "tuned"))
    assert classic["regret"] == pytest.approx(9000, abs=1300)
    assert classic["best_possible"] == pytest.approx(100 / 11, abs=0.15)
    assert classic["best_possible"] - classic["final_reward"] == pytest.approx(0.8, abs=0.2)
    assert classic["dead_outputs"] == pytest.approx(27, abs=8)
    assert tuned["regret"] < 0.2 * classic["regret"]
    assert tuned["dead_outputs"] == 0


@pytest.mark.parametrize("scene", ["tuned", "features"])
def test_pace_pauses_and_other_work_change_no_result(scene):
    with closing(open_lab("ads", scene, seed=3, steps=400)) as lab:
        lab.do("step", times=7)
        lab.do("show", mode="microscope")
        lab.do("step", times=11)
        lab.do("compare", only="classic")
        lab.do("show", mode="train")
        cancelled = lab.start("finish")
        next(cancelled)
        cancelled.close()
        lab.do("finish")
        paused = lab.regret(), lab.rival_regret("table"), lab.rival_regret("boxes")
        lab.do("restart")
        lab.do("finish")
        assert paused == (lab.regret(), lab.rival_regret("table"), lab.rival_regret("boxes"))
        assert paused[0] == complete(lab.report()).json["regret"]


def test_with_features_the_net_has_under_half_the_regret_of_the_better_table():
    result = answer("ads", "features", seed=2027, runs=4)
    assert result["table_regret"] == result["box_table_regret"] < result["shop_table_regret"]
    assert result["table_regret"] == pytest.approx(13_000, rel=0.1)
    assert result["regret"] < 0.5 * result["table_regret"]


def test_similar_shops_have_similar_clicks_and_the_first_world_is_the_same_among_many():
    one, many = (new_worlds(runs, 500, 10, 2, np.random.default_rng(0)) for runs in (1, 3))
    assert np.array_equal(one.truth[0], many.truth[0])
    apart, unlike = (np.linalg.norm(each[0, 1:] - each[0, :-1], axis=1) for each in one)
    assert np.corrcoef(apart, unlike)[0, 1] > 0.8


def test_a_table_keeps_each_rows_averages_and_boxes_pool_shops_of_like_signs():
    features = np.array([[[0.1, -0.9], [0.8, -0.2], [-0.5, 0.5]]])
    worlds = Worlds(features, np.array([[[10.0, 0], [10, 0], [0, 10]]]))
    table, boxes = (kind(worlds, 60, np.random.default_rng(0)) for kind in (ShopTable, BoxTable))
    for each in (table, boxes):
        each.follow(np.array([[0], [2]] * 30))
    assert np.isnan(table.averages()[1]).all() and table.averages()[0, 0] == 10
    assert boxes.regret[0] == 10  # it tries the first ad once in the third shop's box
    boxes = BoxTable(worlds, 60, np.random.default_rng(0))
    boxes.follow(np.array([[0], [1]] * 30))
    assert boxes.shown[0].sum(axis=1).tolist() == [0, 60, 0]


def test_stranger_goes_round_the_shops_that_have_sent_nobody():
    with closing(open_lab("ads", "features", sites=12)) as lab:
        lab.do("step", times=8)
        met = set()
        for _ in range(12):
            lab.do("stranger")
            assert lab.inspected_visits() == 0
            met.add(lab.inspected())
        assert len(met) == lab.strangers() >= 4


def test_a_one_hot_net_too_large_for_its_shops_is_refused():
    with pytest.raises(InputError, match="hidden × sites"):
        open_lab("ads", "features", one_hot=True, hidden=1000)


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
    end_spare()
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


@pytest.mark.parametrize("scene", ["classic", "tuned", "features"])
def test_the_weights_sent_for_the_picture_are_those_that_made_the_predictions(scene):
    with closing(open_lab("ads", scene, hidden=UNITS_SHOWN, output_relu=False)) as lab:
        lab.do("step", times=30)
        earlier = lab.training.nudge.after
        lab.do("step")
        (before, after), visit = lab.training.nudge, lab.training.last
        assert np.array_equal(before.into_ads, earlier.into_ads)
        for net, predicted in (
            (before, visit.predicted),
            (after, lab.training.beliefs[0, visit.shop]),
        ):
            assert net.sums == pytest.approx(net.inputs @ net.into_hidden + net.biases, abs=1e-5)
            assert net.hidden @ net.into_ads + net.ad_biases == pytest.approx(predicted, abs=1e-4)
            assert net.outputs == pytest.approx(predicted, abs=1e-4)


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
