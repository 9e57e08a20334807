from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.common.errors import InputError
from rltui.course.lesson import Prediction
from rltui.course.marking import mark, typed_number
from rltui.course.prose import Run, render, show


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


def test_a_percentage_may_lose_its_sign():
    prediction = Prediction(format=".0%")
    assert [typed_number(text, prediction) for text in ("82", "0.82", "82%")] == [0.82] * 3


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


def test_prose_keeps_notation_and_values_as_text():
    text = "**「狀態」**的 Q[s] 2 * 3 * 4 {{x}} `a*b*c` {name}"
    (runs,) = render(text, {"name": "**[/]**"}.get)
    assert runs[0] == Run("「狀態」", "bold")
    assert "".join(run.text for run in runs) == "「狀態」的 Q[s] 2 * 3 * 4 {x} a*b*c **[/]**"


def test_wrapped_lines_join_and_blank_ones_part():
    paragraphs = render("one\ntwo\n\n一\n二", str)
    assert [runs[0].text for runs in paragraphs] == ["one two", "一二"]


def test_halves_round_up():
    assert [show(0.3375, ".3f"), show(0.2125, ".3f")] == ["0.338", "0.213"]
