import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from rltui.course.outline import open_course
from rltui.course.progress import Progress, default_path
from rltui.course.record import Record

COURSE = open_course()
FORMAT_1 = """
PRAGMA application_id = 1919710325;
PRAGMA user_version = 1;
CREATE TABLE marks (course TEXT, lesson TEXT, step TEXT, mark TEXT, value,
    PRIMARY KEY (course, lesson, step, mark));
INSERT INTO marks VALUES
    ('', '', '', 'at', 'bellman'), ('', 'bellman', '', 'at', 'predict'),
    ('', 'walk', '', 'done', 1), ('', 'walk', 'gamma', 'missed', 1),
    ('', 'bridge', '', 'stars', 2), ('', 'bridge', '', 'best', 0.05),
    (':preferences', '', '', 'language', 'zh-TW');
"""


def record(course=COURSE):
    return Record(Progress(), course)


def database(script):
    default_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(default_path())) as connection:
        connection.executescript(script)


def test_a_file_of_format_1_opens_whole_even_with_the_lessons_reordered():
    database(FORMAT_1)
    saved = record(COURSE._replace(lessons=COURSE.lessons[::-1]))
    assert (saved.up_next().id, saved.place_in("bellman")) == ("bellman", "predict")
    assert saved.is_done("walk")
    assert [(lesson.id, step) for lesson, step in saved.missed()] == [("walk", "gamma")]
    assert (saved.stars("bridge"), saved.best("bridge")) == (2, 0.05)
    assert saved.progress.preference("language") == "zh-TW"


def test_two_terminals_lose_nothing_of_each_others():
    one, two = record(), record()
    one.win("bridge", 3, 0.08)
    one.complete("walk")
    two.win("bridge", 1, 0.01)
    two.complete("values")
    both = record()
    assert (both.stars("bridge"), both.best("bridge")) == (3, 0.08)
    assert both.is_done("walk") and both.is_done("values")


def test_a_kill_in_mid_save_loses_nothing_already_saved():
    script = (
        "from itertools import count; from rltui.course.progress import Progress\n"
        "progress = Progress()\n"
        "for n in count(): progress.prefer('n', n); print(n, flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        confirmed = [int(child.stdout.readline()) for _ in range(20)][-1]
        child.kill()
    reopened = Progress()
    assert reopened.trouble is None
    assert reopened.preference("n") >= confirmed


def truncated():
    database(FORMAT_1)
    default_path().write_bytes(default_path().read_bytes()[:5000])


def garbage():
    default_path().parent.mkdir()
    default_path().write_bytes(b"not a database at all" * 50)


@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (garbage, "damaged"),
        (truncated, "damaged"),
        (lambda: database("CREATE TABLE recipes (name)"), "damaged"),
        (lambda: database(FORMAT_1 + "PRAGMA user_version = 2;"), "newer"),
    ],
)
def test_a_damaged_or_newer_file_is_never_touched(spoil, word):
    spoil()
    before, saved = default_path().read_bytes(), record()
    saved.reset()
    saved.complete("walk")
    assert word in saved.progress.trouble
    assert saved.is_done("walk")
    assert default_path().read_bytes() == before


def test_what_could_not_be_saved_is_saved_once_it_can_be():
    blocker = default_path().parent
    blocker.write_text("a file where the folder should be")
    saved = record()
    saved.complete("walk")
    assert "can't be saved" in saved.progress.trouble
    blocker.unlink()
    saved.complete("values")
    assert saved.progress.trouble is None
    assert record().is_done("walk")


def test_a_teachers_course_is_kept_apart_and_a_reset_spares_it():
    theirs = COURSE._replace(key=str(Path("class").resolve()))
    record(theirs).complete("walk")
    assert not record().is_done("walk")
    record().complete("values")
    record().reset()
    assert not record().is_done("values")
    assert record(theirs).is_done("walk")
