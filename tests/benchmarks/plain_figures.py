"""Four of the book's figures in plain Python, with lists and `random`, and none of rltui.

Each gives a list of lines, and a line is a list of points: the mean over the runs.
"""

from math import sqrt
from random import choice, gauss, random, randrange

MOVES = ((0, 1), (0, -1), (-1, 0), (1, 0))


def choose(q, epsilon):
    if random() < epsilon:
        return randrange(len(q))
    best = max(q)
    if q.count(best) == 1:
        return q.index(best)
    return choice([action for action, value in enumerate(q) if value == best])


def testbed(runs=2000, pulls=1000):
    lines = []
    for epsilon in (0, 0.01, 0.1):
        hits = [0] * pulls
        for _ in range(runs):
            means, q, counts = [gauss() for _ in range(10)], [0.0] * 10, [0] * 10
            best = means.index(max(means))
            for pull in range(pulls):
                arm = choose(q, epsilon)
                counts[arm] += 1
                q[arm] += (gauss(means[arm]) - q[arm]) / counts[arm]
                hits[pull] += arm == best
        lines.append([count / runs for count in hits])
    return lines


def neighbours(width, height, walls=()):
    """By square and move, where the move leads. Squares count along the rows, from the bottom."""

    def after(x, y, dx, dy):
        free = 0 <= x + dx < width and 0 <= y + dy < height and (x + dx, y + dy) not in walls
        return (y + dy) * width + x + dx if free else y * width + x

    return [[after(x, y, *move) for move in MOVES] for y in range(height) for x in range(width)]


def cliff_episode(learner, q, leads, alpha=0.5, epsilon=0.1):
    state, earned, action = 0, 0, choose(q[0], epsilon)
    while state != 11:
        row, state, reward = q[state], leads[state][action], -1
        if 0 < state < 11:
            state, reward = 0, -100
        onward = q[state]
        if learner == "sarsa":
            following = choose(onward, epsilon)
            row[action] += alpha * (reward + onward[following] - row[action])
        else:
            ahead = max(onward)
            if learner == "expected":
                ahead = epsilon * sum(onward) / 4 + (1 - epsilon) * ahead
            row[action] += alpha * (reward + ahead - row[action])
            following = choose(onward, epsilon)
        earned, action = earned + reward, following
    return earned


def cliff(runs=100, episodes=500):
    leads, lines = neighbours(12, 4), []
    for learner in ("sarsa", "q", "expected"):
        returns = [0] * episodes
        for _ in range(runs):
            q = [[0.0] * 4 for _ in leads]
            for episode in range(episodes):
                returns[episode] += cliff_episode(learner, q, leads)
        lines.append([total / runs for total in returns])
    return lines


def n_step_episode(v, n, alpha):
    """Only the last move pays, and γ is 1, so a return needs no sum."""
    states = [10]
    while 0 < states[-1] < 20:
        states.append(states[-1] + (1 if random() < 0.5 else -1))
    end, prize = len(states) - 1, 1 if states[-1] else -1
    for time in range(end):
        target = prize if time + n >= end else v[states[time + n]]
        v[states[time]] += alpha * (target - v[states[time]])


def n_steps(runs=100, episodes=10):
    def error(n, alpha):
        total = 0
        for _ in range(runs):
            v = [0.0] * 21
            for _ in range(episodes):
                n_step_episode(v, n, alpha)
                total += sqrt(sum((v[s] - (s - 10) / 10) ** 2 for s in range(1, 20)) / 19)
        return total / runs / episodes

    return [[error(2**power, tenths / 10) for tenths in range(1, 11)] for power in range(7)]


def dyna_episode(q, model, known, leads, planning, alpha=0.1, gamma=0.95):
    state, moves = 27, 0
    while state != 53:
        action = choose(q[state], 0.1)
        following = leads[state][action]
        if (state, action) not in model:
            known.append((state, action))
        model[state, action] = (float(following == 53), following)
        pair = (state, action)
        for _ in range(planning + 1):
            reward, after = model[pair]
            row = q[pair[0]]
            row[pair[1]] += alpha * (reward + gamma * max(q[after]) - row[pair[1]])
            pair = choice(known)
        state, moves = following, moves + 1
    return moves


def dyna(runs=30, episodes=50):
    walls = {(2, 2), (2, 3), (2, 4), (5, 1), (7, 3), (7, 4), (7, 5)}
    leads, lines = neighbours(9, 6, walls), []
    for planning in (0, 5, 50):
        moves = [0] * episodes
        for _ in range(runs):
            q, model, known = [[0.0] * 4 for _ in leads], {}, []
            for episode in range(episodes):
                moves[episode] += dyna_episode(q, model, known, leads, planning)
        lines.append([total / runs for total in moves])
    return lines


PLAIN = {"2.2": testbed, "cliff": cliff, "7.2": n_steps, "8.2": dyna}
