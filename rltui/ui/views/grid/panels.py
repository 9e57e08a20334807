"""The microscope on a map, where every move has the same outcomes: ahead, and to each side."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.grid.lab import Grid
from rltui.labs.planning.microscope import Update
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import Block, Cells, Span, cut, number, stack, table, wrap
from rltui.ui.views.planning.microscope import best_word, figure
from rltui.worlds.maps.world import ARROWS


class MoveSums:
    """A reward that all moves share is added once, at the end. Any other goes into the table."""

    def __init__(self, lab: Grid, update: Update, judged: bool) -> None:
        self.world, self.update, self.judged = lab.map_world, update, judged
        self.least = lab.settings.objective == "min"
        self.reward = update.shared_reward if lab.settings.reward_on == "state" else None
        self.moves = [update.outcomes(move) for move in range(len(ARROWS))]
        on_pad = self.world.layout.landing[update.state] >= 0
        self.slips = bool(lab.settings.slip) and not on_pad

    @property
    def averages(self) -> Floats:
        if self.reward is None:
            return self.update.q
        return np.array([outcomes.ahead for outcomes in self.moves])

    def draw(self, width: int, height: int) -> Block:
        rows = self._with_slips() if self.slips else self._without_slips(width)
        equation = [row for line in self._equation() for row in wrap(line, width)]
        return stack(rows, equation, height=height)

    def _without_slips(self, width: int) -> Block:
        heads = ["", tr("leads to"), "r + γV" if self.reward is None else tr("worth"), ""]
        rows: list[Cells] = [[Span(head, "dim") for head in heads]]
        for move, average in enumerate(self.averages):
            rows.append(self._row(move, [cut(self._place(move), width - 15), figure(average, 7)]))
        return table(rows, "<<><")

    def _place(self, move: int) -> str:
        state, reached = self.update.state, int(self.moves[move].next_state[0])
        events = self.world.events(state, move)
        if reached == state and events in ([], [tr("bumps")]):
            return tr("stays put")
        return " ".join([self.world.states[reached], *events[-1:]])

    def _with_slips(self) -> Block:
        """With `slip = 1`, no move goes ahead."""
        chances = self.moves[0].chance
        heads = [tr("ahead"), tr("side"), tr("side")][-len(chances) :]
        rows: list[Cells] = [
            ["", *(Span(head, "dim") for head in (*heads, tr("average"))), ""],
            ["", *(Span(f"×{chance:.3g}", "dim") for chance in chances)],
        ]
        for move, (outcomes, average) in enumerate(zip(self.moves, self.averages, strict=True)):
            each = outcomes.worth if self.reward is None else outcomes.value
            cells = [number(one, 3, 6) for one in each]
            rows.append(self._row(move, [*cells, figure(average, 7) if self.judged else "?"]))
        return table(rows, "<" + ">" * (len(chances) + 1) + "<", gap=1)

    def _row(self, move: int, cells: list[str]) -> Cells:
        chosen = self.judged and self.update.chosen[move] and not self.update.is_mean
        ink = "gold bold" if chosen else ""
        return [
            Span(ARROWS[move], f"bold {ink}"),
            *(Span(cell, ink) for cell in cells),
            Span("◀" if chosen else "", ink),
        ]

    def _equation(self) -> Block:
        update = self.update
        word = tr("mean of four") if update.is_mean else best_word(self.least)
        result = Span(figure(update.value) if self.judged else "?", "gold bold")
        if self.reward is None:
            return [[Span(f"V = {word} (r + γV) = ", "dim"), result]]
        ahead = f"{number(update.ahead)} = " if self.judged else ""
        return [
            [Span(f"V = {tr('reward')} + γ × {word}", "dim")],
            [f"  = {self.reward:g} + {update.gamma:g} × {ahead}", result],
        ]
