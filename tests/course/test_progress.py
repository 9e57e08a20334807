import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from rltui.course.outline import open_course
from rltui.course.progress import Progress, default_path
from rltui.course.record import CourseRecord, Try
from rltui.course.store import Mark

COURSE = open_course()
# Written by playing rltui 0.1.0, in the bundled course and in one from `rltui new`.
FORMAT_1 = Path(__file__).with_name("format-1.sqlite3")
BRIDGE = next(lesson for lesson in COURSE.lessons if lesson.id == "bridge")


def record(course=COURSE):
    return CourseRecord(Progress(), course)


def database(script):
    default_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(default_path())) as connection:
        connection.executescript(script)


def released_file():
    default_path().parent.mkdir(exist_ok=True)
    shutil.copyfile(FORMAT_1, default_path())


def rows(query):
    with closing(sqlite3.connect(default_path())) as connection:
        return connection.execute(query).fetchall()


def test_a_file_of_format_1_opens_whole_even_with_the_lessons_reordered():
    released_file()
    for _ in ("as it is", "migrated"):
        saved = record(COURSE._replace(lessons=COURSE.lessons[::-1]))
        assert (saved.up_next().id, saved.place_in("bellman")) == ("bellman", "predict")
        assert saved.is_done("walk")
        assert [(lesson.id, step) for lesson, step in saved.missed()] == [("bellman", "predict")]
        assert (saved.stars("bridge"), saved.best("bridge")) == (2, 0.05)
        assert saved.progress.preference("language") == "zh-TW"
        assert saved.progress.solved_exercises() == {"running_mean"}
        saved.progress.prefer("animation", 0)


def test_migration_keeps_every_mark_and_reading_alone_changes_nothing():
    released_file()
    query = "SELECT course, lesson, step, mark, value FROM marks"
    before, saved = rows(query), record()
    assert saved.progress.attempts("") == []
    assert default_path().read_bytes() == FORMAT_1.read_bytes()
    saved.predicted("walk", Try("new", 1))
    assert rows("PRAGMA user_version") == [(2,)]
    assert set(before) < set(rows(query))


def test_a_migration_that_fails_leaves_format_1_whole():
    released_file()
    database("CREATE TABLE attempts (in_the_way)")
    before, saved = default_path().read_bytes(), record()
    saved.complete("values")
    assert "can't be saved" in saved.progress.trouble
    assert default_path().read_bytes() == before


def test_each_attempt_is_kept_and_the_first_answer_stands():
    one, two = record(), record()
    one.took_hints("bellman", "predict", 1)
    one.predicted("bellman", Try("predict", 0, {"given": 0.82}))
    two.predicted("bellman", Try("predict", 1, {"given": 0.734}))
    assert record().is_missed("bellman", "predict")
    two.predicted("bellman", Try("predict", 1, {"given": 0.62}), review=True)
    assert record().missed() == []
    assert [(a.kind, json.loads(a.answer), a.score, a.hints) for a in Progress().attempts("")] == [
        ("prediction", {"given": 0.82}, 0, 1),
        ("prediction", {"given": 0.734}, 1, 1),
        ("review", {"given": 0.62}, 1, 1),
    ]
    two.reset()
    assert Progress().attempts("") == []


def test_two_terminals_lose_nothing_of_each_others():
    one, two = record(), record()
    one.judged(BRIDGE, Try("try", 3), 0.08)
    one.complete("walk")
    two.judged(BRIDGE, Try("try", 1), 0.01)
    two.complete("values")
    both = record()
    assert (both.stars("bridge"), both.best("bridge")) == (3, 0.08)
    assert both.is_done("walk") and both.is_done("values")


def test_the_file_keeps_the_better_record_whatever_a_terminal_believes():
    one, two, stars = Progress(), Progress(), Mark("", "bridge", "", "stars")
    one.save({stars: 3})
    two.save({stars: 1})
    assert record().stars("bridge") == 3


def test_after_a_challenge_the_course_resumes_in_the_lesson_that_was_left():
    saved = record()
    saved.arrive("bellman", "predict")
    saved.arrive("bridge", "try")
    assert record().up_next().id == "bellman"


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
    released_file()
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
        (lambda: (released_file(), database("PRAGMA user_version = 3")), "newer"),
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


def test_a_reset_that_could_not_be_saved_is_saved_once_it_can_be():
    saved = record()
    saved.complete("walk")
    folder = default_path().parent
    folder.rename("away")
    folder.write_text("a file where the folder should be")
    saved.reset()
    folder.unlink()
    Path("away").rename(folder)
    saved.complete("values")
    assert [record().is_done(lesson) for lesson in ("walk", "values")] == [False, True]
