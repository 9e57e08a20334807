"""A sheet of character cells, for pictures whose parts overlap."""

from itertools import groupby

from rltui.common.text import printable
from rltui.ui.drawing.lines import Block, Span, text_width


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        self._rows = [[(" ", "")] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, ink: str = "") -> None:
        row = self._rows[y]
        for character in printable(text):
            size = text_width(character)
            if not size and 0 < x <= len(row):
                row[x - 1] = (row[x - 1][0] + character, ink)
            elif 0 <= x <= len(row) - size:
                row[x : x + size] = [(character, ink), ("", ink)][:size]
            x += size

    def block(self) -> Block:
        return [
            [
                Span("".join(cell[0] for cell in run), ink)
                for ink, run in groupby(row, lambda cell: cell[1])
            ]
            for row in self._rows
        ]
