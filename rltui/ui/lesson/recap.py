"""The end of a lesson: what to remember, and where to go next."""

from functools import partial

from rltui.common.language import localized, tr
from rltui.course.record import CourseRecord
from rltui.course.session import Session
from rltui.labs import LABS
from rltui.ui.drawing.lines import Block, Line, Span, beside, stack
from rltui.ui.drawing.panels import panel
from rltui.ui.lesson import moments
from rltui.ui.lesson.text import paragraphs, wrapped
from rltui.ui.menu import MenuPage
from rltui.ui.motion import Motion
from rltui.ui.navigator import Item

READING_WIDTH = 100
FEWEST_PICTURE_ROWS = 4
FINISHING = "finishing"


class RecapPage(MenuPage):
    is_overlay = False

    def __init__(self, record: CourseRecord, session: Session, skipped: int) -> None:
        self._record, self._lesson, self._skipped = record, session.lesson, skipped
        record.progress.refresh()
        self._points = [session.passage(point) for point in session.lesson.remember]
        super().__init__(lambda: localized(session.lesson.title), self._next_steps)
        lessons = [each for each in record.course.lessons if not each.challenge]
        self._done, self._count = sum(record.is_done(each.id) for each in lessons), len(lessons)
        self._ends_course = self._done == self._count > 1 and not skipped
        self.motion = Motion(self, self.redraw)

    def on_mount(self) -> None:
        if self.tutor.animated and not self._skipped:
            seconds = moments.FINALE_SECONDS if self._ends_course else moments.SECONDS
            self.motion.start(FINISHING, seconds)

    def choose(self, index: int) -> None:
        run = self._next_steps()[index].run
        run() if run else self.leave()

    def preface(self, width: int, height: int) -> Block:
        """The picture gets whatever room the words leave."""
        words = self._summary(min(width - 4, READING_WIDTH), height // 2)
        rows = height - len(words)
        if rows < FEWEST_PICTURE_ROWS:
            return panel("", words, width, height)
        return self._picture(width, rows) + panel("", words, width)

    def _picture(self, width: int, height: int) -> Block:
        share = self.motion.progress(FINISHING)
        if self._skipped:
            return moments.lesson_done(width, height, 0, self._done + 1, self._count)
        if self._ends_course:
            chapters = {localized(each.chapter): each.lab for each in self._record.course.lessons}
            return moments.course_done(width, height, share, list(chapters.values()))
        return moments.lesson_done(width, height, share, self._done, self._count)

    def _summary(self, width: int, height: int) -> Block:
        words = tr("✓ Lesson complete: {done} of {count}.", done=self._done, count=self._count)
        tally: Line = [Span(words, "good bold")]
        if self._skipped:
            words = tr("◐ Not finished yet. Steps skipped: {count}.", count=self._skipped)
            tally = [Span(words, "gold bold")]
        elif self._ends_course:
            tally = [*tally, "  ", Span(tr("You have finished the course"), "accent")]
        points = [
            beside(
                [[Span(f" {number}", "accent")]],
                [row for p in paragraphs(point) for row in wrapped(p, width - 5)],
            )
            for number, point in enumerate(self._points, 1)
        ]
        heading: Block = [[Span(tr("To remember"), "bold")]] if points else []
        rows = stack([tally], heading + [row for point in points for row in point], height=height)
        return [[], *rows, []] if len(rows) + 2 <= height else rows

    def _next_steps(self) -> list[Item]:
        lessons, app, items = self._record.course.lessons, self.tutor, []
        position = [each.id for each in lessons].index(self._lesson.id)
        later = lessons[position + 1 :]
        if self._skipped:
            back = partial(app.open_lesson, lessons[position])
            items.append(Item(tr("Finish it"), tr("Back to the first step that you skipped"), back))
        if following := next((each for each in later if not each.challenge), None):
            items.append(
                Item(
                    tr("Next lesson"),
                    localized(following.title),
                    partial(app.open_lesson, following),
                )
            )
        if later and later[0].challenge:
            items.append(
                Item(tr("Challenge"), localized(later[0].title), partial(app.open_lesson, later[0]))
            )
        if name := self._lesson.exercise:
            items.append(
                Item(
                    tr("Write it"),
                    tr("{name} in Python, in your own editor", name=name),
                    partial(app.open_exercise, name),
                )
            )
        lab = self._lesson.lab
        items.append(Item(tr("Play freely"), tr(LABS[lab].title), partial(app.open_lab, lab)))
        return [*items, Item(tr("Home"), tr("The course map"), None)]
