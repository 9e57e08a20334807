"""A learner who began when the course had six chapters loses nothing, and is led on."""

import tomllib
from pathlib import Path

import pytest

from rltui.course.record import Try
from tests.course.bundled import LESSONS
from tests.course.test_progress import COURSE, record

OLD = tomllib.loads(Path(__file__).with_name("six-chapters.toml").read_text(encoding="utf-8"))
OUTLINES = {lesson.id: lesson for lesson in COURSE.lessons}
NEW = [lesson.id for lesson in COURSE.lessons if lesson.id not in OLD and not lesson.challenge]


def play(saved, lesson_id):
    saved.arrive(lesson_id, LESSONS[lesson_id].step[0].id)
    if OUTLINES[lesson_id].challenge:
        saved.judged(OUTLINES[lesson_id], Try("try", 3))
    saved.complete(lesson_id)


def played_through(last):
    saved, order = record(), list(OLD)
    for lesson_id in order[: order.index(last) + 1]:
        play(saved, lesson_id)
    return record()


def lessons_offered(saved):
    """By Continue, again and again, until only challenges are left."""
    offered = []
    while (lesson := saved.up_next()) and not lesson.challenge:
        offered.append(lesson.id)
        play(saved, lesson.id)
    return offered


def test_every_old_lesson_and_step_keeps_its_id():
    for lesson_id, steps in OLD.items():
        assert set(steps) <= {step.id for step in LESSONS[lesson_id].step}, lesson_id


def test_one_who_had_finished_keeps_every_star_and_is_offered_the_new_lessons_in_order():
    saved = played_through("steady-sarsa")
    assert all(saved.is_done(lesson_id) for lesson_id in OLD)
    assert {saved.stars(each) for each in OLD if OUTLINES[each].challenge} == {3}
    onward = NEW.index("balance")  # the first after where they stopped; then those before it
    assert lessons_offered(saved) == NEW[onward:] + NEW[:onward]


@pytest.mark.parametrize(
    ("last", "left_in"), [("context", "one-visitor"), ("architect", "q-learning")]
)
def test_one_who_was_midway_goes_on_from_there_and_meets_every_new_lesson(last, left_in):
    played_through(last).arrive(left_in, OLD[left_in][2])
    saved = record()
    assert saved.place_in(left_in) == OLD[left_in][2]
    offered = lessons_offered(saved)
    assert offered[0] == left_in
    assert set(NEW) <= set(offered)
