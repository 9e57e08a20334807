"""One course's part of the saved progress, by the lessons' and steps' stable ids."""

from collections.abc import Sequence

from rltui.course.outline import Course, Outline
from rltui.course.progress import EXERCISES, Mark, Progress, Value


class Record:
    def __init__(self, progress: Progress, course: Course) -> None:
        self.progress, self.course = progress, course

    def _save(self, lesson: str, step: str = "", /, **marks: Value) -> None:
        self.progress.save({Mark(self.course.key, lesson, step, k): v for k, v in marks.items()})

    def _number(self, lesson: str, step: str, name: str) -> float:
        return self.progress.number(self.course.key, lesson, step, name=name)

    def arrive(self, lesson: str, step: str) -> None:
        key = self.course.key
        self.progress.save({Mark(key, lesson, "", "at"): step, Mark(key, "", "", "at"): lesson})

    def place_in(self, lesson: str) -> str:
        """The step at which the lesson was left; empty if it is unopened or was finished."""
        return str(self.progress.get(self.course.key, lesson, name="at") or "")

    def complete_step(self, lesson: str, step: str) -> None:
        self._save(lesson, step, done=1)

    def complete(self, lesson: str) -> None:
        self._save(lesson, done=1, at="")

    def is_done(self, lesson: str, step: str = "") -> bool:
        return bool(self._number(lesson, step, "done"))

    def predicted(self, lesson: str, step: str, right: bool) -> None:
        self._save(
            lesson, step, done=1, missed=int(not right), asked=self.times_asked(lesson, step) + 1
        )

    def times_asked(self, lesson: str, step: str) -> int:
        return int(self._number(lesson, step, "asked"))

    def missed(self) -> list[tuple[Outline, str]]:
        """The predictions to review, in the course's order."""
        due = [
            mark
            for mark, value in self.progress.marks.items()
            if mark.course == self.course.key and mark.name == "missed" and value
        ]
        return [(each, m.step) for each in self.course.lessons for m in due if m.lesson == each.id]

    def win(self, lesson: str, stars: int, merit: float | None) -> None:
        """`merit` is the score, signed so that more is better."""
        self._save(lesson, done=1, stars=stars, **({} if merit is None else {"best": merit}))

    def stars(self, lesson: str) -> int:
        return min(int(self._number(lesson, "", "stars")), 3)

    def best(self, lesson: str) -> float | None:
        merit = self.progress.get(self.course.key, lesson, name="best")
        return merit if isinstance(merit, int | float) else None

    def up_next(self) -> Outline | None:
        """The lesson that was left unfinished, or else the first undone one after it."""
        lessons: Sequence[Outline] = self.course.lessons
        last = self.progress.get(self.course.key, name="at")
        index = next((i for i, lesson in enumerate(lessons) if lesson.id == last), 0)
        if self.place_in(lessons[index].id) and not lessons[index].challenge:
            return lessons[index]
        undone = [
            each for each in (*lessons[index:], *lessons[:index]) if not self.is_done(each.id)
        ]
        return min(undone, key=lambda lesson: lesson.challenge, default=None)

    def reset(self) -> None:
        self.progress.forget(self.course.key, *([] if self.course.key else [EXERCISES]))
