"""The same experiments as plain loops, one run at a time.

Each uses lists and `random`, or numpy, whichever is quicker for one step.
"""

import math
import random
from statistics import fmean

import numpy as np


def draw_from_list(weights):
    return random.choices(range(len(weights)), weights)[0]


def draw_from_array(weights):
    edges = weights.cumsum()
    return edges.searchsorted(random.random() * edges[-1])


def epsilon_greedy_regret(arms, pulls, rng, epsilon=0.2):
    chances, counts, means = rng.random(arms).tolist(), [0] * arms, np.zeros(arms)
    regret, best = 0, max(chances)
    for _ in range(pulls):
        arm = random.randrange(arms) if random.random() < epsilon else means.argmax()
        counts[arm] += 1
        means[arm] += (rng.binomial(10, chances[arm]) - means[arm]) / counts[arm]
        regret += 10 * (best - chances[arm])
    return regret


def softmax_regret(arms, pulls, rng, tau=0.7):
    chances, counts, means = rng.random(arms).tolist(), [0] * arms, [0.0] * arms
    regret, best = 0, max(chances)
    weights, draw = (
        ([1.0] * arms, draw_from_list) if arms < 20 else (np.ones(arms), draw_from_array)
    )
    for _ in range(pulls):
        arm = draw(weights)
        counts[arm] += 1
        means[arm] += (rng.binomial(10, chances[arm]) - means[arm]) / counts[arm]
        weights[arm] = math.exp(means[arm] / tau)
        regret += 10 * (best - chances[arm])
    return regret


def net_regret(steps, rng, tau=1.12):
    """The classic recipe, with the same torch settings as rltui's trainer."""
    import torch
    from torch import nn

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(rng.integers(2**32))
    net = nn.Sequential(nn.Linear(10, 100), nn.ReLU(), nn.Linear(100, 10), nn.ReLU())
    adam = torch.optim.Adam(net.parameters(), lr=0.01, fused=True)
    shops, chances, regret = list(torch.eye(10)), rng.random((10, 10)).tolist(), 0
    for _ in range(steps):
        shop = random.randrange(10)
        output = net(shops[shop])
        target = output.tolist()
        ad = draw_from_list([math.exp(value / tau) for value in target])
        target[ad] = rng.binomial(10, chances[shop][ad])
        adam.zero_grad()
        nn.functional.mse_loss(output, torch.tensor(target)).backward()
        adam.step()
        regret += 10 * (max(chances[shop]) - chances[shop][ad])
    return regret


def as_lists(mdp):
    """By state and action: the outcomes' chances, and each one's next state, reward and ending."""
    chances = mdp.chance.tolist()
    rows = list(
        zip(mdp.next_state.tolist(), mdp.reward.tolist(), mdp.terminated.tolist(), strict=True)
    )
    return [
        [(chances[first : first + count], rows[first : first + count]) for first, count in zip(*each, strict=True)]
        for each in zip(mdp.first.tolist(), mdp.count.tolist(), strict=True)
    ]  # fmt: skip


def q_learning_return(table, start, settings):
    """The mean return over the last tenth of the episodes, on a map."""
    alpha, epsilon, gamma = settings.alpha, settings.epsilon, settings.gamma
    q, returns = [[0.0] * 4 for _ in table], []
    for _ in range(settings.episodes):
        state, earned, weight = start, 0, 1
        for _ in range(settings.most_moves):
            row = q[state]
            best = max(row)
            if random.random() < epsilon:
                move = random.randrange(4)
            elif row.count(best) == 1:
                move = row.index(best)
            else:
                move = random.choice([move for move in range(4) if row[move] == best])
            chances, outcomes = table[state][move]
            state, reward, ended = (
                outcomes[0] if len(chances) == 1 else random.choices(outcomes, chances)[0]
            )
            row[move] += alpha * (reward + (0 if ended else gamma * max(q[state])) - row[move])
            earned += weight * reward
            weight *= gamma
            if ended:
                break
        returns.append(earned)
    return fmean(returns[-settings.episodes // 10 :])
