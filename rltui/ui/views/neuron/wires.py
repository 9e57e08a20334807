"""The net, with its weights on the wires, and one point's numbers flowing through it."""

from collections.abc import Callable
from functools import partial

import numpy as np

from rltui.common.language import tr
from rltui.labs.neuron.names import is_bias, of_unit, unit_of
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, Line, Span, window
from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.tweens import lerp
from rltui.ui.views.neuron.moment import CHOSEN, LINE, MISS, Moment, figure, unit_ink

NARROWEST = 35
"""The columns that a net with hidden units needs."""
WIDE = 62
"""From so many, each weight bears its name, and each unit its number."""


class Wiring:
    def __init__(self, now: Moment, choose: Callable[[str], object], width: int, rows: int) -> None:
        self.now, self.choose, self.picture = now, choose, Picture(width, rows)
        self.width, self.rows = width, rows
        self.x = now.fit.points[now.point][0]
        self.guess = float(now.fit.land.predictions(now.values, np.array([self.x]))[0])

    def draw(self) -> Block:
        if self.now.fit.land.units:
            self._layers()
        else:
            self._lone_neuron()
        return self.picture.block()

    def _lone_neuron(self) -> None:
        picture, y = self.picture, max((self.rows - 3) // 2, 1) * 2
        large = self.rows >= 9 and self.width >= 40
        inset = max(self.width // 10, 5) if large else 3
        left, right = inset, self.width - inset - 1
        self._wire([(left, y + 1), (right, y + 1)], "w", 0, 1)
        self._node(left, y, f"{self.x:.4g}", "gold", large)
        self._node(right, y, figure(self.guess, 5), LINE, large)
        above = y - (6 if large else 2)
        picture.text(left + 0.5, above, "x", "dim", "^")
        self._caption(right, above, tr("prediction"))
        picture.text((left + right) / 2, y + (0 if large else 2), self._tag("w", True), align="^")
        if "b" in self.now.fit.weights:
            below = min(y + (8 if large else 4), 2 * self.rows - 2)
            picture.line([(right + 0.5, y + (5 if large else 2)), (right + 0.5, below)], "dim")
            self._caption(right, below, self._tag("b", True))

    def _layers(self) -> None:
        now, picture, land = self.now, self.picture, self.now.fit.land
        wide, room = self.width >= WIDE, max(self.rows - 1, 1)
        shown = [n + 1 for n in window(len(land.units), room, (unit_of(now.chosen) or 99) - 1)]
        pitch = min((room + 1) // len(shown), 4) if len(shown) < room else 1
        top = 1 + (room - pitch * (len(shown) - 1) - 1) // 2
        middle = 2 * (top + pitch * (len(shown) - 1) // 2)
        left, right = (3, self.width - 4) if wide else (1, self.width - 3)
        tag, node = (9, 7) if wide else (5, 1)
        fan = max((right - left - 3 * tag - node - 2) // (4 if wide else 2), 2)
        first, last = left + fan + 2 + wide * 2, right - fan - 1 - wide * 2
        centre = (first + tag + last - tag + (tag + 1) * ("b" in now.fit.weights)) // 2
        places = {"w": first + tag / 2, "b": centre - node // 2 - 1 - tag / 2, "v": last - tag / 2}
        for row, unit in enumerate(shown):
            y, (w, _, v) = 2 * (top + pitch * row), of_unit(unit)
            hidden = float(land.hidden(now.values, unit, np.array([self.x]))[0])
            is_on = hidden > 0 or not land.bends
            self._wire([(left + 1, middle + 1), (first - 1, y + 1), (centre, y + 1)], w, 0, 0.5)
            onward: list[Point] = [
                (centre, y + 1),
                (last + 1, y + 1),
                (right - 1 - wide, middle + 1),
            ]
            self._wire(onward, v, 0.5, 1, is_on)
            for name in filter(now.fit.weights.__contains__, of_unit(unit)):
                picture.text(places[name[0]], y, self._tag(name, wide), align="^")
            words = figure(hidden, 5) if wide else str(unit)
            self._node(centre, y, words, unit_ink(unit) if is_on else "lit", tight=not wide)
        for letter, x in places.items() if not wide else ():
            if f"{letter}1" in now.fit.weights:
                picture.text(x, 2 * top - 2, letter, "dim", "^")
        if wide:
            title = tr("hidden, after ReLU") if land.bends else tr("hidden")
            picture.text(centre + 0.5, 2 * top - 2 - 2 * (top > 1), title, "dim", "^")
        self._node(left, middle, f"{self.x:.3g}" if wide else "x", "gold")
        self._node(right, middle, figure(self.guess, 5 if wide else 4), LINE, tight=not wide)
        if "b" in now.fit.weights:
            y = min(2 * (top + pitch * (len(shown) - 1)) + 4, 2 * self.rows - 2)
            picture.line([(right + 0.5, middle + 2), (right + 0.5, y)], "faint")
            self._caption(
                right, y, self._tag("b", y > 2 * (top + pitch * (len(shown) - 1)) or wide)
            )

    def _tag(self, name: str, named: bool) -> Line:
        """A weight's number, to click on."""
        value, is_chosen = self.now.values[name], name == self.now.chosen
        text = figure(value, 6 if named else 5)
        text = "+" + text if is_bias(name) and text[0] != "-" and len(text) < 5 else text
        ink, click = CHOSEN if is_chosen else "", partial(self.choose, name)
        if not named:
            return [Span(text.rjust(5), f"{ink} underline" if is_chosen else ink, click)]
        opening, closing = "◂▸" if is_chosen else "  "
        return [Span(opening + name, ink or "dim", click), Span(f" {text}{closing}", ink, click)]

    def _caption(self, x: int, y: int, words: str | Line) -> None:
        line: Line = [Span(words, "dim")] if isinstance(words, str) else words
        self.picture.text(min(x + 6, self.width), y, line, align=">")

    def _node(
        self, x: int, y: int, words: str, colour: str, large: bool = False, tight: bool = False
    ) -> None:
        if large:
            self.picture.oval(x - 4, y - 3, 9, 8, colour)
        ink = "on:lit dim" if colour == "lit" else f"on:{colour} on_bright bold"
        self.picture.text(x + 0.5, y, words if tight or large else f" {words} ", ink, "^")

    def _wire(
        self, path: list[Point], name: str, begin: float, end: float, on: bool = True
    ) -> None:
        """It takes its turn from `begin` to `end` of the way through the net."""
        colour = "gold" if name == self.now.chosen else "dim" if on else mix("card", "dim", 0.35)
        self.picture.line(path, colour)
        signal = self.now.signal
        reached = 1 - abs(2 * signal - 1)
        if signal < 1 and begin <= reached <= end and on:
            x = lerp(path[0][0], path[-1][0], (reached - begin) / (end - begin))
            y = float(np.interp(x, [at[0] for at in path], [at[1] for at in path]))
            self.picture.rect(x - 1, y - 1, 2, 2, "gold" if signal < 0.5 else MISS)
