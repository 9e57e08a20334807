"""What every screen is: a header, a body drawn by a function, and a footer of keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from textual import events
from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, Offset
from textual.screen import Screen
from textual.widget import Widget

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.ui.drawing.canvas import Canvas, colouring
from rltui.ui.drawing.colours import use_palette
from rltui.ui.drawing.lines import Block, Line, Span, fill, fit, inked, wrap
from rltui.ui.keys import Handler, Key, back_key, distinct, footer, key, run_for, typed_by
from rltui.ui.navigator import Navigator
from rltui.ui.widgets.field import Field
from rltui.ui.widgets.insets import find_room, offer_key, place

SMALLEST = (70, 20)


class Page(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = "Page { overflow: hidden; }"
    AUTO_FOCUS = ""
    has_help = True
    is_home = False
    is_overlay = False
    """A page such as help or the code, which opens above another and holds no work."""
    is_question = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(self.draw, self.attempt)
        self.message: Span | None = None
        self.browsed: Widget | None = None
        """The list or text that gets the keys which the page has no use for."""
        self._laid: list[Widget] = []

    @property
    def tutor(self) -> Navigator:
        return cast(Navigator, self.app)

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

    def insets(self) -> list[Widget]:
        """The widgets for which the body draws room."""
        return [widget for widget in (self.own_field(), self.browsed) if widget]

    def wheel(self, rows: int) -> None:
        """The mouse wheel turned."""

    def leave(self) -> None:
        self.tutor.close_page()

    def unless_unsaved(self, go_ahead: Callable[[], object]) -> None:
        """Do something that ends the page, after asking if that would lose work."""
        go_ahead()

    def compose(self) -> ComposeResult:
        self._laid = self.insets()
        yield self.canvas
        yield from self._laid

    def on_screen_resume(self) -> None:
        if self._laid and not self.size:  # or the first frame would lack the widgets
            use_palette(colouring(self.app).palette)
            self.draw(*self.app.size)
        self.redraw()

    def on_unmount(self) -> None:
        """Textual's cache of this method would keep the lines of every closed widget alive."""
        StylesCache.get_inner_outer.cache_clear()

    def on_resize(self, event: events.Resize) -> None:
        """A page's first layout sends this too, and Textual would then do it all again."""
        shown = [page for page in self.app.screen_stack[1:] if page.is_current]
        if all(page.outer_size == event.size for page in shown):
            event.stop().prevent_default()

    def redraw(self) -> None:
        self.canvas.redraw()

    def say(self, text: str, ink: str = "") -> None:
        """Show a message above the footer until the next key."""
        self.message = Span(text, ink)
        self.redraw()

    def ask(self, question: str, submit: Callable[[str], object], suggestion: str = "") -> None:
        """If `submit` raises an `InputError`, the text stays to be mended."""
        self.tutor.ask(question, submit, suggestion)

    def confirm(
        self, question: str, verb: str, go_ahead: Handler, save: Handler | None = None
    ) -> None:
        self.tutor.confirm(question, verb, go_ahead, save)

    @property
    def question(self) -> "Page | None":
        """The prompt or confirmation that is open over this page."""
        top = self.app.screen
        return top if isinstance(top, Page) and top.is_question and top is not self else None

    @property
    def field(self) -> Field | None:
        """Where typing goes."""
        return (self.question or self).own_field()

    def selected_text(self) -> str:
        return next(filter(None, (getattr(each, "selected_text", "") for each in self._laid)), "")

    def keys(self) -> list[Key]:
        keys = distinct([*self.own_keys(), back_key(self.leave), *self.tutor.keys()])
        # A field takes the printable keys, so they don't apply now.
        typing = self.own_field() is not None
        return [each for each in keys if not (typing and len(each.cap) == 1)]

    async def take_key(self, name: str, character: str | None) -> None:
        """The field's editing keys come first, then the page's own, then the list's."""
        edited = name != "enter" and await offer_key(self.own_field(), name)
        if edited or (not self.press(name, character) and await offer_key(self.browsed, name)):
            self.attempt(None)

    def press(self, name: str, character: str | None) -> bool:
        """Whether the key did anything here."""
        character = typed_by(name, character)
        if character == "�":
            self.say(tr("The terminal sent a key that isn't UTF-8. Set its encoding to UTF-8."))
            return True
        if character and (field := self.own_field()):
            self.attempt(partial(field.insert, character))
            return True
        keys = [*self.keys(), *filter(None, [self._help_key()])]
        if run := run_for(keys, character or name):
            self.attempt(run)
        elif character and not character.isascii():
            self.say(
                tr(
                    "Your input method is taking the keys. Switch it to English, or use F1 or "
                    "Ctrl+O, the arrows and Enter."
                )
            )
        return run is not None

    def attempt(self, run: Callable[[], object] | None) -> None:
        """Answer a key or a click."""
        had_message, self.message = self.message, None
        self.canvas.hurried = True
        try:
            if run:
                run()
        except InputError as error:
            self.say(str(error), "bad")
        if self.is_active or self.question or had_message:  # or it would hold up a new page
            self.redraw()

    def attempt_soon(self, run: Handler) -> None:
        self.call_next(self.attempt, run)

    def _help_key(self) -> Key | None:
        if not self.has_help:
            return None
        return key("f1" if self.own_field() else "? f1", tr("help"), self.tutor.show_help)

    def footer(self, width: int) -> Line:
        return inked(footer(self.keys(), width, self._help_key()), "panel")

    def draw(self, width: int, height: int) -> Block:
        if too_small(width, height):
            rows = wrap(tr("Enlarge the window to 80×24. Nothing is lost."), width)[:height]
        else:
            body = fill(self.body(width, height - 2), height - 2)
            notes = wrap(self.message, width - 2)[-len(body) :] if self.message else []
            body[len(body) - len(notes) :] = [inked(fit([" ", *n], width), "lit") for n in notes]
            rows = [inked(fit(self.header(width), width), "panel"), *body, self.footer(width)]
        self.lay_insets(rows)
        return rows

    def lay_insets(self, rows: Block, origin: Offset = NULL_OFFSET) -> None:
        """Put each widget over the room that these rows keep for it."""
        before, self._laid = self._laid, self.insets()
        for widget in before:
            if widget not in self._laid:
                widget.remove()
        for widget in self._laid:
            place(widget, find_room(widget, rows).translate(origin))
            if widget not in before:
                self.mount(widget)
        if self._laid:
            self.set_focus(self.own_field(), scroll_visible=False)


def too_small(width: int, height: int) -> bool:
    return width < SMALLEST[0] or height < SMALLEST[1]


def title_bar(*crumbs: str) -> Line:
    *earlier, last = crumbs
    return [" ", *(Span(f"{crumb} › ", "dim") for crumb in earlier), Span(last, "bold")]
