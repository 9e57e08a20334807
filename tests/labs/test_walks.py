import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.labs.planning import walks
from rltui.numerics.jobs.compiler import compiled
from rltui.numerics.jobs.objects import snapshot
from rltui.rl.walkers import PolicyFollower, RandomChooser
from tests.labs.helpers import open_lab


def test_a_walk_by_hand():
    lab = open_lab("mdp", "student", gamma=0.5)
    for action in ("study", "study", "study"):
        lab.do("move", action=action)
    assert (lab.walker(), lab.walk_over(), lab.moves()) == ("asleep", True, 3)
    assert (lab.walk_total(), lab.walk_return()) == (-2 - 2 + 10, -2 - 1 + 2.5)
    lab.do("move", action="pub")
    assert (lab.walker(), lab.moves()) == ("class 1", 0)
    with pytest.raises(InputError, match="doesn't allow “pub”"):
        lab.do("move", action="pub")


def test_a_walk_ends_with_its_episode_though_the_next_state_could_go_on():
    lab = open_lab("mdp", "taxi")
    lab.do("show", mode="walk")
    lab.do("finish")
    last = lab.walk.strides[-1]
    assert (lab.walk_over(), lab.world.actions[last.action], last.reward) == (True, "5", 20)


def test_a_walk_that_begins_at_its_end():
    lab = open_lab("mdp", "student", start="asleep")
    lab.do("walks")
    assert (lab.walk_over(), lab.walks_average(), lab.walks_ending("asleep")) == (True, 0, 1)


def test_a_map_that_seeks_the_least_keeps_its_signs_in_the_ledger():
    lab = open_lab("grid", map="S -1", objective="min")
    lab.do("move", to="right")
    assert [stride.reward for stride in lab.walk.strides] == [-0.04, -1]
    assert lab.walk_return() == pytest.approx(lab.start_value())


@pytest.mark.parametrize(
    ("name", "scene", "settings"),
    [
        ("mdp", "robot", {"gamma": 0.3}),
        ("mdp", "student", {"method": "random"}),
        ("mdp", "blackjack", {}),
        ("mdp", "bias", {"objective": "min"}),
        ("grid", "jumps", {"gamma": 0.3, "slip": 0.2}),
    ],
)
def test_a_thousand_walks_average_the_value(name, scene, settings):
    lab = open_lab(name, scene, **settings)
    lab.do("walks")
    assert not lab.crowd.cut_short
    assert lab.walks_average() == pytest.approx(
        lab.start_value(), abs=3.5 * lab.crowd.returns.error
    )


def test_where_the_walks_end():
    lab = open_lab("mdp", "gambler")
    lab.do("walks")
    assert lab.walks_ending("100") == pytest.approx(lab.walks_average())
    assert lab.walks_ending("100") + lab.walks_ending("0") == pytest.approx(1)


def test_walks_that_never_end_are_owned_up_to(monkeypatch):
    monkeypatch.setattr(walks, "LONGEST_WALK", 5)
    lab = open_lab("grid", map="S . -1", gamma=1, step_reward=0)
    lab.do("walks")
    assert (lab.crowd.cut_short, lab.walks_average(), lab.walks_ending(3, 1)) == (True, 0, 0)


@pytest.mark.parametrize("at_random", [False, True])
def test_compiled_walks_are_the_plain_ones(at_random):
    mdp = open_lab("mdp", "student").world.played

    def job():
        luck, whims = np.random.default_rng(1), np.random.default_rng(2)
        walker = RandomChooser(mdp.allowed, whims)
        return walks.Walks(
            mdp, walker if at_random else PolicyFollower(mdp.allowed.argmax(axis=1)), 20, luck
        )

    plain, fast = job(), job()
    while not plain.done:
        plain.advance(7)
    compiled(fast)(fast, 10**9)
    np.testing.assert_equal(snapshot(fast), snapshot(plain))
