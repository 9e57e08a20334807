"""What a cell is, and which names are the same name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from rltui.common.cells import Row
from rltui.common.numbers import is_bare, number_in
from rltui.worlds.chances import is_dash

_TOTAL = re.compile(r"((row|col|column|grand) )?(totals?|sums?)|all|[合總小]計|總和|加總")
_DIRECTION = re.compile(
    r"(?P<from>\b(from|source|src|origin|current|now|today|before|prev|previous)\b"
    "|^[從由]|今[天日]|目前|當前|現在|原狀態|起[點始]|來源|之前|前一|本期)"
    r"|(?P<to>\b(to|target|dst|dest|destination|next|tomorrow|after)\b"
    "|^[到至往]|明[天日]|下[一個期]|新狀態|終點|目[標的]|之後|後一)"
)
_PAST = re.compile(r"\b(yesterday|prev|previous|last|lag|before)\b|昨[天日]|[前上]一|之前|上期")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[今明][天日]|[\u2e80-\u9fff]|[^\W\d_]+")

number = lru_cache(maxsize=50_000)(number_in)


def is_number(cell: str) -> bool:
    return number(cell) is not None


def is_word(cell: str) -> bool:
    return bool(cell) and not is_number(cell) and not is_dash(cell)


def is_whole(cell: str) -> bool:
    return (value := number(cell)) is not None and value.is_integer() and is_bare(cell)


def is_wordy(cells: Sequence[str]) -> bool:
    return sum(map(is_word, cells)) > sum(map(is_number, cells))


def has_numbers(row: Row) -> bool:
    """Whether it is more than a title or a note."""
    numbers = sum(map(is_number, row.cells))
    return numbers > 0 and sum(map(is_word, row.cells)) <= numbers + 2


def is_title(row: Row) -> bool:
    """A year, or words and one large number."""
    rest = [cell for cell in row.cells if cell and not is_word(cell)]
    value = (number(rest[0]) or 0) if len(rest) == 1 else 0
    return 1900 < value < 2100 or (value > 100 and len(row.filled) > 1)


def counts_up(cells: Sequence[str]) -> bool:
    """0, 1, 2… or 1, 2, 3…, as an index does."""
    values = list(map(number, cells))
    return len(cells) > 1 and any(values == list(range(n, n + len(cells))) for n in (0, 1))


def is_total(name: str) -> bool:
    return bool(_TOTAL.fullmatch(fold(name).rstrip(":")))


def direction(heading: str) -> str | None:
    """Whichever of “from” and “to” it says first."""
    return found.lastgroup if (found := _DIRECTION.search(_spaced(heading))) else None


def is_past(heading: str) -> bool:
    return bool(_PAST.search(_spaced(heading)))


def _spaced(heading: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])|_", " ", heading).lower()


def says_transposed(corner: str, label: str, heading: str) -> bool:
    both = re.split(r"[/\\]", corner)
    return list(map(direction, both if len(both) == 2 else (label, heading))) == ["to", "from"]


def fold(name: str) -> str:
    """The same for any letter case and spacing, and for 1 and 1.0."""
    if (value := number(name)) is not None:
        return repr(value + 0.0)
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def pieces(row: Row) -> list[str]:
    """Its cells, if any separator may have been typed by mistake."""
    return re.split(r" *[\t;；,，|] *| +(?=[\d.]+ )", "\t".join(row.cells).lstrip())


def stems(names: list[str], others: list[str]) -> list[str]:
    """Without the words that most of them have, and the other side lacks: From_sun, V1, 明天晴."""
    words = Counter(word for name in filter(is_word, names) for word in set(_WORD.findall(name)))
    most = max(sum(map(bool, names)) / 2, 2)
    extra = {word for word in words if words[word] >= most} - set(_WORD.findall(" ".join(others)))
    kept = (_WORD.sub(lambda word: "" if word[0] in extra else word[0], name) for name in names)
    return [name if is_number(name) else re.sub(r"^[\W_]+|[\W_]+$", "", name) for name in kept]


def pair(down: list[str], across: list[str]) -> tuple[dict[int, int], list[str], list[str]]:
    """Each row's column, by the strictest spelling that pairs the most; and the names so spelt."""
    whole, short = (down, across), (stems(down, across), stems(across, down))
    found = []
    for spell, sides in ((str, whole), (fold, whole), (_letters, short), (_letters, whole)):
        where = {spell(name): column for column, name in enumerate(sides[1]) if spell(name)}
        own = {row: where[key] for row, key in enumerate(map(spell, sides[0])) if key in where}
        if len(set(own.values())) == len({down[row] for row in own}):
            found.append((own, *sides))
    return max(found, key=lambda pairing: len(pairing[0]))


def in_order(down: list[str], across: dict[int, str]) -> dict[int, int]:
    """Each row's column: the next one, unless all the names or their initials say otherwise."""
    rows = [row for row, name in enumerate(down) if not is_total(name)]
    columns = [column for column, name in across.items() if not is_total(name)]
    for length in (None, 1):
        where = {fold(across[column])[:length]: column for column in columns}
        own = {row: where.get(fold(down[row])[:length], -1) for row in rows}
        if sorted(own.values()) == columns:
            return own
    return dict(zip(rows, columns, strict=False))


def _letters(name: str) -> str:
    return fold(name if is_number(name) else re.sub(r"[\W_]", "", name))
