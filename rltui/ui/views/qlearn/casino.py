"""The fork between a casino and home. Over each choice stands its estimate, against the truth."""

import math
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.labs.qlearn.beliefs import Beliefs
from rltui.labs.qlearn.casino import BETS, FLOOR, FORK, LEFT, RIGHT, share_left
from rltui.labs.qlearn.learners import LEARNERS
from rltui.rl.arrays import Floats
from rltui.ui.drawing.bars import colour_of
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import Block, Line, Span, number, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import sprite
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.views.qlearn.base import LearnerView
from rltui.ui.views.qlearn.showing import Showing
from rltui.ui.views.qlearn.street import Plan, draw_robot, draw_street, plan_for
from rltui.ui.views.qlearn.strips import TABLES
from rltui.ui.views.qlearn.sums import state_name, table_name

LEAST_REACH = 0.2


class Scale(NamedTuple):
    zero: int
    per_unit: float

    def level(self, value: float) -> float:
        return self.zero - value * self.per_unit


def draw_casino(
    view: LearnerView, showing: Showing | None, earlier: Beliefs | None, width: int, height: int
) -> Block:
    """`earlier` is what the agent believed, part of the way through a move's updates."""
    lab, picture = view.lab, Picture(width, height)
    tables = lab.tables if earlier is None else earlier.q[None]
    plan = plan_for(width, height, len(tables))
    picture.paste(0, 0, draw_street(plan))
    scene = _Scene(view, picture, plan, showing, tables)
    if view.shows("values"):
        scene.draw_estimates()
    scene.write_signs()
    draw_robot(picture, plan, showing, int(lab.pupil.env.state))
    return picture.block()


class _Scene:
    def __init__(
        self,
        view: LearnerView,
        picture: Picture,
        plan: Plan,
        showing: Showing | None,
        tables: Floats,
    ) -> None:
        self.view, self.lab, self.picture, self.plan = view, view.lab, picture, plan
        self.showing, self.tables = showing, tables
        casino = self.lab.casino
        assert casino is not None
        self.truths = {LEFT: casino.door, RIGHT: 0.0} | dict(zip(BETS, casino.truths, strict=True))
        known = self.lab.tables[np.isfinite(self.lab.tables)]
        reach = max(abs(known).max(), *map(abs, self.truths.values()), LEAST_REACH)
        top, bottom = plan.bars
        zero = (top + bottom) // 2
        self.scale = Scale(zero, (bottom - zero) / (math.ceil(10 * reach) / 10))

    def draw_estimates(self) -> None:
        for action, truth in self.truths.items():
            self._draw_bars(action)
            self._write_numbers(action)
            middle, half = self.plan.middle(action), self.plan.pitch / 2
            level = self.scale.level(truth)
            ends = [(middle - half, level), (middle + half - 0.5, level)]
            self.picture.line(ends, mix("card", "text", 0.9), every=2)
        if self.view.shows("arrows") and self.lab.tried[FLOOR].any():
            self._draw_crown()

    def _estimate(self, table: int, action: int) -> float:
        """The one that has just been updated is still on its way."""
        state, showing = FLOOR if action in BETS else FORK, self.showing
        if showing and showing.last.updates and not showing.is_long:
            update = showing.last.updates[0]
            if update.action == action and table == self.lab.crown().picker:
                return lerp(update.old, update.new, ease(phase(showing.share, 0.5, 1)))
        return float(self.tables[table, state, action])

    def _columns(self, table: int, action: int) -> tuple[int, int]:
        """Where a bar begins, and how thick it is."""
        count, pitch = len(self.tables), self.plan.pitch
        thick = max((pitch - 1 - (pitch > 8)) // count, 1)
        return round(self.plan.middle(action) - count * thick / 2 - 0.01) + table * thick, thick

    def _draw_bars(self, action: int) -> None:
        (top, bottom), zero, rect = self.plan.bars, self.scale.zero, self.picture.rect
        for table in range(len(self.tables)):
            (x, thick), value = self._columns(table, action), self._estimate(table, action)
            colour = TABLES[table] if len(self.tables) > 1 else colour_of(value)
            rect(x, top, thick, zero - top, mix("card", "good", 0.18))
            rect(x, zero, thick, bottom - zero, mix("card", "bad", 0.18))
            # Its last pixel is as bright as it is full.
            whole, part = divmod(min(abs(value) * self.scale.per_unit, bottom - zero), 1)
            tip = mix("card", colour, 0.35 + 0.65 * part)
            rect(x, zero - whole * (value > 0), thick, whole, colour)
            rect(x, zero - whole - 1 if value > 0 else zero + whole, thick, part > 0, tip)

    def _write_numbers(self, action: int) -> None:
        state, plan = FLOOR if action in BETS else FORK, self.plan
        values = self.tables[:, state, action]
        for row, value in enumerate(values if plan.number_rows > 1 else [values.mean()]):
            words = number(value, 2, 6) if self.lab.tried[state, action] else "·"
            words = words.replace("0.", ".", 1) if abs(value) < 0.99 and plan.pitch < 7 else words
            words = words if len(words) < plan.pitch else number(value, 1, plan.pitch - 1)
            ink = TABLES[row] if plan.number_rows > 1 else signed(value)
            self.picture.text(plan.middle(action) - 0.01, plan.bars[1] + 2 * row, words, ink, "^")

    def _draw_crown(self) -> None:
        """And the line along which that machine's estimate flows back to the door."""
        picture, showing, (bet, picker, valuer) = self.picture, self.showing, self.lab.crown()
        if valuer is not None:
            x, thick = self._columns(valuer, bet)
            level = self.scale.level(self._estimate(valuer, bet))
            level = min(max(level - 0.5, self.plan.bars[0]), self.plan.bars[1] - 1)
            door, wide = self._columns(picker, LEFT)
            picture.line([(x + thick, level + 0.5), (door + wide, level + 0.5)], "gold")
            picture.text(door - 1, level + 0.5, "▶", "gold")
            if showing and showing.last.action == LEFT and showing.share < 0.7:
                at = lerp(x + thick, door, phase(showing.share, 0, 0.7))
                picture.centre(at, level + 0.5, sprite("grid.spark"))
        x, thick = self._columns(picker, bet)
        crown = sprite("slots.crown" if self.plan.is_tall else "casino.crown")
        peak = min(self.scale.level(self._estimate(picker, bet)), self.scale.zero)
        top = max(math.floor(peak) - self.plan.is_tall, self.plan.bars[0]) - crown.height
        picture.sprite(x + (thick - crown.width) / 2, top, crown)

    def write_signs(self) -> None:
        lab, picture, plan = self.lab, self.picture, self.plan
        picture.text(1, 0, f"{tr('CASINO')} {state_name(lab, FLOOR)[:3]}", "#ffe28a bold")
        picture.text(plan.fork, plan.ground, state_name(lab, FORK)[:3], "#c9c4d8", "^")
        if self.view.shows("values"):
            truths = {f" {self.truths[bet]:.2g}" for bet in BETS}
            key: Line = ["⠂⠂ ", tr("truth"), truths.pop() if len(truths) == 1 else ""]
            for table, colour in enumerate(TABLES if len(self.tables) > 1 else ()):
                key = [*key, Span(f"  ■ {table_name(table)}", f"{colour} bold")]
            if width_of(key) + 11 < plan.hall:
                picture.text(plan.hall - 1, 0, key, "#ffffff", ">")
        if (share := lab.share_left()) is not None:
            told = tr("{share:.0%} of trips went left", share=share)
            picture.text((plan.hall + plan.width) / 2, 0, told, "bold", "^")
            self._write_twin()
        names = {LEFT: "← " + tr("left"), RIGHT: tr("right") + " →"}
        names |= {bet: str(place) for place, bet in enumerate(BETS, 1)}
        steers = self.view.page.allows("take") and not lab.finished()
        for action, name in names.items():
            offered = steers and lab.world.mdp.allowed[lab.pupil.env.state, action]
            middle, ink = plan.middle(action), "#ffc857 bold" if offered else "#c9c4d8"
            picture.text(middle - 0.01, picture.height - 2, name, ink, "^")
            if offered:
                take = self.view.acting("take", name=lab.world.actions[action])
                wide = plan.pitch if action in BETS else plan.lot
                picture.clickable(middle - wide / 2, 2, wide, picture.height, take)

    def _write_twin(self) -> None:
        """It goes with the chart that it is on."""
        plan, twin = self.plan, self.lab.twin() if self.view.shows("curves") else None
        if twin and plan.bars[0] > 2:
            name, share = tr(LEARNERS[twin.learner].label), share_left(twin.pupil)
            told = tr("{learner} by itself: {share:.0%}", learner=name, share=share)
            self.picture.text((plan.hall + plan.width) / 2, 2, told, "dim", "^")
