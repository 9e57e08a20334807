"""What a learner has done and chosen, kept in SQLite: atomic, and safe with two terminals open."""

import os
import sqlite3
import time
from collections.abc import Callable, Container, Mapping
from contextlib import closing
from pathlib import Path

from rltui.common.language import phrase, tr
from rltui.course import store
from rltui.course.store import RECORDS, Attempt, Entry, Mark, Value

PREFERENCES = ":preferences"
EXERCISES = ":exercises"

_UNWRITABLE = phrase("Progress can't be saved to {path} ({why}). You can go on playing.")


def default_path() -> Path:
    if home := os.environ.get("RLTUI_HOME"):
        return Path(home) / "progress.sqlite3"
    from platformdirs import user_data_path

    return user_data_path("rltui", appauthor=False) / "progress.sqlite3"


class Progress:
    """Never raises: when the file can't be used, `trouble` says why and all stays in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_path()
        self.marks: dict[Mark, Entry] = {}
        self._unsaved: dict[Mark, Entry] = {}
        self._unsaved_attempts: list[Attempt] = []
        self._forgotten: set[str] = set()
        self._trouble: tuple[str, str] | None = None
        self.refresh()

    @property
    def trouble(self) -> str | None:
        if self._trouble is None:
            return None
        return tr(self._trouble[0], path=self.path, why=self._trouble[1])

    def refresh(self) -> None:
        """Take in what other terminals have saved."""

        def take(database: sqlite3.Connection) -> None:
            saved = store.read_marks(database).items()
            self.marks = {m: e for m, e in saved if m.course not in self._forgotten} | self._unsaved

        self._read(take)

    def get(self, course: str, lesson: str = "", step: str = "", *, name: str) -> Value | None:
        entry = self.marks.get(Mark(course, lesson, step, name))
        return entry.value if entry else None

    def number(self, course: str, lesson: str = "", step: str = "", *, name: str) -> float:
        value = self.get(course, lesson, step, name=name)
        return value if isinstance(value, int | float) else 0

    def attempts(self, course: str) -> list[Attempt]:
        """Oldest first."""
        found = [attempt for attempt in self._unsaved_attempts if attempt.course == course]
        if course not in self._forgotten:
            self._read(lambda database: found.extend(store.read_attempts(database, course)))
        return sorted(set(found), key=lambda attempt: attempt.time)

    def save(self, changes: Mapping[Mark, Value], *attempts: Attempt) -> None:
        now = time.time()
        for mark, value in changes.items():
            self._put(mark, Entry(value, now))
        self._unsaved_attempts += attempts
        self._write()

    def merge(self, source: str, course: str, lessons: Container[str] | None = None) -> None:
        """Add to a course what is filed under `source`, for those `lessons` or for all.

        Nothing of either is lost, but what is older than the course's last reset stays out.
        """
        reset = self.marks.get(Mark(course, "", "", "reset"))

        def wanted(lesson: str, when: float) -> bool:
            return (lessons is None or lesson in lessons) and not (reset and when <= reset.time)

        for theirs, entry in list(self.marks.items()):
            mark = theirs._replace(course=course)
            newer = mark not in self.marks or entry.time > self.marks[mark].time
            # Of the course's own marks, only the latest lesson is about the learner's progress.
            lesson = mark.lesson or (str(entry.value) if mark.name == "at" else "")
            mine = theirs.course == source and lesson and wanted(lesson, entry.time)
            if mine and (newer or mark.name in RECORDS):
                self._put(mark, entry)
        attempts = (each for each in self.attempts(source) if wanted(each.lesson, each.time))
        self._unsaved_attempts += [each._replace(course=course) for each in attempts]
        self._write()

    def forget(self, *courses: str) -> None:
        self.marks, self._unsaved = (
            {mark: entry for mark, entry in marks.items() if mark.course not in courses}
            for marks in (self.marks, self._unsaved)
        )
        self._unsaved_attempts = [a for a in self._unsaved_attempts if a.course not in courses]
        self._forgotten.update(courses)
        self._write()

    def solved_exercises(self) -> set[str]:
        return {mark.lesson for mark in self.marks if mark.course == EXERCISES}

    def solve_exercise(self, name: str) -> None:
        self.save({Mark(EXERCISES, name, "", "done"): 1})

    def preference(self, name: str) -> Value | None:
        return self.get(PREFERENCES, name=name)

    def prefer(self, name: str, value: Value) -> None:
        self.save({Mark(PREFERENCES, "", "", name): value})

    def _put(self, mark: Mark, entry: Entry) -> None:
        old = self.marks.get(mark)
        if old and mark.name in RECORDS and isinstance(old.value, int | float):
            entry = entry._replace(value=max(old.value, float(entry.value)))
        self.marks[mark] = self._unsaved[mark] = entry

    def _read(self, use: Callable[[sqlite3.Connection], None]) -> None:
        if os.path.exists(self.path):  # noqa: PTH110 - false, not an error, if we may not look
            self._transact("BEGIN", use)

    def _write(self) -> None:
        def write(database: sqlite3.Connection) -> None:
            store.write(database, self._forgotten, self._unsaved, self._unsaved_attempts)

        if self._transact("BEGIN IMMEDIATE", write):
            self._unsaved, self._unsaved_attempts, self._forgotten = {}, [], set()
            self._trouble = None

    def _transact(self, begin: str, use: Callable[[sqlite3.Connection], None]) -> bool:
        """Whether it was done."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=2)) as database, database:
                database.execute(begin)
                if problem := store.unusable(database):
                    self._trouble = (problem, "")
                    return False
                use(database)
        except (sqlite3.OperationalError, OSError, UnicodeError) as error:
            self._trouble = (_UNWRITABLE, getattr(error, "strerror", None) or str(error))
        except sqlite3.DatabaseError:
            self._trouble = (store.DAMAGED, "")
        else:
            return True
        return False
