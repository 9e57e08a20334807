from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.common.errors import InputError
from rltui.course.lesson import Prediction
from rltui.course.marking import mark, matches, typed_number


@pytest.mark.parametrize(
    "text",
    [
        ".73",
        "0,73",
        "73%",
        "11/15",
        "０．７３",
        "-0.04 + 0.9×0.86",
        "0.9^3",
        "（１＋０．４６）／２",
    ],
)
def test_the_ways_to_give_one_answer(text):
    prediction = Prediction(fact="x")
    assert mark(prediction, typed_number(text, prediction), 0.734, []).right


def test_a_name_that_is_a_number_may_be_wanted_as_one():
    assert matches("3", 3) and matches("3", 3.0) and matches(["1", "5"], 5)
    assert not (matches("30", 3) or matches("1", True) or matches(["15"], 5))


def test_a_percentage_may_lose_its_sign():
    prediction = Prediction(format=".0%")
    assert [typed_number(text, prediction) for text in ("82", "0.82", "82%")] == [0.82] * 3


@pytest.mark.parametrize(
    ("text", "chance", "number"),
    [
        ("50", True, 0.5), ("５０", True, 0.5), ("24,5", True, 0.245), ("100/4", True, 0.25),
        ("50% × 50%", True, 0.25), ("1", True, 1), ("150%", True, 1.5), ("150", True, 150),
        ("1.25", True, 1.25), ("0.7+0.5", True, 1.2), ("1.5", True, 0.015), ("50", False, 50),
    ],
)  # fmt: skip
def test_any_chance_may_be_a_bare_percentage(text, chance, number):
    assert typed_number(text, Prediction(), chance, foreseen_answers=[1.25]) == pytest.approx(
        number
    )


def test_a_known_mistake_gets_its_own_reply():
    verdict = mark(Prediction(fact="x"), 0.82, 0.734, [(0.86, "neighbour"), (0.82, "forgot γ")])
    assert (verdict.right, verdict.reply) == (False, "forgot γ")


@pytest.mark.parametrize(
    "text", ["", "9^9^9", "__import__('os')", "1/0", "True", "(-1)^.5", "1e999"]
)
def test_what_is_no_answer(text):
    with pytest.raises(InputError):
        typed_number(text, Prediction())


@given(st.text("0123456789.,%/^*()-+ex ０²½\0"))
def test_any_answer_gives_a_number_or_a_message(text):
    with suppress(InputError):
        assert abs(typed_number(text, Prediction())) < float("inf")
