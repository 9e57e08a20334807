"""A course keeps its progress wherever its folder goes, and never gets another's."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from rltui.common.errors import InputError
from rltui.course.check import load_all
from rltui.course.outline import BUNDLED, open_course
from rltui.course.progress import Progress
from rltui.course.record import CourseRecord, Try
from rltui.course.template import write_template
from tests.course.test_progress import database, released_file
from tests.ui.player import at_home, in_lesson

FIRST = "01-corridor.toml"


def opened(place):
    return CourseRecord(Progress(), open_course(Path(place)))


def made(name, with_id=False, says=None, more=()):
    """From the template, with its lesson reworded to what it `says`, and `more` lessons."""
    folder = Path(name)
    write_template(folder)
    if not with_id:
        (folder / "course.toml").unlink()
    text = (folder / FIRST).read_text("utf-8")
    for number, words in enumerate(more, 2):
        lesson = text.replace('"corridor"', f'"lesson-{number}"').replace("Down the", words)
        (folder / f"0{number}.toml").write_text(lesson, "utf-8")
    if says:
        (folder / FIRST).write_text(text.replace("Down the", says), "utf-8")
    return folder


def finish(place, lesson="corridor"):
    record = opened(place)
    record.arrive(lesson, "predict")
    record.predicted(lesson, Try("predict", 0))
    record.complete(lesson)


def finish_in_format_1(folder, lesson="corridor"):
    released_file()
    database(f"UPDATE marks SET course = '{folder.resolve()}' WHERE course LIKE '/%'")
    database(f"UPDATE marks SET lesson = '{lesson}' WHERE lesson = 'corridor'")


def kept(place, lesson="corridor"):
    record = opened(place)
    return record.is_done(lesson) and len(record.missed()) == 1


def download_again(old, new):
    shutil.copytree(old, new)
    shutil.rmtree(old)
    for path in Path(new).rglob("*.toml"):
        path.write_text("# v2\n" + path.read_text("utf-8-sig"), "utf-8-sig", newline="\r\n")


CARRY = pytest.mark.parametrize("carry", [shutil.move, shutil.copytree, download_again])


@CARRY
@pytest.mark.parametrize("with_id", [False, True])
@pytest.mark.parametrize("says", [None, "Mine"])
def test_progress_follows_the_folder(carry, with_id, says):
    finish(made("here", with_id, says))
    carry("here", "there")
    assert kept("there")
    assert len(Progress().attempts(opened("there").course.key)) == 1
    carry("there", "yonder")
    assert kept("yonder")
    assert kept(Path("yonder", FIRST))


@CARRY
@pytest.mark.parametrize(
    ("course", "lesson", "to"),
    [
        ({}, "corridor", "b/renamed"),
        ({"says": "Mine"}, "corridor", "b/week"),
        ({"more": ["Mine"]}, "lesson-2", "b/renamed"),
    ],
)
def test_progress_of_format_1_follows_the_folder_too(carry, course, lesson, to):
    finish_in_format_1(made("a/week", **course), lesson)
    Path("b").mkdir()
    carry("a/week", to)
    assert kept(to, lesson)


@pytest.mark.parametrize("play", [finish, finish_in_format_1])
def test_a_course_is_known_by_its_place_whatever_is_edited(play):
    play(made("here", says="Mine"))
    shutil.rmtree("here")
    assert kept(made("here", says="Mine, better"))


def test_a_course_with_an_id_may_be_moved_and_wholly_rewritten():
    finish(made("here", with_id=True))
    shutil.copy("here/course.toml", made("there", says="All new"))
    assert kept("there")


def test_a_new_week_and_a_mended_lesson_do_not_make_a_new_course():
    finish(made("old", says="One", more=["Two", "Three"]))
    assert kept(made("new", says="One, mended", more=["Two", "Three", "Four"]))


@pytest.mark.parametrize("play", [finish, finish_in_format_1])
@pytest.mark.parametrize("place", ["here", "there"])
def test_a_teacher_may_add_an_id_later(play, place):
    play(made("here", more=["Mine"]), "lesson-2")
    if place == "there":
        shutil.copytree("here", place)
    Path(place, "course.toml").write_text('id = "week 3"')
    assert kept(place, "lesson-2")


@pytest.mark.parametrize("play", [finish, finish_in_format_1])
@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({}, {"with_id": True}),
        ({}, {"says": "Theirs"}),
        ({}, {"more": ["Theirs"]}),
        ({"says": "Mine"}, {"says": "Theirs"}),
        ({"more": ["Mine"]}, {"more": ["Theirs"]}),
    ],
)
def test_unrelated_courses_share_nothing(play, deleted, one, other):
    play(made("one", **one))
    if deleted:
        shutil.rmtree("one")
    assert not opened(made("other", **other)).is_done("corridor")


@pytest.mark.parametrize("with_id", [False, True])
def test_a_new_course_in_an_old_ones_place_starts_afresh(with_id):
    finish(made("here", with_id))
    shutil.rmtree("here")
    assert not opened(made("here", with_id=True)).is_done("corridor")


def test_a_course_that_moves_out_leaves_nothing_for_the_next():
    finish(made("here", says="Mine"))
    shutil.move("here", "there")
    assert kept("there")
    assert not opened(made("here", says="Theirs")).is_done("corridor")


def test_a_course_that_is_renamed_to_make_way_keeps_its_progress():
    finish(made("lessons", says="Week 1"))
    shutil.move("lessons", "week1")
    opened(made("lessons", says="Week 2")).reset()
    assert kept("week1")
    assert not opened("lessons").is_done("corridor")


@pytest.mark.parametrize("with_id", [False, True])
def test_one_shared_lesson_does_not_make_two_courses_one(with_id):
    finish(made("one", says="Welcome", more=["Bandits"]), "lesson-2")
    assert not opened(made("two", with_id, "Welcome", ["Chains"])).is_done("lesson-2")
    shutil.move("one", "moved")
    opened("two").reset()
    assert kept("moved", "lesson-2")


def test_a_lesson_taken_out_of_its_course_brings_only_its_own_progress():
    finish(made("whole", says="One", more=["Two"]))
    finish("whole", "lesson-2")
    shutil.copytree("whole", "part", ignore=shutil.ignore_patterns(FIRST))
    shutil.move("whole", "moved")
    assert {a.lesson for a in Progress().attempts(opened("part").course.key)} == {"lesson-2"}
    assert opened("moved").is_done("corridor")


def test_a_course_with_an_id_asks_before_taking_format_1_progress_by_a_lessons_name():
    finish_in_format_1(made("alice", more=["Hers"]), "lesson-2")
    shutil.rmtree("alice")
    bob = opened(made("bob", with_id=True, more=["His"]))
    assert (bob.is_done("lesson-2"), Path(bob.doubtful_place()).name) == (False, "alice")
    bob.reached("corridor", Try("sweep", 1))
    assert opened("bob").doubtful_place()
    bob.complete("corridor")
    assert opened("bob").doubtful_place() is None


def test_a_stray_copy_of_a_lesson_does_not_hide_the_courses_id():
    finish(made("mine", with_id=True))
    shutil.copy(Path("mine", FIRST), "mine/copy.toml")
    assert kept(Path("mine", FIRST))


def test_the_same_lesson_on_another_scene_is_another_course():
    finish(made("one"))
    (made("other") / "scenes/corridor.toml").write_text('map = "S . . . +5"')
    assert not opened("other").is_done("corridor")


def test_two_teachers_files_in_one_folder_are_kept_apart():
    shutil.copy(made("downloads", says="Mine") / FIRST, "mine.toml")
    finish(Path("downloads", FIRST))
    shutil.copy(made("other", says="Theirs") / FIRST, "downloads/theirs.toml")
    assert not opened("downloads/theirs.toml").is_done("corridor")
    assert kept(Path("downloads", FIRST))


def test_copies_keep_up_with_each_other_and_a_reset_spares_the_rest():
    finish(made("one", more=["Mine"]))
    shutil.copytree("one", "two")
    opened("two").complete("lesson-2")
    opened("two").predicted("corridor", Try("predict", 1), review=True)
    assert opened("one").is_done("lesson-2")
    assert opened("one").missed() == []
    opened(BUNDLED).reset()
    assert opened("one").is_done("corridor")
    opened(BUNDLED).complete("walk")
    opened("two").reset()
    assert [opened(place).is_done("corridor") for place in ("two", "one", "two")] == [
        False,
        True,
        False,
    ]
    assert opened(BUNDLED).is_done("walk")


@pytest.mark.parametrize(("key", "tally"), [("y", "1/1"), ("n", "0/1")])
async def test_the_learner_is_asked_when_nothing_else_can_tell(key, tally):
    finish_in_format_1(made("here", says="Mine"))
    shutil.move("here", "there")
    async with at_home(course=Path("there")) as player:
        assert "Is this the same course?" in player.words
        await player.press(key)
        assert tally in player.lines[0]
    async with in_lesson("corridor", course=Path("there", FIRST)) as player:
        assert ("Is this the same course?" in player.words) == (key == "n")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_folder_whose_name_is_not_utf_8():
    folder = made(os.fsdecode(b"\xa6n"))
    finish(folder)
    assert kept(folder)


@pytest.mark.parametrize(
    ("text", "words"), [("id = 3", "id as text"), ('id = "a"\nname = "b"', "no key “name”")]
)
def test_a_bad_id_is_named(text, words):
    (made("mine") / "course.toml").write_text(text)
    with pytest.raises(InputError, match=f"course.toml: .*{words}"):
        load_all(Path("mine"))
