import random
from fractions import Fraction

import numpy as np
import pytest

from rltui.numerics.chains.memory import memory_of


def remembers(matrix, start, looks):
    shows = np.eye(max(looks) + 1)[looks]
    return memory_of(np.array(matrix, float), np.array(start, float), shows).contrary


def every_forecast(matrix, start, looks, length):
    """Exactly, for every history up to that length, by adding up the paths behind it."""
    states, forecasts = range(len(looks)), {}
    paths = {((looks[s],), s): start[s] for s in states if start[s]}
    for _ in range(length):
        longer = {}
        for (history, state), chance in paths.items():
            ahead = forecasts.setdefault(history, [0] * (max(looks) + 1))
            for to in (to for to in states if matrix[state][to]):
                key = ((*history, looks[to]), to)
                longer[key] = longer.get(key, 0) + chance * matrix[state][to]
                ahead[looks[to]] += chance * matrix[state][to]
        paths = longer
    return {history: tuple(c / sum(ahead) for c in ahead) for history, ahead in forecasts.items()}


def test_against_every_history():
    verdicts = []
    for seed in range(400):
        rng = random.Random(seed)
        size = rng.randint(2, 5)
        weights = [[rng.choice([0, 0, 0, 1, 2]) for _ in range(size)] for _ in range(size + 1)]
        for row in weights:
            row[rng.randrange(size)] += not any(row)
        start, *matrix = [[Fraction(w, sum(row)) for w in row] for row in weights]
        looks = [rng.randrange(rng.choice([2, 3])) for _ in range(size)]
        forecasts = every_forecast(matrix, start, looks, size + 1)
        kinds = {(history[-1], chances) for history, chances in forecasts.items()}
        contrary = remembers(matrix, start, looks)
        verdicts.append(len(kinds) > len({look for look, _ in kinds}))
        assert (contrary is not None) == verdicts[-1], seed
        if contrary:
            assert contrary.chances == pytest.approx(list(map(float, forecasts[contrary.history])))
    assert 100 < sum(verdicts) < 300


def test_a_memory_of_150_steps():
    ring = np.roll(np.eye(200), 1, axis=1)
    assert remembers(ring, np.eye(200)[0], [0] * 150 + [1] * 50).history == (0,) * 150


def test_a_very_rare_state_still_counts():
    matrix = [[0.5, 1e-20, 0, 0.5], [0.5, 0, 0.5, 0], [0, 0, 1, 0], [1, 0, 0, 0]]
    assert remembers(matrix, [1, 0, 0, 0], [0, 0, 1, 1]).history == (0, 0, 1, 1)
