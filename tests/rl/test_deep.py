"""Each learner's arithmetic, against the textbook's formulas written out plainly."""

import gymnasium
import numpy as np
import pytest

torch = pytest.importorskip("torch")

from rltui.labs.deep.batch import Batch, OutOfMovesError  # noqa: E402
from rltui.labs.deep.brains import TableBrain  # noqa: E402
from rltui.labs.deep.orders import Build, Train  # noqa: E402
from rltui.labs.deep.pupil import Pupil  # noqa: E402
from rltui.labs.deep.settings import DeepSettings  # noqa: E402
from rltui.labs.deep.worlds import CARTPOLE  # noqa: E402
from rltui.rl.deep import dqn, ppo  # noqa: E402
from rltui.rl.deep.dials import TABLE_ALPHA  # noqa: E402
from rltui.rl.deep.games import only  # noqa: E402
from rltui.rl.deep.reinforce import Reinforce  # noqa: E402
from rltui.rl.deep.table import Table  # noqa: E402

GAMMA = 0.9


def made(kind, **settings):
    torch.set_num_threads(1)
    torch.manual_seed(0)
    return kind(DeepSettings(gamma=GAMMA, **settings).dials(0))


def carts(games=8, most_moves=10**6, time_limit=500):
    def many(count):
        return gymnasium.make_vec("CartPole-v1", count, max_episode_steps=time_limit)

    return Batch(CARTPOLE._replace(many=many), games, 0, most_moves)


def test_a_batch_counts_only_real_moves_and_never_passes_its_limit():
    games, played = carts(most_moves=1000), []
    with pytest.raises(OutOfMovesError):
        while True:
            played.append(games.step([1] * 8))
    table = games.stacked(played)
    assert 1000 - 8 < games.moves == table.real.sum() <= 1000
    assert table.real[1:].tolist() == (~table.ended[:-1]).tolist()
    assert games.tries == len(games.scores) == table.ended.sum()
    assert {*games.scores} <= {8, 9, 10, 11}


def test_ppos_advantages_are_the_fading_sums_of_td_errors():
    learner, games = made(ppo.PPO), carts(time_limit=13)
    with torch.no_grad():
        played = learner.play(games)
        found = learner.advantages(played)
        now, then = learner.values(played.states), learner.values(played.next_states)
    assert played.terminated.any() and (played.ended & ~played.terminated).any()
    for moment, game in played.real.nonzero().tolist():
        expected = 0
        for later in range(moment, ppo.MOVES):
            ahead = 0 if played.terminated[later, game] else then[later, game]
            error = 1 + GAMMA * ahead - now[later, game]
            expected += (GAMMA * ppo.LAMBDA) ** (later - moment) * error
            if played.ended[later, game]:
                break
        assert found[moment, game] == pytest.approx(float(expected), abs=1e-4)


def test_a_short_leash_keeps_many_epochs_from_changing_the_policy_much():
    def change(leash):
        learner = made(ppo.PPO, leash=leash, epochs=60)
        with torch.no_grad():
            assert (learner.net(torch.randn(5, 4)) == 0).all()
        moves = learner.update(carts(32)).moves
        return (learner.chances(moves) / 0.5 - 1).abs().mean().item()

    assert change(0.1) < 0.2 < 0.6 < change(100)


@pytest.mark.parametrize("baseline", [False, True])
def test_reinforce_learns_from_one_whole_try_in_each_game(baseline):
    learner, games = made(Reinforce, baseline=baseline), carts()
    for tries in (8, 16):
        games.scores = []
        _, returns, expected = learner.update(games)
        left = [moves for score in games.scores for moves in range(1, int(score) + 1)]
        geometric = sorted((1 - GAMMA**moves) / (1 - GAMMA) for moves in left)
        assert sorted(returns.tolist()) == pytest.approx(geometric, abs=1e-4)
        assert expected[0] == pytest.approx(np.mean(geometric) if baseline else 0, abs=1e-4)
        assert games.tries == tries


@pytest.mark.parametrize("replay", [False, True])
def test_dqns_targets_come_from_its_older_copy_and_a_time_out_still_looks_ahead(replay):
    learner, games, seen = made(dqn.DQN, replay=replay), carts(time_limit=13), set()
    first = made(dqn.DQN).net
    for _ in range(dqn.COPY_EVERY):
        moves, targets, _ = learner.update(games)
        ahead = first(moves.next_states).max(dim=1).values * ~moves.terminated
        assert torch.allclose(targets, moves.rewards + GAMMA * ahead, atol=1e-5)
        assert len(targets) == (dqn.BATCH if replay else 8)
        seen |= {*zip(moves.ended.tolist(), moves.terminated.tolist(), strict=True)}
    assert seen == {(False, False), (True, False), (True, True)}
    assert torch.equal(learner.target_net[0].weight, learner.net[0].weight)
    assert not torch.equal(first[0].weight, learner.net[0].weight)


def test_without_a_target_net_the_net_sets_its_own_targets():
    learner = made(dqn.DQN, target_net=False)
    assert learner.target_net is learner.net


def test_a_full_memory_forgets_the_oldest(monkeypatch):
    monkeypatch.setattr(dqn, "MEMORY", 10)
    memory, numbered = dqn.Memory(), carts(14).step([0] * 14)._replace(actions=torch.arange(14))
    memory.add(only(numbered, torch.arange(7)))
    assert {*memory.sample().actions.tolist()} == {*range(7)}
    memory.add(only(numbered, torch.arange(7, 14)))
    assert {*memory.sample().actions.tolist()} == {*range(4, 14)}


def test_the_table_takes_q_learnings_step():
    learner, games = made(Table), carts(1)
    for _ in range(300):
        before = learner.q.copy()
        moves = learner.update(games).moves
        box, next_box = (learner.box_of(s[0].tolist()) for s in (moves.states, moves.next_states))
        target = 1 if moves.terminated else 1 + GAMMA * before[next_box].max()
        if moves.real:
            before[box, moves.actions[0]] += TABLE_ALPHA * (target - before[box, moves.actions[0]])
        assert learner.q == pytest.approx(before)
    assert games.tries > 5


@pytest.mark.parametrize("bins", [1, 2, 7, 20])
def test_the_screens_table_finds_the_same_boxes_as_the_learners(bins):
    learner, states = made(Table, bins=bins), np.random.default_rng(0).normal(size=(300, 4))
    brain = TableBrain(0, 1, 0, np.arange(bins**4), bins)
    assert brain.scores(states).tolist() == [learner.box_of(state) for state in states.tolist()]


@pytest.mark.parametrize("learner", ["dqn", "reinforce", "ppo"])
def test_numbers_that_overflow_end_training_with_the_best_self_whole(learner):
    pupil = Pupil(Build(DeepSettings(learner=learner, steps=5000), seed=0))
    pupil.answer(Train(500))
    pupil._learner.net[-1].bias.register_hook(lambda slopes: slopes * torch.nan)
    standing = pupil.answer(Train(5000))
    assert standing.ending == "blew up"
    assert standing.score > 8
    assert all(np.isfinite(weights).all() for weights in standing.brain.weights)
