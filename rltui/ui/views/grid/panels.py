"""The microscope on a map, where every move has the same outcomes: ahead, and to each side."""

from collections.abc import Sequence

import numpy as np

from rltui.common.language import tr
from rltui.labs.grid.lab import Grid
from rltui.labs.planning.microscope import Update
from rltui.rl.arrays import Floats
from rltui.ui.drawing.lines import Block, Cells, Span, beside, number, stack, table, widest, wrap
from rltui.ui.views.planning.microscope import best_word, figure, on_the_policy
from rltui.worlds.maps.world import ARROWS

WIDE = 70
"""The columns in which the sum can stand beside the table."""
STACKED_ROWS = 7
BOTH, SQUARE, EVENT = slice(None), slice(1), slice(-1, None)
"""What is said of a move: the square that it reaches, and what befalls it, if anything does."""


class MoveSums:
    """A reward that all moves share is added once, at the end. Any other goes into the table."""

    def __init__(self, lab: Grid, update: Update, judged: bool) -> None:
        self.world, self.update, self.judged = lab.map_world, update, judged
        self.least = lab.world.seeks_least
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
        for_table = width - WIDE // 2 if width >= WIDE and height < STACKED_ROWS else width
        rows = self._with_slips() if self.slips else self._without_slips(for_table)
        ending = [] if self.update.awaits_evaluation else self._equation()
        if self.update.by_policy and self.judged:
            ending += on_the_policy(self.update, ARROWS, width)
        lines = [row for line in ending for row in wrap(line, width)]
        if len(rows) + len(lines) > height and width >= WIDE:
            room = width - widest(rows) - 2
            return beside(rows, [row for line in ending for row in wrap(line, room)])
        return stack(rows, lines, height=height)

    def _without_slips(self, width: int) -> Block:
        """With the parts of r + γV too, and what befalls each move, as far as there is room."""
        figures = {tr("worth"): [figure(average, 7) for average in self.averages]}
        if self.reward is None:
            figures = {
                "r": [f"{outcomes.reward[0]:g}" for outcomes in self.moves],
                "V": [number(outcomes.value[0], 3, 7) for outcomes in self.moves],
                "r + γV": figures[tr("worth")],
            }
        for left_out, said, gap in (
            ("", BOTH, 2),
            ("", BOTH, 1),
            ("", EVENT, 1),
            ("V", BOTH, 1),
            ("V", SQUARE, 1),
        ):
            columns = {tr("leads to"): [self._place(move, said) for move in range(len(ARROWS))]}
            columns |= {head: cells for head, cells in figures.items() if head != left_out}
            rows = [
                self._row(move, cells)
                for move, cells in enumerate(zip(*columns.values(), strict=True))
            ]
            heads: Cells = ["", *(Span(head, "dim") for head in columns)]
            lines = table([heads, *rows], "<<" + ">" * len(columns), gap)
            if widest(lines) <= width:
                break
        return lines

    def _place(self, move: int, said: slice) -> str:
        state, reached = self.update.state, int(self.moves[move].next_state[0])
        events = self.world.events(state, move)
        if reached == state and events in ([], [tr("bumps")]):
            return tr("stays put")
        return " ".join([self.world.states[reached], *events[-1:]][said])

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

    def _row(self, move: int, cells: Sequence[str]) -> Cells:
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
        if update.by_policy:
            word = tr("policy's {arrow}", arrow=ARROWS[update.leading])
        result = Span(figure(update.value) if self.judged else "?", "gold bold")
        if self.reward is None:
            return [[Span(f"V = {word} (r + γV) = ", "dim"), result]]
        ahead = f"{number(update.ahead)} = " if self.judged else ""
        return [
            [Span(f"V = {tr('reward')} + γ × {word}", "dim")],
            [f"  = {self.reward:g} + {update.gamma:g} × {ahead}", result],
        ]
