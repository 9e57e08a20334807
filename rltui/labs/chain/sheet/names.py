"""Telling which names in a table are the same name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rltui.labs.chain.sheet.table import number

_TOTAL = re.compile(r"((row|col|column|grand) )?(totals?|sums?)|all|[合總小]計|總和|加總")
_FROM = re.compile(
    r"\b(from|source|src|origin|current|now|today|before|prev|previous)\b"
    "|^[從由]|今[天日]|目前|當前|現在|原狀態|起[點始]|來源|之前|前一|本期"
)
_TO = re.compile(
    r"\b(to|target|dst|dest|destination|next|tomorrow|after)\b"
    "|^[到至往]|明[天日]|下[一個期]|新狀態|終點|目[標的]|之後|後一"
)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[今明][天日]|[\u2e80-\u9fff]|[^\W\d_]+")


class Pairing(NamedTuple):
    own: dict[int, int]
    """For a row, the column of the same name."""
    down: list[str]
    across: list[str]
    """The names, without what had to be left off to pair them."""


def fold(name: str) -> str:
    """The same for any letter case and spacing, and for 1 and 1.0."""
    if (value := number(name)) is not None:
        return repr(value + 0.0)
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_total(name: str) -> bool:
    return bool(_TOTAL.fullmatch(fold(name).rstrip(":")))


def direction(heading: str) -> int:
    """−1 if it begins by saying “from”, 1 if “to”, and otherwise 0."""
    words = re.sub(r"(?<=[\u2e80-\u9fff]) ", "", " ".join(_WORD.findall(heading)).lower())
    found = [
        (at.start(), way) for way, kind in ((-1, _FROM), (1, _TO)) if (at := kind.search(words))
    ]
    return min(found)[1] if found else 0


def pair(down: list[str], across: list[str]) -> Pairing:
    """By the strictest spelling that pairs the most."""
    stems = _stems(down, across), _stems(across, down)
    pairings = [
        Pairing(_paired(down, across, str), down, across),
        Pairing(_paired(down, across, fold), down, across),
        Pairing(_paired(*stems, _letters) if _distinct(stems, (down, across)) else {}, *stems),
        Pairing(_paired(down, across, _letters), down, across),
    ]
    return max(pairings, key=lambda pairing: len(pairing.own))


def in_order(down: list[str], across: list[str]) -> dict[int, int]:
    """For names that differ. Initials may still show that the order does too."""
    by_initial = _paired(down, across, lambda name: name[:1].lower() * name[:1].isalpha())
    if len(set(by_initial.values())) == len(down):
        return by_initial
    return {state: state for state in range(min(len(down), len(across)))}


def nearly(one: str, other: str) -> bool:
    """Whether they are one letter apart. “State 2”, “C” and “AAA” differ on purpose."""
    one, other = (re.sub(r"\d+|(?<=[ _])\w$", "#", fold(name)) for name in (one, other))
    missing, added = Counter(one) - Counter(other), Counter(other) - Counter(one)
    slight = missing.total() <= 1 and added.total() <= 1
    return slight and one != other and len({*one, *other}) > 1 and not len(one) == len(other) <= 2


def _paired(down: list[str], across: list[str], spell: Callable[[str], str]) -> dict[int, int]:
    rows, columns = list(map(spell, down)), list(map(spell, across))
    if not _distinct((rows, columns), (down, across)):
        return {}
    return {row: columns.index(name) for row, name in enumerate(rows) if name and name in columns}


def _distinct(spelt: Sequence[list[str]], written: Sequence[list[str]]) -> bool:
    """Whether names that were different still are."""
    return all(
        len(set(filter(None, after))) == len({b for a, b in zip(after, before, strict=True) if a})
        for after, before in zip(spelt, written, strict=True)
    )


def _letters(name: str) -> str:
    return fold(name if number(name) is not None else re.sub(r"[\W_]", "", name))


def _stems(names: list[str], others: list[str]) -> list[str]:
    """Without the words that most of them have, and the other side lacks: From_sun, V1, 明天晴."""
    words = Counter(
        word for name in names if number(name) is None for word in set(_WORD.findall(name))
    )
    for word in _WORD.findall(" ".join(others)):
        del words[word]
    often = max(len(list(filter(None, names))) / 2, 2)

    def stem(name: str) -> str:
        kept = _WORD.sub(lambda word: word[0] * (words[word[0]] < often), name)
        return re.sub(r"^[\W_]+|[\W_]+$", "", kept)

    return [name if number(name) is not None else stem(name) for name in names]
