"""A Markov chain, step by step. In the matrix, a row is where from and a column is where to."""

import numpy as np

from rltui.rl.arrays import Floats, Ints
from rltui.rl.chance import draw


def chain_step(distribution: Floats, matrix: Floats) -> Floats:
    """S·T: each state's chance flows out along its row."""
    return distribution @ matrix


def throw(state: int, matrix: Floats, rng: np.random.Generator) -> int:
    """One thrower's next state. Only the row of the current state matters."""
    return int(draw(matrix[[state]], rng.random(1))[0])


def crowd_flows(crowd: Ints, matrix: Floats, rng: np.random.Generator) -> Ints:
    """Everyone throws at once: how many go from each state to each state."""
    return rng.multinomial(crowd, matrix)


def squared(matrix: Floats) -> Floats:
    """T·T, with rows put back to 1 so that rounding can't build up."""
    product = matrix @ matrix
    product /= product.sum(axis=1, keepdims=True)
    return product


def after(distribution: Floats, powers: list[Floats], steps: int) -> Floats:
    """S·Tⁿ in a few jumps. `powers` starts as [T], and grows to T, T², T⁴, T⁸… as needed."""
    for exponent in range(steps.bit_length()):
        if exponent == len(powers):
            powers.append(squared(powers[-1]))
        if steps >> exponent & 1:
            distribution = chain_step(distribution, powers[exponent])
    return distribution


def gap(one: Floats, other: Floats) -> float:
    """How much chance would have to move to turn one distribution into the other."""
    return float(abs(one - other).sum() / 2)


def steps_to_settle(start: Floats, matrix: Floats, limit: Floats, within: float) -> int | None:
    """The first step at which the gap to `limit` is below `within`. The gap never grows."""
    if gap(start, limit) < within:
        return 0
    powers = [matrix]
    while gap(start @ powers[-1], limit) >= within:
        if len(powers) > 40:
            return None
        powers.append(squared(powers[-1]))
    steps = 0
    for exponent in reversed(range(len(powers) - 1)):
        later = start @ powers[exponent]
        if gap(later, limit) >= within:
            start, steps = later, steps + 2**exponent
    return steps + 1
