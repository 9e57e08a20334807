"""What the course says is so in its labs: on other seeds, and for other settings than its own."""

from contextlib import closing

import pytest

from rltui.common.work import complete
from rltui.course.session import Phase
from tests.course.bundled import at_step, words


def shown(lesson_id, step_id, seed=None):
    session = at_step(lesson_id, step_id, seed)
    complete(session.show_me())
    return session


def judged(lesson_id, **settings):
    session = at_step(lesson_id, "try")
    with closing(session.lab):
        session.lab.do("set", **settings)
        complete(session.submit())
    return session


@pytest.mark.parametrize("seed", [None, 1])
def test_trying_each_first_helps_greedy_most_and_softmax_beats_only_a_large_epsilon(seed):
    session = shown("arena", "mend", seed)
    regrets = {
        name: session.lab.read(f"arena_regret[{number}]")
        for number, name in enumerate(session.lab.settings.agents, 1)
    }
    ranking = sorted(regrets, key=regrets.get)
    assert ranking == ["greedy", "epsilon:0.05", "softmax:0.7", "epsilon:0.2"]
    assert f"greedy does best of all, with ${regrets['greedy']:.0f}" in words(session.after)


@pytest.mark.parametrize("seed", [None, 1, 2, 3, 4, 5])
def test_on_the_cliff_q_learning_takes_the_edge_and_sarsa_the_next_row(seed):
    assert shown("cliff", "edge", seed).lab.read("route_moves") == 8
    assert shown("cliff", "sarsa", seed).lab.read("route_moves") == 10


@pytest.mark.parametrize("seed", [None, 1])
def test_without_exploring_the_learners_earn_alike_and_miss_the_true_values(seed):
    read = shown("cliff", "calm", seed).lab.read
    for learner in ("q-learning", "sarsa"):
        assert read(f"compared_return[{learner}]") == pytest.approx(2, abs=0.05)
        assert read(f"compared_error[{learner}]") > 3


def test_the_thrower_on_screen_is_in_the_state_that_the_question_names():
    session = at_step("moon-blocks", "haunted")
    session.lab.do("step", times=8)
    session.notice()
    complete(session.enter(session.index + 1))
    assert f"The last throw was {session.lab.read('state')}." in words(session.text)


def test_one_mend_of_the_net_is_not_credited_to_others():
    session = judged("two-changes", output_relu=False)
    assert session.stars == 1
    assert not {"hope", "cooling"} & set(words(session.after).lower().split())


def test_a_fixed_alpha_that_wins_is_not_called_shrinking():
    session = judged("true-values", alpha=0.1, epsilon=1, random_starts=True)
    assert session.stars == 2
    assert "shrink" not in words(session.after)


WIDE = {"epsilon": 1, "random_starts": True}


@pytest.mark.parametrize(
    ("settings", "blame", "cure"),
    [
        ({"alpha": 0.05, **WIDE}, "teaches so little", {"alpha": 0.1}),
        ({"alpha": 0.05, "shrink_alpha": True, **WIDE}, "teaches so little", {"alpha": 0.5}),
        ({"alpha": 0.15, "shrink_alpha": True, **WIDE}, "soon too small", {"alpha": 0.5}),
        ({"alpha": 1, "epsilon": 0.5}, "slips never average out", {"alpha": 0.2}),
        ({"alpha": 0.5, **WIDE}, "luck never averages out", {"alpha": 0.1}),
        ({}, "explores little", {"alpha": 0.5, "epsilon": 0.5}),
        ({"alpha": 0.2}, "tried too seldom", {"epsilon": 0.5}),
        ({"shrink_alpha": True}, "tried too seldom", {"epsilon": 0.5}),
    ],
)
def test_a_miss_blames_what_would_cure_it(settings, blame, cure):
    missed = judged("true-values", **settings)
    assert not missed.stars
    assert blame in words(missed.reply)
    assert judged("true-values", **settings | cure).stars


@pytest.mark.parametrize(
    ("settings", "blame"),
    [
        ({"gamma": 0.5}, "the falls cost more"),
        ({"step_reward": 2}, "no exit at all"),
        ({"slip": 1}, "hardly steer"),
    ],
)
def test_the_bridge_names_what_keeps_the_walker_off(settings, blame):
    assert blame in words(judged("bridge", **settings).reply)


@pytest.mark.parametrize(
    ("lesson_id", "step_id"),
    [("bellman", "first"), ("bellman", "second"), ("policy-iteration", "guess")],
)
def test_a_text_about_one_sweep_is_not_shown_over_the_last(lesson_id, step_id):
    session = at_step(lesson_id, step_id)
    session.lab.do("finish")
    session.notice()
    assert session.phase is Phase.WORKING
    assert session.ran_out


@pytest.mark.parametrize(
    ("lesson_id", "step_id", "said"),
    [("moon-blocks", "throw", "In 100 throws"), ("distributions", "one", "At step 100,")],
)
def test_a_text_after_a_leap_counts_the_steps_really_taken(lesson_id, step_id, said):
    session = at_step(lesson_id, step_id)
    session.lab.do("step", times=100)
    session.notice()
    assert said in words(session.after)


@pytest.mark.parametrize(
    ("lesson_id", "step_id", "by_hand"),
    [
        ("the-book", "q-pi", 1 + 0.2 * -1.31 + 0.4 * 2.69 + 0.4 * 7.38),
        ("the-book", "v-pi", (-1 - 2.31) / 2 + (0 - 1.31) / 2),
        ("the-book", "q-star", 0.4 * (3 + 0.9 * 21.26) + 0.6 * (-3 + 0.9 * 23.62)),
        ("what-next", "critic", -2 + 2.69 + 1.31),
    ],
)
def test_the_books_sums_come_out_as_they_do_by_hand(lesson_id, step_id, by_hand):
    assert shown(lesson_id, step_id).verdict.truth == pytest.approx(by_hand, abs=0.01)
