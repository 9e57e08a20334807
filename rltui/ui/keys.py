"""Keys as data. One list feeds the key handler, the footer, the help page and the palette."""

import os
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.keys import REPLACED_KEYS, key_to_character

from rltui.common.language import tr
from rltui.common.numbers import TO_ASCII
from rltui.ui.drawing.lines import Line, Span, joined, width_of

Handler = Callable[[], object]
CAPS = {
    "space": "Space", "enter": "Enter", "escape": "Esc", "backspace": "Bksp", "tab": "Tab",
    "end": "End", "pageup": "PgUp", "pagedown": "PgDn", "f1": "F1", "f2": "F2",
    "f3": "F3", "f4": "F4", "f5": "F5", "delete": "Del",
    "ctrl+s": "Ctrl+S", "ctrl+p": "Ctrl+P", "ctrl+o": "Ctrl+O", "ctrl+t": "Ctrl+T",
    "ctrl+n": "Ctrl+N", "ctrl+r": "Ctrl+R",
}  # fmt: skip
STAND_INS = {"f1": "ctrl+o", "f3": "ctrl+t", "f5": "ctrl+n", "ctrl+p": "ctrl+r"}
"""For the keys that VS Code keeps for itself. None of these edits text."""
DIRECTIONS = {"up": "k", "down": "j", "left": "h", "right": "l"}
GLYPHS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


WHEEL_UP, WHEEL_DOWN = "wheel up", "wheel down"
"""A key may answer the mouse wheel too, under these names."""


class Key(NamedTuple):
    cap: str
    label: str
    runs: Mapping[str, Handler]
    does: str = ""
    """The lab action behind it. A lesson offers the key only once it has taught that."""
    in_footer: bool = True

    @property
    def command(self) -> Handler | None:
        """What choosing it from a list does. None for a family such as the arrows."""
        first, *others = self.runs.values()
        return first if all(run is first for run in others) else None

    @property
    def caps(self) -> str:
        """With its stand-in, if it has one."""
        stand_ins = [CAPS[STAND_INS[name]] for name in self.runs if name in STAND_INS]
        return " ".join([self.cap, *stand_ins])

    @property
    def working_cap(self) -> str:
        """One that reaches the app from this terminal."""
        first = next(iter(self.runs))
        kept = first in STAND_INS and os.environ.get("TERM_PROGRAM") == "vscode"
        return CAPS[STAND_INS[first]] if kept else self.cap


def key(names: str, label: str, run: Handler, does: str = "", *, in_footer: bool = True) -> Key:
    """`names` are alternatives with spaces between them; the first is the one shown."""
    first, *_ = given = names.split()
    runs = dict.fromkeys([*given, *(STAND_INS[name] for name in given if name in STAND_INS)], run)
    return Key(CAPS.get(first, first), label, runs, does, in_footer)


def arrows(
    label: str, run: Callable[[str], object], does: str = "", only: str = "up down left right"
) -> Key:
    runs = {name: partial(run, way) for way in only.split() for name in (way, DIRECTIONS[way])}
    return Key("".join(GLYPHS[way] for way in only.split()), label, runs, does)


def digits(label: str, count: int, run: Callable[[int], object], does: str = "") -> Key:
    """1 to 9, then 0 for the tenth."""
    count = min(count, 10)
    runs = {str(number % 10): partial(run, number) for number in range(1, count + 1)}
    return Key(f"1-{count % 10}", label, runs, does)


def typed_by(name: str, character: str | None) -> str | None:
    """The text that a key types, if any.

    A full-width space, and a key in the kitty protocol, may arrive with only a name.
    """
    if "ctrl+" in name:
        return None
    if name.startswith("shift+") and name[-2] == "+" and name[-1].isalpha():
        name = name[-1].upper()
    typed = character or key_to_character(REPLACED_KEYS.get(name, name))
    return typed if typed and (typed.isprintable() or unicodedata.category(typed) == "Zs") else None


def run_for(keys: Sequence[Key], pressed: str) -> Handler | None:
    """What a key does, even with Caps Lock on or an input method set to full width."""
    plain = "space" if pressed.isspace() else pressed.translate(TO_ASCII)
    runs = (each.runs.get(name) for name in (plain, plain.lower()) for each in keys)
    return next(filter(None, runs), None)


def distinct(keys: Sequence[Key]) -> list[Key]:
    """Without what earlier keys shadow: of four arrows, two may be left."""
    taken: set[str] = set()
    kept = []
    for each in keys:
        free = {name: run for name, run in each.runs.items() if name not in taken}
        if set(each.cap) <= set(GLYPHS.values()):
            if cap := "".join(glyph for way, glyph in GLYPHS.items() if way in free):
                kept.append(each._replace(cap=cap, runs=free))
        elif next(iter(each.runs)) in free:
            kept.append(each._replace(runs=free))
        taken |= each.runs.keys()
    return kept


def footer(keys: Sequence[Key], width: int, help_key: Key | None) -> Line:
    """As many keys as fit, in order. Help and the way back always show."""

    def entry(each: Key) -> Line:
        run = each.command
        return [Span(each.working_cap, "accent", run), Span(" " + each.label, "", run)]

    last = [each for each in keys if "escape" in each.runs][:1] + ([help_key] if help_key else [])
    right = joined(map(entry, last), "  ")
    left: Line = []
    for each in keys:
        longer = [*left, "  " if left else " ", *entry(each)]
        if each.in_footer and each not in last and width_of(longer) + width_of(right) + 3 <= width:
            left = longer
    return [*left, " " * max(width - width_of(left) - width_of(right) - 1, 1), *right, " "]


def back_key(run: Handler) -> Key:
    return key("escape", tr("back"), run)


def out_of_footer(keys: Sequence[Key]) -> list[Key]:
    return [each._replace(in_footer=False) for each in keys]
