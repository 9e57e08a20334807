"""The glossary: type in either language to search it."""

from textual.widget import Widget

from rltui.common.language import LANGUAGES, language, tr
from rltui.course.glossary import Term, search
from rltui.ui.dialog import ROOMY, Dialog
from rltui.ui.drawing.lines import Block, Span, beside, fill, stack, text_width, wrap
from rltui.ui.keys import Key
from rltui.ui.widgets.choices import MARGINS, Choices
from rltui.ui.widgets.field import Field
from rltui.ui.widgets.reader import SCROLLBAR, Reader

LIST_WIDTH = 27 + MARGINS
MOST_ROWS = 18
GAP = 2


class GlossaryPage(Dialog):
    def __init__(self) -> None:
        super().__init__()
        self._query, self._meaning = Field(), Reader()
        self.browsed = self._names = Choices()
        self._searched, self._found = "", search("")

    def heading(self) -> str:
        return tr("Glossary")

    def box_width(self, window: int) -> int:
        return 84 if window >= ROOMY[0] else window

    def own_field(self) -> Field:
        return self._query

    def insets(self) -> list[Widget]:
        return [self._meaning, self._query, self._names]

    def own_keys(self) -> list[Key]:
        self._search()  # in a burst, the arrows come before the next drawing
        return self._names.keys()

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def _search(self) -> None:
        if self._searched != self._query.value:
            self._searched, self._found = self._query.value, search(self._query.value)
            self._names.highlighted = 0
        self._names.show([[term.name[language()]] for term in self._found])

    def body(self, width: int, height: int) -> Block:
        self._search()
        label, rows = tr("Type to search:"), min(height - 2, MOST_ROWS)
        top: Block = [
            [Span(label, "accent"), " ", *self._query.draw(width - text_width(label) - 1)],
            [],
        ]
        if not self._found:
            return top + fill([[Span(tr("No term matches."), "dim")]], rows)
        room = width - LIST_WIDTH - GAP
        entry = _entry(self._found[self._names.index], room - SCROLLBAR)
        names, meaning = self._names.draw(LIST_WIDTH, rows), self._meaning.draw(entry, room, rows)
        return top + beside(names, meaning, gap=GAP)


def _entry(term: Term, width: int) -> Block:
    """In the language on show, and then in the other."""
    parts = (
        [*wrap(Span(term.name[code], "accent"), width), *wrap(term.meaning[code], width)]
        for code in sorted(LANGUAGES, key=lambda code: code != language())
    )
    return stack(*parts, height=2 * MOST_ROWS)
