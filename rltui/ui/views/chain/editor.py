"""Editing a chain in place, with each row's sum in sight."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.chain.words import shown_names
from rltui.ui.drawing.lines import Block, Span, beside, cut, indent, text_width, wrap
from rltui.ui.drawing.panels import centred
from rltui.ui.drawing.picture import Picture
from rltui.ui.keys import STEPS, Key, arrows, key
from rltui.ui.views.chain.bars import bar_panels, long_run
from rltui.ui.views.chain.diagram import Diagram
from rltui.ui.views.chain.layout import TALL, WIDE, across, down, usable
from rltui.ui.views.chain.matrix import draw_tiles, heat_map, lay_out
from rltui.ui.views.chain.placing import MOST_STATES
from rltui.ui.views.chain.symbols import brief, labels, on_colour
from rltui.ui.views.chain.view import ChainView

ENTRY_WIDTH, SUM_WIDTH = 8, 8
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
        lab, notes = self.lab, self._notes(width - 2)
        count, room = len(lab.editor.draft.names), height - len(notes)
        matrix = self._matrix_panel if self.shows("matrix") else None
        shares = self._long_run if self.shows("stationary") else None
        if room >= TALL and count <= MOST_STATES and self.shows("diagram"):
            if count > 5:
                below = across((shares, 1), (self._diagram, 2))
                panes = down((matrix, count + 3), (below, room - count - 4))
            elif width >= WIDE:
                panes = across((down((matrix, count + 2), (shares, 6)), 1), (self._diagram, 1))
            else:
                panes = down((across((matrix, 5), (shares, 3)), 3), (self._diagram, 4))
        elif count <= 3 and 18 <= room < TALL and self.shows("diagram"):
            panes = down((across((matrix, 2), (shares, 1)), 8), (self._diagram, room - 9))
        elif count <= 3 and room < TALL:
            needed = self._names_width() + 3 * ENTRY_WIDTH + SUM_WIDTH + 5
            columns = max(needed, 7 * width // 12)
            panes = across((matrix, columns), (shares, usable(width) - columns))
        else:
            rows = min(count + 1, room // 3) if room < TALL else room // 2
            panes = down((matrix, room - rows - 1), (shares, rows))
        return [*(panes(usable(width), room) if panes else []), *notes]

    def _notes(self, width: int) -> Block:
        draft, (row, _) = self.lab.editor.draft, self.lab.editor.cursor
        if not self.lab.balanced():
            note = tr("Every row must add up to 1; b rescales the rest of this row.")
            return indent(wrap(Span(note, "bad"), width))
        if not draft.is_rescaled(row):
            return self.kind(width)
        note = tr("This row adds up to {total:.12g}, and is rescaled to 1.", total=draft.total(row))
        return indent(wrap(Span(note, "dim"), width)) + self.kind(width)

    def _diagram(self, width: int, height: int) -> Block:
        """The cursor's row is lit in it."""
        if not self.lab.balanced():
            return self._waiting("diagram", tr("States and moves"), width, height)
        row = self.lab.editor.cursor[0]
        return Diagram(self, row - 1 if row else self.lab.now.path[0]).panel(width, height)

    def _long_run(self, width: int, height: int) -> Block:
        if not self.lab.balanced():
            return self._waiting("stationary", tr("Long run"), width, height)
        return bar_panels(self, [long_run(self)], width, height)

    def _waiting(self, part: str, title: str, width: int, height: int) -> Block:
        """What the old chain did would mislead, beside rows that have changed."""
        words = wrap(Span(tr("Waiting for the rows to add up."), "dim"), width - 5)
        return self.card(part, title, partial(centred, words[: height - 1]), width, height)

    def _matrix_panel(self, width: int, height: int) -> Block:
        titled = height > min(len(self.lab.editor.draft.rows), 5) + 2
        title = tr("Transition matrix") if titled else ""
        return self.card("matrix", title, self._matrix, width, height)

    def _names_width(self) -> int:
        return max(*(text_width(name.text) + 2 for name in labels(self.lab.editor.draft.names)), 10)

    def _matrix(self, width: int, height: int) -> Block:
        draft, cursor = self.lab.editor.draft, self.lab.editor.cursor
        heads = labels(draft.names)
        names = [Span(tr("start"), "bold"), *heads]
        left = self._names_width()
        side = 2 * height if len(heads) > MOST_STATES and width - 2 * height >= 60 else 0
        width -= side + bool(side)
        tiles = lay_out(draft.rows.shape, cursor, left, width - SUM_WIDTH, height, ENTRY_WIDTH)
        picture, unbalanced = Picture(width, height), set(draft.unbalanced())
        draw_tiles(picture, tiles, draft.rows, names, heads)
        right = tiles.box(0, tiles.columns[-1])[0] + tiles.across + SUM_WIDTH - 1
        picture.text(right, 0, tr("sum"), "dim", ">")
        for row in tiles.rows:
            if row in unbalanced:
                total = Span(f"{draft.total(row):.4g} ✗", "bad bold")
            else:
                total = Span("≈1 ✓" if draft.is_rescaled(row) else "1 ✓", "good")
            picture.text(right, tiles.line(row), [total], align=">")
            for column in tiles.columns:
                look = self.acting("look", row=row, column=column + 1)
                picture.clickable(*tiles.box(row, column), look)
        x, _, across, _ = box = tiles.box(*cursor)
        picture.rect(*box, "gold")
        entry = f"[{brief(draft.rows[cursor])}]"
        picture.text(x + across / 2, tiles.line(cursor[0]), entry, on_colour() + " bold", "^")
        whole = heat_map(draft.rows, side, height, tiles.rows, tiles.columns) if side else []
        return beside(picture.block(), whole, gap=1)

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
            tr("Remove the state “{name}”?", name=cut(shown_names(editor.draft.names)[column], 30)),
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
