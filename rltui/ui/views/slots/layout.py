"""Where things go: each machine's column, and each section's rows."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

LABELS = 8
"""The columns to the left of the machines."""
NARROWEST = 7
ROOMY = 30
"""From this many rows, sections have titles and gaps."""
Tier = dict[str, int]
"""The rows that some sections wish for, the most pressing first."""


class Row(NamedTuple):
    """The machines on show. Whatever is drawn above or below one shares its column."""

    arms: range
    width: int
    left: int
    pitch: int

    def edge(self, arm: int) -> int:
        return self.left + (arm - self.arms.start) * self.pitch

    def middle(self, arm: int) -> float:
        return self.edge(arm) + (self.pitch - 1) / 2


def row_of(arms: int, focus: int, width: int) -> Row:
    """As many machines as fit, a page at a time, in what `part` leaves of this width."""
    room = width - 1 - LABELS
    count = min(arms, max(room // NARROWEST, 1))
    if count < arms:
        count = min(count, 10)
    first = min(focus // count * count, arms - count)
    pitch = max(room // count, 1)
    spare = max(room - pitch * count, 0)
    return Row(range(first, first + count), width - 1 - min(spare, 1), LABELS + spare // 2, pitch)


def line_by_line(section: str, lines: int) -> list[Tier]:
    """For words, which may have as many of their lines as fit."""
    return [{section: count + 1} for count in range(lines)]


def grant(rows: int, tiers: Iterable[Tier], unwanted: Iterable[str]) -> Counter[str]:
    """Each wish, in turn, makes a section that tall if there is room. "spare" is what is left."""
    given, unwanted = Counter(spare=rows), set(unwanted)
    for section, height in (wish for tier in tiers for wish in tier.items()):
        if section not in unwanted and 0 < (more := height - given[section]) <= given["spare"]:
            given.update({section: more, "spare": -more})
    return given


def give_spare(given: Counter[str], *sections: str) -> None:
    """To the first of these that is on show."""
    if taker := next((section for section in sections if given[section]), None):
        given[taker] += given.pop("spare")
