"""What a table may hold, but is more likely a slip."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.text import shorten
from rltui.rl.arrays import Bools, Ints
from rltui.worlds.tables.columns import Place
from rltui.worlds.tables.lookalikes import Lookalikes
from rltui.worlds.tables.table import Notice
from rltui.worlds.world import Transitions

MOST_TOLD = 3
"""Of each kind."""
DEAD_END = phrase("{row}: “{name}” has no rows, so it ends the episode. Did you mean “{other}”?")
UNREACHED = phrase("{row}: no other state leads to “{name}”. Did you mean “{other}”?")
TWO_STATES = phrase("{row}: “{name}” and “{other}” count as two states. Are they meant to be one?")
TWO_ACTIONS = phrase(
    "{row}: “{name}” and “{other}” count as two actions. Are they meant to be one?"
)

Slip = tuple[str, int, int]
"""What to say, the name in doubt, and the name that it is like."""


def doubts(
    states: Sequence[str], actions: Sequence[str], rows: Transitions, place: Place
) -> Iterator[Notice]:
    allowed = np.zeros((len(states), len(actions)), bool)
    allowed[rows.state, rows.action] = True
    for words, state, other in islice(_state_slips(Lookalikes(states), rows, allowed), MOST_TOLD):
        row = int(np.argmax((rows.state == state) | (rows.next_state == state)))
        yield partial(_worded, words, place, row, states[state], states[other])
    for words, action, other in islice(_action_slips(Lookalikes(actions), allowed), MOST_TOLD):
        row = int(np.argmax(rows.action == action))
        yield partial(_worded, words, place, row, actions[action], actions[other])
    if rows.terminated.all() and rows.state.any() and set(actions) & set(states):
        yield lambda: tr(
            "Every move ends the episode, and some actions are named like states. "
            "Are two columns swapped?"
        )


def _state_slips(names: Lookalikes, rows: Transitions, allowed: Bools) -> Iterator[Slip]:
    """A typo makes a state that is never left, or never entered."""
    choices = allowed.sum(axis=1)
    entries = np.bincount(rows.next_state[rows.next_state != rows.state], minlength=len(choices))
    loose, uses = (choices == 0) | (entries == 0), choices + entries

    def could_be_one(state: int, other: int) -> bool:
        return not (allowed[state] & allowed[other]).any()

    def slip(*pair: int) -> Slip:
        state, other = sorted(pair, key=lambda s: (not loose[s], choices[s] > 0, uses[s]))
        words = TWO_STATES if not loose[state] else UNREACHED if choices[state] else DEAD_END
        return words, state, other

    yield from (slip(*pair) for pair in names.restyled() if could_be_one(*pair))
    for state, other in names.typos(loose):
        # One spelling may fill the first column, and another the third.
        halves = choices[state] == 0 and entries[other] == 0
        stray = uses[state] == 1 and choices[other] > 0 and entries[other] + choices[state] > 0
        if (halves or stray) and could_be_one(state, other):
            yield slip(state, other)


def _action_slips(names: Lookalikes, allowed: Bools) -> Iterator[Slip]:
    """A typo makes an action that one state has in place of the real one."""
    yield from ((TWO_ACTIONS, *pair) for pair in names.restyled())
    rare = allowed.sum(axis=0) == 1
    for action, other in names.typos(rare):
        together = allowed[allowed[:, action].argmax(), other]
        if not together and (other < action or not rare[other]):
            yield TWO_ACTIONS, action, other


def why_not_one(
    states: Sequence[str], actions: Sequence[str], rows: Transitions, place: Place, row: int
) -> Iterator[str]:
    """Likely reasons why the chances of a row's state and action don't add up."""
    state, action = int(rows.state[row]), int(rows.action[row])
    group = np.flatnonzero((rows.state == state) & (rows.action == action))
    total = rows.chance[group].sum()
    if total > (1 if total < 10 else 100):  # as shares, or as percentages
        yield from _repeats(rows, group, place)
    for names, own in ((Lookalikes(states), state), (Lookalikes(actions), action)):
        restyled = (pair for pair in names.restyled() if own in pair)
        for one, other in chain(restyled, ((near, own) for near in names.a_key_from(own))):
            yield tr(
                "“{name}” and “{other}” count as two names.",
                name=shorten(names.names[one]),
                other=shorten(names.names[other]),
            )


def _repeats(rows: Transitions, group: Ints, place: Place) -> Iterator[str]:
    outcomes = zip(*(column[group].tolist() for column in rows), strict=True)
    firsts: dict[object, int] = {}
    for row, outcome in zip(group.tolist(), outcomes, strict=True):
        if (first := firsts.setdefault(outcome, row)) != row:
            yield tr("The same row is at {one} and {other}.", one=place(first), other=place(row))


def _worded(words: str, place: Place, row: int, name: str, other: str) -> str:
    return tr(words, row=place(row), name=shorten(name), other=shorten(other))
