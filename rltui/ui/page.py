"""What every screen is: a header, a body drawn by a function, and a footer of keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from textual.app import ComposeResult
from textual.screen import Screen

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.ui.drawing.canvas import Canvas
from rltui.ui.drawing.lines import Block, Line, Span, fill, fit, inked, spans, width_of, wrap
from rltui.ui.field import Confirmation, Field, Prompt
from rltui.ui.keys import Key, arrows, back_key, distinct, footer, key, run_for, typed_by

if TYPE_CHECKING:
    from rltui.ui.app import Tutor

SMALLEST = (70, 20)


class Page(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = "Page { overflow: hidden; }"
    has_help = True
    is_home = False
    is_overlay = False
    """A page such as help or the code, which opens above another and holds no work."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(self._draw_page, self.attempt)
        self.question: Prompt | Confirmation | None = None
        self.message: Span | None = None

    @property
    def tutor(self) -> "Tutor":
        return cast("Tutor", self.app)

    def header(self, width: int) -> Line:
        raise NotImplementedError

    def body(self, width: int, height: int) -> Block:
        raise NotImplementedError

    def own_keys(self) -> list[Key]:
        """Most important first: earlier keys win, and get the footer's room."""
        raise NotImplementedError

    def about(self) -> Sequence[str]:
        """Paragraphs for the help page."""
        return ()

    def own_field(self) -> Field | None:
        """The page's own text field, while it has the focus."""
        return None

    def wheel(self, rows: int) -> None:
        """The mouse wheel turned."""

    def leave(self) -> None:
        self.tutor.close_page()

    def unless_unsaved(self, go_ahead: Callable[[], object]) -> None:
        """Do something that ends the page, after asking if that would lose work."""
        go_ahead()

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.canvas.redraw()

    def say(self, text: str, ink: str = "") -> None:
        """Show a message above the footer until the next key."""
        self.message = Span(text, ink)
        self.redraw()

    def ask(self, question: str, submit: Callable[[str], object], suggestion: str = "") -> None:
        self.question = Prompt(question, submit, Field(suggestion))

    def confirm(
        self,
        question: str,
        verb: str,
        go_ahead: Callable[[], object],
        save: Callable[[], object] | None = None,
    ) -> None:
        self.question = Confirmation(question, verb, go_ahead, save)

    @property
    def field(self) -> Field | None:
        if self.question:
            return self.question.typed if isinstance(self.question, Prompt) else None
        return self.own_field()

    def keys(self) -> list[Key]:
        if self.question:
            return self._question_keys(self.question)
        keys = distinct([*self.own_keys(), back_key(self.leave), *self.tutor.keys()])
        # A field takes the printable keys, so they don't apply now.
        return [each for each in keys if not (self.field and len(each.cap) == 1)]

    def press(self, name: str, character: str | None) -> bool:
        """Whether the key did anything here."""
        character = typed_by(name, character)
        if character == "�":
            self.say(tr("The terminal sent a key that isn't UTF-8. Set its encoding to UTF-8."))
            return True
        if self.field and self.field.press(name, character):
            self.attempt(None)
            return True
        keys = [*self.keys(), *filter(None, [self._help_key()])]
        if run := run_for(keys, character or name):
            self.attempt(run)
        elif character and not character.isascii():
            self.say(
                tr(
                    "Your input method is taking the keys. Switch it to English, or use F1, the "
                    "arrows and Enter."
                )
            )
        return run is not None

    def attempt(self, run: Callable[[], object] | None) -> None:
        """Answer a key or a click."""
        self.message = None
        try:
            if run:
                run()
        except InputError as error:
            self.say(str(error), "bad")
        self.redraw()

    def _help_key(self) -> Key | None:
        if self.question or not self.has_help:
            return None
        return key("f1" if self.field else "? f1", tr("help"), self.tutor.show_help)

    def _question_keys(self, question: Prompt | Confirmation) -> list[Key]:
        cancel = key("escape", tr("cancel"), partial(setattr, self, "question", None))
        if isinstance(question, Prompt):
            return [key("enter", tr("OK"), partial(self._submit, question)), cancel]
        return [
            arrows(
                tr("choose"),
                lambda way: setattr(question, "agreed", way == "left"),
                only="left right",
            ),
            key("enter", tr("OK"), lambda: self._decide(question, question.agreed)),
            key("y", question.verb, partial(self._decide, question, True)),
            key("n", tr("cancel"), partial(self._decide, question, False), in_footer=False),
            *([key("ctrl+s", tr("save"), question.save)] if question.save else []),
            cancel,
        ]

    def _submit(self, prompt: Prompt) -> None:
        prompt.submit(prompt.typed.text)
        if self.question is prompt:
            self.question = None

    def _decide(self, confirmation: Confirmation, agreed: bool) -> None:
        self.question = None
        if agreed:
            confirmation.go_ahead()

    def _draw_page(self, width: int, height: int) -> Block:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            return wrap(tr("Enlarge the window to 80×24. Nothing is lost."), width)[:height]
        body = fill(self.body(width, height - 2), height - 2)
        notes = self._notes(width - 2)[-len(body) :]
        if self.question:
            body = [[span._replace(click=None) for span in spans(line)] for line in body]
        body[len(body) - len(notes) :] = [inked(fit([" ", *note], width), "lit") for note in notes]
        top, bottom = fit(self.header(width), width), footer(self.keys(), width, self._help_key())
        return [inked(top, "panel"), *body, inked(bottom, "panel")]

    def _notes(self, width: int) -> Block:
        notes = wrap(self.message, width) if self.message else []
        match self.question:
            case Prompt(question, _, typed):
                *first, last = wrap(Span(question, "accent"), width - 16)
                notes += [*first, [*last, " ", *typed.draw(width - width_of(last) - 1)]]
            case Confirmation(question, verb, agreed=agreed) as asked:
                buttons = [
                    Span(
                        f"[ {label} ]",
                        "reverse" if agreed == yes else "",
                        partial(self._decide, asked, yes),
                    )
                    for label, yes in ((verb, True), (tr("cancel"), False))
                ]
                notes += [*wrap(Span(question, "accent"), width), [buttons[0], "  ", buttons[1]]]
        return notes


def title_bar(*crumbs: str) -> Line:
    *earlier, last = crumbs
    return [" ", *(Span(f"{crumb} › ", "dim") for crumb in earlier), Span(last, "bold")]
