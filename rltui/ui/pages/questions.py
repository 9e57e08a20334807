"""What a page asks before it goes on: for a line of text, or for a yes."""

from collections.abc import Callable
from functools import partial

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button

from rltui.common.language import tr
from rltui.common.text import printable
from rltui.ui.dialog import Dialog
from rltui.ui.drawing.lines import Block, Span, joined, text_width, width_of, wrap
from rltui.ui.keys import Handler, Key, arrows, key
from rltui.ui.widgets.field import Field
from rltui.ui.widgets.insets import room_for

LEAST_TYPING_ROOM = 16


class Question(Dialog):
    has_help = True
    is_question = True

    def __init__(self, question: str) -> None:
        super().__init__()
        self._words = question

    def keys(self) -> list[Key]:
        """A stray q must not be taken for an answer."""
        return [each for each in super().keys() if "q" not in each.runs]


class Prompt(Question):
    """If `submit` raises an `InputError`, the text stays to be mended."""

    # Low down and unfaded, since the answer is often read off the lab.
    anchor_at = (0.5, 1.0)
    fades_page = False

    def __init__(self, question: str, submit: Callable[[str], object], suggestion: str) -> None:
        super().__init__(question)
        self._submit, self._typed = submit, Field(suggestion)

    def own_field(self) -> Field:
        return self._typed

    def own_keys(self) -> list[Key]:
        return [key("enter", tr("OK"), self._accept), key("escape", tr("cancel"), self.leave)]

    def _accept(self) -> None:
        self._submit(self._typed.value)
        if self.is_active:  # or else a further question has taken its place
            self.leave()

    def body(self, width: int, height: int) -> Block:
        *first, last = wrap(Span(self._words, "accent"), width - LEAST_TYPING_ROOM)
        return [*first, [*last, " ", *self._typed.draw(width - width_of(last) - 1)]]


class AnswerButton(Button, can_focus=False):
    DEFAULT_CSS = """
    AnswerButton.-style-default {
        min-width: 0;
        line-pad: 1;
        color: $foreground;
        background: $panel;
        &:hover { background: $lit; text-style: underline; }
        &.chosen { color: $accent; background: $surface; text-style: bold reverse; }
    }
    """

    def __init__(self, name: str) -> None:
        super().__init__(Content(""), name=name, compact=True)

    def draw(self, label: str, chosen: bool) -> Block:
        self.label = Content(printable(label))
        self.set_class(chosen, "chosen")
        return room_for(self, text_width(label) + 4)


class Confirmation(Question):
    def __init__(self, question: str, verb: str, go_ahead: Handler, save: Handler | None) -> None:
        """`save` is what Ctrl+S does instead."""
        super().__init__(question)
        self._verb, self._go_ahead, self._save = verb, go_ahead, save
        self._agreed = False
        self._yes, self._no = AnswerButton("yes"), AnswerButton("no")

    def insets(self) -> list[Widget]:
        return [self._yes, self._no]

    def own_keys(self) -> list[Key]:
        return [
            arrows(tr("choose"), self._move, only="left right"),
            key("enter", tr("OK"), lambda: self._decide(self._agreed)),
            key("y", self._verb, partial(self._decide, True)),
            key("n", tr("cancel"), self.leave, in_footer=False),
            *([key("ctrl+s", tr("save"), self._save)] if self._save else []),
            key("escape", tr("cancel"), self.leave),
        ]

    def _move(self, way: str) -> None:
        self._agreed = way == "left"

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if self.is_active:
            self._decide(event.button is self._yes)

    def _decide(self, agreed: bool) -> None:
        self.leave()
        if agreed:
            self.tutor.attempt(self._go_ahead)

    def body(self, width: int, height: int) -> Block:
        yes = self._yes.draw(self._verb, self._agreed)
        no = self._no.draw(tr("cancel"), not self._agreed)
        words = wrap(Span(self._words, "bold"), width)[: height - 2]
        return [*words, [], joined([*yes, *no], "  ")]
