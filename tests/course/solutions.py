"""Answers to the coding exercises: right ones in many styles, and wrong ones with their advice."""

IMPORTS = """
import math, random, statistics
from collections import deque
from decimal import Decimal
from fractions import Fraction
from math import exp
import numpy as np
f32 = np.float32
"""

BEST = "best = [i for i, m in enumerate(means) if m == max(means)]\n"
GREEDY = BEST + "return rng.integers(len(means)) if rng.random() < epsilon else rng.choice(best)"
EXPLORE = "if rng.random() < epsilon: return rng.integers(len(means))\n"
SOFTMAX = "w = [exp((v - max(values)) / tau) for v in values]\nreturn [x / sum(w) for x in w]"
SEARCH = "best = START\nfor row in chances:\n    best = max(best, sum(p * v for p, v in zip(row, values)))\nreturn reward + gamma * best"
Q_UPDATE = "return q + alpha * (reward + gamma * max(next_q) - q)"

RIGHT = {
    "running_mean": [
        "return mean + (reward - mean) / (count + 1)",
        "return reward if count == 0 else (mean * count + reward) / (count + 1)",
        "return np.average([mean, reward], weights=[count, 1])",
        "return (f32(mean) * f32(count) + f32(reward)) / f32(count + 1)",
        "return np.array(mean * (1 - 1 / (count + 1)) + reward / (count + 1))",
        "return (Fraction(mean) * count + Fraction(reward)) / (count + 1)",
    ],
    "epsilon_greedy": [
        GREEDY,
        BEST + "return random.randrange(len(means)) if random.random() <= epsilon else random.choice(best)",
        "m = np.array(means, f32)\nreturn np.random.choice(len(m) if np.random.rand() < epsilon else np.flatnonzero(m == m.max()))",
        "top = np.isclose(means, max(means))\nreturn rng.choice(len(means), p=epsilon / len(means) + (1 - epsilon) * top / top.sum())",
        EXPLORE + "return max(range(len(means)), key=lambda i: (means[i], rng.random()))",
        EXPLORE + "return int(np.argmax(means + 1e-9 * rng.random(len(means))))",
        "order = rng.permutation(len(means))\nreturn order[0] if rng.random() > 1 - epsilon else max(order, key=means.__getitem__)",
    ],
    "softmax": [
        SOFTMAX,
        "z = np.array(values, dtype=f32) / tau\nw = np.exp(z - z.max())\nreturn w / w.sum()",
        "z = np.array(values, dtype=f32) * f32(1 / tau)\nw = np.exp(z - z.max())\nreturn list(w / w.sum())",
        "z = f32(values) / tau\nreturn np.exp(z - np.logaddexp.reduce(z))",
        "z = np.array(values) / tau\nreturn tuple(np.exp(z - np.logaddexp.reduce(z)))",
        "return [1 / np.exp((np.array(values) - v) / tau).sum() for v in values]",
        "w = [(Decimal(v - max(values)) / Decimal(tau)).exp() for v in values]\nreturn [x / sum(w) for x in w]",
        "from scipy import special\nreturn special.softmax(np.divide(values, tau))",
        "import torch\nreturn torch.softmax(torch.tensor(values, requires_grad=True) / tau, 0)",
    ],
    "ad_target": [
        "return predicted[:ad] + [reward] + predicted[ad + 1:]",
        "return tuple(reward if i == ad else p for i, p in enumerate(predicted))",
        "target = np.array(predicted, f32)\ntarget[ad] = reward\nreturn target",
        "p = f32(predicted)\nreturn p + np.eye(len(p), dtype=f32)[ad] * (reward - p)",
        "target = deque(predicted)\ntarget[ad] = reward\nreturn target",
        "import torch\ntarget = torch.tensor(predicted)\ntarget[ad] = reward\nreturn list(target)",
    ],
    "chain_step": [
        "return np.array(distribution) @ np.array(matrix)",
        "return f32(matrix).T.dot(f32(distribution))",
        "return [sum(p * row[j] for p, row in zip(distribution, matrix) if p) for j in range(len(matrix))]",
        "return tuple(math.fsum(p * t for p, t in zip(distribution, column)) for column in zip(*matrix))",
        "after = np.einsum('i,ij', distribution, matrix)\nreturn after / after.sum()",
    ],
    "bellman": [
        "return reward + gamma * max(np.dot(chances, values))",
        SEARCH.replace("START", "-math.inf"),
        SEARCH.replace("START", "-1e9"),
        "return (f32(reward) + f32(gamma) * (f32(chances) @ f32(values))).max()",
        "return max(np.average(reward + gamma * np.array(values), weights=row) for row in chances)",
    ],
    "q_update": [
        Q_UPDATE,
        "return (1 - alpha) * q + alpha * (reward + gamma * sorted(next_q)[-1])",
        "return f32(q) + f32(alpha) * (f32(reward) + f32(gamma) * f32(next_q).max() - f32(q))",
        "q += alpha * (reward + gamma * next_q[np.argmax(next_q)] - q)\nreturn q",
    ],
}  # fmt: skip

# An empty text means that no usual slip explains it, so no advice may be given.
WRONG = {
    "running_mean": [
        ("return (mean + reward) / 2", "as much say"),
        ("return mean + (reward - mean) / count", "count + 1"),
        ("return mean + (reward - mean) / max(count, 1)", "count + 1"),
        ("return (mean * count + reward) // (count + 1)", ""),
        ("return round((mean * count + reward) / (count + 1), 6)", ""),
        ("return (mean * count + reward) / (count + 1) if mean else reward", ""),
        ("return (mean * count + reward) / (count + 1) if reward > 0 else mean", ""),
        ("return mean + (reward - mean) / min(count + 1, 100)", ""),
        ("return (mean * count + reward) / (count + 1) * (1 + 2e-6)", ""),
        ("return [(mean * count + reward) / (count + 1)]", "one number"),
    ],
    "epsilon_greedy": [
        (GREEDY.replace("rng.choice(best)", "best[0]"), "first of the ties"),
        (GREEDY.replace("rng.choice(best)", "rng.choice([best[0], best[-1]])"), ""),
        (GREEDY.replace("rng.choice(best)", "rng.integers(best[0], best[-1] + 1)"), ""),
        (GREEDY.replace("< epsilon", "> epsilon"), "wrong way round"),
        (GREEDY.replace("< epsilon", "< epsilon * epsilon"), ""),
        (GREEDY.replace("< epsilon", "< 0.9 * epsilon"), ""),
        (GREEDY.replace("< epsilon", "< max(epsilon, 0.005)"), ""),
        (GREEDY.replace("rng.random() <", "rng.integers(10) / 10 <"), ""),
        (GREEDY.replace("rng.random() <", "rng.integers(100) / 100 <="), ""),
        (GREEDY.replace("integers(len(means))", "integers(len(means) - 1)"), ""),
        (GREEDY.replace("integers(len(means))", "integers(min(len(means), 10))"), ""),
        (GREEDY.replace("rng.integers(len(means))", "means.index(rng.choice(means))"), ""),
        (GREEDY.replace("rng.integers(len(means))", "random.randint(0, len(means))"), "a position"),
        (GREEDY.replace("m == max(means)", "round(m, 2) == round(max(means), 2)"), ""),
        (GREEDY.replace("m == max(means)", "abs(m) == max(map(abs, means))"), ""),
        (GREEDY.replace("max(means)", "max(-999, *means)"), "ValueError"),
        ("rng = np.random.default_rng(0)\n" + GREEDY, ""),
        (EXPLORE + "return np.argmax(np.array(means) + rng.random(len(means)))", ""),
        (EXPLORE + "return np.argmax(means + 1e-3 * rng.random(len(means)))", ""),
        (EXPLORE + "best = 0\nfor i, m in enumerate(means):\n    if m > means[best] or (m == means[best] and rng.random() < 0.5): best = i\nreturn best", ""),
        (BEST + "pick = rng.choice(best)\nreturn rng.choice([i for i in range(len(means)) if i != pick]) if rng.random() < epsilon else pick", "the favourite too"),
        ("return max(means)", "not the mean"),
    ],
    "softmax": [
        (SOFTMAX.replace(" - max(values)", ""), "overflows"),
        (SOFTMAX.replace("max(values)", "values[0]"), "overflows"),
        (SOFTMAX.replace("max(values)", "values[-1]"), "overflows"),
        (SOFTMAX.replace("max(values)", "min(values)"), "overflows"),
        (SOFTMAX.replace("max(values)", "statistics.mean(values)"), "overflows"),
        (SOFTMAX.replace("max(values)", "max(0, *values)"), "overflows"),
        (SOFTMAX.replace("(v - max(values)) / tau", "v / tau - max(values)"), "overflows"),
        ("w = np.exp(np.array(values) / tau)\nreturn w / w.sum()", "overflows"),
        ("w = np.exp((np.array(values) - values[0]) / tau)\nreturn w / w.sum()", "overflows"),
        ("w = np.exp(np.clip(np.array(values) / tau, -700, 700))\nreturn w / w.sum()", ""),
        (SOFTMAX.replace(" / tau", ""), "leaves out τ"),
        (SOFTMAX.replace(" / tau", " * tau"), ""),
        (SOFTMAX.replace(" / tau", " / max(tau, 0.01)"), ""),
        (SOFTMAX.replace("exp(", "2.718 ** ("), ""),
        (SOFTMAX.replace("x / sum(w)", "round(x / sum(w), 4)"), ""),
        (SOFTMAX.replace("in values]", "in sorted(values, reverse=True)]"), ""),
        ("w = {v: exp((v - max(values)) / tau) for v in values}\nreturn [w[v] / sum(w.values()) for v in values]", ""),
        ("return [exp(v / tau) for v in values]", "add up to 1"),
        (SOFTMAX.replace("[x / sum(w) for x in w]", "(x / sum(w) for x in w)"), "a list of numbers"),
    ],
    "ad_target": [
        ("return [reward * (i == ad) for i in range(len(predicted))]", "unseen ad"),
        ("return [p + reward * (i == ad) for i, p in enumerate(predicted)]", "isn't added"),
        ("return [reward if p == predicted[ad] else p for p in predicted]", "by its position"),
        ("t = predicted[:]\nt[t.index(t[ad])] = reward\nreturn t", ""),
        ("t = predicted[:]\nt[ad - 1] = reward\nreturn t", ""),
        ("t = predicted[:]\nt[ad] = reward or t[ad]\nreturn t", ""),
        ("t = predicted[:]\nt[ad] = max(reward, t[ad])\nreturn t", ""),
        ("return [reward if i == ad else max(p, 0) for i, p in enumerate(predicted)]", ""),
        ("return predicted[:ad] + [reward] + predicted[ad:]", "a list of numbers"),
        ("predicted[ad] = reward\nreturn predicted", "changed its input"),
    ],
    "chain_step": [
        ("return np.array(matrix) @ distribution", "T·S"),
        ("return matrix[int(np.argmax(distribution))]", ""),
        ("return np.mean(matrix, axis=0)", ""),
        ("return np.diag(matrix) * distribution", ""),
        ("return np.round(np.dot(distribution, matrix), 4)", ""),
        ("return np.dot(distribution[:3], matrix[:3])", ""),
        ("return sum(p * np.array(matrix[distribution.index(p)]) for p in distribution)", ""),
        ("for j in range(len(matrix)):\n    distribution[j] = np.dot(distribution, matrix)[j]\nreturn distribution", ""),
        ("return np.array([distribution]) @ matrix", "a list of numbers"),
    ],
    "bellman": [
        ("best = None\nfor v in np.dot(chances, values):\n    if not best or v > best: best = v\nreturn reward + gamma * best", ""),
        ("return reward + max(np.dot(chances, values))", "leaves out γ"),
        ("return gamma * (reward + max(np.dot(chances, values)))", "only what lies ahead"),
        ("return reward + gamma * max(values)", "best square"),
        (SEARCH.replace("START", "0"), "less than 0"),
        (SEARCH.replace("START", "-1"), "the search starts at"),
        (SEARCH.replace("START", "-999"), "the search starts at"),
        (SEARCH.replace("START", "-999999"), ""),
        ("return reward + gamma * np.mean(np.dot(chances, values))", ""),
        ("return reward + gamma * max(np.dot(chances, values), key=abs)", ""),
        ("return reward + gamma * max(np.dot(chances[:4], values))", ""),
        ("return reward + gamma * max(np.dot(chances[: len(values)], values))", ""),
        ("return reward + gamma * max(np.dot(values, chances))", "ValueError"),
        ("return reward + (gamma or 1) * max(np.dot(chances, values))", "gamma=0.0"),
        ("return reward + gamma * max(sum(p * values[row.index(p)] for p in row) for row in chances)", ""),
    ],
    "q_update": [
        ("best = None\nfor v in next_q:\n    if not best or v > best: best = v\nreturn q + alpha * (reward + gamma * best - q)", ""),
        (Q_UPDATE.replace("gamma * ", ""), "leaves out γ"),
        ("return reward + gamma * max(next_q)", "all the way"),
        (Q_UPDATE.replace(" - q", ""), "surprise"),
        (Q_UPDATE.replace("max(next_q)", "max(0, *next_q)"), ""),
        (Q_UPDATE.replace("max(next_q)", "max(-100, *next_q)"), ""),
        (Q_UPDATE.replace("max(next_q)", "max(next_q[:4])"), ""),
        (Q_UPDATE.replace("max(next_q)", "np.mean(next_q)"), ""),
        (Q_UPDATE.replace("max(next_q)", "np.argmax(next_q)"), ""),
        ("return q + alpha * (reward + gamma * (max(next_q) - q))", ""),
        ("return alpha * q + (1 - alpha) * (reward + gamma * max(next_q))", ""),
        ("next_q.sort()\n" + Q_UPDATE, "changed its input"),
    ],
}  # fmt: skip
