"""Telling a mistyped name from one that differs on purpose."""

import re
from collections import Counter


def may_be_typo(name: str, other: str) -> bool:
    """At most a letter apart, in any order. “State 2”, “room b” and “AA” differ on purpose."""
    one, two = (re.sub(r"\d+|(?<=[ _])\w$", "#", each) for each in (name, other))
    slight = max((Counter(one) - Counter(two)).total(), (Counter(two) - Counter(one)).total())
    return slight <= 1 and one != two and len({*one, *two}) > 1 and not len(one) == len(two) <= 2
