"""The lesson's own pane for one step: its text, the answer being given, and what to do next."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.course.lesson import Prediction
from rltui.course.marking import Answer
from rltui.course.scorekeeper import Scorekeeper
from rltui.course.session import Phase, Session
from rltui.ui.drawing.lines import Block, Line, Span, wrap
from rltui.ui.keys import GLYPHS, Handler, Key, arrows, digits, key
from rltui.ui.lesson import text
from rltui.ui.widgets.field import Field

PAGE_ROWS = 5
ANSWER_WIDTH = 40
DOUBLE_PRESS_SECONDS = 0.3


class Pane:
    def __init__(self, session: Session, answer: Callable[[Answer], None]) -> None:
        self._session, self._answer = session, answer
        self._typed: Field | None = None
        self._choice = 0
        self._complaint: tuple[str, str] | None = None
        """What was typed and what is wrong with it, shown until the text changes."""
        self._too_soon = 0.0
        self.stalled = False
        """Whether the lab has failed to do what this step asked of it."""
        self.lab_is_busy = False
        self.top = self.unread = 0
        """Rows of text scrolled off above, and still to come below."""

    @property
    def _question(self) -> Prediction | None:
        return self._session.step.predict if self._session.phase is Phase.ASKING else None

    @property
    def field(self) -> Field | None:
        if not (self._question and self._question.kind == "number"):
            return None
        if self._typed is None:  # most steps never need one
            self._typed = Field()
        return self._typed

    def scroll(self, rows: int) -> None:
        self.top = max(self.top + min(rows, self.unread, PAGE_ROWS), 0)

    def answer_keys(self) -> list[Key]:
        question = self._question
        if question is None:
            return []
        if self.field:
            return [key("enter", tr("answer"), partial(self._answer_typed, self.field))]
        keys = [
            arrows(tr("choose"), partial(self._move, question)),
            key("enter", tr("answer"), self._enter),
        ]
        if question.choices:
            keys.append(digits(tr("pick"), len(question.choices), lambda n: self._pick(n - 1)))
        return keys

    def expect_double_enter(self) -> None:
        """Enter has just led here. Pressed twice, it must not act on what is yet unread."""
        self._too_soon = monotonic() + DOUBLE_PRESS_SECONDS

    def is_double_press(self) -> bool:
        too_soon, self._too_soon = monotonic() < self._too_soon, 0
        return too_soon

    def _enter(self) -> None:
        if not self.is_double_press():
            self._pick(self._choice)

    def _move(self, question: Prediction, way: str) -> None:
        self._too_soon = 0
        if question.kind == "arrow":
            self._choice = list(GLYPHS).index(way)
        else:
            onward = 1 if way in ("down", "right") else -1
            self._choice = (self._choice + onward) % len(question.choices)

    def _pick(self, index: int) -> None:
        if question := self._question:
            self._answer(
                list(GLYPHS)[index] if question.kind == "arrow" else self._session.order[index]
            )

    def _answer_typed(self, field: Field) -> None:
        try:
            self._answer(self._session.typed_answer(field.value))
        except InputError as error:
            self._complaint = (field.value, str(error))

    def draw(self, scores: Scorekeeper, width: int, room: int) -> Block:
        answer = self._answer_lines(width)
        room = max(room - len(answer), 1)
        prose = text.prose(self._session, scores, width, room)
        self.top = min(self.top, max(len(prose) - room, 0))
        self.unread = max(len(prose) - room - self.top, 0)
        gap: Block = [[]] if answer and len(prose) + 2 < room else []
        return [*prose[self.top : self.top + room], *gap, *answer]

    def _answer_lines(self, width: int) -> Block:
        if self._question is None:
            return []
        if self.field is None:
            return text.choices(self._session, self._choice, width, self._pick)
        lines: Block = [[Span("> ", "accent"), *self.field.draw(min(width - 2, ANSWER_WIDTH))]]
        if self._complaint and self._complaint[0] == self.field.value:
            lines += wrap(Span(self._complaint[1], "bad"), width)
        return lines

    def cue(self, onward: Handler) -> Line:
        """What the lesson is waiting for."""
        session = self._session
        if self.unread:
            return [Span(tr("PgDn for more"), "accent", onward)]
        if session.can_improve:
            return [Span(tr("g: try for more stars  Esc: done"), "gold")]
        if session.moved_on:
            return [Span(tr("PgDn to go on"), "accent", onward)]
        if session.phase in (Phase.READING, Phase.DONE):
            return [Span(tr("Enter to go on"), "accent", onward)]
        if self._question:
            cues = {
                "number": tr("Type a number or a sum, then Enter"),
                "choice": tr("Choose an answer"),
                "arrow": tr("Press an arrow, then Enter"),
            }
            return [Span(cues[self._question.kind], "gold")]
        if session.phase is Phase.BUSY and self.stalled:
            return [Span(tr("This step can't run: PgDn skips it"), "gold", onward)]
        if session.phase is Phase.BUSY:
            return [Span(tr("Watch the lab…") if session.text["en"] else tr("Setting up…"), "dim")]
        if session.ran_out and not self.lab_is_busy:
            return [Span(tr("Not there yet: r resets this step"), "gold")]
        turn = tr("Your turn; g when ready") if session.judged_on_request else tr("Your turn")
        if left := session.left_to_play:
            turn = tr("Your turn: {count:,} to go", count=left)
        hint = tr("i: hint") if session.has_more_hints else tr("i: show me")
        return [Span(turn, "gold"), Span("  " + hint, "dim")]
