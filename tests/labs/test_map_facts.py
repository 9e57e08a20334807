"""What the map labs work out for their pictures: flows, routes, steps and fog."""

import pytest

from rltui.labs.grid.flows import flows_of
from tests.labs.helpers import open_lab


def flows(lab, one_state=False):
    return [tuple(map(lab.layout.square, pair)) for pair in flows_of(lab.planner, one_state).pairs]


def named(lab, states):
    return [lab.layout.square(state) for state in states]


def test_news_flows_one_square_a_sweep():
    lab = open_lab("grid", map="+1 . . S")
    for expected in ([], [((1, 1), (2, 1))], [((2, 1), (3, 1))], [((3, 1), (4, 1))], []):
        lab.do("step")
        assert flows(lab) == expected


def test_in_place_it_flows_all_the_way_at_once():
    lab = open_lab("grid", map="+1 . . S", in_place=True)
    lab.do("step")
    assert flows(lab) == [((1, 1), (2, 1)), ((2, 1), (3, 1)), ((3, 1), (4, 1))]


def test_one_squares_update_has_only_its_own_flow():
    lab = open_lab("grid", map=". +1 S")
    lab.do("step")
    for expected in ([((2, 1), (1, 1))], [], [((2, 1), (3, 1))]):
        lab.do("square")
        assert flows(lab, one_state=True) == expected


@pytest.mark.parametrize(("method", "sources"), [("value", {3}), ("random", {1, 3})])
def test_bad_news_reaches_only_a_random_walker(method, sources):
    lab = open_lab("grid", map="-1 S +1", method=method)
    lab.do("step", times=2)
    assert {source[0] for source, _ in flows(lab)} == sources


def test_a_route_needs_decided_arrows_all_the_way():
    lab = open_lab("grid", map="S . . +1")
    lab.do("step", times=2)
    assert lab.planned_route() == []
    lab.do("step")
    assert named(lab, lab.planned_route()) == [(1, 1), (2, 1), (3, 1), (4, 1)]
    lab.do("set", method="random")
    assert lab.planned_route() == lab.solved_route() == []


def test_a_fall_is_told_and_ends_the_trail():
    lab = open_lab("grid", map="S . ! +1")
    lab.do("move", to="right")
    assert named(lab, lab.walk.trail) == [(1, 1), (2, 1)] and not lab.walk.last_step.fell
    lab.do("move", to="right")
    assert named(lab, lab.walk.trail) == [(1, 1)]
    assert lab.walk.last_step.fell and lab.layout.square(lab.walk.last_step.entered) == (3, 1)


def test_a_learners_route_is_one_that_it_has_tried():
    lab = open_lab("qlearn", map="+1\n.\nS", step_reward=0)
    assert lab.learned_route() == [] and named(lab, lab.unexplored.nonzero()[0]) == [(1, 2)]
    lab.do("move", to="up", times=4)
    assert named(lab, lab.learned_route()) == [(1, 1), (1, 2), (1, 3)]
    assert not lab.unexplored.any()
