"""The course proves itself, and keeps to its own rules of writing."""

import re

import pytest

from rltui.common.language import LANGUAGES
from rltui.common.work import complete
from rltui.course.check import check
from rltui.course.exercises import EXERCISES
from rltui.course.glossary import search, terms
from rltui.course.lesson import texts_of
from rltui.course.outline import BUNDLED
from rltui.course.prose import placeholders, render
from tests.course import bundled

LESSONS = list(bundled.LESSONS.values())
STEPS = [step for lesson in LESSONS for step in lesson.step]


def test_check_finds_no_problems():
    findings = complete(check(BUNDLED))
    assert findings.problems == []
    assert findings.steps == len(STEPS)


def test_every_text_is_in_both_languages_with_the_same_facts():
    for text in texts_of(tuple(LESSONS)):
        assert tuple(text) == LANGUAGES, text
        assert sorted(placeholders(text["en"])) == sorted(placeholders(text["zh-TW"])), text


def test_no_emphasis_is_left_showing_its_stars():
    for text in texts_of(tuple(LESSONS)):
        for written in text.values():
            shown = "".join(run.text for line in render(written, lambda _: 0) for run in line)
            assert not re.search(r"(?<![VQvqπ])\*", shown), shown


def test_steps_are_short():
    assert [step.id for step in STEPS if len(step.text["en"].split()) > 62] == []


def test_each_lesson_ends_with_three_lines_and_each_exercise_is_offered():
    assert {len(lesson.remember) for lesson in LESSONS if not lesson.challenge} == {3}
    assert {lesson.exercise for lesson in LESSONS} - {""} == set(EXERCISES)


def test_chinese_uses_its_own_punctuation():
    for text in texts_of(tuple(LESSONS)):
        assert not re.search("[\u4e00-\u9fff][,.?!;:]( |$)", text["zh-TW"]), text


def test_chinese_avoids_words_that_mislead():
    misleading = re.compile(
        "最愛|最佳可能|疑慮|真值表|舊書店|店家分開|家店|網站|(?<!神經)(?<!目標)網路(?!上)|小了?[一三十百千好幾]+倍"
    )
    for text in [*texts_of(tuple(LESSONS)), *(term.meaning for term in terms())]:
        assert not misleading.search(text["zh-TW"]), text


@pytest.mark.parametrize(
    "name",
    [
        "Bellman equation",
        "Bellman optimality equation",
        "bootstrapping",
        "extinction",
        "hidden unit",
        "model-free",
        "optimistic initial values",
        "TD error",
        "terminal state",
    ],
)
def test_a_standard_term_is_taught_and_defined_under_one_name(name):
    term = next(term for term in terms() if term.name["en"] == name)
    for language in LANGUAGES:
        assert any(term.name[language] in text[language] for text in texts_of(tuple(LESSONS)))


@pytest.mark.parametrize("query", ["REGRET", "遺憾", "ｒｅｇｒｅｔ"])
def test_the_glossary_is_searched_in_both_languages(query):
    assert search(query)[0].name == {"en": "regret", "zh-TW": "遺憾值"}
