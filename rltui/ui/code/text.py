"""Python as coloured lines that fit."""

from functools import lru_cache
from typing import NamedTuple

from pygments.lexers.python import PythonLexer

from rltui.course.listing import sections
from rltui.ui.drawing.lines import Block, Line, Span, joined, text_width, wrap

INKS = {
    "Keyword": "series3",
    "Function": "accent",
    "Class": "accent",
    "Doc": "code",
    "Comment": "dim",
    "Number": "good",
}
ROOMY = 72
"""In fewer columns, our code is indented by two spaces and not four."""
_LEXER = PythonLexer(stripnl=False)


class Listing(NamedTuple):
    rows: Block
    places: dict[tuple[str, int], range]
    """The rows of each line, by its module and its number there."""


@lru_cache(maxsize=32)
def highlighted(source: str, width: int) -> Block:
    return [row for line in _coloured(source.expandtabs(4)) for row in _folded(line, width)]


@lru_cache(maxsize=32)
def listing(roots: tuple[str, ...], width: int) -> Listing:
    """The whole algorithm that grows from these roots."""
    rows, places = list[Line](), {}
    for module, lines in coloured_sections(roots):
        rows.append([Span(f"# rltui/rl/{module.replace('.', '/')}.py", "faint")])
        for number, line in lines:
            first = len(rows)
            rows += _folded(line if width >= ROOMY else _half_indented(line), width)
            places[module, number] = range(first, len(rows))
        rows.append([])
    return Listing(rows, places)


@lru_cache(maxsize=32)
def coloured_sections(roots: tuple[str, ...]) -> list[tuple[str, list[tuple[int, list[Span]]]]]:
    """The slow part of a listing, which is the same at any width."""
    found = []
    for module, lines in sections(roots):
        numbers, texts = zip(*lines, strict=True)
        found.append((module, list(zip(numbers, _coloured("\n".join(texts)), strict=True))))
    return found


def plain_text(line: Line) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in line)


def margin_of(line: Line) -> int:
    text = plain_text(line)
    return len(text) - len(text.lstrip(" "))


def _half_indented(line: list[Span]) -> list[Span]:
    return [line[0]._replace(text=line[0].text[margin_of(line) // 2 :]), *line[1:]]


@lru_cache(maxsize=64)
def _coloured(source: str) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for kind, text in _LEXER.get_tokens(source):
        ink = next((INKS[name] for name in kind if name in INKS), "")
        first, *others = text.split("\n")
        if lines[-1] and (lines[-1][-1].ink == ink or not lines[-1][-1].text):
            first = lines[-1].pop().text + first
        lines[-1].append(Span(first, ink))
        lines += [[Span(other, ink)] for other in others]
    return lines[:-1]


def _folded(line: list[Span], width: int) -> Block:
    """A long line folds, so that none of the code is out of sight."""
    if text_width(plain_text(line)) <= width:
        return [line]
    lead = " " * min(margin_of(line), width // 3) + "↪ "
    first, *others = wrap(line, width)
    rest = wrap(joined(others, " "), width - len(lead)) if others else []
    return [first, *([Span(lead, "faint"), *part] for part in rest)]
