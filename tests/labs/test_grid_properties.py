"""Both methods, against a linear program built from the rules with none of the product's code."""

import random

import numpy as np
import pytest
from scipy.optimize import linprog

from tests.labs.helpers import answer

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def random_world(rng):
    kinds = [".", ".", ".", ".", ".", "#", "+1", "-2", "~-0.5", "~0", rng.choice([".", "~0.3"])]
    width, height = rng.randint(2, 6), rng.randint(1, 5)
    cells = [[rng.choice(kinds) for _ in range(width)] for _ in range(height)]
    cells[0][0] = "."
    return cells, {
        "map": "\n".join(map(" ".join, cells)),
        "gamma": rng.choice([0, 0.5, 0.9, 0.99, 1, 1, 1]),
        "slip": rng.choice([0, 0, 0.2, 0.6, 1]),
        "step_reward": rng.choice([0, -0.04, -1]),
        "reward_on": rng.choice(["state", "entry"]),
        "objective": rng.choice(["max", "max", "min"]),
    }


def model(cells, settings):
    """The squares, and for each move its transition matrix and rewards."""
    squares = [(y, x) for y, row in enumerate(cells) for x, cell in enumerate(row) if cell != "#"]
    written = [cells[y][x] for y, x in squares]
    paid = np.array(
        [settings["step_reward"] if c == "." else float(c.lstrip("~")) for c in written]
    )
    slip, moves = settings["slip"], {}
    for name, (dy, dx) in MOVES.items():
        matrix = np.zeros((len(squares), len(squares)))
        for i, (y, x) in enumerate(squares):
            for (ey, ex), chance in (
                ((dy, dx), 1 - slip),
                ((dx, dy), slip / 2),
                ((-dx, -dy), slip / 2),
            ):
                to = (y + ey, x + ex)
                matrix[i, squares.index(to) if to in squares else i] += chance * (
                    written[i][0] in ".~"
                )
        moves[name] = (matrix, paid if settings["reward_on"] == "state" else matrix @ paid)
    return squares, moves


def optimum(moves, gamma, sign):
    size = len(moves["up"][1])
    left = np.vstack([gamma * matrix - np.eye(size) for matrix, _ in moves.values()])
    right = np.concatenate([-sign * reward for _, reward in moves.values()])
    return sign * linprog(np.ones(size), left, right, bounds=(None, None)).x


def earned(moves, policy, gamma):
    """The return over 2⁴⁰ moves, by doubling."""
    matrix = gamma * np.array([moves[move or "up"][0][i] for i, move in enumerate(policy)])
    total = np.array([moves[move or "up"][1][i] for i, move in enumerate(policy)])
    for _ in range(40):
        total, matrix = total + matrix @ total, matrix @ matrix
    return total


@pytest.mark.parametrize("seed", range(150))
def test_random_worlds(seed):
    cells, settings = random_world(random.Random(seed))
    squares, moves = model(cells, settings)
    gamma, sign = settings["gamma"], 1 if settings["objective"] == "max" else -1
    # With no discount the program has no single answer, so approach γ = 1 from just below.
    near = optimum(moves, min(gamma, 1 - 1e-6), sign)
    for method in ("value", "policy"):
        result = answer("grid", method=method, **settings)
        if abs(near).max() > 2000:
            assert result["outcome"] == "diverges"
            continue
        values = np.array([result["values"][y][x] for y, x in squares])
        policy = [result["policy"][y][x] for y, x in squares]
        assert values == pytest.approx(near, abs=1e-6 if gamma < 1 else 0.02)
        assert earned(moves, policy, gamma) == pytest.approx(values, abs=1e-6)
        assert all(
            move in result["best"][y][x]
            for move, (y, x) in zip(policy, squares, strict=True)
            if move
        )
