"""Missed predictions, asked again one at a time, with other numbers where there are any."""

from rltui.common.language import tr
from rltui.course.lesson import load_lesson
from rltui.course.outline import Outline
from rltui.course.record import CourseRecord
from rltui.course.session import Session
from rltui.ui.drawing.lines import Line
from rltui.ui.lesson.page import LessonPage

Seen = frozenset[tuple[str, str]]
"""The lessons' and steps' ids of the questions already asked in this round."""


class ReviewPage(LessonPage):
    def __init__(
        self, record: CourseRecord, outline: Outline, session: Session, step_id: str, seen: Seen
    ) -> None:
        super().__init__(record, outline, session, step_id)
        self._seen, self.scores.reviewing = seen, True

    def arrive(self, step_id: str) -> None:
        """The learner's place in the lesson stays where it was."""

    def next_step(self) -> None:
        self.tutor.review(self._seen | {(self.outline.id, self.session.step.id)})

    def has_previous_step(self) -> bool:
        return False

    def heading(self) -> tuple[str, Line]:
        due = {(lesson.id, step) for lesson, step in self.record.missed()} - self._seen
        return tr("Review"), [tr("{count} to go", count=len(due))]


def next_review(record: CourseRecord, seen: Seen) -> ReviewPage | None:
    for outline, missed in record.missed():
        if (outline.id, missed) in seen:
            continue
        lesson = load_lesson(outline.path)
        question = next(step.predict for step in lesson.step if step.id == missed)
        variants = (question and question.vary) or ({},)
        varied = variants[record.times_asked(lesson.id, missed) % len(variants)]
        return ReviewPage(
            record, outline, Session(lesson, outline.path.parent, varied), missed, seen
        )
    return None
