"""Deciding whether a goal is met and whether an answer is right. The lab's facts decide."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rltui.common.errors import InputError
from rltui.common.language import Localized, tr
from rltui.common.numbers import TO_ASCII, number_in, parse_number
from rltui.common.text import as_name, shorten
from rltui.course.lesson import Condition, Prediction, Range, Wanted
from rltui.course.prose import Read
from rltui.course.sums import work_out

Answer = float | int | str | None
"""A number, a choice's position, a move, or None for “show me”."""


class Verdict(NamedTuple):
    right: bool
    given: Answer
    truth: object
    reply: Localized = ""


def matches(value: object, wanted: Wanted, within: float = 1e-9) -> bool:
    if isinstance(value, list):
        return any(matches(each, wanted) for each in value)
    if isinstance(value, str):
        return value == as_name(wanted)
    if isinstance(wanted, str | bool) or not isinstance(value, int | float):
        return value == wanted
    if isinstance(wanted, Range):
        return wanted.min <= value <= wanted.max
    return math.isclose(value, wanted, abs_tol=within * (1 + 1e-9))


def holds(condition: Condition, read: Read) -> bool:
    return all(matches(read(reference), wanted) for reference, wanted in condition.items())


def typed_number(
    text: str, prediction: Prediction, chance: bool = False, foreseen_answers: Sequence[Wanted] = ()
) -> float:
    if not text.strip():
        raise InputError(tr("Type a number first. A sum such as 2 × 0.3 + 1 will do too."))
    if (number := work_out(text)) is None:
        number = float(parse_number(text))
    # People leave the percent sign off.
    may_be_percent = prediction.format.endswith("%") or (chance and number <= 100)
    if not may_be_percent or number <= 1 or "%" in text.translate(TO_ASCII):
        return number
    # But a sum just past 1, or a foreseen mistake, means itself.
    foreseen = any(matches(number, wrong, prediction.within) for wrong in foreseen_answers)
    return number if number < 2 and (foreseen or number_in(text) is None) else number / 100


def wrong_answers(
    prediction: Prediction, read: Read, varied: bool
) -> list[tuple[Wanted, Localized]]:
    """The answer that each known mistake leads to. Read them before the lab runs.

    A typed-in wrong answer belongs to the lesson's own numbers, not to `varied` ones.
    """
    mistakes = [mistake for mistake in prediction.mistakes if mistake.fact or not varied]
    found = ((read(m.fact) if m.fact else m.when, m.reply) for m in mistakes)
    return [
        (wrong, reply) for wrong, reply in found if isinstance(wrong, int | float | str | Range)
    ]


def truth_of(prediction: Prediction, read: Read) -> object:
    """The right number, the right moves, or the position of the right choice."""
    value = read(prediction.fact) if prediction.fact else None
    if prediction.kind == "choice":
        right = [
            position
            for position, choice in enumerate(prediction.choices)
            if choice.right or (choice.when is not None and matches(value, choice.when))
        ]
        if len(right) == 1:
            return right[0]
    elif isinstance(value, list if prediction.arrow else int | float):
        return value
    raise InputError(
        tr(
            "The fact {fact} is “{value}”, which doesn't give exactly one answer of this kind.",
            fact=shorten(prediction.fact),
            value=shorten(value),
        )
    )


def mark(
    prediction: Prediction, given: Answer, truth: object, known: list[tuple[Wanted, Localized]]
) -> Verdict:
    if given is None:
        return Verdict(False, given, truth)
    if prediction.kind == "choice":
        return Verdict(given == truth, given, truth, prediction.choices[int(given)].reply)
    if matches(truth, given, prediction.within):
        return Verdict(True, given, truth)
    replies = (reply for wrong, reply in known if matches(given, wrong, prediction.within))
    return Verdict(False, given, truth, next(replies, ""))
