"""One line of typed text, and the questions that a page asks along its bottom edge."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rltui.common.text import printable
from rltui.ui.drawing.canvas import CARET
from rltui.ui.drawing.lines import Line, Span, text_width

MOST_CHARACTERS = 2000


class Field:
    def __init__(self, text: str = "") -> None:
        self.text, self.caret = text, len(text)
        self._suggested = bool(text)

    def insert(self, text: str) -> None:
        if self._suggested:
            self.text, self.caret, self._suggested = "", 0, False
        text = printable(text.strip("\r\n"))[: MOST_CHARACTERS - len(self.text)]
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def press(self, name: str, character: str | None) -> bool:
        """Whether the key was for the field."""
        caret = self.caret
        places = {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(self.text)}
        cuts = {
            "backspace": (max(caret - 1, 0), caret),
            "delete": (caret, caret + 1),
            "ctrl+u": (0, caret),
        }
        if name in places:
            self.caret = min(max(places[name], 0), len(self.text))
        elif name in cuts:
            self.caret, end = cuts[name]
            self.text = self.text[: self.caret] + self.text[end:]
        elif character:
            self.insert(character)
        else:
            return False
        self._suggested = False
        return True

    def draw(self, width: int) -> Line:
        """A suggestion is underlined: typing replaces it, and an arrow key keeps it."""
        before, after = self.text[: self.caret][-width:], (self.text[self.caret :] or " ")[:width]
        while before and text_width(before) > width - 2:
            before = before[1:]
        while len(after) > 1 and text_width(before + after) > width:
            after = after[:-1]
        ink = "bold underline" if self._suggested else "bold"
        return [Span(before, ink), Span(after[0], f"reverse {CARET}"), Span(after[1:], ink)]


@dataclass
class Prompt:
    """Asks for text. If `submit` raises an `InputError`, the text stays to be mended."""

    question: str
    submit: Callable[[str], object]
    typed: Field = field(default_factory=Field)


@dataclass
class Confirmation:
    question: str
    verb: str
    go_ahead: Callable[[], object]
    save: Callable[[], object] | None = None
    """What Ctrl+S does instead."""
    agreed: bool = False
