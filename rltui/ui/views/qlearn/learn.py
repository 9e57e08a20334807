"""One learner, move by move, and its curves."""

from functools import partial

from rltui.common.language import tr
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Line, Span, beside, cut, indent, stack, width_of, wrap
from rltui.ui.keys import Key, arrows, digits, key, out_of_footer
from rltui.ui.views import states
from rltui.ui.views.grid.board import Q_SIZES, fitting
from rltui.ui.views.qlearn.base import LearnerView
from rltui.ui.views.qlearn.update import NAME_WIDTH, update_lines
from rltui.ui.views.states.meanings import meaning
from rltui.ui.views.states.picture import actions_of
from rltui.ui.views.view import FLAT_OUT

CHART_HEIGHT = 7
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
        return top + self.curves(width - 2, height - len(top))

    def top(self, width: int) -> Block:
        troubles, remark = self.lab.troubles(), self.lab.remark()
        words = [Span(troubles, "bad"), " " if troubles and remark else "", Span(remark, "dim")]
        return [self.status(width), *(indent(wrap(words, width - 2)) if troubles or remark else [])]

    def curves(self, width: int, height: int) -> Block:
        charts = self.lab.mode.charts().values()
        return self.part(
            "curves", beside(*(draw_chart(each, (width - 2) // 2, height) for each in charts))
        )


class LearnView(CurvesView):
    _shows_q, _flipped = True, False
    """Until `v` flips them, Q-values show if the whole map has room for them."""

    def about(self) -> str:
        if not self.lab.has_map:
            return tr(
                "The agent (@) isn't told the chances or the rewards. After each action it "
                "updates one Q-value: its guess at that action's return. A dot is an action never "
                "tried, and ★ its favourite. Choose for it with the digits, or let it choose."
            )
        return tr(
            "The agent (@) can't see the map. After each move it updates one Q-value: its "
            "guess at that move's return. A dot is a move never tried, and a solid arrow "
            "its favourite. Steer it, or let it choose."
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

    def draw(self, width: int, height: int) -> Block:
        top = self.top(width)
        update = self.part(
            "update",
            [row for line in update_lines(self.lab, width - 2) for row in wrap(line, width - 2)],
        )
        under = max(len(update), 2 if self.lab.has_map else 3)
        room = height - len(top) - (under if self.shows("update") else 0)
        room -= room // 3 if room >= 23 and self.shows("curves") else 0
        board = self._map(width, room) if self.lab.has_map else self._states(width, room)
        rest = height - 2 - len(top) - len(board) - under
        curves = self.curves(width - 2, rest) if rest >= CHART_HEIGHT else []
        return stack(top + board, update, curves, height=height)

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

    def _flashes(self) -> dict[int, str]:
        last = self.lab.pupil.last
        fresh = last and self.moving("move", "take", "step") > 1
        return {update.state: "flash" for update in last.updates} if last and fresh else {}

    def _map(self, width: int, height: int) -> Block:
        lab, beliefs = self.lab, self.lab.beliefs
        picture = self.picture(lab.world.shown(beliefs.values))
        if self.shows("arrows"):
            picture.arrows = lab.favourites
        if not self._flipped:
            self._shows_q = fitting(lab.layout, Q_SIZES, width - 1, height) is not None
        if self._shows_q and self.shows("values"):
            picture.q, picture.tried = lab.world.shown(beliefs.q), lab.tried
        picture.values_exits, picture.valueless = False, lab.valueless
        picture.walker, picture.inks = int(lab.pupil.env.state), self._flashes()
        return self.arrange(picture, None, None, width, height)

    def _states(self, width: int, height: int) -> Block:
        lab, last = self.lab, self.lab.arithmetic()
        here = int(lab.pupil.env.state)
        picture = states.Picture(self.world, valueless=lab.valueless, walker=here)
        if self.shows("values"):
            picture.values, picture.q, picture.tried = lab.beliefs.values, lab.beliefs.q, lab.tried
        if self.shows("arrows"):
            picture.best = lab.favourites
        if last:
            picture.taken = states.Move(
                last.state, last.action, last.next_state, lab.world.shown(last.reward)
            )
        picture.inks = self._flashes()
        where = meaning(lab.world, lab.settings, here, width)
        return [
            *self.part("board", self.states.draw(picture, width - 2, height - 1 - len(where))),
            *where,
            self._offer(width),
        ]
