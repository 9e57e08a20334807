"""The course proves itself, and keeps to its own rules of writing."""

import re
from collections import Counter

import pytest

from rltui.common.language import LANGUAGES
from rltui.common.work import complete
from rltui.course.check import check, load_all
from rltui.course.exercises import EXERCISES
from rltui.course.glossary import search
from rltui.course.lesson import texts_of
from rltui.course.outline import BUNDLED
from rltui.course.prose import placeholders

LESSONS = load_all(BUNDLED)
STEPS = [step for lesson in LESSONS for step in lesson.step]


def test_check_finds_no_problems():
    findings = complete(check(BUNDLED))
    assert findings.problems == []
    assert findings.steps == len(STEPS)


def test_every_text_is_in_both_languages_with_the_same_facts():
    for text in texts_of(tuple(LESSONS)):
        assert tuple(text) == LANGUAGES, text
        assert sorted(placeholders(text["en"])) == sorted(placeholders(text["zh-TW"])), text


def test_steps_are_short():
    assert [step.id for step in STEPS if len(step.text["en"].split()) > 62] == []


def test_each_lesson_ends_with_three_lines_and_each_exercise_is_offered():
    assert {len(lesson.remember) for lesson in LESSONS if not lesson.challenge} == {3}
    assert {lesson.exercise for lesson in LESSONS} - {""} == set(EXERCISES)


def test_a_keyed_answer_cannot_be_guessed_from_its_place_or_length():
    questions = [
        s.predict.choices for s in STEPS if s.predict and s.predict.choices and not s.predict.fact
    ]
    places = Counter(next(i for i, c in enumerate(choices) if c.right) for choices in questions)
    longest = sum(max(choices, key=lambda c: len(c.text["en"])).right for choices in questions)
    assert max(places.values()) < 0.55 * len(questions)
    assert longest < 0.4 * len(questions)


def test_every_wrong_choice_has_a_reply_of_its_own():
    for step in STEPS:
        choices = step.predict.choices if step.predict else ()
        assert sum(not choice.reply for choice in choices) <= 1, step.id


def test_chinese_uses_its_own_punctuation():
    for text in texts_of(tuple(LESSONS)):
        assert not re.search("[\u4e00-\u9fff][,.?!;:]( |$)", text["zh-TW"]), text


@pytest.mark.parametrize("query", ["REGRET", "遺憾", "ｒｅｇｒｅｔ"])
def test_the_glossary_is_searched_in_both_languages(query):
    assert search(query)[0].name == {"en": "regret", "zh-TW": "遺憾值"}
