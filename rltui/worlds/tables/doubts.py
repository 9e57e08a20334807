"""What a table may hold, but is more likely a slip."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.worlds.tables.columns import Place
from rltui.worlds.tables.table import Notice
from rltui.worlds.world import Transitions

MOST_TOLD = 3
"""Of each kind."""


def doubts(
    states: Sequence[str], actions: Sequence[str], rows: Transitions, place: Place
) -> Iterator[Notice]:
    ends = np.bincount(rows.state, minlength=len(states)) == 0
    typos = [(state, other) for state, other in _lookalikes(states, ends) if ends[state]]
    for state, other in typos[:MOST_TOLD]:
        row = int(np.argmax(rows.next_state == state))
        yield partial(_dead_end, place, row, states[state], states[other])
    for action, other in _lookalikes(actions, np.zeros(len(actions)))[:MOST_TOLD]:
        row = int(np.argmax(rows.action == action))
        yield partial(_second_action, place, row, actions[action], actions[other])
    if rows.terminated.all() and rows.state.any() and set(actions) & set(states):
        yield lambda: tr(
            "Every move ends the episode, and some actions are named like states. "
            "Are two columns swapped?"
        )


def two_spellings(states: Sequence[str], actions: Sequence[str]) -> Iterator[str]:
    """A likely reason why chances don't add up."""
    for names in (states, actions):
        for one, other in _lookalikes(names, np.zeros(len(names))):
            yield tr(
                "“{name}” and “{other}” count as two names.",
                name=shorten(names[one]),
                other=shorten(names[other]),
            )


def _lookalikes(names: Sequence[str], suspect: np.ndarray) -> list[tuple[int, int]]:
    """Each name that differs only by case or spaces from another, which is less suspect."""
    originals: dict[str, int] = {}
    pairs = []
    for number in np.argsort(suspect, kind="stable").tolist():
        original = originals.setdefault("".join(names[number].casefold().split()), number)
        if original != number:
            pairs.append((number, original))
    return pairs


def _dead_end(place: Place, row: int, name: str, other: str) -> str:
    return tr(
        "{row}: “{name}” has no rows, so it ends the episode. Did you mean “{other}”?",
        row=place(row),
        name=shorten(name),
        other=shorten(other),
    )


def _second_action(place: Place, row: int, name: str, other: str) -> str:
    return tr(
        "{row}: “{name}” and “{other}” count as two actions. Are they meant to be one?",
        row=place(row),
        name=shorten(name),
        other=shorten(other),
    )
