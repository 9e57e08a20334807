"""The hands that the names of blackjack's states stand for."""

import re
from functools import lru_cache

from rltui.worlds.world import World

HAND = re.compile(r"(soft )?(1[2-9]|2[01]) vs (A|[2-9]|10)")
CARDS = ("A", *map(str, range(2, 11)))
TOTALS = range(21, 11, -1)
Hands = dict[tuple[bool, int, str], int]


@lru_cache(maxsize=2)
def hands_of(world: World) -> Hands:
    """By whether the hand is soft, its total and the dealer's card; empty unless all are there."""
    count = 2 * len(TOTALS) * len(CARDS)
    named = map(HAND.fullmatch, world.states if count <= len(world.states) < 2 * count else ())
    hands = {(bool(m[1]), int(m[2]), m[3]): state for state, m in enumerate(named) if m}
    return hands if len(hands) == count else {}
