"""The progress file: its SQLite format, and the way up from older formats."""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rltui.common.language import phrase

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"rltu")
RECORDS = ("stars", "helped_stars", "best", "done", "hints")
"""Marks that only ever improve. Of any other, the latest holds."""
Value = str | float

DAMAGED = phrase(
    "{path} is damaged, so it is left as it is and nothing is saved. Move it away to start afresh."
)
NEWER = phrase(
    "{path} is from a newer rltui, so it is left as it is and nothing is saved. Upgrade rltui."
)

# The statements at position n take a file of format n to format n + 1. An empty file is format 0.
_MIGRATIONS = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE marks (course TEXT, lesson TEXT, step TEXT, mark TEXT, value,
            PRIMARY KEY (course, lesson, step, mark))""",
    ),
    (
        "ALTER TABLE marks ADD COLUMN time REAL NOT NULL DEFAULT 0",
        """CREATE TABLE attempts (course TEXT, lesson TEXT, step TEXT, time REAL,
            learner TEXT, kind TEXT, answer TEXT, score INTEGER, hints INTEGER, shown INTEGER,
            PRIMARY KEY (course, lesson, step, time, learner, kind, answer))""",
    ),
)
# Another terminal may have set a better record since we looked.
_SAVE = f"""INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (course, lesson, step, mark) DO UPDATE SET time = excluded.time, value =
    CASE WHEN mark IN {RECORDS} THEN max(value, excluded.value) ELSE excluded.value END"""


class Mark(NamedTuple):
    course: str
    lesson: str
    step: str
    name: str


class Entry(NamedTuple):
    value: Value
    time: float = 0
    """Seconds since 1970; 0 in format 1, which kept no times."""


class Attempt(NamedTuple):
    course: str
    lesson: str
    step: str
    time: float
    learner: str
    """The name that they went by, if any."""
    kind: str
    """`prediction`, `review`, `goal` or `challenge`."""
    answer: str
    """JSON: what was given, and the numbers that it was given for."""
    score: int
    """1 for a right answer or a met goal; a challenge's stars."""
    hints: int
    shown: bool


def unusable(database: sqlite3.Connection) -> str | None:
    """Why the file must be left alone, as a phrase."""
    if not _version(database) and not _ask(database, "SELECT count(*) FROM sqlite_master"):
        return None
    ours = _ask(database, "PRAGMA application_id") == APPLICATION_ID and _version(database) > 0
    if not ours or _ask(database, "PRAGMA quick_check") != "ok":
        return DAMAGED
    return NEWER if _version(database) > FORMAT_VERSION else None


def read_marks(database: sqlite3.Connection) -> dict[Mark, Entry]:
    """From a file of any format: reading changes nothing, so a read-only file opens too."""
    rows = database.execute("SELECT * FROM marks") if _version(database) else ()
    return {Mark(*row[:4]): Entry(*row[4:]) for row in rows}


def read_attempts(database: sqlite3.Connection, course: str) -> list[Attempt]:
    if _version(database) < 2:
        return []
    rows = database.execute("SELECT * FROM attempts WHERE course = ?", [course])
    return [Attempt(*row) for row in rows]


def write(
    database: sqlite3.Connection,
    forgotten: Iterable[str],
    marks: Mapping[Mark, Entry],
    attempts: Iterable[Attempt],
) -> None:
    """Call it inside a transaction, so that a migration is done wholly or not at all."""
    for statements in _MIGRATIONS[_version(database) :]:
        for statement in statements:
            database.execute(statement)
    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for course in forgotten:
        database.execute("DELETE FROM marks WHERE course = ?", [course])
        database.execute("DELETE FROM attempts WHERE course = ?", [course])
    database.executemany(_SAVE, [(*mark, *entry) for mark, entry in marks.items()])
    database.executemany(
        "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", attempts
    )


def _version(database: sqlite3.Connection) -> int:
    return int(_ask(database, "PRAGMA user_version"))


def _ask(database: sqlite3.Connection, query: str) -> int | str:
    answer: int | str = database.execute(query).fetchone()[0]
    return answer
