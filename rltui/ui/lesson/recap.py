"""The end of a lesson: what to remember, and where to go next."""

from functools import partial

from rltui.common.language import localized, tr
from rltui.course.record import CourseRecord
from rltui.course.session import Session
from rltui.labs import LABS
from rltui.ui.drawing.lines import Block, Line, Span, beside, stack
from rltui.ui.drawing.panels import panel
from rltui.ui.lesson.text import paragraphs, wrapped
from rltui.ui.menu import MenuPage
from rltui.ui.navigator import Item

READING_WIDTH = 100


class RecapPage(MenuPage):
    is_overlay = False

    def __init__(self, record: CourseRecord, session: Session, skipped: int) -> None:
        self._record, self._lesson, self._skipped = record, session.lesson, skipped
        record.progress.refresh()
        self._points = [session.passage(point) for point in session.lesson.remember]
        super().__init__(lambda: localized(session.lesson.title), self._next_steps)

    def choose(self, index: int) -> None:
        run = self._next_steps()[index].run
        run() if run else self.leave()

    def preface(self, width: int, height: int) -> Block:
        return panel("", self._summary, width, height)

    def _summary(self, width: int, height: int) -> Block:
        width = min(width, READING_WIDTH)
        lessons = [each for each in self._record.course.lessons if not each.challenge]
        done = [self._record.is_done(each.id) for each in lessons]
        track: Line = [Span("●", "good") if d else Span("○", "faint") for d in done[: width - 2]]
        tally = tr("✓ Lesson complete: {done} of {count}.", done=sum(done), count=len(done))
        ink = "good bold"
        if self._skipped:
            ink = "gold bold"
            tally = tr("◐ Not finished yet. Steps skipped: {count}.", count=self._skipped)
        points = [
            beside(
                [[Span(f" {number}", "accent")]],
                [row for p in paragraphs(point) for row in wrapped(p, width - 5)],
            )
            for number, point in enumerate(self._points, 1)
        ]
        heading: Block = [[Span(tr("To remember"), "bold")]] if points else []
        return stack([[Span(tally, ink)], track], heading, *points, height=height)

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
