"""The lab's screen: the points, a landscape of the loss, the net, and its arithmetic."""

from functools import partial

from rltui.common.language import localized, tr
from rltui.labs.neuron.fit import Outcome
from rltui.labs.neuron.lab import NeuronLab
from rltui.labs.neuron.words import dead_in_words, outcome_in_words
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    pad,
    spread,
    stack,
    text_width,
    width_of,
    wrap,
)
from rltui.ui.drawing.panels import Drawer, padding, split
from rltui.ui.drawing.tweens import ease, lerp, phase
from rltui.ui.keys import WHEEL_DOWN, WHEEL_UP, Handler, Key, arrows
from rltui.ui.views.neuron import sums
from rltui.ui.views.neuron.above import draw_map
from rltui.ui.views.neuron.hinges import draw_hinges
from rltui.ui.views.neuron.moment import MISS, Moment, figure
from rltui.ui.views.neuron.points import draw_points
from rltui.ui.views.neuron.switches import draw_switches
from rltui.ui.views.neuron.valley import SLOPE, draw_valley
from rltui.ui.views.neuron.wires import NARROWEST, WIDE, Wiring
from rltui.ui.views.view import FLAT_OUT, View

TALL = 26
"""From so many rows, the net and the arithmetic go under the pictures."""
MIDDLING = 13
"""From so many, the net goes under the landscape, which leaves the points half of the width."""
MIDDLING_ALONE = 20
"""A lone neuron is narrow, so it waits."""
OUTCOME_INKS = {Outcome.OVERSHOT: "gold", Outcome.UPHILL: "bad", Outcome.DIVERGED: "bad bold"}


class NeuronView(View[NeuronLab]):
    """Each part's width includes the margin on its left."""

    def about(self) -> str:
        return tr(
            "A net draws a line through the points. The sticks are its errors, and the loss is "
            "the mean of their squares. Turn a weight by hand, or let gradient descent turn them "
            "all. Click a weight to choose it, a point to follow its numbers, or the valley to "
            "put the ball there."
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 2, 4, 12, 48, 240, FLAT_OUT), 48 if self.lab.settings.units else 4

    def motion_seconds(self, action: str) -> float:
        return {"step": 0.9 if self.lab.settings.units else 0.6, "turn": 0.12, "finish": 0.3}.get(
            action, 0
        )

    def keys(self) -> list[Key]:
        turn = arrows(tr("turn"), self._turn, "turn", only="left right")
        more: dict[str, Handler] = {
            "shift+left": partial(self._turn, "left", 10),
            "shift+right": partial(self._turn, "right", 10),
            WHEEL_DOWN: turn.runs["left"],
            WHEEL_UP: turn.runs["right"],
        }
        choose = arrows(tr("choose"), self._choose, "choose", only="up down")
        onward = (self.lab.point + 1) % len(self.lab.fit.points) + 1
        return [
            turn._replace(runs={**turn.runs, **more}),
            self.key("space enter", tr("learn"), "step"),
            *([choose] if len(self.lab.fit.weights) > 1 else []),
            self._dial_key("[", "]", tr("learning rate"), "rate"),
            self._dial_key("d", "u", tr("hidden units"), "units"),
            self.key("b", tr("bias"), "rewire", in_footer=False, setting="bias"),
            self.key("a", tr("ReLU"), "rewire", in_footer=False, setting="relu"),
            self.key("x", tr("next point"), "look", in_footer=False, point=onward),
        ]

    def _dial_key(self, less: str, more: str, label: str, setting: str) -> Key:
        rewire = partial(self.acting, "rewire", setting=setting)
        runs = {less: rewire(by=-1), more: rewire(by=1)}
        return Key(f"{less} {more}", label, runs, "rewire", in_footer=False)

    def _turn(self, way: str, notches: int = 1) -> None:
        lab = self.lab
        by = lab.settings.notch * (notches if way == "right" else -notches)
        self._put(lab.chosen, lab.value(lab.chosen) + by)

    def _put(self, name: str, value: float) -> None:
        self.page.act("turn", weight=name, to=value)

    def _choose(self, way: str) -> None:
        names = list(self.lab.fit.weights)
        place = names.index(self.lab.chosen) + (1 if way == "down" else -1)
        self.choose(names[place % len(names)])

    def choose(self, name: str) -> None:
        self.page.act("choose", weight=name)

    def landscape(self, now: Moment, width: int) -> tuple[Line, Drawer]:
        """The mode's own panel, and its title for so many columns."""
        raise NotImplementedError

    def in_words(self, outcome: Outcome) -> str:
        return outcome_in_words(self.lab.fit, outcome)

    def _arrows_turn_a_weight(self) -> bool:
        """A setting, or a question, may have taken them."""
        taker = next((key.does for key in self.page.keys() if "left" in key.runs), "")
        return taker == "turn" and self.page.allows("turn")

    def _moment(self) -> Moment:
        lab, fit, stepping = self.lab, self.lab.fit, self.progress("step")
        moved = min(ease(phase(stepping, 0.4, 1)), ease(self.progress("turn", "finish")))
        values = fit.here.values
        if moved < 1:
            values = {n: lerp(fit.before.values[n], value, moved) for n, value in values.items()}
        signal, turnable = phase(stepping, 0, 0.5), self._arrows_turn_a_weight()
        return Moment(fit, values, lab.chosen, lab.point, turnable, moved, signal)

    def draw(self, width: int, height: int) -> Block:
        width, now = width - 1, self._moment()
        switches = self._switches(width)
        height -= len(switches)
        if height < TALL:
            words = self._brief(now, width)
            cramped = height < (MIDDLING if now.fit.land.units else MIDDLING_ALONE)
            stacked = not cramped and all(map(self.shows, ("points", "landscape", "net")))
            arrange = self._stacked if stacked else self._abreast
            return [*switches, *arrange(now, width, height - len(words)), *words]
        rows = min(max(round(0.4 * height), 12), 20)
        below = self._below(now, width, rows)
        above = height - len(below) - bool(below)
        return [*switches, *stack(self._pictures(now, width, above), below, height=height)]

    def _abreast(self, now: Moment, width: int, rows: int) -> Block:
        wanted = max(NARROWEST + 3 if now.fit.land.units else 23, round(0.3 * width))
        if not self.shows("landscape"):
            wanted = max(wanted, round(0.42 * width))
        net = self._net(now, wanted, rows)
        return beside(self._pictures(now, width - (wanted if net else 0), rows), net, gap=0)

    def _stacked(self, now: Moment, width: int, rows: int) -> Block:
        right = max(NARROWEST + 3, round(0.48 * width))
        net = self._net(now, right, min(max(len(now.fit.land.units) + 2, 6), rows // 2 + 1))
        side = self._landscape(now, right, rows - len(net)) + net
        return beside(self._points(now, width - right, rows), side, gap=0)

    def _landscape(self, now: Moment, width: int, rows: int) -> Block:
        return self.card("landscape", *self.landscape(now, _room(width)), width, rows)

    def _pictures(self, now: Moment, width: int, rows: int) -> Block:
        shares = [11 * self.shows("points"), 10 * self.shows("landscape")]
        if not any(shares):
            return []
        left, right = split(width, shares, 0)
        return beside(self._points(now, left, rows), self._landscape(now, right, rows), gap=0)

    def _points(self, now: Moment, width: int, rows: int) -> Block:
        settings, room = self.lab.settings, _room(width)
        names = tr("{y} by {x}", y=localized(settings.y_name), x=localized(settings.x_name))
        loss: Line = [Span(tr("loss") + " ", "dim"), Span(figure(now.fit.here.loss), "bold")]
        loss = loss if self.shows("loss") else []
        left = room - width_of(loss) - 1
        names = names if text_width(names) <= left else localized(settings.y_name)
        title = spread([Span(cut(names, left), "dim bold")] if left > 1 else [], loss, room)
        look = partial(draw_points, now, self.shows("loss"), self._look)
        return self.card("points", title, look, width, rows)

    def _look(self, point: int) -> None:
        self.page.act("look", point=point)

    def _net(self, now: Moment, width: int, rows: int) -> Block:
        title = tr("The net") if now.fit.land.units else tr("One neuron")
        steps = tr("step {steps:,}", steps=now.fit.steps) if now.fit.steps else ""
        heading = spread([Span(title, "dim bold")], [Span(steps, "dim")], _room(width))
        heading = heading if width_of(heading) <= _room(width) else [Span(steps, "dim")]
        return self.card(
            "net", heading, lambda *room: Wiring(now, self.choose, *room).draw(), width, rows
        )

    def _below(self, now: Moment, width: int, rows: int) -> Block:
        if not now.fit.land.units and width >= 134 and self._has_chart() and self.shows("sums"):
            net = self._net(now, 37, rows)
            lines = stack(
                *([line] for line in self._working(now, _room(66), rows - 1)), height=rows - 1
            )
            written = self.card("sums", tr("The arithmetic"), lines, 66, rows)
            return beside(net, written, self._chart(width - 66 - 37 * bool(net), rows), gap=0)
        has_side = self.shows("sums") or self._has_chart()
        left = width
        if has_side:
            least = NARROWEST + 3 if now.fit.land.units else 24
            if now.fit.land.units and not self.shows("slope"):  # the sums are then short
                least = max(least, min(WIDE + 5, width - 34))
            left = max(min(width // 2, width - 62), least) if self.shows("net") else 0
        lines = self._working(now, _room(width - left), rows) if has_side else []
        charted = self._has_chart() and (rows - len(lines) >= 6 or not self.shows("sums"))
        written = self.card("sums", "", lines, width - left, len(lines) if charted else rows)
        chart = self._chart(width - left, rows - len(written)) if charted else []
        return beside(self._net(now, left, rows), written + chart, gap=0)

    def _has_chart(self) -> bool:
        return self.shows("chart") and self.shows("slope") and self.shows("loss")

    def _chart(self, width: int, rows: int) -> Block:
        def drawn() -> Block:
            return self.card("chart", "", partial(draw_chart, self.lab.fit.chart()), width, rows)

        return self.page.motion.once(("chart", width, rows), drawn)

    def _working(self, now: Moment, width: int, height: int) -> Block:
        """Where not all of it fits, the first sums make way for the last."""
        rows = [(tr("prediction"), sums.forward(now)), (tr("error"), sums.error(now))]
        if self.shows("loss"):
            rows.append((tr("loss"), sums.loss(now)))
        if self.shows("slope"):
            if self.shows("blame"):
                rows += [(tr("blame"), sums.blame(now)), (tr("slope"), sums.slope(now))]
            rows += [(tr("last step"), step)] if (step := sums.step(now)) else []
        margin = max(text_width(label) for label, _ in rows) + 2
        lines = wrap(remark, width) if (remark := self._remark(now)) else []
        for label, line in reversed(rows):
            parts = sums.folded(line, width - margin)
            if len(parts) + len(lines) <= height:
                lines = [*beside([[Span(pad(label, margin), "dim bold")]], parts, gap=0), *lines]
        return lines

    def _brief(self, now: Moment, width: int) -> Block:
        """Two lines, for a low window."""
        step = sums.step(now) if self.shows("slope") else []
        forward: Line = [Span(tr("prediction") + " ", "dim"), *sums.forward(now)]
        error: Line = [Span(tr("error") + " ", "dim"), *sums.error(now)]
        formula = Span("   " + tr("weight − learning rate × slope"), "dim")
        options = [[*step, formula], step] if step else [[*forward, "   ", *error], forward, error]
        line = next((each for each in options if width_of(each) < width - 1), [])
        remark = self._remark(now)
        remark = wrap(remark, width - 2)[0] if remark else []
        return self.part("sums", [[" ", *line], [" ", *remark]])

    def _remark(self, now: Moment) -> Line:
        """Dead units matter more than an ordinary step does."""
        outcome = now.fit.outcome() if self.shows("slope") else None
        dead = dead_in_words(now.fit)
        if outcome and not (dead and outcome in (Outcome.DOWNHILL, Outcome.SETTLED)):
            return [Span(self.in_words(outcome), OUTCOME_INKS.get(outcome, "dim"))]
        if dead:
            return [Span(dead, MISS)]
        if self.page.allows("rewire") and now.turnable:
            return [Span(tr("←→ turn the weight by hand. Space takes a step downhill."), "dim")]
        return []

    def _switches(self, width: int) -> Block:
        if not self.page.allows("rewire"):
            return []
        rewire = partial(self.acting, "rewire")
        return [["  ", *draw_switches(self.lab.settings, rewire, width - 1)]]


def _room(width: int) -> int:
    """Inside a card."""
    return max(width - 1 - 2 * padding(width - 1), 1)


def _titled(names: list[str], note: Line, width: int) -> Line:
    """With the longest name that there is room for."""
    name = next((each for each in names if text_width(each) + width_of(note) < width), "")
    return spread([Span(name, "dim bold")], note, width) if width_of(note) < width else [" "]


class ValleyView(NeuronView):
    def landscape(self, now: Moment, width: int) -> tuple[Line, Drawer]:
        sloped, note = self.shows("slope"), list[Span | str]()
        if sloped:
            slope = figure(now.fit.slopes()[now.chosen], 6)
            note = [Span(tr("slope") + " ", "dim"), Span(slope, f"{SLOPE} bold")]
        title = _titled([tr("Loss, as {name} turns", name=now.chosen), tr("loss")], note, width)
        return title, partial(draw_valley, now, self.lab.settings.notch, sloped, self._put)


class MapView(NeuronView):
    def landscape(self, now: Moment, width: int) -> tuple[Line, Drawer]:
        names = [tr("Loss from above: the more colour, the lower"), tr("Loss from above")]
        return _titled(names, [], width), partial(draw_map, now, self.lab.settings.notch, self._go)

    def in_words(self, outcome: Outcome) -> str:
        """The map shows lower ground, which only a bias could reach."""
        if outcome is Outcome.SETTLED and not self.lab.settings.bias:
            return tr("With no bias, the ball is held to the dotted line. It can get no lower.")
        return super().in_words(outcome)

    def _go(self, spot: dict[str, float]) -> None:
        for name, value in reversed(spot.items()):
            if name in self.lab.fit.weights:
                self._put(name, value)


class HingesView(NeuronView):
    def landscape(self, now: Moment, width: int) -> tuple[Line, Drawer]:
        names = [tr("What each part adds to the line"), tr("What each adds")]
        return _titled(names, [], width), partial(draw_hinges, now, self.choose)
