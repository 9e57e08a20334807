"""One course's part of the saved progress, by the lessons' and steps' stable ids."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rltui.course import kin
from rltui.course.outline import Course, Outline, question_ids
from rltui.course.progress import EXERCISES, Progress
from rltui.course.store import Attempt, Mark, Value


class Try(NamedTuple):
    """One go at a step."""

    step: str
    score: int
    """1 for a right answer or a met goal; a challenge's stars."""
    answer: Mapping[str, object] = {}
    shown: bool = False


class CourseRecord:
    def __init__(self, progress: Progress, course: Course) -> None:
        self.progress, self.course = progress, course
        self._doubtful = kin.gather(course.identity, progress) if course.identity else []

    def doubtful_place(self) -> str | None:
        """Where a course like this one was played, if only the learner can say that it is this.

        It is asked until they say yes, or have finished a lesson here.
        """
        done = any(self.is_done(lesson.id) for lesson in self.course.lessons)
        settled = any(self._number("", "", mark) for mark in ("adopted", "reset"))
        return None if done or settled else next(iter(self._doubtful), None)

    def adopt(self, place: str) -> None:
        if self.course.identity:
            kin.take_in(self.course.identity, self.progress, place)
            self._save(self._marks("", adopted=1))

    def _marks(self, lesson: str, step: str = "", /, **marks: Value) -> dict[Mark, Value]:
        return {Mark(self.course.key, lesson, step, name): value for name, value in marks.items()}

    def _save(self, marks: dict[Mark, Value], *attempts: Attempt) -> None:
        files = kin.files_mark(self.course.identity) if self.course.identity else {}
        self.progress.save({**marks, **files}, *attempts)

    def _attempt(self, lesson: str, kind: str, go: Try) -> Attempt:
        key = self.course.key
        learner = str(self.progress.get(key, name="learner") or "")
        answer = json.dumps(go.answer, sort_keys=True)
        hints = int(self._number(lesson, go.step, "hints"))
        return Attempt(
            key, lesson, go.step, time.time(), learner, kind, answer, go.score, hints, go.shown
        )

    def _number(self, lesson: str, step: str, name: str) -> float:
        return self.progress.number(self.course.key, lesson, step, name=name)

    def arrive(self, lesson: str, step: str) -> None:
        self._save(self._marks(lesson, at=step) | self._marks("", at=lesson))

    def place_in(self, lesson: str) -> str:
        """The step at which the lesson was left; empty if it is unopened or was finished."""
        return str(self.progress.get(self.course.key, lesson, name="at") or "")

    def complete_step(self, lesson: str, step: str) -> None:
        self._save(self._marks(lesson, step, done=1))

    def complete(self, lesson: str) -> None:
        self._save(self._marks(lesson, done=1, at=""))

    def is_done(self, lesson: str, step: str = "") -> bool:
        return bool(self._number(lesson, step, "done"))

    def reached(self, lesson: str, go: Try) -> None:
        self._save(self._marks(lesson, go.step, done=1), self._attempt(lesson, "goal", go))

    def predicted(self, lesson: str, go: Try, *, review: bool = False) -> None:
        """The first answer stands, since it brings out the right one. Only Review overrules it."""
        self.progress.refresh()
        asked, marks = self.times_asked(lesson, go.step), {}
        if review or not asked:
            marks = self._marks(lesson, go.step, done=1, missed=int(not go.score), asked=asked + 1)
        self._save(marks, self._attempt(lesson, "review" if review else "prediction", go))

    def times_asked(self, lesson: str, step: str) -> int:
        return int(self._number(lesson, step, "asked"))

    def is_missed(self, lesson: str, step: str) -> bool:
        return bool(self._number(lesson, step, "missed"))

    def missed(self) -> list[tuple[Outline, str]]:
        """The predictions to review, in the course's order, of those that it still asks."""
        due = {
            mark.lesson
            for mark, entry in self.progress.marks.items()
            if mark.course == self.course.key and mark.name == "missed" and entry.value
        }
        return [
            (lesson, step)
            for lesson in self.course.lessons
            if lesson.id in due
            for step in question_ids(lesson)
            if self.is_missed(lesson.id, step)
        ]

    def took_hints(self, lesson: str, step: str, count: int) -> None:
        self._save(self._marks(lesson, step, hints=count))

    def saw_solution(self, lesson: str, step: str) -> None:
        self._save(self._marks(lesson, step, shown=1))

    def was_shown(self, lesson: str, step: str) -> bool:
        return bool(self._number(lesson, step, "shown"))

    def judged(self, lesson: Outline, go: Try, merit: float | None = None) -> None:
        """A try at a challenge. `merit` is its score, signed so that more is better."""
        self.progress.refresh()
        go, marks = go._replace(shown=self.was_shown(lesson.id, go.step)), {}
        if go.score:
            marks = self._marks(lesson.id, go.step, done=1)
            if lesson.challenge:
                marks |= self._marks(lesson.id, done=1)
            if go.shown:
                marks |= self._marks(lesson.id, helped_stars=go.score)
            else:
                marks |= self._marks(lesson.id, stars=go.score)
                marks |= {} if merit is None else self._marks(lesson.id, best=merit)
        self._save(marks, self._attempt(lesson.id, "challenge", go))

    def stars(self, lesson: str) -> int:
        """Those won before any solution was shown."""
        return min(int(self._number(lesson, "", "stars")), 3)

    def helped_stars(self, lesson: str) -> int:
        """How many more were won afterwards."""
        return max(min(int(self._number(lesson, "", "helped_stars")), 3) - self.stars(lesson), 0)

    def best(self, lesson: str) -> float | None:
        merit = self.progress.get(self.course.key, lesson, name="best")
        return merit if isinstance(merit, int | float) else None

    def up_next(self) -> Outline | None:
        """The lesson that was left unfinished, or else the first undone one after it."""
        lessons: Sequence[Outline] = self.course.lessons
        last = self.progress.get(self.course.key, name="at")
        index = next((i for i, lesson in enumerate(lessons) if lesson.id == last), 0)
        begun = [each for each in lessons if self.place_in(each.id) and not each.challenge]
        if lessons[index] in begun:
            return lessons[index]
        if begun and lessons[index].challenge:
            marks, key = self.progress.marks, self.course.key
            return max(begun, key=lambda each: marks[Mark(key, each.id, "", "at")].time)
        undone = [
            each for each in (*lessons[index:], *lessons[:index]) if not self.is_done(each.id)
        ]
        return min(undone, key=lambda lesson: lesson.challenge, default=None)

    def reset(self) -> None:
        self.progress.forget(self.course.key, *([] if self.course.key else [EXERCISES]))
        if self.course.identity:  # or its copies' progress would flow back in
            self._save(self._marks("", reset=1))
