"""The glossary: type in either language to search it."""

from functools import partial

from rltui.common.language import LANGUAGES, language, tr
from rltui.course.glossary import search
from rltui.ui.drawing.lines import Block, Line, Span, beside, indent, inked, pad, window, wrap
from rltui.ui.field import Field
from rltui.ui.keys import Key, arrows
from rltui.ui.page import Page, title_bar

LIST_WIDTH = 28


class GlossaryPage(Page):
    has_help = False
    is_overlay = True

    def __init__(self) -> None:
        super().__init__()
        self._query, self._searched, self.cursor = Field(), "", 0

    def header(self, width: int) -> Line:
        return title_bar(tr("Glossary"))

    def own_field(self) -> Field:
        return self._query

    def own_keys(self) -> list[Key]:
        return [
            arrows(tr("move"), lambda way: self.wheel(1 if way == "down" else -1), only="up down")
        ]

    def wheel(self, rows: int) -> None:
        self.cursor = min(max(self.cursor + rows, 0), max(len(search(self._query.text)) - 1, 0))
        self.redraw()

    def body(self, width: int, height: int) -> Block:
        if self._searched != self._query.text:
            self._searched, self.cursor = self._query.text, 0
        found = search(self._searched)
        top: Block = [[], [Span(tr("Type to search:"), "accent"), " ", *self._query.draw(40)], []]
        if not found:
            return indent([*top, [Span(tr("No term matches."), "dim")]])
        names = [
            inked(
                [
                    "▶ " if row == self.cursor else "  ",
                    pad(found[row].name[language()], LIST_WIDTH - 2),
                ],
                "lit" if row == self.cursor else "",
                partial(setattr, self, "cursor", row),
            )
            for row in window(len(found), height - len(top), self.cursor)
        ]
        term, meaning = found[self.cursor], list[Line]()
        for code in sorted(LANGUAGES, key=lambda code: code != language()):
            meaning += [
                [Span(term.name[code], "accent")],
                *wrap(term.meaning[code], min(width - LIST_WIDTH - 5, 70)),
                [],
            ]
        return indent([*top, *beside(names, meaning, gap=3)])
