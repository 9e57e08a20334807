"""One learner, move by move, and its curves."""

from dataclasses import replace
from functools import partial

from rltui.common.language import tr
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    cut,
    fill,
    indent,
    width_of,
    wrap,
)
from rltui.ui.drawing.panels import split
from rltui.ui.keys import Key, arrows, digits, key, out_of_footer
from rltui.ui.views import states
from rltui.ui.views.grid.arrangement import Panels, best_plan, in_a_row
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.grid.robot import seconds_for
from rltui.ui.views.qlearn.base import LearnerView
from rltui.ui.views.qlearn.update import NAME_WIDTH, draw_update
from rltui.ui.views.states.depiction import actions_of
from rltui.ui.views.states.meanings import meaning
from rltui.ui.views.view import FLAT_OUT

MOVING = ("move", "take", "step")
SLIDING_SECONDS = 0.4
ROOMY_ROWS = 26
WIDE_UPDATE = 72
CHART_WIDTH, CHART_ROWS = 34, 9
NUMBERED = 9


class CurvesView(LearnerView):
    def about(self) -> str:
        return tr(
            "What each episode earned, and how far the agent's values are from the true ones "
            "that value iteration finds."
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return (1, 4, 12, 60, 300, FLAT_OUT), 12

    def keys(self) -> list[Key]:
        going = self.while_learning([self.key("space enter", tr("one episode"), "step")])
        return [*going, self.key("a", tr("compare"), "compare")]

    def while_learning(self, keys: list[Key]) -> list[Key]:
        """After the last episode they do nothing, so the footer offers a restart instead."""
        if not self.lab.finished():
            return keys
        return [self.key("r", tr("restart"), "restart"), *out_of_footer(keys)]

    def draw(self, width: int, height: int) -> Block:
        top = self.top(width)
        room = height - len(top)
        if room < ROOMY_ROWS and self.shows("curves"):
            return top + self.curves(width - 1, room)
        curves = self.curves if self.shows("curves") else None
        if not self.lab.has_map:
            board = self.part("board", self.states.draw(self.diagram(), width - 2, room // 2))
            return (
                top
                + fill(board, room // 2)
                + (curves(width - 1, room - room // 2) if curves else [])
            )
        panels = Panels(curves, None, lambda _: room // 2, side=width * 3 // 7)
        return top + self.arrange(self.beliefs(), panels, width, room)

    def top(self, width: int) -> Block:
        troubles, remark = self.lab.troubles(), self.lab.remark()
        words = [Span(troubles, "bad"), " " if troubles and remark else "", Span(remark, "dim")]
        return [self.status(width), *(indent(wrap(words, width - 2)) if troubles or remark else [])]

    def curves(self, width: int, height: int) -> Block:
        """The return and the error, in a row or in a column; or if need be, only the first."""
        first, second = (partial(self.curve, chart) for chart in self.lab.mode.charts().values())
        if height > 2 * CHART_ROWS and width < max(3 * height, 2 * CHART_WIDTH):
            upper, lower = split(height, (1, 1))
            return [*first(width, upper), [], *second(width, lower)]
        if width < 2 * CHART_WIDTH:
            return first(width, height)
        left, right = split(width, (1, 1), gap=0)
        return beside(first(left, height), second(right, height), gap=0)

    def beliefs(self) -> Markings:
        """The map, with what the agent has made of it."""
        lab = self.lab
        markings = self.markings(lab.world.shown(lab.beliefs.values))
        if self.shows("arrows"):
            markings.arrows, markings.route = lab.favourites, lab.learned_route()
        markings.values_exits, markings.valueless = False, lab.valueless
        markings.walker, markings.fog = int(lab.pupil.env.state), lab.unexplored
        return markings

    def diagram(self) -> states.Depiction:
        """The same, for a world that has no map."""
        lab = self.lab
        here = int(lab.pupil.env.state)
        picture = states.Depiction(self.world, valueless=lab.valueless, walker=here)
        if self.shows("values"):
            picture.values, picture.q, picture.tried = lab.beliefs.values, lab.beliefs.q, lab.tried
        if self.shows("arrows"):
            picture.best = lab.favourites
        return picture


class LearnView(CurvesView):
    _shows_q, _flipped = True, False
    """Until `v` flips them, Q-values show if the whole map has ample room for them."""

    def about(self) -> str:
        if not self.lab.has_map:
            return tr(
                "The agent isn't told the chances or the rewards. After each action it "
                "updates one Q-value: its guess at that action's return. A dot is an action never "
                "tried, and ★ its favourite. Choose for it with the digits, or let it choose."
            )
        return tr(
            "The robot can't see the map. After each move it updates one Q-value: its "
            "guess at that move's return. A dot is a move never tried, and a solid arrow "
            "its favourite. Fog lies where it has tried nothing. Steer it, or let it choose."
        )

    def keys(self) -> list[Key]:
        going = [
            self.key("space", tr("its move"), "step"),
            self.key("enter", tr("one episode"), "episode"),
        ]
        compare = self.key("a", tr("compare"), "compare")
        if not self.lab.has_map:
            return [
                *self.while_learning([*self._steering_keys(), *going]),
                compare,
                *self.states.keys(self.lab.world),
            ]
        flip = key(
            "v",
            tr("show values") if self._shows_q else tr("show Q"),
            self._flip,
            "show",
        )
        steer = arrows(tr("steer"), lambda way: self.page.act("move", to=way), "move")
        return [*self.while_learning([steer, *going]), flip, compare]

    def motion_seconds(self, action: str) -> float:
        lab = self.lab
        if action not in MOVING or not lab.pupil.last or lab.finished():
            return 0
        moving = seconds_for(lab.last_step(), int(lab.pupil.env.state)) if lab.has_map else 0
        return max(moving, SLIDING_SECONDS)

    def draw(self, width: int, height: int) -> Block:
        top = self.top(width)
        room = height - len(top)
        update = self._update if self.shows("update") else None
        curves = self.curves if self.shows("curves") else None
        panels = Panels(update, curves, partial(self._update_rows, room), most=14)
        return top + (self._map if self.lab.has_map else self._states)(panels, width, room)

    def _update_rows(self, room: int, width: int) -> int:
        """A wide panel needs only its sums, but a tall window can spare rows for the rest."""
        if width < WIDE_UPDATE:
            return 10
        wanted = 8 if room >= ROOMY_ROWS else 5 if room > 17 else 0
        return max(wanted, len(draw_update(self.lab, 1, width - 2, 0)), 2 + (not self.lab.has_map))

    def _update(self, width: int, height: int) -> Block:
        inside = partial(draw_update, self.lab, self.progress(*MOVING))
        if height < len(inside(width - 5, 0)) + 2:
            return self.part("update", inside(width - 1, height))
        return self.card("update", tr("This move"), inside, width, height)

    def _flip(self) -> None:
        self._shows_q, self._flipped = not self._shows_q, True

    def _choices(self) -> list[str]:
        """The actions that the agent can be steered to."""
        lab = self.lab
        allowed = actions_of(lab.world, int(lab.pupil.env.state))
        return [] if lab.finished() else [lab.world.actions[action] for action in allowed]

    def _steering_keys(self) -> list[Key]:
        def take(name: str) -> None:
            self.lab.action_named(name, int(self.lab.pupil.env.state))
            self.page.act("take", name=name)

        names, keys = self._choices(), []
        if names:
            count = min(len(names), NUMBERED)
            keys.append(digits(tr("steer"), count, lambda number: take(names[number - 1]), "take"))
        if len(names) > NUMBERED:
            ask = partial(self.page.ask, tr("The action's name:"), lambda text: take(text.strip()))
            keys.append(key("x", tr("steer by name"), ask, "take", in_footer=False))
        return keys

    def _offer(self, width: int) -> Line:
        """Which digit takes which action."""
        names = self._choices() if self.page.allows("take") else []
        more: Line = (
            [Span("  x ", "accent"), Span(tr("steer by name"), "dim")]
            if len(names) > NUMBERED
            else [Span("  …", "dim")]
        )
        line: Line = [" ", Span(tr("Choose for it:") if names else "", "dim")]
        captions = dict(zip(self.lab.world.actions, self.world.actions, strict=True))
        for number, name in enumerate(names[:NUMBERED], 1):
            take = self.acting("take", name=name)
            entry: Line = [
                "  ",
                Span(f"{number} ", "accent", take),
                Span(cut(captions[name], NAME_WIDTH), "", take),
            ]
            if width_of([*line, *entry, *more]) >= width:
                return [*line, *more]
            line = [*line, *entry]
        return [*line, *more] if len(names) > NUMBERED else line

    def _map(self, panels: Panels, width: int, height: int) -> Block:
        lab, markings, last = self.lab, self.beliefs(), self.lab.arithmetic()
        markings.step, markings.progress = lab.last_step(), self.progress(*MOVING)
        with_q = replace(markings, q=lab.world.shown(lab.beliefs.q), tried=lab.tried)
        if last and last.updates:
            with_q.updated = last.updates[0].state, last.updates[0].action
        if not self._flipped:
            plan, size = best_plan(with_q, panels, width, height)
            legible = size is not None and (size.width >= 13 or size.rows >= 5)
            self._shows_q = legible and bool(plan.rows or plan.columns or not panels.main)
        chosen = with_q if self._shows_q and self.shows("values") else markings
        return self.arrange(chosen, panels, width, height)

    def _states(self, panels: Panels, width: int, height: int) -> Block:
        lab, last, picture = self.lab, self.lab.arithmetic(), self.diagram()
        if last:
            picture.taken = states.Move(
                last.state, last.action, last.next_state, lab.world.shown(last.reward)
            )
            picture.progress = self.progress(*MOVING)
            if picture.progress < 0.7:
                picture.inks = {update.state: "flash" for update in last.updates}
        both = height >= ROOMY_ROWS and panels.extra is not None
        under = height // 3 if both else panels.least(width) if panels.main else 0
        where = meaning(lab.world, lab.settings, int(lab.pupil.env.state), width)
        room = height - under - 1 - len(where)
        board = self.part("board", self.states.draw(picture, width - 2, room))
        upper = [*board, *where, self._offer(width)]
        return upper + in_a_row(panels, both, width - 1, height - len(upper))
