"""Watching a plan being made: the status, the keys, the microscope and the chart."""

import math
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

import numpy as np

from rltui.common.language import phrase, tr
from rltui.labs.planning.chart import on_log_scale
from rltui.labs.planning.microscope import Update
from rltui.rl.arrays import Floats
from rltui.ui.drawing.bars import Bar, draw_bars
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    number,
    text_width,
    widest,
    wrap,
)
from rltui.ui.drawing.panels import Drawer
from rltui.ui.keys import Key
from rltui.ui.views.planning.microscope import Sums, figure, too_close_to_see
from rltui.ui.views.planning.view import P, PlanningView
from rltui.worlds.maps.world import ARROWS, MapWorld

MOST_FLASHED = 2000
MOST_BARS = 200
BARS_BESIDE = 24
"""The columns that bars need to stand beside the arithmetic."""
TALLEST_BARS = 12
ABOUT_Q = {
    "value": phrase(
        "Each action's Q-value: the return to expect if you take that action and then do your "
        "best. In value iteration, the next sweep makes the best Q-value the state's value."
    ),
    "policy": phrase(
        "Each action's Q-value: the return to expect if you take that action and then follow the "
        "policy that was last evaluated. Improving switches to the action with the best Q-value."
    ),
    "random": phrase(
        "Each action's Q-value: the return to expect if you take that action and then choose at "
        "random. The next sweep makes the mean Q-value the state's value."
    ),
}


class SweepView(PlanningView[P]):
    one_state: ClassVar = ("update", phrase("one state"))
    """The action that updates one state, and its key's label."""
    part_done: ClassVar = phrase("+ {done:,} of {count:,} states")
    switched: ClassVar = phrase("improved; actions changed: {count:,}")
    evaluated: ClassVar = phrase("evaluated this policy")
    subject: ClassVar = phrase("“{name}”")
    _opened = (-1, -1)
    """The state and the action whose outcomes the learner has asked to see."""

    def motion_seconds(self, action: str) -> float:
        return 0.5 if action in ("step", self.one_state[0]) else 0

    @property
    def sweeping(self) -> float:
        """From 0 to 1 while the last sweep or update is being shown."""
        return self.progress("step", self.one_state[0])

    def still(self, microscope: Drawer) -> Drawer:
        """Only the sparks move while a sweep is shown."""
        return lambda *room: self.page.motion.once(room, lambda: microscope(*room))

    def about_q(self) -> str:
        return tr(ABOUT_Q[self.lab.planner.method])

    def status(self) -> Line:
        if not self.shows("sweeps"):
            return []
        count = self.lab.sweeps()
        sweep = tr("Round {n:,}", n=count) if self.by_rounds else tr("Sweep {n:,}", n=count)
        return [Span(sweep, "bold"), "   ", self._news()]

    @property
    def by_rounds(self) -> bool:
        return self.lab.planner.by_rounds

    def _news(self) -> Span:
        planner, frame = self.lab.planner, self.lab.planner.frame
        if planner.settled and frame.shortcut:
            return Span(tr("solved directly"), "bold")
        if planner.settled:
            return Span(tr("✓ settled"), "good bold")
        if planner.states_done:
            return Span(tr(self.part_done, done=planner.states_done, count=len(planner.turns)))
        if not frame.number:
            return Span(tr("every value starts at 0"), "dim")
        if frame.switched is not None:
            return Span(tr(self.switched, count=frame.switched))
        if frame.policy is not None:
            return Span(tr(self.evaluated))
        change = number(frame.change, 3 if frame.change > 1e-3 else 7)
        return Span(tr("largest change {change}", change=change))

    def sweep_keys(self, looking: list[Key]) -> list[Key]:
        """With the keys that move the cursor in their place in the footer."""
        action, label = self.one_state
        step, one = tr("sweep"), [self.key("enter", tr(label), action)]
        if self.by_rounds:
            step, one = tr("improve") if self.lab.phases() % 2 else tr("evaluate"), []
        over = self.lab.planner.at_end
        return [
            *([self.key("r", tr("restart"), "restart")] if over else []),
            self.key("space", step, "step", in_footer=not over),
            self.key("backspace", tr("rewind"), "back"),
            *looking,
            *one,
        ]

    def action_keys(self, state: int) -> list[Key]:
        """[ and ] choose whose outcomes the microscope lists, when it can't list them all."""
        update = self.lab.microscope(state)
        if len(update.actions) < 2 or not self.shows("microscope"):
            return []

        def turn(by: int) -> None:
            place = update.actions.searchsorted(self._open_action(update)) + by
            self._open(state, int(update.actions[place % len(update.actions)]))

        return [Key("[ ]", tr("action"), {"[": partial(turn, -1), "]": partial(turn, 1)})]

    def _open(self, state: int, action: int) -> None:
        self._opened = (state, action)

    def _open_action(self, update: Update) -> int:
        state, action = self._opened
        if state == update.state and action in update.actions:
            return action
        return update.leading if self.shows("verdict") else int(update.actions[0])

    @property
    def values(self) -> Floats:
        """For the board, as the MDP has them. Policy iteration leaves some states without any."""
        planner = self.lab.planner
        unevaluated = planner.valueless & (planner.frame.policy is not None)
        return np.where(unevaluated, np.nan, planner.values)

    def flashes(self) -> dict[int, str]:
        """Inks for the states that have just been given new values."""
        planner, frame = self.lab.planner, self.lab.planner.frame
        if planner.states_done:
            return {int(planner.turns[planner.states_done - 1]): "flash"}
        if self.sweeping < 0.7 and len(frame.values) < MOST_FLASHED:
            changed = np.flatnonzero(abs(frame.values - frame.earlier) > 5e-4)
            return dict.fromkeys(changed.tolist(), "flash")
        return {}

    def microscope(self, state: int, width: int, height: int) -> Block:
        """A title and the arithmetic, with a bar for each action where there is room."""
        lab, name = self.lab, cut(self.lab.world.states[state], 30)
        update = Update(self.world, lab.planner, state)
        if not len(update.actions):
            words = tr("“{name}” is terminal. Nothing follows, so it is worth 0.", name=name)
            return wrap(words, width)
        if lab.planner.valueless[state] and self.by_rounds:
            words = tr("{square} has no value, so no move is best.", square=name)
            return wrap(words, width)
        title, notes = self._title(update, width), list[Line]()
        judged = self.shows("verdict") and lab.settled()
        if judged and too_close_to_see(self.compared(update), update):
            notes = wrap(Span(tr("Too close to see, but not a tie."), "dim"), width)
        room = height - len(title) - len(notes)
        # A long list of actions would leave the bars nothing.
        crowded = TALLEST_BARS < len(update.actions) <= width and room > TALLEST_BARS
        sums = self.arithmetic(update, width, room * 3 // 5 if crowded else room)
        bars, across = self._bars(update), width - widest(sums) - 3
        values = lab.world.shown(lab.planner.known)
        drawn = partial(draw_bars, bars, (values.min(), values.max()))
        if bars and (under := drawn(width, min(room - len(sums) - 1, TALLEST_BARS))):
            return [*title, *sums, *notes, [], *under]
        aside = drawn(across, room) if bars and across >= BARS_BESIDE else []
        return title + beside(sums, aside, gap=3) + notes

    def _bars(self, update: Update) -> list[Bar]:
        """While the verdict is hidden they are empty, and none is marked."""
        if len(update.actions) > MOST_BARS:
            return []
        judged, values, bars = self.shows("verdict"), self.compared(update), []
        names = self.action_names(update)
        for action in update.actions.tolist():
            value = float(values[action]) if judged else math.nan
            chosen = judged and bool(update.chosen[action]) and not update.is_mean
            words, click = (
                figure(value) if judged else "?",
                partial(self._open, update.state, action),
            )
            bars.append(Bar(names[action], value, words, chosen, click))
        return bars

    def action_names(self, update: Update) -> Sequence[str]:
        return ARROWS if isinstance(update.world, MapWorld) else update.world.actions

    def _title(self, update: Update, width: int) -> Block:
        planner = self.lab.planner
        words, source = phrase("{state}, next update"), ""
        if self.by_rounds:
            words = phrase("{state}, one move ahead")
        elif planner.in_place:
            source = tr("in place: from the newest values")
            if update.state != planner.upcoming:
                words = phrase("{state}, if updated now")
        elif planner.states_done:
            source = tr("from the last sweep's values")
            if update.state < planner.upcoming:
                words = phrase("{state}, as just updated")
        room = width - text_width(tr(words, state=tr(self.subject, name="")))
        subject = tr(self.subject, name=cut(update.world.states[update.state], room))
        title: Block = [[Span(tr(words, state=subject), "bold")]]
        return title + wrap(Span(source, "dim"), width) if source else title

    def compared(self, update: Update) -> Floats:
        """By action: the number that the microscope shows it to be judged by."""
        return update.q

    def arithmetic(self, update: Update, width: int, height: int) -> Block:
        least = self.lab.world.seeks_least
        sums = Sums(update, self.shows("verdict"), least, partial(self._open, update.state))
        return sums.draw(self._open_action(update), width, height)

    def chart(self, width: int, height: int) -> Block:
        changes = on_log_scale(self.lab.mode.charts()["change"], most_gaps=height - 5)
        return draw_chart(changes, width, height)
