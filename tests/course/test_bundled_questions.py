"""The course's questions can't be answered without understanding them."""

import re
from collections import Counter
from contextlib import closing
from functools import cache
from statistics import median
from typing import NamedTuple

import pytest

from rltui.common.language import LANGUAGES
from rltui.common.work import complete
from rltui.course import marking, prose
from rltui.course.outline import BUNDLED
from rltui.course.session import Session
from rltui.ui.drawing.lines import text_width
from tests.course.bundled import LESSONS, words

PREDICTIONS = [(lesson, s) for lesson in LESSONS.values() for s in lesson.step if s.predict]
CHOICES = [(lesson, step) for lesson, step in PREDICTIONS if step.predict.choices]
KEYED = [(lesson, step) for lesson, step in CHOICES if not step.predict.fact]
VARIED = [(lesson, step) for lesson, step in PREDICTIONS if step.predict.vary]
CLEARLY = 0.08
"""A rule of thumb beats chance clearly if it gains this share of the questions."""


class Asked(NamedTuple):
    text: dict
    choices: list
    truth: object


def ask(session, index):
    complete(session.enter(index, scripted=True))
    text, choices = session.text, session.choices
    complete(session.answer(None))
    return Asked(text, choices, session.verdict.truth)


@cache
def questions_of(lesson_id):
    session = Session(LESSONS[lesson_id], BUNDLED)
    with closing(session.lab):
        return {s.id: ask(session, i) for i, s in enumerate(session.lesson.step) if s.predict}


def as_shown(questions):
    return [questions_of(lesson.id)[step.id] for lesson, step in questions]


def score_of_picking(rule, lengths, truth):
    """Among choices of the same length, the pick is a toss."""
    wanted = rule(lengths)
    picks = [i for i, length in enumerate(lengths) if length == wanted] or range(len(lengths))
    return (truth in picks) / len(picks)


@pytest.mark.parametrize("questions", [CHOICES, KEYED], ids=["all", "keyed"])
@pytest.mark.parametrize(
    ("language", "measure"), [("en", len), ("zh-TW", len), ("zh-TW", text_width)]
)
@pytest.mark.parametrize("rule", [min, median, max])
def test_a_choices_length_says_nothing(rule, language, measure, questions):
    asked = as_shown(questions)
    score = sum(
        score_of_picking(rule, [measure(words(c, language)) for c in each.choices], each.truth)
        for each in asked
    )
    chance = sum(1 / len(each.choices) for each in asked)
    assert abs(score - chance) <= CLEARLY * len(asked)


@pytest.mark.parametrize("questions", [CHOICES, KEYED], ids=["all", "keyed"])
def test_a_choices_written_place_says_nothing(questions):
    asked = as_shown(questions)
    for place, count in Counter(each.truth for each in asked).items():
        chance = sum(1 / len(each.choices) for each in asked if place < len(each.choices))
        assert count - chance <= CLEARLY * len(asked)


def test_choices_are_shuffled_and_none_leans_on_their_order():
    leaning = re.compile(
        r"\b(both|neither|(all|none) of these|the (former|latter)|(first|second|last) (choice|one))\b"
        "|以上皆|兩者皆|前者|後者|選項",
        re.IGNORECASE,
    )
    for lesson, step in CHOICES:
        assert lesson.shuffle, lesson.id
        for choice in step.predict.choices:
            assert not leaning.search(" ".join(choice.text.values())), choice.text


def test_every_choice_that_can_be_wrong_has_a_reply_of_its_own():
    for lesson, step in CHOICES:
        silent = [i for i, choice in enumerate(step.predict.choices) if not choice.reply]
        right = questions_of(lesson.id)[step.id].truth
        assert silent == ([] if step.predict.vary else [right]), step.id


def test_no_question_prints_the_fraction_that_it_asks_for():
    for lesson, step in PREDICTIONS:
        asked = questions_of(lesson.id)[step.id]
        if step.predict.kind == "number" and asked.truth % 1:
            for language in LANGUAGES:
                printed = re.findall(r"[\d.]*\d%?", words(asked.text, language))
                assert prose.show(asked.truth, step.predict.format) not in printed, step.id


@pytest.mark.parametrize(
    ("lesson_id", "giveaway"),
    [
        ("learning-curve", "stuck|卡住"),
        ("long-run", "forget|忘記"),
        ("markov-property", "bigger|加大"),
        ("policy-iteration", "first|before|先到|早就"),
        ("cliff", "two ways|兩條"),
    ],
)
def test_a_lessons_heading_keeps_its_answers_back(lesson_id, giveaway):
    lesson = LESSONS[lesson_id]
    assert not re.search(giveaway, " ".join([*lesson.title.values(), *lesson.about.values()]))


@pytest.mark.parametrize(("lesson", "step"), VARIED, ids=lambda part: part.id)
def test_a_question_comes_back_with_another_answer(lesson, step):
    first = questions_of(lesson.id)[step.id].truth
    first = first[0] if step.predict.arrow else first
    for varied in step.predict.vary:
        session = Session(lesson, BUNDLED, varied)
        with closing(session.lab):
            again = ask(session, lesson.step.index(step)).truth
        assert not marking.matches(again, first, step.predict.within), varied


def test_every_kind_of_question_is_varied():
    assert {step.predict.kind for _, step in VARIED} == {"number", "choice", "arrow"}


def test_choices_that_stand_for_numbered_things_have_those_numbers_as_keys():
    named = re.compile(r"\b(?:machine|treatment|ad|shop) (\d)\b", re.IGNORECASE)
    for _, step in CHOICES:
        question = step.predict
        numbers = [int(n) for choice in question.choices for n in named.findall(choice.text["en"])]
        if question.fact == "last_pulled":
            numbers = [choice.when for choice in question.choices]
        if len(set(numbers)) > 1:
            assert question.in_order and numbers == [*range(1, len(numbers) + 1)], step.id
