"""What a planning method shows after each of its steps."""

from collections.abc import Callable
from typing import NamedTuple

from rltui.common.work import T, Work
from rltui.labs.tracing.tracer import stops_wanted, traced_in_background
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.mdp import MDP

SMALL_STATES = 200
SMALL_OUTCOMES = 20_000
OUTCOMES_PER_SQUARE = 12
PLAIN_AT_ONCE = 1000
"""So many pairs or outcomes can be swept in plain loops between two keys."""


class Frame(NamedTuple):
    values: Floats
    earlier: Floats
    change: float = 0.0
    policy: Ints | None = None
    """Policy iteration's own policy."""
    switches: Bools | None = None
    """The states that changed their action, if this frame is an improvement."""
    arrived: bool = False
    """Every state that has a true value is at it. Any others may sweep on."""
    shortcut: bool = False
    """The method was too slow, or stuck, and these are the exact values instead."""
    number: int = 0

    @property
    def switched(self) -> int | None:
        return None if self.switches is None else int(self.switches.sum())


def bulk(mdp: MDP) -> int:
    """How dear a step is, counted in the squares of a map."""
    return max(len(mdp.allowed) + 1, len(mdp.chance) // OUTCOMES_PER_SQUARE)


def lines_per_sweep(mdp: MDP) -> int:
    """About how many a tracer would record."""
    return 9 * len(mdp.allowed) + 10 * int(mdp.allowed.sum()) + 5 * len(mdp.chance)


def runs_plain(mdp: MDP) -> bool:
    """Whether a single step is left to the loops of `rl.planning`, and not to their fast forms."""
    return _is_tiny(mdp) or stops_wanted() > 0


def _is_tiny(mdp: MDP) -> bool:
    return max(mdp.allowed.size, len(mdp.chance)) <= PLAIN_AT_ONCE


def plainly(mdp: MDP, compute: Callable[[], T]) -> Work[T]:
    """As `without_blocking`, for plain loops."""
    if _is_tiny(mdp):
        return compute()
    return (yield from traced_in_background(compute))


def without_blocking(mdp: MDP, compute: Callable[[], T]) -> Work[T]:
    """Here and now for a small world; otherwise in a thread."""
    if len(mdp.allowed) <= SMALL_STATES and mdp.allowed.size + len(mdp.chance) <= SMALL_OUTCOMES:
        return compute()
    return (yield from traced_in_background(compute))
