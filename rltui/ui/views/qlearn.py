"""The learning lab."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.curves import checkpoints, estimate
from rltui.labs.grid.words import MOST_NAMED_ON_SCREEN, without_values
from rltui.labs.qlearn import verdict
from rltui.labs.qlearn.lab import QLearn
from rltui.labs.qlearn.learners import LEARNERS, Learners
from rltui.rl.arrays import Floats
from rltui.ui.drawing.chart import Axis, chart, level, numbered
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    beside,
    indent,
    number,
    spread,
    stack,
    table,
    widest,
    width_of,
    wrap,
)
from rltui.ui.keys import Key, arrows, key
from rltui.ui.views.grid.board import Q_SIZES, draw_board, fitting
from rltui.ui.views.grid.cells import COMPACT, MINIATURE, Picture
from rltui.ui.views.grid.mapview import MapView
from rltui.ui.views.view import FLAT_OUT
from rltui.worlds.maps.world import ARROWS


def _averaged(returns: Floats, planned: int) -> tuple[np.ndarray, Floats]:
    """Mean returns over stretches of episodes."""
    ends = np.array([end for end in checkpoints(planned) if end <= len(returns)], dtype=int)
    totals = np.append(0, returns.cumsum())
    return ends, np.diff(totals[ends], prepend=0) / np.diff(ends, prepend=0)


class QLearnView(MapView[QLearn]):
    prefers_q = True

    def about(self) -> str:
        return {
            "learn": tr(
                "The agent (@) can't see the map. After each move it updates one Q-value: its "
                "guess at that move's return. A dot is a move never tried, and a solid arrow "
                "its favourite. Steer it, or let it choose."
            ),
            "curves": tr(
                "What each episode earned, and how far the agent's values are from the true ones "
                "that value iteration finds."
            ),
            "compare": tr(
                "100 agents of each kind learn this world. The final return is their mean over "
                "the last tenth of the episodes (± the standard error), and the value error is "
                "their distance from the optimal values. The maps show one route of each."
            ),
            "edit": self.editor_about(),
        }[self.lab.mode]

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        return ((1, 4, 12, 60, 300, FLAT_OUT), 12) if self.lab.mode in ("learn", "curves") else None

    def keys(self) -> list[Key]:
        mode = self.lab.mode
        if mode == "edit":
            return self.editor_keys()
        if mode == "compare":
            return [self.key("space enter a", tr("compare"), "compare")]
        compare = self.key("a", tr("compare"), "compare")
        if mode == "curves":
            return [self.key("space enter", tr("one episode"), "step"), compare]
        flip = key(
            "v",
            tr("show values") if self.prefers_q else tr("show Q"),
            lambda: setattr(self, "prefers_q", not self.prefers_q),
            "show",
        )
        return [
            arrows(tr("steer"), lambda way: self.page.act("move", to=way), "move"),
            self.key("space", tr("its move"), "step"),
            self.key("enter", tr("one episode"), "episode"),
            flip,
            compare,
        ]

    def draw(self, width: int, height: int) -> Block:
        lab = self.lab
        if lab.mode == "compare":
            return self._comparison(width, height)
        top = [self._status(width)]
        if lab.mode == "edit":
            picture = self.picture()
            picture.cursor = lab.cursor
            return top + self.arrange(picture, self.editor_panel, None, width, height - 1)
        top += self._troubles(width)
        if lab.mode == "curves":
            return top + self._curves(width - 2, height - len(top))
        update = self.part(
            "update", [row for line in self._update() for row in wrap(line, width - 2)]
        )
        room = height - len(top) - max(len(update), 2 * self.shows("update"))
        charts = room // 3 if room >= 23 and self.shows("curves") else 0
        board = self.arrange(self._picture(width, room - charts), None, None, width, room - charts)
        rest = height - 2 - len(top) - len(board) - max(len(update), 2)
        return stack(
            top + board, update, self._curves(width - 2, rest) if rest >= 7 else [], height=height
        )

    def _status(self, width: int) -> Line:
        lab, settings = self.lab, self.lab.settings
        done = tr(
            "{done:,} of {episodes:,} episodes",
            done=lab.episodes_done(),
            episodes=settings.episodes,
        )
        left: Line = [" ", Span(tr(LEARNERS[settings.learner]), "bold"), "  ", done]
        knobs = [
            Span(f"α {settings.alpha:g}  ε {settings.epsilon:g}  ", "dim"),
            *self.knob_line(),
            " ",
        ]
        return (
            spread(left, knobs, width)
            if self.shows("numbers") and width_of([*left, *knobs]) < width
            else left
        )

    def _troubles(self, width: int) -> Block:
        lab, agent = self.lab, self.lab.agent
        lost = agent.done and agent.stranded[lab.layout.start]
        sentences = [verdict.astray(lab.layout, agent) if lost else "", verdict.cut_short(agent)]
        if lab.truth:
            sentences.append(without_values(lab.layout, lab.truth.causes, MOST_NAMED_ON_SCREEN))
        words = " ".join(filter(None, sentences))
        return indent(wrap(Span(words, "bad"), width - 2)) if words else []

    def _picture(self, width: int, height: int) -> Picture:
        agent = self.lab.agent
        picture, tried = self.picture(agent.values), agent.tried > 0
        if self.shows("arrows"):
            picture.arrows = (agent.favourites & tried.any(axis=0)).T
        if (
            self.prefers_q
            and self.shows("values")
            and fitting(picture.layout, Q_SIZES, width - 1, height)
        ):
            picture.q, picture.tried = agent.q.T, tried.T
        picture.values_exits = False
        picture.valueless = self.lab.truth.causes > 0 if self.lab.truth else None
        picture.walker = int(agent.state[0])
        if agent.last and self.moving("move", "step") > 1:
            picture.inks = {int(agent.last.state[0]): "flash"}
        return picture

    def _update(self) -> list[Line]:
        lab, last = self.lab, self.lab.agent.last
        if last is None:
            return [
                [
                    Span(
                        tr("The agent (@) knows nothing yet. Each move will update one Q-value."),
                        "dim",
                    )
                ]
            ]
        sign, gamma, name = lab.oldworld.sign, lab.settings.gamma, lab.layout.name
        reward, ahead, old, new = (
            last.reward[0],
            sign * last.ahead[0],
            sign * last.old[0],
            sign * last.new[0],
        )
        target, alpha = reward + gamma * ahead, float(np.ravel(last.alpha)[0])
        slip = f" ↯{ARROWS[last.direction[0]]}" * int(last.direction[0] != last.move[0])

        less_old = f"{'+' if old < 0 else '−'} {number(abs(old))}"
        word = tr("next move") if lab.settings.learner == "sarsa" else tr("best next")
        return [
            [
                Span(f"{name(int(last.state[0]))} {ARROWS[last.move[0]]}{slip}: ", "bold"),
                Span(f"{tr('target')} = {tr('reward')} + γ × {word}", "dim"),
                f" = {reward:g} + {gamma:g}×{number(ahead, 2)} = {number(target)}",
            ],
            [
                Span(f"{tr('new Q')} = Q + α × ({tr('target')} − Q)", "dim"),
                f" = {number(old)} + {alpha:.3g} × ({number(target)} {less_old}) = ",
                Span(number(new), "gold bold"),
            ],
        ]

    def _curves(self, width: int, height: int) -> Block:
        lab, half = self.lab, (width - 2) // 2
        across = Axis(tr("episode"), 0, lab.settings.episodes, whole=True)
        earned = [
            numbered(
                0,
                "",
                *_averaged(lab.agent.returns[0, : lab.episodes_done()], lab.settings.episodes),
            )
        ]
        if (best := lab.true_start_value()) is not None and not lab.settings.random_starts:
            earned.insert(0, level(tr("best possible"), best))
        errors = np.array(lab.errors).reshape(-1, 2)
        title = (
            tr("No true values to compare with")
            if lab.truth and not lab.measured.any()
            else tr("Mean error of its values")
        )
        left = chart(earned, across, Axis(tr("Return")), half, height)
        right = chart(
            [numbered(1, "", errors[:, 0], errors[:, 1])], across, Axis(title, 0), half, height
        )
        return self.part("curves", beside(left, right))

    def _comparison(self, width: int, height: int) -> Block:
        lab = self.lab
        heads = ("", tr("final return"), tr("value error"), tr("cut short"))
        rows: list[list[Span | str]] = [[Span(head, "dim") for head in heads]]
        lines, maps = [], []
        for index, (name, learners) in enumerate(lab.compared.items()):
            label = Span(f"{marker(index)} {tr(LEARNERS[name])}", series_ink(index))
            error = lab.compared_error(name)
            final = estimate(learners.final_returns).text(2) if learners.done else "·"
            cut = f"{learners.share_cut_short:.0%}"
            rows.append([label, Span(final, "bold"), "·" if error is None else number(error), cut])
            returns = learners.returns[:, : learners.episodes.min()].mean(axis=0)
            lines.append(numbered(index, "", *_averaged(returns, lab.settings.episodes)))
            lost = learners.done and learners.stranded[lab.layout.start]
            heading: Line = (
                [label, Span(" " + tr("this route never exits"), "bad")] if lost else [label]
            )
            maps.append([heading, *self._route(learners, width // 2 - 3, min(height // 2 - 1, 12))])
        if not lines:
            note = tr("Space trains 100 agents of each kind in this world.") * self.page.allows(
                "compare"
            )
            top: Block = [self._status(width), [" ", Span(note, "gold")]]
            return top + self.arrange(self.picture(), None, None, width, height - 2)
        columns = 4 if any(each.share_cut_short >= 0.01 for each in lab.compared.values()) else 3
        results = self.part("results", table([row[:columns] for row in rows], "<>>>"[:columns]))
        routes = self.part("board", beside(*maps, gap=3))
        # The first episodes are so bad that they would flatten the rest; but zooming right in
        # would make a hair's difference look like a win.
        later = np.concatenate([np.ravel(line.ys)[10:] for line in lines])
        low = min(later.min(), later.max() - np.ptp(lines[0].ys) / 5) if len(later) else None
        up = Axis(tr("Mean return per episode"), low)
        across = Axis(tr("episode"), 0, lab.settings.episodes, whole=True)
        if (room := height - len(results) - len(routes)) >= 9:
            plot = self.part("curves", chart(lines, across, up, width - 2, room - 2 * (room > 11)))
            return stack(results, routes, plot, height=height)
        plot = self.part(
            "curves", chart(lines, across, up, width - widest(results) - 4, height - len(routes))
        )
        return stack(beside(results, plot), routes, height=height)

    def _route(self, learners: Learners, width: int, height: int) -> Block:
        picture, on_route = self.picture(), self.lab.route(learners.policy)
        picture.arrows = np.zeros((self.lab.oldworld.size, 4), dtype=bool)
        picture.arrows[on_route, learners.policy[on_route]] = True
        picture.inks = dict.fromkeys(on_route, "gold bold")
        size = fitting(picture.layout, [MINIATURE, COMPACT], width, height)
        if size is None:  # only a part can show, so let it be where the route begins
            picture.walker = picture.layout.start
        return draw_board(picture, size or COMPACT, width, height)[:-1]


VIEW = QLearnView
