"""Editing a chain in place, with each row's sum in sight."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.inks import series_ink
from rltui.ui.drawing.lines import Block, Cells, Span, cut, joined, stack, table, window
from rltui.ui.keys import STEPS, Key, arrows, key
from rltui.ui.views.chain.diagram import MOST_STATES, diagram
from rltui.ui.views.chain.symbols import brief, labels, symbol
from rltui.ui.views.chain.view import ChainView

NUDGE = 0.05


class EditorView(ChainView):
    def about(self) -> str:
        return tr(
            "Change the chances, the start and the states. The chain follows whenever every "
            "row adds up to 1. Type 0.7, 70 or 7/10. Renaming and removing act on the cursor's "
            "column. Ctrl+S saves it as a scene."
        )

    def unsaved(self) -> bool:
        return not self.lab.balanced()

    def draw(self, width: int, height: int) -> Block:
        if not self.lab.balanced():
            note = tr("Every row must add up to 1; b rescales the rest of this row.")
            return [*self._matrix(width, height - 2), [" ", Span(note, "bad")]]
        kind, shares = self.kind(width - 2), self._long_run()
        top = self._matrix(width, height - len(kind) - 3) + self._rescaling()
        picture = diagram(self.lab, width - 2, height - len(top + shares + kind), 0)
        return stack(top, shares, kind, self.part("diagram", picture), height=height)

    def _matrix(self, width: int, rows: int) -> Block:
        draft, (row, column) = self.lab.editor.draft, self.lab.editor.cursor
        count, unbalanced = len(draft.names), draft.unbalanced()
        columns = window(count, (width - 25) // 10, column)
        names, shown = [Span(tr("start"), "bold"), *labels(draft.names)], shown_names(draft.names)
        heads = (Span(cut(shown[each], 9), series_ink(each)) for each in columns)
        cells: list[Cells] = [[Span(tr("from ╲ to"), "dim"), *heads, Span(tr("sum"), "dim")]]
        for source in window(count + 1, rows, row):
            if source in unbalanced:
                total = Span(f"{draft.total(source):.4g} ✗", "bad bold")
            else:
                total = Span("≈1 ✓" if draft.is_rescaled(source) else "1 ✓", "good")
            cells.append([names[source], *(self._entry(source, each) for each in columns), total])
        return self.part("matrix", table(cells, "<" + ">" * (len(columns) + 1), gap=1))

    def _entry(self, row: int, column: int) -> Span:
        editor = self.lab.editor
        text = brief(editor.draft.rows[row, column])
        text, ink = (
            (f"[{text}]", "accent lit") if (row, column) == editor.cursor else (text + " ", "")
        )
        return Span(text.rjust(8), ink, self.acting("look", row=row, column=column + 1))

    def _rescaling(self) -> Block:
        draft, (row, _) = self.lab.editor.draft, self.lab.editor.cursor
        if not draft.is_rescaled(row):
            return []
        note = tr("This row adds up to {total:.12g}, and is rescaled to 1.", total=draft.total(row))
        return [[" ", Span(note, "dim")]]

    def _long_run(self) -> Block:
        lab = self.lab
        if lab.outlook is None or len(lab.names) > MOST_STATES:
            return []
        average = enumerate(lab.outlook.far.average)
        shares: Block = [[symbol(state, len(lab.names)), f" {p:.3f}"] for state, p in average]
        return self.part(
            "stationary", [[Span(tr("Long run"), "bold"), "  ", *joined(shares, "  ")]]
        )

    def keys(self) -> list[Key]:
        editor, page = self.lab.editor, self.page
        (row, column), count = editor.cursor, len(editor.draft.names)
        chance, name = float(editor.draft.rows[row, column]), editor.draft.names[column]

        def move(way: str) -> None:
            across, down = STEPS[way]
            page.act(
                "look",
                row=min(max(row + down, 0), count),
                column=min(max(column + across, 0), count - 1) + 1,
            )

        def put(value: float | str, balance: bool) -> None:
            page.act("put", row=row, column=column + 1, chance=value, balance=balance)

        def nudge(by: float) -> None:
            put(min(max(round(chance + by, 10), 0), 1), balance=True)

        def type_from(first: str) -> None:
            page.ask(tr("The chance:"), lambda text: put(text, balance=False))
            if page.field:
                page.field.insert(first)

        rename = partial(
            page.ask,
            tr("The state's name:"),
            lambda text: page.act("rename", state=column + 1, name=text),
            name,
        )
        remove = partial(
            page.confirm,
            tr("Remove the state “{name}”?", name=cut(name, 30)),
            tr("remove"),
            self.acting("remove_state", state=column + 1),
        )
        return [
            arrows(tr("move"), move, "look"),
            Key("Enter", tr("type"), {"enter": partial(type_from, "")}, "put"),
            key("+ =", tr("raise"), partial(nudge, NUDGE), "put"),
            key("-", tr("lower"), partial(nudge, -NUDGE), "put"),
            key(
                "b",
                tr("balance the row"),
                partial(put, min(chance, 1), True),
                "put",
                in_footer=row in editor.draft.unbalanced(),
            ),
            Key(
                "0-9",
                tr("type"),
                {digit: partial(type_from, digit) for digit in "0123456789."},
                "put",
                False,
            ),
            self.key("a", tr("add state"), "add_state"),
            key("w", tr("rename"), rename, "rename"),
            key("x delete", tr("remove"), remove, "remove_state"),
        ]
