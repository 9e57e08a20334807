"""Sweeps against a plain reference, and the microscope against what the sweeps then do."""

import random

import pytest

from tests.labs.helpers import open_lab

ODD_MAP = "A+3 . ^ +1\n. # ^^ !-5\nS ~0.5 A' -1"


def random_table(rng, states=6):
    rows = []
    for state in range(states - 1):
        for action in rng.sample("abc", rng.randint(1, 3)):
            for chance in rng.choice([[1], [0.5, 0.5], [0.1, 0.2, 0.7]]):
                rows.append(
                    [f"s{state}", action, f"s{rng.randrange(states)}", chance, rng.randint(-3, 3)]
                )
    return rows


def random_way(rng):
    return {
        "objective": rng.choice(["max", "min"]),
        "method": rng.choice(["value", "value", "random"]),
        "in_place": rng.random() < 0.5,
    }


def swept(rows, values, objective, method, in_place):
    new = dict(values)
    for state in values:
        known, q = new if in_place else values, {}
        for source, action, to, chance, reward in rows:
            if source == state:
                q[action] = q.get(action, 0) + chance * (reward + 0.9 * known[to])
        if q:
            best = max(q.values()) if objective == "max" else min(q.values())
            new[state] = sum(q.values()) / len(q) if method == "random" else best
    return new


@pytest.mark.parametrize("seed", range(24))
def test_each_sweep_matches_the_reference_forward_and_back(seed):
    rng = random.Random(seed)
    rows, way = random_table(rng), random_way(rng)
    lab = open_lab("mdp", transitions=rows, **way)
    history = [dict.fromkeys(lab.world.states, 0.0)]
    while len(history) < 8 and not lab.settled():
        history.append(swept(rows, history[-1], **way))
        lab.do("step") if len(history) % 2 else lab.do("update", times=len(lab.planner.turns))
        assert {state: lab.value(state) for state in history[0]} == pytest.approx(history[-1])
    for expected in history[-2::-1]:
        lab.do("back")
        assert {state: lab.value(state) for state in expected} == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(24))
def test_the_microscope_foretells_every_update(seed):
    rng = random.Random(seed)
    if seed % 2:
        lab, one = open_lab("mdp", transitions=random_table(rng), **random_way(rng)), "update"
    else:
        floor = {"slip": rng.choice([0, 0.2, 1]), "reward_on": rng.choice(["state", "entry"])}
        lab = open_lab("grid", map=ODD_MAP, bump_reward=-1, **floor, **random_way(rng))
        one = "square"
    for _ in range(40):
        state = lab.planner.upcoming
        update = lab.microscope(state)
        for action in update.actions:
            assert update.outcomes(action).adds.sum() == pytest.approx(update.q[action])
        if (reward := update.shared_reward) is not None:
            assert reward + update.gamma * update.ahead == pytest.approx(update.value)
        lab.do(one)
        assert lab.value_of(state) == pytest.approx(update.value, abs=2e-6)


def test_the_usual_slips():
    lab = open_lab("mdp")
    lab.do("step")
    ahead = 0.7 * 3 + 0.3 * 1
    assert lab.read("without_gamma[high]") == pytest.approx(3 + ahead)
    assert lab.read("without_reward[high]") == pytest.approx(0.9 * ahead)


def test_sweeping_in_place_carries_news_along_the_order_at_once():
    lab = open_lab("grid", map="+1 . . S", in_place=True)
    lab.do("step")
    assert lab.value(4, 1) == pytest.approx(0.6206)


@pytest.mark.parametrize("seed", range(40))
def test_policy_iteration_ends_on_the_value_on_the_board(seed):
    rng = random.Random(seed)
    way = {"method": "policy", "objective": rng.choice(["max", "min"])}
    way["gamma"] = rng.choice([0, 0.9, 0.9, 1])
    if seed % 2:
        lab = open_lab("mdp", transitions=random_table(rng), **way)
    else:
        lab = open_lab("grid", map=ODD_MAP, slip=rng.choice([0, 0.2]), **way)
    planner, beaten = lab.planner, set()
    while not planner.at_end:
        lab.do("step")
        updates = [lab.microscope(s) for s in planner.turns if not planner.valueless[s]]
        for update in updates:
            assert planner.arrows[update.state, update.leading]
            if not update.awaits_evaluation:
                assert update.value == pytest.approx(lab.value_of(update.state), abs=1e-6)
        assert {each.state for each in updates if each.awaits_evaluation} == beaten
        beaten = {each.state for each in updates if each.better is not None}
    assert not beaten
