"""Lines of styled text, and ways to lay them out.

Text is never parsed as markup, so a state named `[/]` or `E[R]` shows as written.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from rltui.common.text import half_up, printable

CLIPPED = "clipped"
"""The ink of the mark left where something didn't fit. Tests look for it."""

Paint = tuple[str | int, int]
"""In a picture: an ink or a pixel's colour, and the colour behind it. Colours are 0xbbggrr."""
Run = tuple[str, Paint]


class Span(NamedTuple):
    text: str
    ink: str = ""
    """See `inks.py`."""
    click: Callable[[], object] | None = None
    runs: tuple[Run, ...] = ()
    """A picture's row is one span, so that it is cheap to lay out. These paint its text."""


Line = Sequence[Span | str]
Block = list[Line]
Cells = Sequence[Span | str | Line]

_WIDE = "\u2e80-\u9fff\uf900-\uffef"
# A word, a Chinese character or a run of spaces, with any punctuation that may not start a line.
_PIECES = re.compile(rf"[「『（]*(?:[{_WIDE}]|[^\s{_WIDE}]+)[，。、；：？！」』）…]*|\s+")
_CLOSERS = tuple("，。、；：？！」』）…,.;:?!)%")


def spans(line: Line) -> list[Span]:
    return [Span(part) if isinstance(part, str) else part for part in line]


@lru_cache(maxsize=4096)
def text_width(text: str) -> int:
    return cell_len(printable(text))


def width_of(line: Line) -> int:
    width = 0
    for part in line:  # a frame does this thousands of times, and `sum` takes twice as long
        width += text_width(part if isinstance(part, str) else part[0])
    return width


def widest(block: Iterable[Line]) -> int:
    return max(map(width_of, block), default=0)


def cut(text: str, width: int) -> str:
    """Shorten a name on purpose."""
    if text_width(text) <= width:
        return text
    return set_cell_size(printable(text), max(width - 1, 0)).rstrip() + "…"


def pad(text: str, width: int, align: str = "<") -> str:
    """A name in exactly `width` columns."""
    text = cut(text, width)
    spare = width - text_width(text)
    left = {"<": 0, "^": spare // 2, ">": spare}[align]
    return " " * left + text + " " * (spare - left)


def fit(line: Line, width: int, align: str = "<") -> Line:
    spare = width - width_of(line)
    if not spare:
        return line
    if spare > 0:
        left = {"<": 0, "^": spare // 2, ">": spare}[align]
        return [" " * left, *line, " " * (spare - left)] if left else [*line, " " * spare]
    kept, room = [], max(width - 1, 0)
    for span in spans(line):
        taken = min(room, text_width(span.text))
        whole = taken == text_width(span.text)
        text = set_cell_size(printable(span.text), taken)
        kept.append(span if whole else span._replace(text=text, runs=()))
        room -= taken
    only_spaces_lost = text_width("".join(s.text for s in spans(line)).rstrip()) < width
    return [*kept, " " if only_spaces_lost else Span("…", CLIPPED)]


def fill(block: Block, height: int) -> Block:
    """Exactly `height` lines."""
    height = max(height, 0)
    while len(block) > height and not any(s.runs or s.text.strip() for s in spans(block[-1])):
        block = block[:-1]
    if len(block) > height > 0:
        return [*block[: height - 1], [Span(" …", CLIPPED)]]
    return [*block, *[[]] * height][:height]


def inked(line: Line, ink: str = "", click: Callable[[], object] | None = None) -> Line:
    """The line with an ink under its own, and a click."""
    return [_inked(part, ink, click) for part in line]


def _inked(part: Span | str, ink: str, click: Callable[[], object] | None) -> Span:
    if isinstance(part, str):
        return Span(part, ink, click)
    if part.runs and not click:
        return part
    return Span(part.text, f"{ink} {part.ink}", part.click or click, part.runs)


def joined(lines: Iterable[Line], between: Span | str) -> Line:
    return [part for line in lines for part in (between, *line)][1:]


def spread(left: Line, right: Line, width: int) -> Line:
    return [*left, " " * max(width - width_of(left) - width_of(right), 1), *right]


def beside(*blocks: Block, gap: int = 2) -> Block:
    blocks = tuple(block for block in blocks if block)
    widths = [widest(block) for block in blocks]
    rows: Iterable[tuple[Line, ...]] = zip_longest(*blocks, fillvalue=[])
    return [joined(map(fit, row, widths), " " * gap) for row in rows]


def stack(*blocks: Block, height: int = 0) -> Block:
    """One under another, with blank lines between them as far as `height` has room."""
    blocks = tuple(block for block in blocks if block)
    spare, lines = height - sum(map(len, blocks)), list[Line]()
    for number, block in enumerate(blocks):
        lines += [[], *block] if 0 < number <= spare else block
    return lines


def indent(block: Block, columns: int = 1) -> Block:
    return [[" " * columns, *line] for line in block]


def table(rows: Sequence[Cells], aligns: str, gap: int = 2) -> Block:
    cells: list[list[Line]] = [
        [[c] if isinstance(c, Span | str) else c for c in row] for row in rows
    ]
    widths = [widest(column) for column in zip_longest(*cells, fillvalue=[])]
    return [joined(map(fit, row, widths, aligns), " " * gap) for row in cells]


def wrap(line: Line | Span | str, width: int) -> Block:
    """Break at spaces, or between Chinese characters but never before closing punctuation."""
    parts = spans([line] if isinstance(line, Span | str) else line)
    lines: list[list[Span]] = [[]]
    used = 0
    for word in _words(parts, max(width, 2)):
        size = width_of(word)
        if used + size > width and used:
            while lines[-1] and lines[-1][-1].text.isspace():
                lines[-1].pop()
            lines.append([])
            used = 0
        if used or len(lines) == 1 or not word[0].text.isspace():
            lines[-1] += word
            used += size
    return [line for line in lines if line] or [[]]


def _words(parts: list[Span], width: int) -> list[list[Span]]:
    """Pieces that stay on one line together, even where the ink changes inside them."""
    words: list[list[Span]] = []
    for part in parts:
        for position, piece in enumerate(_PIECES.findall(part.text)):
            before = words[-1][-1].text if words else " "
            if piece.isspace() and before[-1] in "，。：！？」）":  # these carry their own space
                continue
            if piece[0] in "「（" and len(words) > 1 and before.isspace():
                words.pop()
            both_narrow = max(text_width(before[-1]), text_width(piece[0])) == 1
            glued = both_narrow or piece.startswith(_CLOSERS) or before[-1] in "「『（"
            if not position and glued and not (before.isspace() or piece.isspace()):
                words[-1].append(part._replace(text=piece))
                continue
            size = len(piece) if text_width(piece) <= width else width // 2
            words += [[part._replace(text=piece[i : i + size])] for i in range(0, len(piece), size)]
    return words


def bar(share: float, width: int, ink: str = "") -> Span:
    eighths = round(8 * width * min(max(share, 0), 1)) if share == share else 0
    return Span(("█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8])[:width].ljust(width), ink)


def number(value: float, decimals: int = 3, room: int = 9) -> str:
    """With fewer decimals, or as a power of ten, if it wouldn't fit in `room` columns."""
    for places in range(decimals, -1, -1):
        if len(text := f"{half_up(value):z.{places}f}") <= room:
            return text
    return f"{value:.0e}".replace("e+0", "e").replace("e+", "e")


def bracketed(figure: str) -> str:
    """To follow a × or a −, where a bare minus sign would read as a subtraction."""
    return f"({figure})" if figure.startswith("-") else figure


def window(count: int, room: int, focus: int) -> range:
    """Which of `count` things to show so that `focus` is among them."""
    room = max(room, 1)
    first = min(max(focus - room // 2, 0), max(count - room, 0))
    return range(first, min(first + room, count))
