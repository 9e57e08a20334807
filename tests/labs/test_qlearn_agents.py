"""The control agents, against updates worked by hand, one another, and the exact values."""

import numpy as np
import pytest

from rltui.labs.qlearn.learners import LEARNERS
from rltui.rl.agents.tabular import Dials
from tests.labs.helpers import answer, open_lab
from tests.labs.test_qlearn import table
from tests.labs.test_qlearn_worlds import SHOP

OWN_POLICY = ["sarsa", "expected-sarsa", "monte-carlo", "n-step-sarsa"]
LINE = [(0, 0, 1.0, 1, False), (1, 0, 2.0, 2, False), (2, 0, 4.0, 3, False), (3, 0, 8.0, 4, True)]


def agent_of(learner, actions=1, seed=0, **dials):
    dials = Dials(**{"alpha": 0.5, "epsilon": 0.0, "gamma": 0.5} | dials)
    allowed = np.ones((5, actions), dtype=bool)
    return LEARNERS[learner].kind()(allowed, dials, np.random.default_rng(seed))


def after(agent, moves, ended=False):
    for move in moves:
        agent.learn(*move)
    if ended:
        agent.end_episode()
    return agent.q[:4, 0].tolist()


def learned(scene, seed=0, **settings):
    lab = open_lab("qlearn", scene, seed, **settings)
    lab.do("finish")
    return lab


def test_expected_sarsa_averages_over_the_allowed_actions_alone():
    agent = agent_of("expected-sarsa", 4, epsilon=0.3)
    agent.q[1] = [10, -np.inf, 4, -20]
    assert after(agent, LINE[:1])[0] == pytest.approx(0.5 * (1 + 0.5 * (0.7 * 10 + 0.3 * -2)))


def test_one_of_double_qs_tables_picks_and_the_other_values():
    pickers = set()
    for seed in range(8):
        agent = agent_of("double-q", 2, seed)
        agent.tables[:, 1] = [[6, 2], [4, 8]]
        shown = after(agent, LINE[:1])[0]
        tables = [[0.5 * (1 + 0.5 * 4), 0], [0, 0.5 * (1 + 0.5 * 2)]][agent.picker]
        assert (agent.tables[:, 0, 0].tolist(), shown) == (tables, sum(tables) / 2)
        pickers.add(agent.picker)
    assert pickers == {0, 1}


def test_each_of_double_qs_tables_is_the_plain_average_of_its_own_targets():
    agent, seen = agent_of("double-q", average=True), ([], [])
    for reward in range(1, 12):
        agent.learn(0, 0, reward, 1, True)
        seen[agent.picker].append(reward)
    assert agent.tables[:, 0, 0] == pytest.approx([np.mean(each) for each in seen])


def test_monte_carlo_waits_for_the_end_and_then_uses_all_that_followed():
    agent = agent_of("monte-carlo")
    assert after(agent, LINE) == [0, 0, 0, 0]
    assert after(agent, [], ended=True) == [0.5 * 4, 0.5 * 6, 0.5 * 8, 0.5 * 8]


def test_monte_carlo_averages_every_visit():
    twice = [(0, 0, 2.0, 0, False), (0, 0, 4.0, 1, True)]
    assert after(agent_of("monte-carlo", average=True, gamma=1), twice, ended=True)[0] == 5


def test_n_step_sarsa_waits_for_n_rewards_and_makes_do_at_the_end():
    agent = agent_of("n-step-sarsa", n=2, alpha=1)
    agent.q[2:4] = 16
    assert after(agent, LINE[:1]) == [0, 0, 16, 16]
    assert after(agent, LINE[1:2]) == [1 + 0.5 * 2 + 0.25 * 16, 0, 16, 16]
    assert after(agent, LINE[2:], ended=True) == [6, 2 + 0.5 * 4 + 0.25 * 16, 4 + 0.5 * 8, 8]


def test_dyna_carries_one_reward_back_along_moves_made_only_once():
    assert after(agent_of("dyna-q", planning=200, alpha=1), LINE) == [4, 6, 8, 8]
    assert after(agent_of("dyna-q", planning=0, alpha=1), LINE) == [1, 2, 4, 8]


def test_dyna_remembers_only_the_last_outcome():
    tosses = [(0, 0, reward, 1, True) for reward in (1.0, 1.0, 1.0, -1.0)]
    assert after(agent_of("dyna-q", planning=60), tosses)[0] == pytest.approx(-1)


@pytest.mark.parametrize("scene", ["textbook", "robot", "bias"])
@pytest.mark.parametrize(
    ("learner", "dial", "twin"),
    [("n-step-sarsa", {"n": 1}, "sarsa"), ("dyna-q", {"planning": 0}, "q-learning")],
)
def test_at_the_end_of_its_dial_a_learner_is_an_older_one(scene, learner, dial, twin):
    settings = {"episodes": 40, "most_moves": 15, **dial}
    one, other = (learned(scene, learner=name, **settings) for name in (learner, twin))
    np.testing.assert_array_equal(one.pupil.agent.q, other.pupil.agent.q)


@pytest.mark.parametrize("objective", ["max", "min"])
@pytest.mark.parametrize("scene", ["robot", "student"])
@pytest.mark.parametrize("learner", [*OWN_POLICY, "q-learning", "double-q"])
def test_walking_at_random_each_learns_the_values_that_it_should(learner, scene, objective):
    """The robot's world has no end, and both have actions that some states don't allow."""
    world = {"objective": objective, "gamma": 0.8}
    learning = {"epsilon": 1, "shrink_alpha": True, "random_starts": True, "most_moves": 8}
    lab = learned(scene, learner=learner, episodes=20_000, **learning, **world)
    planner = open_lab("mdp", scene, method="random" if learner in OWN_POLICY else "value", **world)
    planner.do("finish")
    allowed = lab.world.mdp.allowed
    assert lab.beliefs.q[allowed] == pytest.approx(planner.planner.q_values[allowed], abs=0.15)
    assert (lab.tried == allowed).all()


@pytest.mark.parametrize("objective", ["max", "min"])
@pytest.mark.parametrize("scene", ["classic", "jumps"])
def test_where_nothing_is_left_to_chance_dyna_plans_its_way_to_the_true_values(scene, objective):
    learning = {"epsilon": 1, "alpha": 1, "planning": 100, "episodes": 40, "random_starts": True}
    found = answer("qlearn", scene, learner="dyna-q", objective=objective, **learning)
    truth = answer("grid", scene, objective=objective)
    assert table(found) == pytest.approx(table(truth), abs=1e-3, nan_ok=True)


@pytest.mark.parametrize("learner", LEARNERS)
def test_each_finds_the_best_policy(learner):
    rows = [*SHOP[:3], ["shop", "leave", "gone", 1, -5]]
    for objective, best in [("max", "buy"), ("min", "leave")]:
        settings = {"transitions": rows, "objective": objective, "alpha": 0.1}
        assert answer("qlearn", learner=learner, **settings)["policy"]["shop"] == best


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_steered_learner_learns_from_the_moves_that_were_made(learner):
    lab = open_lab("qlearn", map="S . +1", learner=learner, step_reward=0, epsilon=0)
    lab.do("move", to="right", times=40)
    assert lab.tried.sum() == 2 and lab.episodes_done() == 20
    assert [lab.q(x, 1, "right") for x in (1, 2)] == pytest.approx([0.81, 0.9], abs=0.1)


@pytest.mark.parametrize(("n", "waiting"), [(2, 1), (8, 4)])
def test_turning_n_in_mid_episode_loses_no_step(n, waiting):
    settings = {"map": "S . . . . +1", "gamma": 1, "step_reward": -1, "alpha": 1}
    lab = open_lab("qlearn", learner="n-step-sarsa", n=4, **settings)
    lab.do("move", to="right", times=3)
    lab.do("set", n=n)
    lab.do("move", to="right")
    assert len(lab.pupil.agent.waiting) == waiting
    lab.do("move", to="right")
    assert lab.pupil.agent.updates.sum() == 5 and not lab.pupil.agent.waiting
    assert lab.q(1, 1, "right") == -4
