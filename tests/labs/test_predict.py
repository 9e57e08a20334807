"""The prediction lab: its agents by hand, against the book's formulas, and against exact values."""

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.labs.predict.errors import Errors, ErrorsByAlpha, fill_in, new_predictor
from rltui.labs.predict.hike import Hike
from rltui.labs.predict.lab import Predict
from rltui.labs.predict.predictors import PREDICTORS
from rltui.numerics.jobs.compiler import compiled
from rltui.numerics.jobs.objects import snapshot
from rltui.rl.agents.tabular import Dials
from rltui.rl.choosing import draw
from rltui.rl.simulator import roll_outcome
from tests.labs.helpers import answer, open_lab


def values(lab, predictor):
    return [lab.read(f"value[{state},{predictor}]") for state in "ABCDE"]


def test_one_episode_by_hand():
    lab = open_lab("predict", initial=0, alpha=0.5, n=2, gamma=0.9)
    lab.do("move", to="right", times=2)
    assert [lab.walk.waiting(name) for name in PREDICTORS] == [0, 1, 2]
    lab.do("move", to="right")
    assert values(lab, "td") == [0, 0, 0, 0, 0.5]
    assert values(lab, "n-step") == pytest.approx([0, 0, 0, 0.45, 0.5])
    assert values(lab, "monte-carlo") == pytest.approx([0, 0, 0.405, 0.45, 0.5])
    lab.do("move", to="right", times=2)
    assert lab.read("last_target[td]") == lab.read("last_error[td]") == pytest.approx(0.45)
    assert lab.read("value[C,n-step]") == pytest.approx(0.5 * 0.81 * 0.5)


def random_episodes(seed):
    """Some end, and some are only cut short. Many rewards are 0."""
    rng = np.random.default_rng(seed)
    for _ in range(12):
        length = rng.integers(1, 12)
        rewards = rng.normal(size=length) * rng.integers(2, size=length)
        yield rng.integers(4, size=length + 1), rewards, rng.random() < 0.6


def taught(name, n, episodes):
    agent = PREDICTORS[name].kind(np.ones((4, 1)), np.ones(4), Dials(0.3, 0, 0.8, n=n), None)
    for states, rewards, ends in episodes:
        for t, reward in enumerate(rewards):
            agent.learn(states[t], 0, reward, states[t + 1], ends and t == len(rewards) - 1)
        agent.end_episode()
    return agent.values


def by_equation_7_2(n, episodes, backward=False):
    v = np.ones(4)
    for states, rewards, ends in episodes:
        last = len(rewards)
        for t in range(last)[:: -1 if backward else 1]:
            until = min(t + n, last)
            if until == last and t == (last - 1 if backward else max(last - n, 0)):
                final = 0 if ends else v[states[last]]
            ahead = final if until == last else v[states[until]]
            earned = sum(0.8 ** (k - t) * rewards[k] for k in range(t, until))
            v[states[t]] += 0.3 * (earned + 0.8 ** (until - t) * ahead - v[states[t]])
    return v


@pytest.mark.parametrize("seed", range(10))
def test_each_agent_follows_the_books_equation(seed):
    episodes = list(random_episodes(seed))
    assert taught("td", 1, episodes) == pytest.approx(by_equation_7_2(1, episodes))
    assert taught("monte-carlo", 1, episodes) == pytest.approx(by_equation_7_2(99, episodes, True))
    for n in (1, 2, 3, 7, 99):
        assert taught("n-step", n, episodes) == pytest.approx(by_equation_7_2(n, episodes))


@pytest.mark.parametrize(
    ("scene", "known", "within"),
    [
        ("random-walk", {"A": 1 / 6, "C": 1 / 2, "E": 5 / 6}, 1e-9),
        ("long-walk", {"A": -0.9, "J": 0, "P": 0.6}, 1e-9),
        ("paid-walk", {"A": 10, "C": 10}, 1e-9),
        ("student", {"class 1": -1.31, "class 2": 2.69, "class 3": 7.38}, 0.01),
        ("jumps", {"(1,5)": 3.3, "(2,5)": 8.8, "(5,5)": 1.5}, 0.05),
    ],
)
def test_true_values(scene, known, within):
    lab = open_lab("predict", scene)
    assert {s: lab.read(f"true_value[{s}]") for s in known} == pytest.approx(known, abs=within)


@pytest.mark.parametrize("predictor", PREDICTORS)
@pytest.mark.parametrize(
    ("scene", "settings"),
    [
        ("random-walk", {}),
        ("endless-walk", {"most_moves": 8, "gamma": 0.5}),
        ("classic", {"policy": "best", "random_starts": True, "slip": 0.2, "alpha": 0.01}),
        ("classic", {"objective": "min", "policy": "best", "random_starts": True, "alpha": 0.02}),
    ],
)
def test_each_learns_the_true_values(predictor, scene, settings):
    settings = {"alpha": 0.003, "episodes": 6000, "runs": 1, "predictor": predictor} | settings
    found = answer("predict", scene, **settings)
    assert found["error"] < 0.05
    learned, true = (
        np.array(list(each.values()) if isinstance(each, dict) else each, float)
        for each in (found["values"], found["true_values"])
    )
    assert learned == pytest.approx(true, abs=0.12, nan_ok=True)


@pytest.mark.parametrize("scene", ["random-walk", "classic", "student"])
def test_the_walker_on_screen_is_the_first_run(scene):
    lab = open_lab("predict", scene, 3, episodes=8, runs=1)
    lab.do("finish")
    lab.do("race")
    for name in PREDICTORS:
        assert lab.read(f"final_error[{name}]") == pytest.approx(lab.read(f"error[{name}]"))


def test_every_update_that_is_written_out_adds_up():
    lab = open_lab("predict", "student", gamma=0.8, most_moves=7, n=3, initial=1)
    for _ in range(200):
        lab.do("step")
        for working in filter(None, map(lab.walk.working, PREDICTORS)):
            _, old, target, new = working.credit
            assert target == pytest.approx(working.earned + 0.8**working.steps * working.ahead)
            assert new == pytest.approx(old + 0.1 * (target - old))
    assert 0 < lab.walk.cut_short < lab.read("episodes_done")


@pytest.mark.parametrize("predictor", PREDICTORS)
def test_compiled_and_plain_agree_to_the_last_bit(predictor):
    settings = {"episodes": 6, "runs": 4, "gamma": 0.9, "most_moves": 9, "predictor": predictor}
    settings = open_lab("predict", "student", **settings).settings

    def job(seed):
        return list(ErrorsByAlpha(settings, [0.1, 0.7], seed).jobs())[1]

    advance = compiled(job(0))
    for seed in range(5):
        plain, whole, by_turns = job(seed), job(seed), job(seed)
        plain.advance(10**9)
        advance(whole, 10**9)
        while not by_turns.done:
            advance(by_turns, 3)
            by_turns.advance(2)
        np.testing.assert_equal(snapshot(whole), snapshot(plain))
        np.testing.assert_equal(snapshot(by_turns), snapshot(plain))
        assert plain.runs_done == 3 and plain.errors.sums.all()


@pytest.mark.parametrize("predictor", PREDICTORS)
def test_step_sizes_that_share_their_episodes_learn_as_they_would_alone(predictor):
    base = open_lab("predict", "student", episodes=5, runs=6, most_moves=6).settings
    points = [base.changed({"alpha": alpha, "predictor": predictor}) for alpha in (0.1, 0.5, 1)]
    [together] = Predict.trials_along(points, 4, "error", "")
    alone = [Errors(each, predictor, 4, 1) for each in points]
    complete(fill_in([together, *alone]))
    assert together.curve.means == pytest.approx([each.curve.means[0] for each in alone])
    assert together.curve.errors == pytest.approx([each.curve.errors[0] for each in alone])
    assert len(Predict.trials_along([base, base.changed({"n": 2})], 4, "error", "")) == 2


def test_values_that_have_no_limit_are_named_and_not_measured():
    lab = open_lab("predict", "endless-walk", gamma=1, runs=2, episodes=2, most_moves=10)
    report = complete(lab.report())
    assert report.json["error"] is None and report.json["episodes_cut_short"] == 4
    assert set(report.json["true_values"].values()) == {None}
    assert "never settle" in report.notices[0]
    with pytest.raises(InputError, match="No state here has a true value"):
        Predict.trial(lab.settings, 0, "error", "", 10)


@pytest.mark.parametrize(("scene", "way"), [("student", "left"), ("random-walk", "up")])
def test_steering_where_there_is_no_such_way_is_refused(scene, way):
    with pytest.raises(InputError, match="can't be steered"):
        open_lab("predict", scene).do("move", to=way)


def test_the_csv_has_each_value_beside_the_truth():
    csv = complete(open_lab("predict", runs=1, episodes=2).report()).csv
    assert list(csv.header) == ["state", "value", "true_value"]
    assert {row[0]: row[2] for row in csv.rows}["B"] == pytest.approx(1 / 3)


def all_that_is_known(lab):
    walk = lab.walk
    lanes = [(lane.agent.values, lane.credits, lane.before) for lane in walk.lanes.values()]
    return lanes, lab.errors, walk.steps, walk.at, walk.cut_short, lab.moves()


@pytest.mark.parametrize("scene", ["student", "classic"])
def test_an_end_that_hurries_comes_to_the_same_as_one_that_is_watched(scene, monkeypatch):
    watched, hurried = (open_lab("predict", scene, episodes=250, most_moves=7) for _ in range(2))
    watched.do("finish")
    monkeypatch.setattr("rltui.labs.predict.modes.MOST_WATCHED", 0)
    hurried.do("step", times=2)
    hurried.do("finish")
    np.testing.assert_equal(all_that_is_known(hurried), all_that_is_known(watched))


def test_a_hurry_that_is_stopped_loses_nothing_and_leaves_no_half_episode():
    watched, hurried = (open_lab("predict", "long-walk", episodes=9) for _ in range(2))
    hurried.do("episode")
    moves, work = hurried.moves(), hurried.walk.hurry_to(8, lambda: 0)
    next(work)
    assert hurried.moves() > moves
    work.close()
    assert (hurried.moves(), hurried.read("walker")) == (moves, "J")
    for lab in (watched, hurried):
        lab.do("finish")
    np.testing.assert_equal(all_that_is_known(hurried), all_that_is_known(watched))


def test_a_hike_is_the_same_compiled():
    def hike():
        lab = open_lab("predict", "student", most_moves=5)
        rng = np.random.default_rng(0)
        agents = (new_predictor(name, lab.subject, lab.settings, rng) for name in PREDICTORS)
        return Hike(lab.walk.env, 30, *agents)

    plain, fast = hike(), hike()
    plain.advance(10**9)
    compiled(fast)(fast, 10**9)
    np.testing.assert_equal(snapshot(fast), snapshot(plain))
    assert plain.done and plain.cut_short


def test_a_coin_toss_comes_up_as_a_draw_would():
    mdp = open_lab("predict", "robot").subject.mdp
    pairs = np.argwhere(mdp.allowed & (mdp.count == 2))
    one, other = np.random.default_rng(0), np.random.default_rng(0)
    assert len(pairs)
    for state, action in [*pairs] * 200:
        first = mdp.first[state, action]
        drawn = first + draw(mdp.chance[first : first + 2], other)
        assert roll_outcome(mdp, state, action, one) == drawn
