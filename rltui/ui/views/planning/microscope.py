"""The Bellman update of any state, in numbers: Σ chance × (reward + γ × V) for each action."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from rltui.common.language import phrase, tr
from rltui.labs.planning.microscope import Outcomes, Update
from rltui.rl.arrays import Floats
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    cut,
    inked,
    number,
    spread,
    stack,
    table,
    text_width,
    widest,
    width_of,
    window,
    wrap,
)

SHORTEST_NAME = 7
LONGEST_NAME = 24


def figure(value: float, room: int = 9, decimals: int = 3) -> str:
    """An action that risks an endless loss has an endless Q."""
    return number(value, decimals, room) if math.isfinite(value) else "∞" if value > 0 else "-∞"


def among_numbers(name: str) -> str:
    """A state such as 24 is quoted, or it would pass for a chance or a reward."""
    return tr("“{name}”", name=name) if re.fullmatch(r"[-+]?[\d.]+%?", name) else name


def best_word(least: bool) -> str:
    return tr("least") if least else tr("best")


def on_the_policy(update: Update, names: Sequence[str], width: int) -> Block:
    """What policy iteration makes of the Q-values. `names` are the actions'."""

    def naming(words: str, action: int, ink: str) -> Line:
        name = cut(names[action], width - text_width(tr(words, action="")))
        return [Span(tr(words, action=name), ink)]

    if not update.has_begun:
        first = naming(phrase("The first policy takes {action}."), update.leading, "gold")
        return [first, [Span(tr("V is 0 until it is evaluated."), "dim")]]
    if update.awaits_evaluation:
        stays = tr("V stays {value} until evaluated.", value=figure(update.current))
        switch = naming(phrase("The policy switched to {action}."), update.leading, "gold")
        return [switch, [Span(stays, "dim")]]
    if update.better is None:
        return [[Span(tr("No other action is better."), "dim")]]
    if update.better_by_idling:
        return [naming(phrase("But {action} can idle for ever, at 0."), update.better, "good")]
    return [naming(phrase("But {action} is better."), update.better, "good")]


def too_close_to_see(compared: Floats, update: Update) -> bool:
    """Whether an action that isn't best shows the same number as one that is."""
    best, others = compared[update.best], compared[update.actions[~update.best[update.actions]]]
    if update.is_mean or not len(best) or not len(others):
        return False
    return figure(others[abs(others - best[0]).argmin()]) == figure(best[0])


@dataclass
class Sums:
    """Lists every outcome if they fit; otherwise those of one action, as far as they do."""

    update: Update
    judged: bool
    """Whether the Q-values and the result may be shown."""
    least: bool
    open: Callable[[int], object]

    def draw(self, opened: int, width: int, height: int) -> Block:
        rule = wrap(Span(tr("Q = Σ chance × (reward + γ × V)"), "dim"), width)
        update, result = self.update, self._ending(width)
        room = max(height - len(rule) - len(result), 3)
        if len(update.actions) + update.outcome_count <= room:
            groups = self._groups(update.actions.tolist(), None, room, width)
        else:
            groups = [[line for group in self._some(opened, room, width) for line in group]]
        blocks = [rule, *groups, result]
        spaced = height if sum(map(len, blocks)) + len(blocks) - 1 <= height else 0
        return stack(*blocks, height=spaced)

    def _some(self, opened: int, room: int, width: int) -> list[Block]:
        actions = self.update.actions
        listed = min(len(self.update.outcomes(opened).chance), max(room - len(actions), room // 2))
        if len(actions) <= room - listed:
            return self._groups(actions.tolist(), opened, listed, width)
        place = int(actions.searchsorted(opened))
        shown = window(len(actions), room - listed - 1, place)
        more = tr(
            "action {place:,} of {count:,}; [ ] for others", place=place + 1, count=len(actions)
        )
        groups = self._groups(actions[shown.start : shown.stop].tolist(), opened, listed, width)
        return [*groups, [[Span(cut(more, width), "dim")]]]

    def _groups(self, actions: list[int], opened: int | None, most: int, width: int) -> list[Block]:
        """Each action's heading, over its outcomes if it is opened or if none is."""
        parts = {}
        for action in actions if opened is None else [opened]:
            outcomes = self.update.outcomes(action)
            parts[action] = outcomes.likeliest(most if len(outcomes.chance) <= most else most - 1)
        terms = self._terms([shown for shown, _ in parts.values()], width)
        names = widest([self.update.world.actions[action]] for action in actions)
        width = min(width, max(widest(terms) + 2, names + 18, 33))
        groups, lines = [], iter(terms)
        for action in actions:
            group = [self._heading(action, action in parts, opened is not None, width)]
            if action in parts:
                shown, rest = parts[action]
                group += [next(lines) for _ in shown.chance]
                group += [self._rest(rest, width)] if len(rest.chance) else []
            groups.append(group)
        return groups

    def _heading(self, action: int, is_open: bool, folding: bool, width: int) -> Line:
        update = self.update
        chosen = self.judged and update.chosen[action] and not update.is_mean
        q = "Q = " + (figure(update.q[action]) if self.judged else "?")
        right = [q, " ◀" if chosen else "  "]
        fold = ("▾ " if is_open else "▸ ") if folding else ""
        name = fold + cut(update.world.actions[action], width - width_of([fold, *right]) - 1)
        ink = "gold bold" if chosen else "bold" if is_open else ""
        return inked(spread([name], right, width), ink, partial(self.open, action))

    def _terms(self, groups: list[Outcomes], width: int) -> Block:
        """A line for each outcome, as roomy and as full as the width allows."""
        outcomes = Outcomes(*map(np.concatenate, zip(*groups, strict=True)))
        names = [self._name(outcomes, place) for place in range(len(outcomes.chance))]
        wanted = min(widest([name] for name in names), LONGEST_NAME)
        forms = [
            (" ", self.judged, wanted + 2),
            (" ", False, min(wanted, SHORTEST_NAME)),
            ("", False, 0),
        ]
        for space, adding, least in forms:
            rows = [self._term(outcomes, place, space, adding) for place in range(len(names))]
            room = width - 2 - widest(table(rows, ">" * 8, gap=0))
            if room >= least:
                break
        if room <= 1:
            return table(rows, ">" * 8, gap=0)
        named: list[Cells] = [
            [[" ", Span(cut(name, min(room, wanted)), "dim")], " ", *row]
            for name, row in zip(names, rows, strict=True)
        ]
        return table(named, "<" + ">" * 9, gap=0)

    def _term(self, outcomes: Outcomes, place: int, space: str, adding: bool) -> Cells:
        reward = outcomes.reward[place]
        cells: list[Span | str] = [
            f"{outcomes.chance[place]:.3g}",
            Span(f"{space}×{space}(", "dim"),
            Span(f"{reward:g}" if space else f"{reward:.3g}", signed(reward)),
            Span(f" + {self.update.gamma:g}{space}×{space}", "dim"),
            number(outcomes.value[place], 3, 7),
            Span(")", "dim"),
        ]
        return [*cells, Span(" = ", "dim"), number(outcomes.adds[place])] if adding else cells

    def _name(self, outcomes: Outcomes, place: int) -> str:
        """Nothing follows an outcome that ends the episode, even if its next state could go on."""
        world, state = self.update.world, int(outcomes.next_state[place])
        if outcomes.ends[place] and world.mdp.allowed[state].any():
            return tr("the end")
        return among_numbers(world.states[state])

    def _rest(self, rest: Outcomes, width: int) -> Line:
        adds = number(rest.adds.sum())
        words = tr("{count:,} more outcomes add {total}", count=len(rest.chance), total=adds)
        return [" ", Span(cut(words, width - 1), "dim")]

    def _ending(self, width: int) -> Block:
        update = self.update
        if not (update.by_policy and self.judged):
            return [self._result(width)]
        result = [] if update.awaits_evaluation else [self._result(width)]
        return result + on_the_policy(update, update.world.actions, width)

    def _result(self, width: int) -> Line:
        update = self.update
        rule = tr("mean Q") if update.is_mean else tr("{best} Q", best=best_word(self.least))
        rule = tr("policy's Q") if update.by_policy else rule
        value = figure(update.value) if self.judged else "?"
        line = [Span(f"V = {rule} = ", "dim"), Span(value, "gold bold")]
        room = width - width_of(line) - 3
        if self.judged and not update.is_mean and room > 3:
            chosen = np.flatnonzero(update.chosen)[:room]
            names = tr(", ").join(update.world.actions[action] for action in chosen)
            line.append(Span(f" ({cut(names, room)})", "dim"))
        return line
