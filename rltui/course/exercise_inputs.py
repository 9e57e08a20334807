"""Random inputs for the coding exercises, awkward on purpose.

Each function draws one input, whose lists hold up to `most` numbers.
"""

from random import Random
from typing import Any

Case = tuple[Any, ...]
POWERS = (0, 0, 0, 0, -1, -2, 1, 2, -6, 6)


def _numbers(dice: Random, count: int, powers: tuple[int, ...] = POWERS) -> list[float]:
    """Of one scale, with few digits: often all below 0, often repeated, sometimes close."""
    power, decimals = dice.choice(powers), dice.choice((0, 0, 1, 2))
    low, high = dice.choice(((-9, 9), (-9, 9), (0, 9), (-9, -1), (8, 9), (0, 2)))
    pool = [float(f"{dice.uniform(low, high):z.{decimals}f}e{power}") for _ in range(count)]
    if dice.random() < 0.25:  # as in a young table, where 0 is often the best
        pool = [dice.choice((0.0, number)) for number in pool]
    return dice.choices(pool, k=count) if dice.random() < 0.4 else pool


def _fraction(dice: Random) -> float:
    """From 0 to 1, the ends included."""
    return dice.choice((0.0, 1.0, *(round(dice.random(), places) for places in (1, 1, 2, 2, 3))))


def _chances(dice: Random, count: int) -> list[float]:
    """They add up to 1, and some may be 0."""
    parts = dice.choice((1, 4, 10, 10, 100, 1000))
    cuts = sorted(dice.randint(0, parts) for _ in range(count - 1))
    return [(end - start) / parts for start, end in zip([0, *cuts], [*cuts, parts], strict=True)]


def running_mean(dice: Random, most: int) -> Case:
    mean, reward = _numbers(dice, 2)
    return mean, dice.randrange(dice.choice((most, most, most**4))), reward


def epsilon_greedy(dice: Random, most: int) -> Case:
    # Neither so large nor so close that a tiny jitter couldn't break the ties fairly.
    means = _numbers(dice, dice.randint(2, most), powers=(0, 0, 0, -1, -4, 2))
    return means, dice.choice((0.0, _fraction(dice)))


def softmax(dice: Random, most: int) -> Case:
    values = _numbers(dice, dice.randint(1, most), powers=(0, 0, 0, -1, -3, 1, 2))
    shift = dice.choice((0, 0, 0, 1000, -1000))
    tau = dice.choice((0.001, 0.01, 0.1, 0.5, 1.0, 2.0, 100.0, round(dice.uniform(0.1, 5), 2)))
    return [round(value + shift, 5) for value in values], tau


def ad_target(dice: Random, most: int) -> Case:
    reward, *predicted = _numbers(dice, 1 + dice.randint(1, most))
    return predicted, dice.randrange(len(predicted)), dice.choice((0.0, *[abs(reward)] * 4))


def chain_step(dice: Random, most: int) -> Case:
    states = dice.randint(1, most)
    return _chances(dice, states), [_chances(dice, states) for _ in range(states)]


def bellman(dice: Random, most: int) -> Case:
    reward, *values = _numbers(dice, 1 + dice.randint(1, most))
    chances = [_chances(dice, len(values)) for _ in range(dice.randint(1, most))]
    return reward, _fraction(dice), chances, values


def q_update(dice: Random, most: int) -> Case:
    q, reward, *next_q = _numbers(dice, 2 + dice.randint(1, most))
    return q, reward, next_q, _fraction(dice), _fraction(dice)
