"""The map editor."""

import re
from collections.abc import Callable
from functools import partial

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.numbers import parse_number
from rltui.ui.drawing.lines import Block, Line, Span, indent, spread, table, width_of, wrap
from rltui.ui.keys import Key, key
from rltui.ui.views.grid.cells import Picture
from rltui.ui.views.grid.mapview import M, MapView
from rltui.worlds.maps.writing import FLOOR, START, WALL


class EditorView(MapView[M]):
    """As it stands, it edits on the bare map."""

    def backdrop(self) -> Picture:
        """The picture to edit on. The editor adds the cursor."""
        return self.picture()

    def warning(self) -> str:
        """What the lab has found wrong with the world, to show above the map."""
        return ""

    def draw(self, width: int, height: int) -> Block:
        top = [self._status(width)]
        if warning := self.warning():
            top += indent(wrap(Span(warning, "bad"), width - 2))
        picture = self.backdrop()
        picture.cursor = self.lab.cursor
        return top + self.arrange(picture, self.panel, None, width, height - len(top))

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
        x, y = self.lab.cursor
        layout = self.lab.layout
        now = layout.cells[layout.height - y][x - 1]

        def paint(cell: str) -> None:
            self.page.act("paint", x=x, y=y, cell=cell)

        def ask_reward(question: str, prefix: str) -> Callable[[], None]:
            return partial(
                self.page.ask,
                question,
                lambda text: paint(f"{prefix}{float(parse_number(text)):+.10g}"),
            )

        resize = partial(
            self.page.ask, tr("Width and height:"), self._resize, f"{layout.width} {layout.height}"
        )
        cursor, *zoom = self.cursor_keys()
        return [
            cursor._replace(label=tr("move")),
            self.key("space enter #", tr("floor") if now == WALL else tr("wall"), "wall", x=x, y=y),
            key(
                "x", tr("exit"), ask_reward(tr("The exit's reward:"), ""), "paint", in_footer=False
            ),
            key(
                "w ~",
                tr("floor with a reward"),
                ask_reward(tr("This square's reward:"), "~"),
                "paint",
                in_footer=False,
            ),
            key("b S", tr("start"), partial(paint, START), "paint", in_footer=False),
            key(". delete", tr("plain floor"), partial(paint, FLOOR), "paint", in_footer=False),
            key("d", tr("size"), resize, "resize", in_footer=False),
            self.key("u backspace ctrl+z", tr("undo"), "undo"),
            *zoom,
        ]

    def _resize(self, text: str) -> None:
        sides = re.findall(r"\d{1,9}", text)
        if len(sides) != 2:
            raise InputError(tr("Type two whole numbers, such as 6 4."))
        self.page.act("resize", width=int(sides[0]), height=int(sides[1]))

    def panel(self, width: int, height: int) -> Block:
        keys = [
            k
            for k in self.page.keys()
            if k.does in ("wall", "paint", "resize", "undo") or "ctrl+s" in k.runs
        ]
        rows = [[Span(k.cap, "accent", k.command), Span(k.label, "", k.command)] for k in keys]
        lines = table(rows, "><")
        return (
            [[" ", *line] for line in lines]
            if len(lines) <= height
            else wrap(tr("Press ? for the keys."), width)
        )
