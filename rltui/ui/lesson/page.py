"""A lesson: the lab screen with text, and the learner's place in the course."""

from collections.abc import Callable, Collection
from functools import partial

from rltui.common.errors import InputError
from rltui.common.language import localized, tr
from rltui.common.work import Work
from rltui.course.lesson import load_lesson
from rltui.course.marking import Answer
from rltui.course.outline import Outline
from rltui.course.prose import show
from rltui.course.record import Record
from rltui.course.session import Phase, Session
from rltui.ui.drawing.lines import Block, Line, Span, beside, cut, fill, fit, spread, width_of
from rltui.ui.field import Field
from rltui.ui.keys import Key, distinct, key
from rltui.ui.knobs import Knobs
from rltui.ui.lesson.pane import Pane
from rltui.ui.lesson.recap import RecapPage
from rltui.ui.lesson.text import stars
from rltui.ui.page import title_bar
from rltui.ui.pages.lab import LabPage

SIDE_BY_SIDE = 120
LAB_ROWS = 14
MOST_DOTS = 16


def resumed(record: Record, outline: Outline) -> "LessonPage":
    session = Session(load_lesson(outline.path), outline.path.parent)
    return LessonPage(record, outline, session, record.place_in(outline.id))


class LessonPage(LabPage):
    def __init__(self, record: Record, outline: Outline, session: Session, step_id: str) -> None:
        """Opens at that step, or at the first if there is none such."""
        super().__init__(session.lab)
        self.record, self.outline, self.session = record, outline, session
        ids = [step.id for step in session.lesson.step]
        self._first = ids.index(step_id) if step_id in ids else 0
        self._clear()

    def _clear(self) -> None:
        self.pane, self.knobs = Pane(self.session, self._answer), None
        self.reading = True
        """Whether the lesson pane, rather than the lab, has the focus."""
        self._tallest = 3
        """The pane never shrinks within a step, so that the lab doesn't jump about."""
        self._recorded = False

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
        # The lab takes no keys meanwhile, so a short set-up is best got over with.
        self.runner.run(work, at_once=0.03)

    def _go(self, index: int) -> None:
        self._clear()
        self.arrive(self.session.lesson.step[index].id)
        self._direct(self._enter(index))

    def arrive(self, step_id: str) -> None:
        self.record.arrive(self.outline.id, step_id)
        self.tutor.report_trouble()

    def _enter(self, index: int) -> Work[None]:
        yield from self.session.enter(index)
        knobs = Knobs(self, self.session.knobs)
        self.knobs = knobs if knobs.settings else None
        self.focus_on = "knobs" if self.knobs else "lab"
        self.reading = self.session.phase is not Phase.WORKING
        self.view.opened()

    def noticed(self) -> None:
        try:
            self.session.notice()
        except InputError as error:  # a teacher's goal may name a fact that doesn't exist
            self.failed(error)
        if self.session.phase is Phase.DONE and not self._recorded:
            self._recorded, self.pane.top = True, 0
            self.reading = not self.session.can_improve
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
            self.record.win(
                lesson, session.stars, None if score is None else challenge.sign * score
            )
        self.tutor.report_trouble()

    def _onward(self) -> None:
        if self.pane.unread:
            self.pane.scroll(self.pane.unread)
        else:
            self.next_step()

    def next_step(self) -> None:
        session = self.session
        if session.index + 1 < len(session.lesson.step):
            self._go(session.index + 1)
        elif self.outline.challenge:
            self.leave()
        else:
            self.record.complete(self.outline.id)
            self.app.switch_screen(RecapPage(self.record, session))

    def has_previous_step(self) -> bool:
        return self.session.index > 0

    def _backward(self) -> None:
        if self.pane.top:
            self.pane.scroll(-self.pane.top)
        else:
            self._go(self.session.index - 1)

    def wheel(self, rows: int) -> None:
        self.pane.scroll(rows)
        self.redraw()

    def _answer(self, given: Answer) -> None:
        self._direct(self.session.answer(given))

    def _submit_work(self) -> None:
        self._recorded = False
        self._direct(self.session.submit())

    def own_field(self) -> Field | None:
        return self.pane.field if self.reading else None

    def own_keys(self) -> list[Key]:
        task, lab = self._task_keys(), distinct(super().own_keys())
        needed = {action["do"] for action in self.session.step.solution}
        lab.sort(key=lambda each: each.does not in needed)
        return (task + lab if self.reading else lab + task) + self._way_keys()

    def stop_keys(self) -> list[Key]:
        return [] if self.session.phase is Phase.BUSY else super().stop_keys()

    def mode_keys(self) -> list[Key]:
        return [self.next_mode_key()]

    def page_keys(self) -> list[Key]:
        return []

    def _task_keys(self) -> list[Key]:
        session = self.session
        if session.phase is Phase.BUSY:
            return []
        if session.phase in (Phase.READING, Phase.DONE):
            keys = [key("enter", tr("more") if self.pane.unread else tr("go on"), self._onward)]
            if session.judged_on_request and not session.helped:
                keys.append(key("g", tr("judge again"), self._submit_work))
            return keys
        keys = self.pane.answer_keys() if self.reading else []
        if session.judged_on_request:
            keys.append(key("g enter", tr("judge it"), self._submit_work))
        if session.has_more_hints:
            return [*keys, key("i", tr("hint"), session.next_hint)]
        return [*keys, key("i", tr("show me"), lambda: self._direct(session.show_me()))]

    def _way_keys(self) -> list[Key]:
        session = self.session
        unfinished = session.phase in (Phase.WORKING, Phase.ASKING)
        again = tr("try again") if session.step.challenge else tr("reset step")
        skip = tr("more") if self.pane.unread else tr("skip")
        keys = [
            key("r", again, partial(self._go, session.index), in_footer=bool(session.step.goal)),
            key("pagedown ]", skip, self._onward, in_footer=unfinished),
        ]
        if self.pane.top or self.has_previous_step():
            keys.append(key("pageup [", tr("previous"), self._backward))
        return [*keys, self._tab_key(), self.code_key()._replace(in_footer=not unfinished)]

    def _tab_key(self) -> Key:
        def focus(reading: bool, on: str) -> None:
            self.reading, self.focus_on = reading, on

        if self.reading:
            label, run = tr("to the lab"), partial(focus, False, "lab")
        elif self.knobs and self.focus_on == "lab":
            label, run = tr("to settings"), partial(focus, False, "knobs")
        else:
            label, run = tr("to the lesson"), partial(focus, True, self.focus_on)
        strayed = self.session.phase is Phase.ASKING and not self.reading
        return key("tab", label, run, in_footer=bool(self.knobs) or strayed)

    def heading(self) -> tuple[str, Line]:
        """What goes before the title, and how far along the learner is."""
        if self.outline.challenge:
            return tr("Challenge"), stars(self.record.stars(self.outline.id))
        index, count = self.session.index, len(self.session.lesson.step)
        dots = map(self._dot, range(count if count <= MOST_DOTS else 0))
        return localized(self.outline.chapter), [*dots, f" {index + 1}/{count}"]

    def _dot(self, index: int) -> Span:
        if index == self.session.index:
            return Span("◉", "accent")
        done = self.record.is_done(self.outline.id, self.session.lesson.step[index].id)
        shape, ink = ("●", "good") if done or index < self.session.index else ("○", "dim")
        return Span(shape, ink, partial(self._go, index))

    def header(self, width: int) -> Line:
        lead, place = self.heading()
        mode = self.status() or [Span(tr(self.lab.modes[self.lab.mode]), "dim")]
        right = [*mode, "  ", *place, " "]
        room = width - width_of(right) - 2
        title = cut(localized(self.outline.title), room)
        left = title_bar(lead, title)
        return spread(left if lead and width_of(left) <= room else title_bar(title), right, width)

    def body(self, width: int, height: int) -> Block:
        margin = Span("▌", "accent") if self.reading else Span(" ")
        if width >= SIDE_BY_SIDE:
            side, edge = min(max(width - 100, 39), 56), Span("│", "faint")
            lines = self.pane.draw(self._best(), side - 4, height - 3)
            lines = fill([[], *lines, [], self.pane.cue(self._onward)], height)
            left: Block = [[margin, " ", *fit(line, side - 2), edge] for line in lines]
            return beside(left, super().body(width - side - 1, height), gap=0)
        room = max(height - LAB_ROWS - 1, 4)
        lines = self.pane.draw(self._best(), width - 3, room)
        self._tallest = min(max(self._tallest, len(lines)), room)
        top: Block = [[margin, " ", *line] for line in fill(lines, self._tallest)]
        cue = [Span("── ", "faint"), *self.pane.cue(self._onward), " "]
        rule = [*cue, Span("─" * (width - width_of(cue)), "faint")]
        return [*top, rule, *super().body(width, height - len(top) - 1)]

    def _best(self) -> str:
        challenge, merit = self.session.step.challenge, self.record.best(self.outline.id)
        if challenge is None or merit is None:
            return ""
        return tr("(your best: {best})", best=show(challenge.sign * merit, challenge.format))
