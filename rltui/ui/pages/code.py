"""The real functions that a lab is running."""

from collections.abc import Sequence
from functools import lru_cache

from rltui.common.language import tr
from rltui.course.source import source_of
from rltui.ui.drawing.lines import Block, Line, Span, indent, spread, width_of, wrap
from rltui.ui.keys import Key, arrows, key
from rltui.ui.page import Page, title_bar

INKS = {
    "Keyword": "series3",
    "Function": "accent",
    "Doc": "code",
    "Comment": "dim",
    "Number": "good",
}


@lru_cache(maxsize=32)
def highlighted(source: str, width: int) -> Block:
    """Long lines fold, with an indent, so that none of the code is out of sight."""
    from pygments.lexers.python import PythonLexer

    lines: list[list[Span]] = [[]]
    for kind, text in PythonLexer().get_tokens(source.expandtabs(4)):
        ink = next((INKS[name] for name in kind if name in INKS), "")
        first, *others = text.split("\n")
        lines[-1].append(Span(first, ink))
        lines += [[Span(other, ink)] for other in others]
    folded: Block = []
    for line in lines[:-1]:
        first_part, *rest = [line] if width_of(line) <= width else wrap(line, width - 10)
        folded += [first_part, *([Span("        ↪ ", "faint"), *part] for part in rest)]
    return folded


def listing(names: Sequence[str], width: int) -> Block:
    lines: Block = []
    for name in names:
        lines += [
            [Span(f"# rltui/rl/{name.partition('.')[0]}.py", "faint")],
            *highlighted(source_of(name), width),
            [],
        ]
    return lines


class ScrollingPage(Page):
    is_overlay = True

    def __init__(self) -> None:
        super().__init__()
        self._top = self._hidden_rows = 0

    def content(self, width: int) -> Block:
        raise NotImplementedError

    def body(self, width: int, height: int) -> Block:
        lines = self.content(width - 2)
        self._hidden_rows = max(len(lines) - height + 1, 0)
        self._top = min(self._top, self._hidden_rows)
        more: Block = [spread([], [Span(tr("↓ more"), "accent")], width - 2)]
        shown = lines[self._top : self._top + height - 1]
        return indent(shown + (more if self._top < self._hidden_rows else []))

    def own_keys(self) -> list[Key]:
        return [
            arrows(
                tr("scroll"), lambda way: self.wheel(1 if way == "down" else -1), only="up down"
            ),
            key("pagedown space", tr("page down"), lambda: self.wheel(self.size.height - 4)),
            key("pageup", tr("page up"), lambda: self.wheel(4 - self.size.height), in_footer=False),
        ]

    def wheel(self, rows: int) -> None:
        self._top = min(max(self._top + rows, 0), self._hidden_rows)
        self.redraw()


class CodePage(ScrollingPage):
    has_help = False

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names = names

    def header(self, width: int) -> Line:
        return title_bar(tr("The code that is running"))

    def content(self, width: int) -> Block:
        note = tr("These are numpy arrays: one line handles every square, machine or run at once.")
        return [*wrap(Span(note, "dim"), width), [], *listing(self._names, width)]

    def own_keys(self) -> list[Key]:
        return [*super().own_keys(), key("c", tr("back"), self.leave, in_footer=False)]
