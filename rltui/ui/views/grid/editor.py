"""The map editor."""

import re
from collections.abc import Callable
from functools import partial

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.numbers import parse_number
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    indent,
    spread,
    table,
    widest,
    width_of,
    wrap,
)
from rltui.ui.drawing.panels import padding, panel
from rltui.ui.keys import Handler, Key, key, out_of_footer
from rltui.ui.views.grid.arrangement import Panels
from rltui.ui.views.grid.brushes import SWATCH, draw_brushes
from rltui.ui.views.grid.legend import described
from rltui.ui.views.grid.mapview import M, MapView
from rltui.ui.views.grid.markings import Markings
from rltui.worlds.maps.squares import FLOOR, START, WALL, WINDS, signed
from rltui.worlds.maps.world import MOVES

EDITS = ("wall", "paint", "teleport", "send_back", "wind", "wind_column", "resize", "undo")


class EditorView(MapView[M]):
    """As it stands, it edits on the bare map."""

    def backdrop(self) -> Markings:
        """What to edit on. The editor adds the cursor."""
        return self.markings()

    def warning(self) -> str:
        """What the lab has found wrong with the world, to show above the map."""
        return ""

    def draw(self, width: int, height: int) -> Block:
        top = [self._status(width), *indent(self._notes(width - 2))]
        markings = self.backdrop()
        markings.cursor = self.lab.cursor
        panels = Panels(self._tools, None, self._tools_rows, most=len(self._key_rows()))
        return top + self.arrange(markings, panels, width, height - len(top))

    def _tools_rows(self, width: int) -> int:
        return len(self._columns(width - 2 - 2 * padding(width - 2), 1))

    def _notes(self, width: int) -> Block:
        layout = self.lab.layout
        if layout.unlanded and self.page.allows("teleport"):
            words = tr("Move to where {pad} should lead, and press Space.", pad=layout.unlanded)
            return wrap(Span(words, "gold bold"), width)
        notes = wrap(Span(warning, "bad"), width) if (warning := self.warning()) else []
        x, y = layout.square(layout.start)
        if layout.at(x, y).ground != START:
            words = tr("With no S, the start is ({x},{y}).", x=x, y=y)
            notes = [*wrap(Span(words, "gold"), width), *notes]
        if layout.is_plain:
            return notes
        return [[Span(cut(described(layout, *self.lab.cursor), width), "dim")], *notes]

    def _status(self, width: int) -> Line:
        lab, knobs = self.lab, [*self.knob_line(), " "]
        left: Line = [
            " ",
            Span(tr("Editing {square}", square=lab.looking_at()), "bold"),
            Span(f"   {lab.layout.width}×{lab.layout.height}", "dim"),
        ]
        return spread(left, knobs, width) if width_of([*left, *knobs]) < width else left

    def about(self) -> str:
        return tr(
            "Move the cursor and paint the world. Ctrl+S saves it as a scene file, which `rltui "
            "play` and `rltui run` open."
        )

    def keys(self) -> list[Key]:
        (x, y), layout = self.lab.cursor, self.lab.layout
        square = layout.at(x, y)
        cursor, *zoom = self.cursor_keys()
        wall = self.key(
            "space enter #", tr("floor") if square.ground == WALL else tr("wall"), "wall", x=x, y=y
        )
        if square.wind and square.ground == FLOOR and self.page.allows("paint"):
            wall = self.key("space enter #", tr("wall"), "paint", x=x, y=y, cell=WALL)
        if layout.unlanded and self.page.allows("teleport"):
            label = tr("land {pad} here", pad=layout.unlanded)
            wall = self.key("space enter t", label, "teleport", x=x, y=y)
        resize = partial(
            self.page.ask, tr("Width and height:"), self._resize, f"{layout.width} {layout.height}"
        )
        others = [
            *self._ground_keys(x, y),
            *self._wind_keys(x, y),
            key("d", tr("size"), resize, "resize"),
        ]
        return [
            cursor._replace(label=tr("move")),
            wall,
            *out_of_footer(others),
            self.key("u backspace ctrl+z", tr("undo"), "undo"),
            *zoom,
        ]

    def _ground_keys(self, x: int, y: int) -> list[Key]:
        square = self.lab.layout.at(x, y)

        def asking(question: str, place: Callable[[float], object], usual: str) -> Handler:
            def submit(text: str) -> None:
                place(float(parse_number(text)))

            return partial(self.page.ask, question, submit, usual)

        def painting(prefix: str) -> Callable[[float], None]:
            return lambda reward: self.page.act("paint", x=x, y=y, cell=prefix + signed(reward))

        def placing(action: str) -> Callable[[float], None]:
            return lambda reward: self.page.act(action, x=x, y=y, reward=reward)

        pad = asking(tr("The teleport's reward:"), placing("teleport"), "10")
        teleport = key("t", tr("teleport"), pad, "teleport")
        if square.landings and not square.pad:
            teleport = self.key(
                "t", tr("move {pad}′", pad=square.landings[0]), "teleport", x=x, y=y
            )
        back = asking(tr("The reward for being sent back:"), placing("send_back"), "-100")
        return [
            key("x", tr("exit"), asking(tr("The exit's reward:"), painting(""), "1"), "paint"),
            key(
                "w ~",
                tr("floor with a reward"),
                asking(tr("This square's reward:"), painting("~"), "-1"),
                "paint",
            ),
            self.key("b S", tr("start"), "paint", x=x, y=y, cell=START),
            self.key(". delete", tr("plain floor"), "paint", x=x, y=y, cell=FLOOR),
            teleport,
            key("!", tr("back to start"), back, "send_back"),
        ]

    def _wind_keys(self, x: int, y: int) -> list[Key]:
        labels = (tr("wind up"), tr("wind down"), tr("wind left"), tr("wind right"))
        return [
            *(
                self.key(mark, label, "wind", x=x, y=y, to=move)
                for mark, label, move in zip(WINDS, labels, MOVES, strict=True)
            ),
            self.key("|", tr("wind to column"), "wind_column", x=x, y=y),
        ]

    def _resize(self, text: str) -> None:
        sides = re.findall(r"\d{1,9}", text)
        if len(sides) != 2:
            raise InputError(tr("Type two whole numbers, such as 6 4."))
        self.page.act("resize", width=int(sides[0]), height=int(sides[1]))

    def _tools(self, width: int, height: int) -> Block:
        title = tr("Tools") if height > self._tools_rows(width + 1) + 2 else ""
        return indent(panel(title, self._keys_and_brushes, width - 1, max(height, 1)))

    def _keys_and_brushes(self, width: int, height: int) -> Block:
        lines, keys = self._columns(width, height), self.page.keys()
        if len(lines) > height:
            return wrap(tr("Press ? for the keys."), width)
        offered = [k for k in keys if k.does in EDITS]
        if (room := height - len(lines) - 2) > SWATCH.rows:
            return [*lines, [], *draw_brushes(offered, width, room)]
        room = width - widest(lines) - 3
        return beside(
            lines, draw_brushes(offered, room, height) if room >= SWATCH.columns else [], gap=3
        )

    def _columns(self, width: int, height: int) -> Block:
        """The keys in as few columns as the height needs, or else in as many as fit."""
        rows, lines = self._key_rows(), list[Line]()
        for columns in range(1, len(rows) + 1):
            each = -(-len(rows) // columns)
            parts = [table(rows[i : i + each], "><", gap=1) for i in range(0, len(rows), each)]
            if lines and (len(lines) <= height or widest(beside(*parts)) > width):
                break
            lines = beside(*parts)
        return lines

    def _key_rows(self) -> list[list[Line]]:
        """Those that the page offers, with the four winds in one row."""
        keys = [k for k in self.page.keys() if k.does in EDITS or "ctrl+s" in k.runs]
        winds = [k for k in keys if k.does == "wind"]
        rows: list[list[Line]] = []
        for k in keys:
            if k not in winds:
                rows.append([[Span(k.cap, "accent", k.command)], [Span(k.label, "", k.command)]])
            elif k is winds[0]:
                rows.append([[Span(w.cap, "accent", w.command) for w in winds], [tr("more wind")]])
        return rows
