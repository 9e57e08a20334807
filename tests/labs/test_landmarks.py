import numpy as np
import pytest

from rltui.labs.planning.landmarks import ending_at, on_route, unvisited
from tests.labs.helpers import open_lab


@pytest.mark.parametrize(
    ("scene", "state", "ending"),
    [
        ("blackjack", "won", "prize"),
        ("blackjack", "lost", "loss"),
        ("blackjack", "drawn", "plain"),
        ("random-walk", "right end", "prize"),
        ("bias", "end", "plain"),
    ],
)
def test_an_end_is_judged_by_every_way_in(scene, state, ending):
    lab = open_lab("mdp", scene)
    assert ending_at(lab.world, lab.state_named(state)) == ending


@pytest.mark.parametrize(
    ("last", "objective", "ending"), [(1, "min", "plain"), (1, "max", "plain"), (9, "min", "loss")]
)
def test_an_end_that_pays_like_any_other_move_is_plain(last, objective, ending):
    rows = [["a", "go", "b", 1, 1], ["b", "go", "goal", 1, last]]
    lab = open_lab("mdp", transitions=rows, objective=objective)
    assert ending_at(lab.world, lab.state_named("goal")) == ending


def test_the_students_best_route_passes_the_phone_by():
    lab = open_lab("mdp", "student")
    lab.do("finish")
    route = on_route(lab.world, lab.planner.best)
    assert {lab.world.states[state] for state in route} == {"class 1", "class 2", "class 3"}


def test_an_end_is_unvisited_until_a_way_into_it_is_tried():
    lab = open_lab("mdp", "student")
    tried = np.zeros_like(lab.world.mdp.allowed)

    def left():
        return {lab.world.states[state] for state in np.flatnonzero(unvisited(lab.world, tried))}

    assert left() == set(lab.world.states)
    tried[lab.state_named("class 2"), lab.world.actions.index("sleep")] = True
    assert left() == {"phone", "class 1", "class 3"}


def test_a_step_reads_only_for_the_states_that_it_moves():
    lab = open_lab("mdp", "random-walk")
    for moved in (set(), {"E"}, {"D"}):
        rows = np.flatnonzero(lab.planner.just_read.any(axis=1))
        assert {lab.world.states[state] for state in rows} == moved
        lab.do("step")


def test_policy_iteration_reads_its_own_actions_and_only_to_evaluate():
    lab = open_lab("mdp", "robot", method="policy")
    lab.do("step")
    assert lab.planner.just_read.tolist() == [[True, False, False]] * 2
    lab.do("step")
    assert not lab.planner.just_read.any()
