"""What a learner has done and chosen, kept in SQLite: atomic, and safe with two terminals open."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from rltui.common.language import phrase, tr

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"rltu")
PREFERENCES = ":preferences"
EXERCISES = ":exercises"
Value = str | float

_SCHEMA = """CREATE TABLE IF NOT EXISTS marks (
    course TEXT, lesson TEXT, step TEXT, mark TEXT, value,
    PRIMARY KEY (course, lesson, step, mark))"""
# Records only ever improve, even if another terminal set a better one since we looked.
_SAVE = """INSERT INTO marks VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (course, lesson, step, mark) DO UPDATE SET value =
    CASE WHEN mark IN ('stars', 'best') THEN max(value, excluded.value) ELSE excluded.value END"""
_DAMAGED = phrase(
    "{path} is damaged, so it is left as it is and nothing is saved. Move it away to start afresh."
)
_NEWER = phrase(
    "{path} is from a newer rltui, so it is left as it is and nothing is saved. Upgrade rltui."
)
_UNWRITABLE = phrase("Progress can't be saved to {path} ({why}). You can go on playing.")


class Mark(NamedTuple):
    course: str
    lesson: str
    step: str
    name: str


def default_path() -> Path:
    if home := os.environ.get("RLTUI_HOME"):
        return Path(home) / "progress.sqlite3"
    from platformdirs import user_data_path

    return user_data_path("rltui", appauthor=False) / "progress.sqlite3"


class Progress:
    """Never raises: when the file can't be used, `trouble` says why and marks stay in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_path()
        self.marks: dict[Mark, Value] = {}
        self._unsaved: dict[Mark, Value] = {}
        self._trouble: tuple[str, str] | None = None
        self.refresh()

    @property
    def trouble(self) -> str | None:
        if self._trouble is None:
            return None
        return tr(self._trouble[0], path=self.path, why=self._trouble[1])

    def refresh(self) -> None:
        """Take in what other terminals have saved."""
        if os.path.exists(self.path):  # noqa: PTH110 - false, not an error, if we may not look
            self._transact(write=False)

    def get(self, course: str, lesson: str = "", step: str = "", *, name: str) -> Value | None:
        return self.marks.get(Mark(course, lesson, step, name))

    def number(self, course: str, lesson: str = "", step: str = "", *, name: str) -> float:
        value = self.get(course, lesson, step, name=name)
        return value if isinstance(value, int | float) else 0

    def save(self, changes: dict[Mark, Value]) -> None:
        for mark, value in changes.items():
            old = self.marks.get(mark)
            if mark.name in ("stars", "best") and isinstance(old, int | float):
                value = max(old, float(value))
            self.marks[mark] = self._unsaved[mark] = value
        self._transact(write=True)

    def forget(self, *courses: str) -> None:
        for marks in (self.marks, self._unsaved):
            for mark in [mark for mark in marks if mark.course in courses]:
                del marks[mark]
        self._transact(write=True, forgetting=courses)

    def solved_exercises(self) -> set[str]:
        return {mark.lesson for mark in self.marks if mark.course == EXERCISES}

    def solve_exercise(self, name: str) -> None:
        self.save({Mark(EXERCISES, name, "", "done"): 1})

    def preference(self, name: str) -> Value | None:
        return self.get(PREFERENCES, name=name)

    def prefer(self, name: str, value: Value) -> None:
        self.save({Mark(PREFERENCES, "", "", name): value})

    def _transact(self, write: bool, forgetting: tuple[str, ...] = ()) -> None:
        try:
            if write:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=2)) as database, database:
                database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                if problem := _unusable(database):
                    self._trouble = (problem, "")
                elif write:
                    self._write(database, forgetting)
                elif database.execute("PRAGMA user_version").fetchone()[0]:
                    rows = database.execute("SELECT course, lesson, step, mark, value FROM marks")
                    self.marks = {Mark(*row[:4]): row[4] for row in rows} | self._unsaved
            if write and not problem:
                self._unsaved, self._trouble = {}, None
        except (sqlite3.OperationalError, OSError, UnicodeError) as error:
            self._trouble = (_UNWRITABLE, getattr(error, "strerror", None) or str(error))
        except sqlite3.DatabaseError:
            self._trouble = (_DAMAGED, "")

    def _write(self, database: sqlite3.Connection, forgetting: tuple[str, ...]) -> None:
        database.execute(_SCHEMA)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        database.executemany("DELETE FROM marks WHERE course = ?", [(c,) for c in forgetting])
        database.executemany(_SAVE, [(*mark, value) for mark, value in self._unsaved.items()])


def _unusable(database: sqlite3.Connection) -> str | None:
    def ask(query: str) -> object:
        return database.execute(query).fetchone()[0]

    version = ask("PRAGMA user_version")
    if not version and not ask("SELECT count(*) FROM sqlite_master"):
        return None
    if ask("PRAGMA application_id") != APPLICATION_ID or ask("PRAGMA quick_check") != "ok":
        return _DAMAGED
    return None if version == FORMAT_VERSION else _NEWER
