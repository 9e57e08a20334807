"""Experiments against the loops that a tutorial would write, and the solver against QuantEcon."""

import time
from contextlib import closing
from functools import partial

import numpy as np

from rltui.common.work import complete
from rltui.labs.grid.planner import Planner
from tests.benchmarks.figure import Figure, best_seconds
from tests.labs.helpers import answer, open_lab


def plain_bandit(runs, pulls, arms):
    rng = np.random.default_rng(0)
    for strategy in ("epsilon", "softmax"):
        for _ in range(runs):
            chances, counts, means = rng.random(arms), np.zeros(arms), np.zeros(arms)
            for _ in range(pulls):
                if strategy == "softmax":
                    weights = np.exp(means / 0.7)
                    arm = rng.choice(arms, p=weights / weights.sum())
                else:
                    arm = rng.integers(arms) if rng.random() < 0.2 else np.argmax(means)
                reward = rng.binomial(10, chances[arm])
                means[arm] = (counts[arm] * means[arm] + reward) / (counts[arm] + 1)
                counts[arm] += 1


def arena():
    for arms, target in ((10, "≥ 30×"), (100, "≥ 25×")):
        plain = best_seconds(partial(plain_bandit, 2000, 500, arms), repeats=1)
        ours = best_seconds(partial(answer, "slots", pulls=500, arms=arms))
        what = f"arena: ε-greedy and softmax, 2,000 × 500, {arms} machines"
        yield Figure(what, ours, "s", plain, target, True)


def plain_net(steps):
    import torch

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    rng, nn = np.random.default_rng(0), torch.nn
    net = nn.Sequential(nn.Linear(10, 100), nn.ReLU(), nn.Linear(100, 10), nn.ReLU())
    adam, loss, chances = (
        torch.optim.Adam(net.parameters(), lr=0.01),
        nn.MSELoss(),
        rng.random((10, 10)),
    )
    for _ in range(steps):
        site = rng.integers(10)
        output = net(torch.eye(10)[site])
        weights = np.exp(output.detach().numpy().astype(float) / 1.12)
        ad = rng.choice(10, p=weights / weights.sum())
        target = output.detach().clone()
        target[ad] = rng.binomial(10, chances[site, ad])
        adam.zero_grad()
        loss(output, target).backward()
        adam.step()


def ads():
    steps = 5000
    plain = best_seconds(lambda: plain_net(steps)) / steps * 1e6
    for runs, target in ((1, "≥ 1.5×"), (32, "≥ 25×")):
        with closing(open_lab("ads", "classic", steps=steps, runs=runs)) as lab:
            ours = best_seconds(lambda: complete(lab.report())) / (runs * steps) * 1e6
        yield Figure(f"ad net × {runs}: one net-step", ours, "µs", plain, target, True)


def square_map(side, winding=False):
    rows = [["."] * side for _ in range(side)]
    for y in range(1, side - 1, 2) if winding else ():
        rows[y] = ["#"] * side
        rows[y][-1 if y % 4 == 1 else 0] = "."
    rows[0][0] = "+1"
    return "\n".join(map(" ".join, rows))


def quantecon_model(world):
    from quantecon.markov import DiscreteDP
    from scipy.sparse import csr_matrix

    size = world.size
    rows = np.arange(4 * size).repeat(4)
    columns = np.tile(world.neighbour.T, 4).ravel()
    matrix = csr_matrix((np.tile(world.chances.ravel(), size), (rows, columns)), (4 * size, size))
    matrix.eliminate_zeros()
    states, moves = np.arange(size).repeat(4), np.tile(np.arange(4), size)
    return DiscreteDP(world.reward.T.ravel(), matrix, world.gamma, states, moves)


def solver():
    for name, winding, gamma in (("open", False, 0.99), ("winding", True, 0.9999)):
        yield from _solver_on(
            name, open_lab("grid", map=square_map(100, winding), gamma=gamma, slip=0.2).world
        )


def _solver_on(name, world):
    def ours():
        started, planner = time.perf_counter(), Planner(world, "value", watch_policy=False)
        complete(planner.solve())
        solved = time.perf_counter()
        complete(planner.finish())
        return time.perf_counter() - solved, solved - started, planner

    def theirs():
        # It stops once values are within epsilon / 2 of the truth; so do we, at 1e-6.
        return model.value_iteration(np.zeros(world.size), epsilon=2e-6, max_iter=10**6)

    model = quantecon_model(world)
    sweeping, solving, planner = min((ours() for _ in range(3)), key=lambda times: times[0])
    assert abs(theirs().v - planner.frame.values).max() < 2e-6
    baseline = best_seconds(theirs)
    what = f"100×100 {name} map, {planner.sweeps:,} sweeps (QuantEcon {theirs().num_iter:,})"
    yield Figure(what, sweeping, "s", baseline, "≥ 2×", True)
    yield Figure(
        "the same, with the exact solve that checks them",
        sweeping + solving,
        "s",
        baseline,
        "",
        True,
    )


def plain_q_learning(world, start, runs, episodes):
    rng = np.random.default_rng(0)
    for _ in range(runs):
        q = np.zeros((world.size, 4))
        for _ in range(episodes):
            state = start
            for _ in range(200):
                move = rng.integers(4) if rng.random() < 0.2 else np.argmax(q[state])
                reached = world.neighbour[rng.choice(4, p=world.chances[move]), state]
                target = world.payout[move, state] + world.gamma * q[reached].max()
                q[state, move] += 0.5 * (target - q[state, move])
                if world.exits[state]:
                    break
                state = reached


def learner():
    for runs, target in ((500, "≥ 25×"), (1, "")):
        yield _learner_with(open_lab("qlearn", "textbook", runs=runs, episodes=200), target)


def _learner_with(lab, target):
    runs = lab.settings.runs
    plain = best_seconds(partial(plain_q_learning, lab.world, lab.layout.start, runs, 200), 1)
    ours = best_seconds(lambda: complete(lab.report()))
    return Figure(f"Q-learning: {runs} × 200 episodes", ours, "s", plain, target, True)
