"""A lesson: the lab screen with text, and the learner's place in the course."""

from collections.abc import Callable, Collection
from functools import partial

from rltui.common.errors import InputError
from rltui.common.language import localized, tr
from rltui.common.work import Work
from rltui.course.lesson import Prediction, load_lesson
from rltui.course.marking import Answer, typed_number
from rltui.course.outline import Outline
from rltui.course.prose import show
from rltui.course.record import Record
from rltui.course.session import Phase, Session
from rltui.ui import lesson_text
from rltui.ui.drawing.lines import Block, Line, Span, beside, cut, fill, fit, spread, width_of, wrap
from rltui.ui.field import Field
from rltui.ui.keys import GLYPHS, Key, arrows, digits, distinct, key
from rltui.ui.knobs import Knobs
from rltui.ui.page import title_bar
from rltui.ui.pages.lab import LabPage
from rltui.ui.pages.recap import RecapPage

SIDE_BY_SIDE = 120
LAB_ROWS = 14
Seen = frozenset[tuple[str, str]]


def next_review(record: Record, seen: Seen) -> "LessonPage | None":
    for outline, missed in record.missed():
        # The lesson may have been rewritten since.
        asked = [step.id for step in load_lesson(outline.path).step if step.predict]
        if missed in asked and (outline.id, missed) not in seen:
            return LessonPage(record, outline, missed, seen)
    return None


class LessonPage(LabPage):
    def __init__(
        self, record: Record, outline: Outline, review: str = "", seen: Seen = frozenset()
    ) -> None:
        """`review` is the id of a missed prediction, to be asked again on its own."""
        self.record, self.outline, self.reviewing, self._seen = record, outline, bool(review), seen
        lesson = load_lesson(outline.path)
        ids, place = [step.id for step in lesson.step], review or record.place_in(lesson.id)
        self._first = ids.index(place) if place in ids else 0
        prediction = lesson.step[self._first].predict
        variants = prediction.vary if review and prediction else ()
        varied = variants[record.times_asked(lesson.id, review) % len(variants)] if variants else {}
        self.session = Session(lesson, outline.path.parent, varied)
        super().__init__(self.session.lab)
        self.reading = True
        """Whether the lesson pane, rather than the lab, has the focus."""
        self._typed, self._choice = Field(), 0
        self._top = self._unread = self._tallest = 0
        self._recorded = False
        self._complaint: tuple[str, str] | None = None
        """What was typed and what is wrong with it, shown until the text changes."""

    def on_mount(self) -> None:
        self._go(self._first)

    def hidden_parts(self) -> Collection[str]:
        return self.session.hidden

    def pointed_part(self) -> str:
        return self.session.step.point

    def allows(self, action: str) -> bool:
        return action in self.session.allowed

    def unless_unsaved(self, go_ahead: Callable[[], object]) -> None:
        go_ahead()

    def about(self) -> list[str]:
        how = tr(
            "Read the text and do what it asks. You can always skip a step, go back, or start it "
            "again."
        )
        return [how, *super().about()]

    def _direct(self, work: Work[None]) -> None:
        """Let the lesson take the lab over."""
        self.playback.pause()
        self.last_action = ""
        self.runner.run(work)

    def _go(self, index: int) -> None:
        self._direct(self._enter(index))

    def _enter(self, index: int) -> Work[None]:
        self._typed, self._choice, self._recorded = Field(), 0, False
        self._top = self._tallest = 0
        self._complaint = None
        self.knobs, self.reading = None, True
        if not self.reviewing:
            self.record.arrive(self.outline.id, self.session.lesson.step[index].id)
            self.tutor.report_trouble()
        yield from self.session.enter(index)
        knobs = Knobs(self, self.session.knobs) if self.session.knobs else None
        self.knobs = knobs if knobs and knobs.settings else None
        self.focus_on = "knobs" if self.knobs else "lab"
        self.reading = self.session.phase is not Phase.WORKING
        self.view.opened()

    def noticed(self) -> None:
        session = self.session
        try:
            session.notice()
        except InputError as error:  # a teacher's goal may name a fact that doesn't exist
            self.failed(error)
        if session.phase is Phase.DONE and not self._recorded:
            self._recorded, self.reading, self._top = True, True, 0
            self.playback.stop()
            self._record()
        self.redraw()

    def _record(self) -> None:
        session, lesson = self.session, self.outline.id
        challenge, score = session.step.challenge, session.score
        if session.verdict:
            self.record.predicted(lesson, session.step.id, session.verdict.right)
        elif challenge is None:
            self.record.complete_step(lesson, session.step.id)
        elif not session.helped:
            sign = 1 if challenge.better == "higher" else -1
            self.record.win(lesson, session.stars, None if score is None else sign * score)
        self.tutor.report_trouble()

    def _onward(self) -> None:
        session = self.session
        if self._unread:
            self.wheel(self._unread)
        elif self.reviewing:
            self.tutor.review(self._seen | {(self.outline.id, session.step.id)})
        elif session.index + 1 < len(session.lesson.step):
            self._go(session.index + 1)
        elif self.outline.challenge:
            self.leave()
        else:
            self.record.complete(self.outline.id)
            self.app.switch_screen(RecapPage(self.record, session))

    def _backward(self) -> None:
        if self._top:
            self.wheel(-self._top)
        else:
            self._go(self.session.index - 1)

    def wheel(self, rows: int) -> None:
        self._top = max(self._top + min(rows, self._unread, 5), 0)
        self.redraw()

    def _answer(self, given: Answer) -> None:
        self._direct(self.session.answer(given))

    def _answer_typed(self, prediction: Prediction) -> None:
        try:
            self._answer(typed_number(self._typed.text, prediction))
        except InputError as error:
            self._complaint = (self._typed.text, str(error))

    def _pick(self, index: int) -> None:
        prediction = self.session.step.predict
        if prediction and self.session.phase is Phase.ASKING:
            self._answer(list(GLYPHS)[index] if prediction.arrow else index)

    def _submit_work(self) -> None:
        self._recorded = False
        self._direct(self.session.submit())

    def _hint(self) -> None:
        self.session.hints_shown += 1
        self.session.missed_at = None

    def _tab(self) -> None:
        if self.reading:
            self.reading, self.focus_on = False, "lab"
        elif self.knobs and self.focus_on == "lab":
            self.focus_on = "knobs"
        else:
            self.reading = True

    def own_field(self) -> Field | None:
        prediction = self.session.step.predict
        asking = self.reading and self.session.phase is Phase.ASKING
        return self._typed if asking and prediction and prediction.kind == "number" else None

    def own_keys(self) -> list[Key]:
        task, lab = self._task_keys(), distinct(super().own_keys())
        needed = {action["do"] for action in self.session.step.solution}
        lab.sort(key=lambda each: each.does not in needed)
        return (
            [*task, *lab, *self._way_keys()] if self.reading else [*lab, *task, *self._way_keys()]
        )

    def stop_keys(self) -> list[Key]:
        return [] if self.session.phase is Phase.BUSY else super().stop_keys()

    def mode_keys(self) -> list[Key]:
        return [self.next_mode_key()]

    def page_keys(self) -> list[Key]:
        return []

    def _task_keys(self) -> list[Key]:
        session = self.session
        if session.phase in (Phase.READING, Phase.DONE):
            keys = [key("enter", tr("more") if self._unread else tr("go on"), self._onward)]
            challenge = session.step.challenge
            improvable = challenge and not challenge.ends and not session.helped
            return [*keys, key("g", tr("judge again"), self._submit_work)] if improvable else keys
        if session.phase is Phase.BUSY:
            return []
        hint = key("i", tr("show me"), lambda: self._direct(session.show_me()))
        if session.hints_shown < len(session.hints):
            hint = key("i", tr("hint"), self._hint)
        if session.phase is Phase.ASKING:
            return [*(self._answer_keys() if self.reading else []), hint]
        challenge = session.step.challenge
        if challenge and not challenge.ends:
            return [key("g enter", tr("judge it"), self._submit_work), hint]
        return [hint]

    def _answer_keys(self) -> list[Key]:
        prediction = self.session.step.predict
        assert prediction is not None
        if prediction.kind == "number":
            return [key("enter", tr("answer"), partial(self._answer_typed, prediction))]
        ways, count = list(GLYPHS), len(prediction.choices)

        def move(way: str) -> None:
            onward = 1 if way in ("down", "right") else -1
            self._choice = ways.index(way) if prediction.arrow else (self._choice + onward) % count

        keys = [
            arrows(tr("choose"), move),
            key("enter", tr("answer"), lambda: self._pick(self._choice)),
        ]
        return keys + ([digits(tr("pick"), count, lambda n: self._pick(n - 1))] if count else [])

    def _way_keys(self) -> list[Key]:
        session, phase = self.session, self.session.phase
        asking, stuck = phase is Phase.ASKING, phase in (Phase.WORKING, Phase.ASKING)
        again = tr("try again") if session.step.challenge else tr("reset step")
        onto = (
            tr("to the lesson")
            if not self.reading and (not self.knobs or self.focus_on == "knobs")
            else tr("to the lab")
        )
        if self.knobs and not self.reading and self.focus_on == "lab":
            onto = tr("to settings")
        keys = [
            key("r", again, lambda: self._go(session.index), in_footer=bool(session.step.goal)),
            key(
                "pagedown ]",
                tr("more") if self._unread else tr("skip"),
                self._onward,
                in_footer=stuck,
            ),
        ]
        if self._top or (session.index and not self.reviewing):
            keys.append(key("pageup [", tr("previous"), self._backward))
        keys.append(
            key("tab", onto, self._tab, in_footer=bool(self.knobs) or (asking and not self.reading))
        )
        return [*keys, self.code_key()._replace(in_footer=not stuck)]

    def header(self, width: int) -> Line:
        session, steps = self.session, self.session.lesson.step
        dots: Line = [
            Span("◉", "accent") if i == session.index
            else Span("●", "good", partial(self._go, i)) if i < session.index or self.record.is_done(self.outline.id, step.id)
            else Span("○", "dim", partial(self._go, i))
            for i, step in enumerate(steps if len(steps) <= 16 else ())
        ]  # fmt: skip
        place: Line = [*dots, f" {session.index + 1}/{len(steps)}"]
        if self.outline.challenge:
            place = lesson_text.stars(self.record.stars(self.outline.id))
        mode = self.status() or [Span(tr(self.lab.modes[self.lab.mode]), "dim")]
        if self.reviewing:
            left_to_ask = {(lesson.id, step) for lesson, step in self.record.missed()} - self._seen
            place = [tr("{count} to go", count=len(left_to_ask))]
        right = [*mode, "  ", *place, " "]
        lead = (
            tr("Review")
            if self.reviewing
            else tr("Challenge")
            if self.outline.challenge
            else localized(self.outline.chapter)
        )
        room = width - width_of(right) - 2
        title = cut(localized(self.outline.title), room)
        left = title_bar(lead, title)
        return spread(left if lead and width_of(left) <= room else title_bar(title), right, width)

    def body(self, width: int, height: int) -> Block:
        margin = Span("▌", "accent") if self.reading else Span(" ")
        if width >= SIDE_BY_SIDE:
            side = min(max(width - 100, 39), 56)
            lines = [[], *self._pane(side - 4, height - 3), [], self._cue()]
            pane: Block = [
                [margin, " ", *fit(line, side - 2), Span("│", "faint")]
                for line in fill(lines, height)
            ]
            return beside(pane, super().body(width - side - 1, height), gap=0)
        lines = self._pane(width - 3, max(height - LAB_ROWS - 1, 4))
        self._tallest = max(self._tallest, len(lines), 3)
        cue = [Span("── ", "faint"), *self._cue(), " "]
        rule = [*cue, Span("─" * (width - width_of(cue)), "faint")]
        top: Block = [
            [margin, " ", *line]
            for line in fill(lines, min(self._tallest, max(height - LAB_ROWS - 1, 4)))
        ]
        return [*top, rule, *super().body(width, height - len(top) - 1)]

    def _pane(self, width: int, room: int) -> Block:
        session, answer = self.session, list[Line]()
        if session.phase is Phase.ASKING and session.step.predict:
            if session.step.predict.kind == "number":
                answer = [[Span("> ", "accent"), *self._typed.draw(width - 2)]]
                if self._complaint and self._complaint[0] == self._typed.text:
                    answer += wrap(Span(self._complaint[1], "bad"), width)
            else:
                answer = lesson_text.choices(session, self._choice, width, self._pick)
        room = max(room - len(answer), 1)
        text = lesson_text.prose(session, self._best(), width, room)
        self._top = min(self._top, max(len(text) - room, 0))
        self._unread = max(len(text) - room - self._top, 0)
        gap: Block = [[]] if answer and len(text) + 2 < room else []
        return [*text[self._top : self._top + room], *gap, *answer]

    def _best(self) -> str:
        challenge, best = self.session.step.challenge, self.record.best(self.outline.id)
        if challenge is None or best is None:
            return ""
        score = best if challenge.better == "higher" else -best
        return tr("(your best: {best})", best=show(score, challenge.format))

    def _cue(self) -> Line:
        """What the lesson is waiting for."""
        session, prediction = self.session, self.session.step.predict
        if self._unread:
            return [Span(tr("PgDn for more"), "accent", self._onward)]
        if session.phase in (Phase.READING, Phase.DONE):
            return [Span(tr("Enter to go on"), "accent", self._onward)]
        if session.phase is Phase.ASKING and prediction:
            cues = {
                "number": tr("Type a number or a sum, then Enter"),
                "choice": tr("Choose an answer"),
                "arrow": tr("Press an arrow, then Enter"),
            }
            return [Span(cues[prediction.kind], "gold")]
        if session.phase is Phase.BUSY:
            return [Span(tr("Watch the lab…") if session.text["en"] else tr("Setting up…"), "dim")]
        if session.ran_out:
            return [Span(tr("Not there yet: r resets this step"), "gold")]
        challenge = session.step.challenge
        judged = challenge is not None and not challenge.ends
        turn = tr("Your turn; g when ready") if judged else tr("Your turn")
        hint = tr("i: hint") if session.hints_shown < len(session.hints) else tr("i: show me")
        return [Span(turn, "gold"), Span("  " + hint, "dim")]
