"""Is what an onlooker sees a Markov chain, when different states may look alike?"""

from collections import deque
from typing import NamedTuple

import numpy as np

from rltui.rl.arrays import Floats

NOISE = 1e-9


class Forecast(NamedTuple):
    history: tuple[int, ...]
    """Every look so far, from the start."""
    chances: Floats
    """Of each look next."""


class Memory(NamedTuple):
    first: dict[int, Forecast]
    """For each look that can be seen at all, the forecast after the quickest way to see it."""
    contrary: Forecast | None
    """Another history that ends in the same look but forecasts otherwise. None if it is Markov."""


def memory_of(matrix: Floats, start: Floats, shows: Floats) -> Memory:
    """Try histories, shortest first. `shows[state, look]` is 1 if the state looks like that.

    A history leaves a belief about the hidden state, and a forecast is linear in the belief. So a
    belief that is a combination of earlier ones has nothing new to show, and the search ends.
    """
    first: dict[int, Forecast] = {}
    directions, met = np.zeros((0, len(start))), np.zeros(len(start), dtype=bool)
    waiting: deque[tuple[tuple[int, ...], Floats]] = deque([((), start)])
    while waiting:
        history, ahead = waiting.popleft()
        for look in np.flatnonzero(ahead @ shows).tolist():
            belief = ahead * shows[:, look]
            belief /= belief.sum()
            forecast = Forecast((*history, look), belief @ matrix @ shows)
            if abs(first.setdefault(look, forecast).chances - forecast.chances).max() > NOISE:
                return Memory(first, forecast)
            new = _outside(directions, _outside(directions, belief))  # twice, against rounding
            is_new = np.linalg.norm(new) > NOISE
            if is_new:
                directions = np.vstack([directions, new / np.linalg.norm(new)])
            # A state too rare to count as a new direction may still be given away later.
            if is_new or belief[~met].any():
                met |= belief > 0
                waiting.append((forecast.history, belief @ matrix))
    return Memory(first, None)


def after_pair(
    matrix: Floats, shares: Floats, shows: Floats, before: int, now: int
) -> Floats | None:
    """The chances of each look after two in a row, from these shares. None if they never occur."""
    here = (shares * shows[:, before]) @ matrix * shows[:, now]
    chances: Floats | None = here @ matrix @ shows / here.sum() if here.any() else None
    return chances


def _outside(directions: Floats, vector: Floats) -> Floats:
    return vector - directions @ vector @ directions
