import sys
from contextlib import closing

import numpy as np
import pytest

from rltui.common.work import complete, in_background
from rltui.labs import LABS
from rltui.labs.tracing.files import text_of
from rltui.labs.tracing.tracer import Tracer, traced_in_background
from rltui.labs.tracing.values import Row, TableValue, copy_of
from rltui.rl.agents.q_learning import QLearning
from rltui.rl.agents.tabular import Dials
from rltui.rl.choosing import draw
from rltui.rl.markov import chain_step
from tests.labs.helpers import open_lab


def line_of(stop):
    return text_of(stop.module).splitlines()[stop.lines[0] - 1].strip()


def traced(call, most=1000):
    with (tracer := Tracer(most)).recording():
        call()
    return tracer


def test_a_q_update_shows_what_it_read_and_what_it_changed():
    agent = QLearning(np.ones((2, 2), dtype=bool), Dials(0.5, 0, 0.9), np.random.default_rng(0))
    agent.q[:] = [[1, 0], [4, 10]]
    stops = traced(lambda: agent.learn(0, 0, 2.0, 1, False)).stops
    assert stops[0].reads["self.q[next_state]"] == Row((4, 10), 2)
    assert stops[1].new == {"target": 11}
    (update,) = (stop for stop in stops if line_of(stop).startswith("self.q[state, action] +="))
    assert update.calls == (
        "agents.q_learning.QLearning.learn",
        "agents.tabular.TabularAgent.update",
    )
    assert update.reads == {"alpha": 0.5, "target": 11, "self.q[state, action]": 1}
    assert (update.old, update.new) == ({"self.q[state, action]": 1}, {"self.q[state, action]": 6})
    before, after = (stop for stop in stops if "self.step_size(" in line_of(stop))
    assert (before.new, after.new) == ({}, {"alpha": 0.5})


def test_tests_loops_and_returns_say_how_they_came_out_and_no_die_is_rolled_twice():
    rng, twin = np.random.default_rng(1), np.random.default_rng(1)
    stops = traced(lambda: draw([0.1, 0.2, 0.7], rng)).stops
    assert stops[0].new == {"roll": twin.random()}
    assert rng.random() == twin.random()
    assert [stop.holds for stop in stops if line_of(stop).startswith("if")] == [False, False]
    assert [stop.loop_ended for stop in stops if line_of(stop).startswith("for")] == [
        False,
        False,
        True,
    ]
    assert stops[-1].returned == 2


def test_a_long_run_is_cut_short_and_still_finishes():
    matrix, result = np.eye(30).tolist(), []
    tracer = traced(lambda: result.extend(chain_step(matrix[3], matrix)), most=50)
    assert (len(tracer.stops), tracer.cut_short, result) == (50, True, matrix[3])


def test_only_the_works_own_slices_are_traced_and_cancelling_reaches_it():
    closed, rng, before = [], np.random.default_rng(0), sys.gettrace()

    def work():
        try:
            while True:
                draw([1.0], rng)
                yield None
        finally:
            closed.append(True)

    followed = (tracer := Tracer()).follow(work())
    next(followed)
    count = len(tracer.stops)
    assert sys.gettrace() is before
    draw([1.0], rng)
    followed.close()
    assert (len(tracer.stops), closed) == (count, [True])


@pytest.mark.parametrize(
    ("value", "copy"),
    [
        (np.float32(0.5), 0.5), (np.arange(100), Row(tuple(range(12)), 100)), (np.eye(3), TableValue((3, 3))),
        ((1, np.True_), Row((1, True), 2, "()")), ([[1], [2]], None), (print, None), (np.ndarray, None),
    ],
)  # fmt: skip
def test_values_are_kept_small(value, copy):
    assert copy_of(value) == copy


SHORT = {
    "slots": {"runs": 3, "pulls": 20},
    "qlearn": {"episodes": 4, "most_moves": 20},
    "ads": {"steps": 8},
    "deep": {"learner": "dqn"},
}


@pytest.mark.parametrize("name", LABS)
def test_tracing_changes_no_fact(name):
    def facts_after(lab, mode, run):
        lab.do("restart")
        lab.do("show", mode=mode.name)
        for _ in range(5):
            if not lab.finished():
                complete(run(lab.start("step")))
        facts = lab.members("fact").items()
        return repr([lab.read(fact) for fact, method in facts if method.__code__.co_argcount == 1])

    with closing(open_lab(name, seed=5, **SHORT.get(name, {}))) as lab:
        for mode in (mode for mode in lab.modes.values() if not mode.edits):
            lab.begin(lab.settings, 5)
            plain = facts_after(lab, mode, lambda work: work)
            lab.begin(lab.settings, 5)
            assert facts_after(lab, mode, lambda work: Tracer(300).follow(work)) == plain, mode.name


def test_a_traced_call_that_is_given_up_stops():
    def for_ever():
        while True:
            draw([1.0], np.random.default_rng(0))

    with closing(Tracer(10**9).follow(traced_in_background(for_ever))) as work:
        next(work)
    assert complete(in_background(lambda: "free again")) == "free again"
