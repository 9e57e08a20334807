"""A lesson: the lab screen with text, and the learner's place in the course."""

from collections.abc import Callable, Collection
from functools import partial

from textual import events
from textual.widget import Widget

from rltui.common.errors import InputError
from rltui.common.language import localized, tr
from rltui.common.work import Work
from rltui.course.lesson import load_lesson
from rltui.course.marking import Answer
from rltui.course.outline import Outline
from rltui.course.record import CourseRecord
from rltui.course.scorekeeper import Scorekeeper
from rltui.course.session import Phase, Session
from rltui.ui.drawing.lines import Block, Line, Span, cut, spread, width_of
from rltui.ui.drawing.posters import stars
from rltui.ui.keys import Key, distinct, key, run_for, typed_by
from rltui.ui.knobs import LabKnobs
from rltui.ui.lesson import text
from rltui.ui.lesson.frame import ARRIVING, SECONDS, Frame
from rltui.ui.lesson.pane import Pane
from rltui.ui.page import title_bar
from rltui.ui.pages.lab import LabPage
from rltui.ui.widgets.field import Field

MOST_DOTS = 16
MOST_SINGLE_STEPS = 10
"""Up to this many steps in a frame are taken one by one, so that play stops right at the goal."""


def resumed(record: CourseRecord, outline: Outline) -> "LessonPage":
    session = Session(load_lesson(outline.path), outline.path.parent)
    return LessonPage(record, outline, session, record.place_in(outline.id))


class LessonPage(LabPage):
    def __init__(
        self, record: CourseRecord, outline: Outline, session: Session, step_id: str
    ) -> None:
        """Opens at that step, or at the first if there is none such."""
        super().__init__(session.lab)
        self.record, self.outline, self.session = record, outline, session
        ids = [step.id for step in session.lesson.step]
        self._first = ids.index(step_id) if step_id in ids else 0
        self.scores = Scorekeeper(record, outline, session)
        self._clear()

    def _clear(self) -> None:
        self.pane, self.knobs = Pane(self.session, self._answer), None
        self.reading = True
        """Whether the lesson pane, rather than the lab, has the focus."""
        self.frame = Frame(
            self.session, self.pane, self.scores, self.motion, self._onward, self._steps_done
        )
        self._recorded = False

    def on_mount(self) -> None:
        self.view.recall()
        self._go(self._first)

    def hidden_parts(self) -> Collection[str]:
        return self.session.hidden

    def holds_back_an_answer(self) -> bool:
        session = self.session
        return self.lab.mode.code_reveals(session.hidden) and session.has_predictions_left

    def pointed_part(self) -> str:
        return self.session.step.point

    def allows(self, action: str) -> bool:
        return action in self.session.allowed and not self._holds(action)

    def offered_knobs(self) -> LabKnobs | None:
        return self.knobs

    def _holds(self, action: str) -> bool:
        """Text that describes the lab keeps it still, until the learner turns to the lab."""
        held = self.reading and not (self.session.step.challenge or self.session.moved_on)
        return held and action in self.session.allowed and self.session.would_outdate_text(action)

    def _held_keys(self) -> list[Key]:
        return [each for each in (*self.knob_keys(), *self.lab_keys()) if self._holds(each.does)]

    def press(self, name: str, character: str | None) -> bool:
        if super().press(name, character):
            return True
        if run_for(self._held_keys(), typed_by(name, character) or name):
            self._say_held()
        return False

    def act(self, name: str, /, **arguments: object) -> None:
        if self._holds(name):
            self._say_held()
        times = arguments.get("times")
        calls = [arguments]
        if name == "step" and isinstance(times, int) and times <= MOST_SINGLE_STEPS:
            calls = [{}] * times
        for each in calls:
            if self.allows(name):
                self.session.note_move(name, each)
                super().act(name, **each)

    def _say_held(self) -> None:
        self.say(tr("The lab waits while you read. Enter goes on; Tab lets you play on."))

    def unless_unsaved(self, go_ahead: Callable[[], object]) -> None:
        if self.session.has_unjudged_edits or self.has_draft():
            self.confirm(tr("What you built here will be lost."), tr("discard"), go_ahead)
        else:
            go_ahead()

    def about(self) -> list[str]:
        how = tr(
            "Read the text and do what it asks. You can always skip a step, go back, or start it "
            "again."
        )
        return [how, *super().about()]

    def _direct(self, work: Work[None], ends_with: str = "") -> None:
        """Let the lesson take the lab over. The action that it `ends_with` is animated."""
        self.playback.pause()
        self.last_action = ends_with
        self.motion.stop()
        # The lab takes no keys meanwhile, so a short set-up is best got over with.
        self.runner.run(work, at_once=0.03)

    def _go(self, index: int) -> None:
        onward = index == self.session.index + 1 and self.session.phase is not Phase.BUSY
        # Another try goes on with the setting that was being turned.
        cursor = self.knobs.cursor if self.knobs and index == self.session.index else 0
        self._clear()
        self.arrive(self.session.lesson.step[index].id)
        self._direct(self._enter(index, cursor))
        if onward:
            self._celebrate(ARRIVING)

    def _celebrate(self, cause: str) -> None:
        if cause and self.tutor.animated:
            self.motion.start(cause, SECONDS[cause])

    def arrive(self, step_id: str) -> None:
        self.record.arrive(self.outline.id, step_id)
        self.tutor.report_trouble()

    def _enter(self, index: int, cursor: int) -> Work[None]:
        yield from self.session.enter(index)
        knobs = LabKnobs(self, self.session.knobs)
        knobs.cursor = cursor
        self.knobs = knobs if knobs.settings else None
        self.focus_on = "knobs" if self.knobs else "lab"
        self.reading = self.session.phase is not Phase.WORKING
        self.view.opened()

    def noticed(self) -> None:
        session = self.session
        try:
            session.notice()
        except InputError as error:  # a teacher's goal may name a fact that doesn't exist
            self.failed(error)
        self.scores.note_any_judgement()
        if session.phase is Phase.DONE and not self._recorded:
            self._recorded, self.pane.top = True, 0
            self.reading = not session.can_improve
            self.playback.pause()  # with any presses that were waiting their turn
            self.scores.step_done()
            self._celebrate(self.frame.outcome())
        self.tutor.report_trouble()
        self.redraw()

    def _hint(self) -> None:
        self.session.next_hint()
        self.scores.hint_taken()

    def _show_me(self) -> None:
        self.scores.show_me_begun()
        self._direct(self.session.show_me())

    def _onward(self, skipping: bool = False) -> None:
        if self.pane.unread:
            self.pane.scroll(self.pane.unread)
            return
        if self.session.phase is Phase.READING and not skipping:
            self.scores.step_read()
        verdict = self.session.verdict
        unseen = verdict and not verdict.right and self.pane.is_double_press()
        missed = text.miss_in_brief(self.session) if unseen else ""
        self.unless_unsaved(self.next_step)
        if missed:
            self.tutor.tell(missed, "bad")
        if not skipping:
            self.pane.expect_double_enter()

    def next_step(self) -> None:
        session = self.session
        if session.index + 1 < len(session.lesson.step):
            self._go(session.index + 1)
        elif self.outline.challenge:
            self.tutor.close_page()
        else:
            self.tutor.show_recap(session, self.scores.end_lesson())

    def _jump(self, index: int) -> None:
        self.unless_unsaved(partial(self._go, index))

    def failed(self, error: InputError) -> None:
        self.pane.stalled = self.session.phase is Phase.BUSY
        super().failed(error)

    def has_previous_step(self) -> bool:
        return self.session.index > 0

    def _backward(self) -> None:
        if self.pane.top:
            self.pane.scroll(-self.pane.top)
        else:
            self._jump(self.session.index - 1)

    def wheel(self, rows: int) -> None:
        self.pane.scroll(rows)
        self.redraw()

    def _answer(self, given: Answer) -> None:
        reveal = self.session.step.playthrough
        self._direct(self.session.answer(given), reveal[-1]["do"] if reveal else "")
        self.pane.expect_double_enter()

    def _submit_work(self) -> None:
        self._recorded = False
        self._direct(self.session.submit())

    def own_field(self) -> Field | None:
        return self.pane.field if self.reading else None

    def insets(self) -> list[Widget]:
        return [self.pane.field] if self.pane.field else []

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.pane.field and self.pane.field.region.contains_point(event.screen_offset):
            self.attempt(partial(setattr, self, "reading", True))

    def own_keys(self) -> list[Key]:
        task, lab = self._task_keys(), distinct(super().own_keys())
        needed = self._needed_actions()
        lab.sort(key=lambda each: each.does not in needed)
        return (task + lab if self.reading else lab + task) + self._way_keys()

    def _needed_actions(self) -> set[str]:
        return {action["do"] for action in self.session.step.solution}

    def knob_keys(self) -> list[Key]:
        """Where the task is to walk with ← and →, those must not turn a setting instead."""
        if self.knobs:
            sideways = {each.does for each in self.view.keys() if each.cap == "←→"}
            if sideways & self._needed_actions():
                return self.knobs.upright_keys()
        return super().knob_keys()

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
            return [*keys, key("i", tr("hint"), self._hint)]
        return [*keys, key("i", tr("show me"), partial(self.unless_unsaved, self._show_me))]

    def _way_keys(self) -> list[Key]:
        session = self.session
        unfinished = session.phase in (Phase.WORKING, Phase.ASKING)
        done = session.phase is Phase.DONE
        again = tr("try again") if session.step.challenge else tr("reset step")
        skip = tr("more") if self.pane.unread else tr("go on") if done else tr("skip")
        keys = [
            key("r", again, partial(self._jump, session.index), in_footer=bool(session.step.goal)),
            key("pagedown ]", skip, partial(self._onward, True), in_footer=unfinished),
        ]
        if self.pane.top or self.has_previous_step():
            keys.append(key("pageup [", tr("previous"), self._backward))
        code = self.code_key()._replace(in_footer=not unfinished)
        return [*keys, self._tab_key(), code, self.chart_key()]

    def _tab_key(self) -> Key:
        def focus(reading: bool, on: str) -> None:
            self.reading, self.focus_on = reading, on

        held = any(map(self._holds, self.session.allowed))
        if self.reading:
            label = tr("play on") if held else tr("to the lab")
            run = partial(focus, False, "lab")
        elif self.knobs and self.focus_on == "lab":
            label, run = tr("to settings"), partial(focus, False, "knobs")
        else:
            label, run = tr("to the lesson"), partial(focus, True, self.focus_on)
        strayed = self.session.phase is Phase.ASKING and not self.reading
        return key("tab", label, run, in_footer=bool(self.knobs) or strayed or held)

    def heading(self) -> tuple[str, Line]:
        """What goes before the title, and how far along the learner is."""
        if self.outline.challenge:
            record, lesson = self.record, self.outline.id
            return tr("Challenge"), stars(record.stars(lesson), record.helped_stars(lesson))
        index, count = self.session.index, len(self.session.lesson.step)
        dots = map(self._dot, range(count if count <= MOST_DOTS else 0), self._steps_done())
        return localized(self.outline.chapter), [*dots, f" {index + 1}/{count}"]

    def _steps_done(self) -> tuple[bool, ...]:
        lesson = self.session.lesson
        tasks = {step.id for step in lesson.tasks}
        return tuple(
            (index < self.session.index and step.id not in tasks)
            or self.record.is_done(self.outline.id, step.id)
            for index, step in enumerate(lesson.step)
        )

    def _dot(self, index: int, done: bool) -> Span:
        if index == self.session.index:
            return Span("◉", "accent")
        shape, ink = ("●", "good") if done else ("○", "dim")
        return Span(shape, ink, partial(self._jump, index))

    def header(self, width: int) -> Line:
        lead, place = self.heading()
        mode = self.status() or [Span(tr(self.lab.mode.label), "dim")]
        right = [*mode, "  ", *place, " "]
        room = width - width_of(right) - 2
        title = cut(localized(self.outline.title), room)
        left = title_bar(lead, title)
        return spread(left if lead and width_of(left) <= room else title_bar(title), right, width)

    def body(self, width: int, height: int) -> Block:
        self.pane.lab_is_busy = self.runner.busy
        return self.frame.draw(super().body, self.reading, width, height)
