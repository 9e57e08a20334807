"""What the ad net's lessons say is so, in many worlds besides their own."""

from contextlib import closing

import numpy as np
import pytest

from rltui.common.work import complete
from rltui.labs.ads.settings import CLASSIC
from tests.course.bundled import at_step
from tests.labs.helpers import open_lab

WORLDS = 16
NO_RELU = CLASSIC._replace(output_relu=False)
HOPEFUL = NO_RELU._replace(hope=8)
SEPARATE = HOPEFUL._replace(separate_shops=True)


@pytest.fixture(scope="module")
def lab():
    with closing(open_lab("ads", seed=2027)) as lab:
        yield lab


def trained(lab, recipe, steps):
    """The nets, and how often each showed each ad in each shop."""
    nets = lab.new_training(recipe, WORLDS)
    shown, absorb = np.zeros(nets.truth.shape), nets.absorb

    def count(reply):
        np.add.at(shown, (nets.runs, reply.visits.shop, reply.visits.ad), 1)
        absorb(reply)

    nets.absorb = count
    complete(lab.train(nets, steps))
    return nets, shown


def test_hope_drains_away_unless_the_shops_are_separate(lab):
    untried = []
    for recipe, least, most in ((HOPEFUL, 0, 4), (SEPARATE, 5.5, 8)):
        nets, shown = trained(lab, recipe, 500)
        assert least < nets.beliefs[shown == 0].mean() < most
        untried.append((shown == 0).sum(axis=(1, 2)))
    before, after = untried
    assert (after < before).mean() > 0.9 and 3 * after.sum() < before.sum()


def test_the_last_run_keeps_its_figures_when_a_setting_changes():
    with closing(open_lab("ads", "classic", steps=100)) as lab:
        lab.do("finish")
        assert lab.last_run("regret") is None
        names = ("regret", "best_ads_found", "dead_outputs", "never_shown")
        before = [getattr(lab, name)() for name in names]
        lab.do("set", output_relu=False)
        assert [lab.last_run(name) for name in names] == before


def test_each_mend_does_what_it_is_credited_with(lab):
    cooled = SEPARATE._replace(cooling=300)
    (classic, _), (no_relu, unhopeful), (separate, tried), (tuned, _), (hasty, _) = (
        trained(lab, recipe, 3000)
        for recipe in (CLASSIC, NO_RELU, SEPARATE, cooled, NO_RELU._replace(cooling=300))
    )
    assert classic.dead_outputs() > 20 and no_relu.dead_outputs() == 0
    assert (unhopeful == 0).sum() > 5 * WORLDS and (tried == 0).sum() <= 1
    assert separate.best_ads_found() > classic.best_ads_found() + 1
    assert separate.regret.mean() > 0.7 * classic.regret.mean()
    assert (tuned.regret < 0.6 * separate.regret).all()
    assert hasty.regret.mean() > 2 * tuned.regret.mean()
    assert hasty.best_ads_found() < 6 < tuned.best_ads_found()


def test_a_fixed_tau_is_most_of_the_classic_nets_shortfall(lab):
    nets, _ = trained(lab, CLASSIC, 3000)
    before = nets.regret
    complete(lab.train(nets, 2000))
    weights = np.exp(nets.truth / CLASSIC.tau)
    lost = nets.best - (weights * nets.truth).sum(axis=2) / weights.sum(axis=2)
    assert np.median(lost.mean(axis=1) / ((nets.regret - before) / 2000)) > 0.6
    assert lab.tau_cost() == pytest.approx(lost[0].mean())


def test_the_second_hidden_unit_is_moved_by_momentum_alone():
    session = at_step("one-visitor", "again")
    with closing(session.lab) as lab:
        assert [lab.unit_value(unit) > 0 for unit in (1, 2, 3, 4)] == [True, True, True, False]
        assert (
            lab.training.beliefs[0, lab.training.last.shop] != lab.training.last.predicted
        ).all()
        complete(session.show_me())
        before, after = lab.training.nudge
        assert lab.unit_value(2) == 0 and abs(after.biases[1] - before.biases[1]) > 0.05
        assert lab.unit_value(4) == 0 and after.biases[3] == before.biases[3]


def test_only_features_let_the_net_guess_about_shops_that_it_has_never_met():
    with closing(open_lab("ads", "features", steps=1000)) as lab:
        for seed in range(3):
            for one_hot, least, most in ((True, 3.3, 5), (False, 7, 8.3)):
                lab.begin(lab.settings.changed({"one_hot": one_hot}), seed)
                lab.do("finish")
                assert lab.strangers() > 1000 / 3
                assert least < lab.stranger_clicks() < most
