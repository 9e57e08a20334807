"""Does the past tell us anything that the last throw doesn't?"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rltui.numerics.chains.memory import Memory
from rltui.rl.arrays import Floats

Written = tuple[str, ...]
"""The chance of each look next. They count as different only if they read differently."""


class Evidence(NamedTuple):
    is_markov: bool
    pairs: tuple[tuple[tuple[int, int], Written], ...]
    """By each look before and look now that can occur; in the long run, if that matters."""
    telling: frozenset[int]
    """The looks now for which the one before makes a difference."""
    histories: tuple[tuple[tuple[int, ...], Written], ...]
    """Where no pair tells: two runs from the start that end alike, but forecast otherwise."""


def evidence_of(
    memory: Memory, looks: int, after_seeing: Callable[[int, int], Floats | None]
) -> Evidence:
    every = [(before, now) for now in range(looks) for before in range(looks)]
    first, contrary = memory
    if contrary is None:
        seen = [(b, now) for b, now in every if b in first and first[b].chances[now]]
        alike = tuple((pair, _written(first[pair[1]].chances)) for pair in seen)
        return Evidence(True, alike, frozenset(), ())
    pairs = tuple((pair, _written(c)) for pair in every if (c := after_seeing(*pair)) is not None)
    readings = Counter(now for now, _ in {(now, each) for (_, now), each in pairs})
    if telling := frozenset(now for now, count in readings.items() if count > 1):
        return Evidence(False, pairs, telling, ())
    usual = first[contrary.history[-1]]
    gap = abs(usual.chances - contrary.chances).max()
    decimals = max(int(np.ceil(-np.log10(gap))) + 1, 2)
    histories = tuple((run, _written(chances, decimals)) for run, chances in (usual, contrary))
    return Evidence(False, pairs, frozenset(), histories)


def _written(chances: Floats, decimals: int = 2) -> Written:
    """Rounded first, so that equal chances with unequal float noise read the same."""
    return tuple(f"{round(chance, 12):.{decimals}f}" for chance in chances.tolist())
