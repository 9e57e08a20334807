from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rltui.common.errors import InputError
from rltui.common.numbers import number_in, parse_number


@pytest.mark.parametrize(
    "text", [".73", "0,73", "73%", "73 %", "73/100", "０．７３", "７３％", " +0.730 ", "7.3e-1"]
)
def test_the_ways_to_type_one_number(text):
    assert parse_number(text) == Fraction(73, 100)
    assert number_in(text) == 0.73


def test_a_printed_minus_sign():
    assert parse_number("−0.04") == Fraction(-1, 25)


@pytest.mark.parametrize("text", ["", "nan", "inf", "1/0", "1½", "10²", "1e999", "1 2", "1.2.3"])
def test_what_is_not_a_number(text):
    with pytest.raises(InputError, match="not a number"):
        parse_number(text)
    assert number_in(text) is None


def test_a_comma_that_may_mark_thousands_is_not_guessed():
    with pytest.raises(InputError, match=r"1250 or 1\.250"):
        parse_number("1,250")
    assert parse_number("1,250", comma_is_decimal=True) == 1.25


@given(st.floats(-1e200, 1e200))
def test_any_float_reads_back(number):
    assert float(parse_number(repr(number))) == number == number_in(repr(number))
