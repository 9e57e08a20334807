"""Numbers as people meant them, which floats only come close to."""

from fractions import Fraction


def as_typed(number: float) -> Fraction:
    """0.9 is nine tenths, and 0.6666666666666666 two thirds."""
    decimal = Fraction(repr(float(number)))
    simple = decimal.limit_denominator(1000)
    return simple if float(simple) == number else decimal
