"""Names that are nearly the same."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count

from rltui.common.spelling import may_be_typo
from rltui.rl.arrays import Bools

MOST_COMPARED = 50_000
"""Names, and then pairs of them. A table with more to compare was written by a program."""
_SPACES = re.compile(r"(?<!\d) | (?!\d)")
_DIGITS = re.compile(r"\d+")
_FIRST_IDEOGRAPH = "\u2e80"


class Lookalikes:
    """A table's states, or its actions, by number."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._plain = [_plain(name) for name in names]
        self._compared = len(names)

    def restyled(self) -> Iterator[tuple[int, int]]:
        """Pairs that differ only in case, width, spaces or a full stop, the later name first."""
        firsts: dict[str, int] = {}
        for number, plain in enumerate(self._plain):
            if (first := firsts.setdefault(plain, number)) != number:
                yield number, first

    def typos(self, suspect: Bools) -> Iterator[tuple[int, int]]:
        """Each suspect that is a key from just one name, with that name.

        Where more names are that close, as HHT, HTH and HHTH are, it is how they are made.
        """
        for number in suspect.nonzero()[0].tolist():
            if len(near := self.a_key_from(number)) == 1:
                theirs = self.a_key_from(near[0])
                if theirs and suspect[theirs].all():
                    yield number, near[0]

    def a_key_from(self, number: int) -> list[int]:
        """The names that one slip of a finger would turn into this one."""
        if self._compared > MOST_COMPARED:
            return []
        name = self._plain[number]
        others = self._by_digits[tuple(_DIGITS.findall(name))]
        self._compared += len(others)
        near = (other for other in others if _is_slip(name, self._plain[other]))
        written = self.names[number].casefold()
        return [other for other in near if may_be_typo(written, self.names[other].casefold())]

    @cached_property
    def _by_digits(self) -> dict[tuple[str, ...], list[int]]:
        groups = defaultdict(list)
        for number, plain in enumerate(self._plain):
            groups[tuple(_DIGITS.findall(plain))].append(number)
        return groups


def _plain(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return (_SPACES.sub("", plain) if " " in plain else plain).rstrip(".,;。") or name


def _is_slip(name: str, other: str) -> bool:
    """A letter added, dropped, changed or swapped with the next."""
    if abs(len(name) - len(other)) > 1 or name == other:
        return False
    same = next(i for i in count() if name[i : i + 1] != other[i : i + 1])
    one, two = name[same:], other[same:]
    if max(one[:1], two[:1]) >= _FIRST_IDEOGRAPH:  # a whole word
        return False
    letters = [sum(map(str.isalpha, each)) for each in (name, other)]
    changed = one[1:] == two[1:] and min(letters) > 3  # win and won are two words
    swapped = one[:2] == two[1::-1] and one[2:] == two[2:]
    return (changed or swapped or one[1:] == two or one == two[1:]) and max(letters) > 2
