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
WIDE = 60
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
        picture, large = self.picture, self.rows >= 9 and self.width >= 32
        has_bias = "b" in self.now.fit.weights
        y = 2 * max((self.rows - 1 - has_bias) // 2, 1)
        left, right, radius = (4, self.width - 6, 5) if large else (2, self.width - 4, 2)
        path: list[Point] = [(left + radius, y + 1), (right - radius, y + 1)]
        if large:
            thick = min(1 + abs(self.now.values["w"]), 4)
            colour = mix("card", self._colour("w"), 0.6)
            picture.rect(left, y + 1 - thick / 2, right - left, thick, colour)
        else:
            picture.line(path, self._colour("w"))
        self._pulse(path, 0, 1)
        self._node(left, y, f"{self.x:.4g}", "gold", large)
        self._node(right, y, figure(self.guess, 5), LINE, large)
        above = y - (6 if large else 2)
        picture.text(left + 0.5, above, "x", "dim", "^")
        self._caption(right, above, tr("prediction"))
        level = y - 4 if large else y if self.width >= 26 else y + 2
        picture.text((left + right) / 2, level, self._tag("w", True), align="^")
        if has_bias:
            below = min(y + (8 if large else 4), 2 * self.rows - 2)
            picture.line(
                [(right + 0.5, y + 2 + 4 * large), (right + 0.5, below)], self._colour("b")
            )
            self._caption(right, below, self._tag("b", True))

    def _layers(self) -> None:
        now, picture, land = self.now, self.picture, self.now.fit.land
        wide, room = self.width >= WIDE, max(self.rows - 1, 1)
        focus = (unit_of(now.chosen) or len(land.units)) - 1
        shown = [n + 1 for n in window(len(land.units), room, focus)]
        pitch = min(max(room // len(shown), 1), 4)
        top = 2 * (1 + (room - pitch * (len(shown) - 1) - 1) // 2)
        levels = {unit: top + 2 * pitch * row for row, unit in enumerate(shown)}
        middle = top + pitch * (len(shown) - 1) // 2 * 2
        left, right = (2 if wide else 0), self.width - (4 if wide else 3)
        tag, node = (10, 7) if wide else (5, 3)
        gap = min(max((self.width - (WIDE if wide else NARROWEST)) // 6, 0) + 1, 4)
        first = (left + right - 3 * tag - node - 3 * gap) // 2
        centre = first + 2 * (tag + gap) + node // 2
        last = centre + node // 2 + 1 + gap + tag
        places = {"w": first + tag / 2, "b": first + 1.5 * tag + gap, "v": last - tag / 2}
        for unit, y in levels.items():
            w, _, v = of_unit(unit)
            hidden = float(land.hidden(now.values, unit, np.array(self.x)))
            is_on = hidden > 0 or not land.bends
            self._wire([(left + 1, middle + 1), (first - 1, y + 1), (centre, y + 1)], w, 0)
            onward: list[Point] = [(centre, y + 1), (last, y + 1), (right - 2, middle + 1)]
            self._wire(onward, v, 0.5, is_on)
            for name in filter(now.fit.weights.__contains__, of_unit(unit)):
                picture.text(places[name[0]], y, self._tag(name, wide), align="^")
            words = figure(hidden, 5) if wide else str(unit)
            self._node(centre, y, words, unit_ink(unit) if is_on else "lit")
        if wide:
            title = tr("hidden, after ReLU") if land.bends else tr("hidden")
            picture.text(centre + 0.5, max(top - 4, 0), title, "dim", "^")
        else:
            for letter in (letter for letter in places if f"{letter}1" in now.fit.weights):
                picture.text(places[letter], top - 2, letter, "dim", "^")
        self._node(left, middle, f"{self.x:.3g}" if wide else "x", "gold", tight=not wide)
        self._node(right, middle, figure(self.guess, 5), LINE, tight=not wide)
        if "b" in now.fit.weights:
            y = max(top - 4, 0)
            picture.line([(right + 0.5, y + 2), (right + 0.5, middle)], self._colour("b"))
            self._caption(right, y, self._tag("b", True))

    def _tag(self, name: str, named: bool) -> Line:
        """A weight's number, to click on."""
        value, is_chosen = self.now.values[name], name == self.now.chosen
        text = figure(value, 6 if named else 5)
        text = "+" + text if is_bias(name) and text[0] != "-" and len(text) < 5 else text
        ink, click = CHOSEN if is_chosen else "", partial(self.choose, name)
        if not named:
            return [Span(text.rjust(5), f"{ink} underline" if is_chosen else ink, click)]
        opening, closing = "◂▸" if is_chosen and self.now.turnable else "  "
        return [Span(opening + name, ink or "dim", click), Span(f" {text}{closing}", ink, click)]

    def _caption(self, x: int, y: int, words: str | Line) -> None:
        line: Line = [Span(words, "dim")] if isinstance(words, str) else words
        self.picture.text(min(x + 6, self.width), y, line, align=">")

    def _node(
        self, x: int, y: int, words: str, colour: str, large: bool = False, tight: bool = False
    ) -> None:
        if large:
            for inset, rise in ((0, 1), (1, 2), (2, 3)):
                self.picture.rect(x - 4 + inset, y - rise, 9 - 2 * inset, 2 + 2 * rise, colour)
        ink = "on:lit dim" if colour == "lit" else f"on:{colour} on_bright bold"
        self.picture.text(x + 0.5, y, words if tight or large else f" {words} ", ink, "^")

    def _colour(self, name: str) -> str:
        return "gold" if name == self.now.chosen else "dim"

    def _wire(self, path: list[Point], name: str, begin: float, on: bool = True) -> None:
        """The signal comes to it when it is `begin` of the way through the net."""
        self.picture.line(path, self._colour(name) if on else mix("card", self._colour(name), 0.35))
        if on:
            self._pulse(path, begin, begin + 0.5)

    def _pulse(self, path: list[Point], begin: float, end: float) -> None:
        signal = self.now.signal
        reached = 1 - abs(2 * signal - 1)
        if signal < 1 and begin <= reached <= end:
            x = lerp(path[0][0], path[-1][0], (reached - begin) / (end - begin))
            y = float(np.interp(x, [at[0] for at in path], [at[1] for at in path]))
            self.picture.rect(x - 1, y - 1, 3, 2, "text" if signal < 0.5 else MISS)
