"""What is allowed in a table, but is more likely a slip."""

from collections.abc import Sequence

from rltui.worlds.tables.columns import Place
from rltui.worlds.tables.table import Notice
from rltui.worlds.world import Transitions


def doubts(
    states: Sequence[str], actions: Sequence[str], rows: Transitions, place: Place
) -> list[Notice]:
    return []


def swapped_names(rows: Transitions) -> list[str]:
    return []
