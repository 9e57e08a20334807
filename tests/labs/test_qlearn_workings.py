"""What the learn screen is told of an update is what the agent really did."""

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.labs.qlearn.casino import trips_chart
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.qlearn.workings import Average, Dreams, NextMove, Trail, TwoTables
from tests.labs.helpers import open_lab

WORLDS = {
    "slippery": ("classic", {"slip": 0.3, "most_moves": 9}),
    "paid on entry": ("book-cliff", {"most_moves": 7, "shrink_alpha": True}),
    "costs": ("student", {"objective": "min", "gamma": 0.9, "most_moves": 6}),
    "many actions": ("bias", {"average": True}),
}


def do(lab, action, times=1, **arguments):
    for _ in range(times):
        complete(lab.start(action, **arguments))


def moves(learner, world, count=60):
    """Each move, with the agent's tables as they were before it."""
    scene, settings = WORLDS[world]
    lab = open_lab("qlearn", scene, 3, learner=learner, epsilon=0.4, n=3, **settings)
    for _ in range(count):
        before = lab.world.shown(lab.tables)
        do(lab, "step")
        last = lab.arithmetic()
        yield lab, before, last, lab.workings(last)


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("learner", LEARNERS)
def test_the_updates_that_are_told_turn_the_old_tables_into_the_new(learner, world):
    told = 0
    for lab, tables, last, workings in moves(learner, world):
        table = tables[workings.picker if isinstance(workings, TwoTables) else 0]
        for state, action, old, target, alpha, new in last.updates:
            assert old == table[state, action]
            assert new == pytest.approx(old + alpha * (target - old))
            table[state, action] = new
        assert (tables == lab.world.shown(lab.tables)).all()
        told += len(last.updates)
    assert told >= 50


def targets_by_hand(lab, tables, last, workings):
    """From the old tables and the workings alone. Dyna's imagined moves are left out."""
    world, gamma, following = lab.world, lab.settings.gamma, last.next_state
    if isinstance(workings, Trail):
        if workings.next_action is not None and not workings.backward:
            assert workings.ahead == pytest.approx(tables[0, following, workings.next_action])
        earned = [*workings.rewards, workings.ahead]
        steps = [workings.step_of(place) for place in range(len(last.updates))]
        assert [workings.states[step] for step in steps] == [each.state for each in last.updates]
        return [sum(gamma**k * r for k, r in enumerate(earned[step:])) for step in steps]
    rows, allowed = tables[:, following], world.mdp.allowed[following]
    best = min if world.seeks_least else max
    if world.played.terminated[last.outcome]:
        return [world.shown(world.played.reward[last.outcome])]
    match workings:
        case NextMove(action):
            ahead = rows[0, action]
        case Average(terms):
            ahead = sum(term.chance * term.q for term in terms)
            assert ahead == pytest.approx(
                0.4 * rows[0, allowed].mean() + 0.6 * best(rows[0, allowed])
            )
        case TwoTables(picker, picked, next_q):
            assert rows[picker, picked] == next_q[picked][picker] == best(rows[picker, allowed])
            ahead = next_q[picked][1 - picker]
            assert ahead == rows[1 - picker, picked]
        case _:
            ahead = best(rows[0, allowed])
    assert last.ahead == pytest.approx(ahead)
    return [last.reward + gamma * ahead]


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("learner", LEARNERS)
def test_the_workings_add_up_to_the_agents_targets(learner, world):
    for lab, tables, last, workings in moves(learner, world):
        real = last.updates[:1] if isinstance(workings, Dreams) else last.updates
        by_hand = targets_by_hand(lab, tables, last, workings)
        assert [update.target for update in real] == pytest.approx(by_hand)


@pytest.mark.parametrize("learner", LEARNERS)
def test_being_watched_changes_nothing(learner):
    watched, hurried = (open_lab("qlearn", seed=2, learner=learner, slip=0.2) for _ in "ab")
    do(watched, "episode", 5)
    hurried.pupil.catch_up(5)
    assert (watched.tables == hurried.tables).all()


def test_sarsa_then_makes_the_move_that_it_counted_on():
    counted_on = None
    for lab, _, last, workings in moves("sarsa", "slippery"):
        assert counted_on in (None, last.action)
        counted_on = workings.action if lab.pupil.env.length else None


def test_dyna_imagines_only_moves_that_it_has_made_as_they_last_went():
    made = {}
    for lab, _, last, dreams in moves("dyna-q", "slippery"):
        made[last.state, last.action] = last.next_state
        assert len(dreams.moves) == 5
        assert all(made[dream.update[:2]] == dream.next_state for dream in dreams.moves)
        assert (lab.remembered_moves(), lab.imagined_moves()) == (len(made), 5 * lab.moves())


def test_beliefs_part_of_the_way_through_a_move_lack_its_later_updates():
    lab = open_lab("qlearn", learner="monte-carlo")
    do(lab, "move", 2, to="up")
    do(lab, "move", 3, to="right")
    floor = ~lab.world.exits
    assert [np.count_nonzero(lab.beliefs_after(n).q[floor]) for n in range(6)] == [*range(6)]


def test_the_route_is_the_shortest_of_tied_ways_and_ignorance_is_no_route():
    lab = open_lab("qlearn", map="S . .\n. . +1", step_reward=0)
    lab.pupil.agent.updates[:] = 1
    assert lab.learned_route() == []
    do(lab, "step")
    lab.pupil.agent.q[:] = 0.5
    route = lab.learned_route()
    assert len(route) == 4 and route[0] == lab.layout.start and lab.world.exits[route[-1]]


def test_the_casino_is_known_by_its_shape():
    casino = open_lab("qlearn", "bias").casino
    assert [*casino.truths, casino.door] == pytest.approx([-0.1] * 11)
    assert open_lab("qlearn", "bias", random_starts=True).casino is None
    student = open_lab("qlearn", "student")
    assert student.casino is student.twin() is student.share_left() is None
    with pytest.raises(InputError, match="no casino"):
        do(student, "tour")


def test_the_share_of_trips_counts_only_those_that_are_over():
    lab = open_lab("qlearn", "bias")
    for name in ("left", "bet 3", "right", "right", "right", "left"):
        do(lab, "take", name=name)
    assert lab.share_left() == 0.25
    mine, twins = trips_chart(lab.pupil, "q-learning", lab.twin(), lab.casino).series
    assert mine.y == pytest.approx([1, 1 / 2, 1 / 3, 1 / 4]) and len(twins.y) == 4


def test_the_largest_estimate_is_rosy_and_the_second_opinion_is_fair():
    crowned, opinions = [], []
    for seed in range(60):
        lab = open_lab("qlearn", "bias", seed, learner="double-q", average=True)
        do(lab, "tour", 4)
        do(lab, "take", name="left")
        assert lab.arithmetic().updates[0].target == lab.second_opinion()
        crowned.append(lab.crowned_estimate())
        opinions.append(lab.second_opinion())
    assert np.mean(crowned) > 0.6 and np.mean(opinions) == pytest.approx(-0.1, abs=0.3)


def test_the_twin_is_the_other_learner_with_the_same_dice():
    single, double = (open_lab("qlearn", "bias", 6, learner=n) for n in ("q-learning", "double-q"))
    for lab in (single, double):
        do(lab, "episode", 50)
    assert single.twin_share_left() == double.share_left() < 0.5
    assert double.twin_share_left() == single.share_left() > 0.5
    single.restart()
    assert single.twin_share_left() is None
    assert open_lab("qlearn", "bias", episodes=10**6).twin() is None


def test_in_a_race_q_learning_goes_left_more_than_double_q():
    lab = open_lab("qlearn", "bias", episodes=30, rivals="q-learning, double-q")
    assert lab.compared_share_left("double-q") is None
    do(lab, "compare")
    assert 1 > lab.compared_share_left("q-learning") > 0.75
    assert 0.5 > lab.compared_share_left("double-q") > 0.05
