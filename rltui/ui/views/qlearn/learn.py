"""One learner, move by move."""

from dataclasses import replace
from functools import partial

from rltui.common.language import tr
from rltui.labs.charts import Chart
from rltui.labs.qlearn.beliefs import Beliefs
from rltui.labs.qlearn.casino import FORK, trips_chart
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    cut,
    width_of,
)
from rltui.ui.keys import Key, arrows, digits, key, out_of_footer
from rltui.ui.views.grid.arrangement import Panels, best_plan, in_a_row
from rltui.ui.views.grid.robot import seconds_for
from rltui.ui.views.qlearn.casino import draw_casino
from rltui.ui.views.qlearn.curves import ROOMY_ROWS, CurvesView
from rltui.ui.views.qlearn.marks import mark_map, mark_states
from rltui.ui.views.qlearn.showing import Showing
from rltui.ui.views.qlearn.strips import draw_strip
from rltui.ui.views.qlearn.sums import NAME_WIDTH
from rltui.ui.views.qlearn.update import draw_update, written
from rltui.ui.views.states.depiction import actions_of
from rltui.ui.views.states.meanings import meaning

MOVING = ("move", "take", "step", "episode")
SLIDING_SECONDS, FLOWING_SECONDS = 0.4, 1.3
WIDE_UPDATE = 72
NUMBERED = 9
EXTRA_ROWS = {
    "sarsa": 1,
    "expected-sarsa": 2,
    "double-q": 3,
    "monte-carlo": 2,
    "n-step-sarsa": 2,
    "dyna-q": 2,
}
"""Beyond Q-learning's. They are kept even while unused, so that the map holds still."""


class LearnView(CurvesView):
    _shows_q, _flipped = True, False
    """Until `v` flips them, Q-values show if the whole map has ample room for them."""
    _shows_casino = True
    _showing: Showing | None = None
    """Of the frame being drawn."""

    def about(self) -> str:
        return " ".join(filter(None, (self._about_the_board(), self._about_the_learner())))

    def _about_the_learner(self) -> str:
        lab = self.lab
        if lab.takes_notes:
            return tr("This learner updates later: a trail marks the moves that are waiting.")
        if lab.imagines:
            return tr("Then it replays moves from memory, as ghosts, and updates those too.")
        if len(lab.tables) > 1:
            return tr("It has two tables, Q1 and Q2. A coin picks the one that learns.")
        return ""

    def _about_the_board(self) -> str:
        if self._in_casino:
            return tr(
                "Left is a casino, and right is home. Each bar is the agent's estimate, and the "
                "dotted line the truth. The crown is on the machine that looks best, and "
                "Q-learning passes that estimate back to the door. Steer it, or let it choose."
            )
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
            going += [self.key("o", tr("try all ten"), "tour")] if self.lab.casino else []
            label = tr("show diagram") if self._shows_casino else tr("show casino")
            swap = [key("v", label, self._swap, "show")] if self.lab.casino else []
            return [
                *self.while_learning([*self._steering_keys(), *going]),
                compare,
                *swap,
                *([] if self._in_casino else self.states.keys(self.lab.world)),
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
        if action not in MOVING or lab.finished() or not (showing := self._at(1)):
            return 0
        if showing.is_long:  # hurried, its updates would only flicker
            playback = self.page.playback
            return 0 if playback.playing and playback.pace > 1 else FLOWING_SECONDS
        if action == "episode":
            return 0
        moving = seconds_for(lab.last_step(), int(lab.pupil.env.state)) if lab.has_map else 0
        return max(moving, SLIDING_SECONDS)

    def paces(self) -> tuple[tuple[float, ...], float]:
        paces, usual = super().paces()
        return paces, 4 if self.lab.imagines else usual

    def charts(self) -> list[Chart]:
        lab = self.lab
        if casino := lab.casino:
            return [trips_chart(lab.pupil, lab.settings.learner, lab.twin(), casino)]
        return super().charts()

    @property
    def _in_casino(self) -> bool:
        return self._shows_casino and self.lab.casino is not None

    def _swap(self) -> None:
        self._shows_casino = not self._shows_casino

    def _at(self, share: float) -> Showing | None:
        last = self.lab.arithmetic()
        return last and Showing(last, self.lab.workings(last), share)

    def draw(self, width: int, height: int) -> Block:
        at_rest = self.page.motion.once("showing", partial(self._at, 1))
        self._showing = at_rest and at_rest._replace(share=self.progress(*MOVING))
        top = self.top(width)
        room = height - len(top)
        update = self._update if self.shows("update") else None
        curves = self.curves if self.shows("curves") else None
        panels = Panels(update, curves, partial(self._update_rows, room), most=14)
        return top + (self._map if self.lab.has_map else self._states)(panels, width, room)

    def _update_rows(self, room: int, width: int) -> int:
        """A wide panel needs only its sums, but a tall window can spare rows for the rest."""
        lab, showing = self.lab, self._showing and self._showing._replace(share=1)
        more = EXTRA_ROWS.get(lab.settings.learner, 0)
        if width < WIDE_UPDATE:
            return 10 + more * (room > 20)
        wanted = 8 + more // 2 if room >= ROOMY_ROWS else 5 + more // 2 if room > 17 else 0
        usual = 2 + (not lab.has_map and not self._in_casino) + min(more, room // 6)
        return max(wanted, len(written(lab, showing, width - 2)), usual)

    def _update(self, width: int, height: int) -> Block:
        inside = partial(draw_update, self.lab, self._showing)
        at_rest = self._showing and self._showing._replace(share=1)
        strip = draw_strip(self.lab, at_rest, width - 5) if at_rest else []
        if height < len(written(self.lab, at_rest, width - 5)) + max(len(strip), 1) + 1:
            return self.part("update", inside(width - 1, height)[:height])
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
        if names and self._in_casino and self.lab.pupil.env.state == FORK:
            keys.append(arrows(tr("steer"), lambda way: take(str(way)), "take", "left right"))
        if names:
            count = min(len(names), NUMBERED + self._in_casino)
            keys.append(digits(tr("steer"), count, lambda number: take(names[number - 1]), "take"))
            keys[1:] = out_of_footer(keys[1:])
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

    def _earlier(self) -> Beliefs | None:
        """While a move's updates are still being shown, one after another."""
        showing = self._showing
        if showing is None or showing.made == len(showing.last.updates):
            return None
        return self.lab.beliefs_after(showing.made)

    def _map(self, panels: Panels, width: int, height: int) -> Block:
        lab, earlier = self.lab, self._earlier()
        markings = self.beliefs(earlier)
        if self._showing:
            markings.step = lab.last_step()
            mark_map(markings, self._showing, self.shows("values"))
        with_q = replace(markings, q=lab.world.shown((earlier or lab.beliefs).q), tried=lab.tried)
        if not self._flipped:
            plan, size = best_plan(with_q, panels, width, height)
            legible = size is not None and (size.width >= 13 or size.rows >= 5)
            if size and (lab.imagines or lab.takes_notes):  # ghosts and trails need room too
                legible = size.rows >= 6
            self._shows_q = legible and bool(plan.rows or plan.columns or not panels.main)
        chosen = with_q if self._shows_q and self.shows("values") else markings
        return self.arrange(chosen, panels, width, height)

    def _states(self, panels: Panels, width: int, height: int) -> Block:
        lab = self.lab
        both = height >= ROOMY_ROWS and panels.extra is not None
        under = height // 3 if both else panels.least(width) if panels.main else 0
        if self._in_casino:
            beliefs = self._earlier()
            scene = draw_casino(self, self._showing, beliefs, width - 2, height - under)
            upper = self.part("board", scene)
        else:
            picture = self.diagram()
            if self._showing:
                mark_states(picture, self._showing)
            where = meaning(lab.world, lab.settings, int(lab.pupil.env.state), width)
            room = height - under - 1 - len(where)
            board = self.part("board", self.states.draw(picture, width - 2, room))
            upper = [*board, *where, self._offer(width)]
        if len(upper) >= height:
            return upper
        return upper + in_a_row(panels, both, width - 1, height - len(upper))
