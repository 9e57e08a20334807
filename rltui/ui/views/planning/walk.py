"""Watching a walk: the status, the keys and the ledger."""

from functools import partial
from typing import ClassVar

from rltui.common.language import phrase, tr
from rltui.labs.planning.walks import WALKS, Stride
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import (
    Block,
    Cells,
    Line,
    Span,
    beside,
    cut,
    fill,
    fit,
    number,
    stack,
    table,
    text_width,
    widest,
    wrap,
)
from rltui.ui.keys import Key
from rltui.ui.views.planning.rewards import LEAST_ROWS, draw_rewards
from rltui.ui.views.planning.view import P, PlanningView

FEWEST_LISTED, LISTED = 3, 8
"""Moves, under a picture."""
TEXT_WIDTH = 40
PICTURE_BESIDE = 20
"""The columns that the picture needs to stand beside the text."""


class WalkView(PlanningView[P]):
    ending: ClassVar = phrase("The end!")
    again: ClassVar = ("step", phrase("Space starts a new walk."))
    """The action that begins a new walk, and the words that offer it."""

    def motion_seconds(self, action: str) -> float:
        return 0.45 if action in ("step", "move") and self.lab.walk.strides else 0

    @property
    def striding(self) -> float:
        """From 0 to 1 while the last move is being shown."""
        return self.progress("step", "move")

    def status(self) -> Line:
        walk = self.lab.walk
        line = [Span(tr("Moves: {moves}", moves=walk.moves), "bold")]
        if self.shows("discounting"):
            line.append(Span("   " + tr("return {value}", value=number(walk.discounted))))
        if walk.over:
            action, offer = self.again
            again = " " + tr(offer) if self.page.allows(action) else ""
            line.append(Span("   " + tr(self.ending) + again, "gold"))
        elif self._has_no_best_move:
            line.append(Span("   " + tr("No move is best: steer it yourself."), "gold"))
        return line

    @property
    def _has_no_best_move(self) -> bool:
        walk, planner = self.lab.walk, self.lab.planner
        return not planner.at_random and not walk.over and bool(planner.valueless[walk.state])

    def walk_keys(self, step: str = "space enter") -> list[Key]:
        """After those that steer."""
        label = tr("random move") if self.lab.planner.at_random else tr("best move")
        one = self.key(step, tr("new walk") if self.lab.walk.over else label, "step")
        many = self.key("a", tr("1,000 walks"), "walks")
        if self._has_no_best_move:
            one = self._refusing(one, tr("With no values, no move is best."))
        if self.lab.planner.truth and not self.lab.start_has_value:
            many = self._refusing(many, tr("The start has no value for walks to test."))
        return [one, many]

    def _refusing(self, offer: Key, why: str) -> Key:
        say = partial(self.page.say, f"{why} {tr('Press s and lower γ.')}")
        return offer._replace(runs=dict.fromkeys(offer.runs, say), in_footer=False)

    @property
    def shows_answer(self) -> bool:
        """Whether the learner has already seen the plan, so that the board may show it."""
        return self.lab.planner.frame.arrived or self.lab.crowd is not None

    def went(self, stride: Stride) -> str:
        """What the ledger says of a move."""
        return self.world.actions[stride.action or 0]

    def remark(self, stride: Stride) -> str:
        """What it adds, where there is room."""
        return ""

    def ledger(self, width: int, height: int) -> Block:
        """The last moves and their sums, with a picture of the rewards where there is room."""
        strides, summary = list(self.lab.walk.strides), self._summary(width)
        picture = partial(draw_rewards, strides, self.shows("discounting"), self.striding)
        across, rows = width - TEXT_WIDTH - 3, height - len(summary) - LISTED - 3
        if across >= PICTURE_BESIDE and height >= LEAST_ROWS and rows < height // 2:
            text = [fit(line, TEXT_WIDTH) for line in self._written(strides, TEXT_WIDTH, height)]
            return beside(text, picture(across, height), gap=3)
        most = min(LISTED, rows + LISTED - LEAST_ROWS)
        if most < FEWEST_LISTED:
            return self._written(strides, width, height)
        count = min(max(len(strides), FEWEST_LISTED), most)
        listed = fill(self._strides(strides[-count:], width), count + 1)
        return stack(picture(width, rows + LISTED - count), listed, summary, height=height)

    def _written(self, strides: list[Stride], width: int, height: int) -> Block:
        summary = self._summary(width)
        if height < len(summary) + 2:
            return summary
        room = max(height - len(summary) - 2, 1)
        return stack(self._strides(strides[-room:], width), summary, height=height)

    def _strides(self, strides: list[Stride], width: int) -> Block:
        if not strides:
            return [[Span(cut(tr("Each move will be listed here."), width), "dim")]]
        heads = [tr("reward"), f"× {tr('weight')}", f"= {tr('counts')}"]
        columns = 3 if self.shows("discounting") else 1
        figures = [[Span(head, "dim") for head in heads[:columns]]]
        figures += [_figures(stride)[:columns] for stride in strides]
        states = ["", *(self.lab.world.states[stride.source] for stride in strides)]
        room = width - widest(table(figures, ">>>", gap=1)) - 2
        moves = ["", *(self._told(each, room - max(map(text_width, states))) for each in strides)]
        spare = max(room - max(map(text_width, moves)), room // 2)
        for_states = min(max(map(text_width, states)), spare)
        rows: list[Cells] = [
            [Span(_told_apart(state, for_states), "dim"), cut(move, room - for_states), *numbers]
            for state, move, numbers in zip(states, moves, figures, strict=True)
        ]
        return table(rows, "<<>>>", gap=1)

    def _told(self, stride: Stride, room: int) -> str:
        in_full = f"{self.went(stride)} {self.remark(stride)}".rstrip()
        return in_full if text_width(in_full) <= room else self.went(stride)

    def _summary(self, width: int) -> Block:
        lab, walk = self.lab, self.lab.walk
        rows: list[Cells] = [[tr("rewards added up"), Span(number(walk.total), "bold")]]
        if self.shows("discounting"):
            rows.append([tr("discounted return"), Span(number(walk.discounted), "gold bold")])
        if (value := lab.start_value()) is not None and self.shows("expected"):
            label = tr("the start's value")
            if lab.has_several_starts and lab.crowd:
                label = tr("the starts' mean value")
            elif lab.has_several_starts:
                label, value = tr("this start's value"), lab.true_value_of(walk.start)
            rows.append([label, Span(number(value), "good bold")])
        if not lab.crowd:
            return table(rows, "<>")
        rows.append([tr("{count:,} walks", count=WALKS), Span(lab.crowd.returns.text(3), "bold")])
        warning = wrap(Span(tr("Some walks never ended."), "dim"), width)
        return table(rows, "<>") + (warning if lab.crowd.cut_short else [])


def _told_apart(name: str, width: int) -> str:
    """Cut to fit, but with its last character, where “class 1” and “class 2” differ."""
    if text_width(name) <= width or width < 4:
        return cut(name, width)
    return cut(name[:-1] + "…", width - text_width(name[-1])) + name[-1]


def _figures(stride: Stride) -> list[Span]:
    return [
        Span(f"{stride.reward:+g}" if stride.reward else "0", signed(stride.reward)),
        Span(number(stride.weight)),
        Span(number(stride.counts, 3, 7)),
    ]
