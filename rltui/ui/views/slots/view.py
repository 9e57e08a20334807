"""The casino's keys, and which picture each mode shows."""

from rltui.common.language import tr
from rltui.labs.slots.lab import Slots
from rltui.labs.slots.settings import DIALS
from rltui.ui.drawing.lines import Block, wrap
from rltui.ui.keys import Key, arrows, digits, key
from rltui.ui.knobs import next_stop
from rltui.ui.views.slots import arena, debrief, duel, watch
from rltui.ui.views.view import FLAT_OUT, View


class SlotsView(View[Slots]):
    curve = 0
    """Which of the arena's charts shows, where only one fits."""

    def opened(self) -> None:
        self.page.runner.run(self.lab.load_own_code())

    def about(self) -> str:
        return {
            "duel": tr(
                "Each machine has a hidden average. Win more than the agents, who pull whenever "
                "you do. It is fair: the k-th pull of a machine pays the same for everyone. "
                "End gives your remaining pulls to your best machine so far."
            ),
            "watch": tr(
                "One agent plays alone and shows its working: how often it has pulled each "
                "machine, what it thinks each pays, and its chance of choosing each next."
            ),
            "arena": tr(
                "Every agent plays in many casinos, so that luck averages out. Regret is what "
                "it lost, on average, by not pulling the best machine. ± is the standard error."
            ),
            "sweep": tr("The arena, run once for each setting of one agent's ε, τ or c."),
        }[self.lab.mode]

    def paces(self) -> tuple[tuple[float, ...], float] | None:
        return ((1, 2, 4, 12, 48, FLAT_OUT), 4) if self.lab.mode in ("duel", "watch") else None

    def draw(self, width: int, height: int) -> Block:
        lab = self.lab
        if lab.mode == "duel":
            return (debrief.draw if lab.finished() else duel.draw)(self, width, height)
        if lab.subject is None:
            return wrap(" " + tr("There are no agents. Add some in the settings."), width)
        if lab.mode == "watch":
            return watch.draw(self, width, height)
        if lab.mode == "arena":
            return arena.draw(self, self.curve, width, height)
        return arena.draw_sweep(self, width, height)

    def keys(self) -> list[Key]:
        lab = self.lab
        to_arena = self.key("a", tr("arena"), "arena")
        if lab.mode == "duel":
            return [*(self._after_duel_keys() if lab.finished() else self._duel_keys()), to_arena]
        if lab.mode == "watch":
            return [
                self.key(
                    "space enter",
                    tr("treat") if lab.settings.story == "doctor" else tr("pull"),
                    "step",
                    in_footer=not lab.finished(),
                ),
                *self._agent_keys(),
                to_arena,
            ]
        if lab.mode == "sweep":
            has_dial = lab.subject is not None and lab.subject.agent.kind in DIALS
            sweep = self.key("space enter", tr("sweep"), "sweep", in_footer=has_dial)
            return [sweep, *self._agent_keys()[-1:]]
        return [
            self.key("space enter a", tr("run"), "arena"),
            *self._agent_keys(),
            key(
                "v", tr("next chart"), lambda: setattr(self, "curve", (self.curve + 1) % 3), "arena"
            ),
            self.key("w", tr("sweep"), "sweep"),
        ]

    def _duel_keys(self) -> list[Key]:
        lab = self.lab
        return [
            digits(
                tr("pull"), lab.settings.arms, lambda arm: self.page.act("pull", arm=arm), "pull"
            ),
            self.key(
                "space enter", tr("pull {arm}", arm=lab.cursor + 1), "pull", arm=lab.cursor + 1
            ),
            arrows(tr("choose"), self._walk_the_row, "pull", only="left right"),
        ]

    def _after_duel_keys(self) -> list[Key]:
        rung = tr("next: {opponent}", opponent=self.lab.next_rung().label)
        scroll = [arrows(tr("scroll"), self._walk_the_row, only="left right")] * (
            self.lab.settings.arms > 10
        )
        stopped = self.lab.replays is None and not self.page.runner.busy
        # Not Space, which may still be held down from the last pull.
        replay = [self.key("end", tr("run the replays"), "finish")] if stopped else []
        return [
            *replay,
            self.key("n", tr("next casino"), "next_casino"),
            self.key("u", rung, "climb"),
            *scroll,
        ]

    def _walk_the_row(self, way: str) -> None:
        arm = (self.lab.cursor + (1 if way == "right" else -1)) % self.lab.settings.arms
        self.page.act("look", arm=arm + 1)

    def _agent_keys(self) -> list[Key]:
        lab, keys = self.lab, []
        if lab.subject and (dial := DIALS.get(lab.subject.agent.kind)):
            keys.append(
                arrows(
                    tr("turn {symbol}", symbol=dial.symbol), self._turn, "tune", only="left right"
                )
            )
        if len(lab.watched) > 1:
            keys.append(arrows(tr("agent"), self._choose, "choose", only="up down"))
        return keys

    def _turn(self, way: str) -> None:
        assert self.lab.subject is not None
        kind, number = self.lab.subject.agent
        onward = next_stop(DIALS[kind].stops, number, 1 if way == "right" else -1)
        if onward != number:
            self.page.act("tune", value=onward)

    def _choose(self, way: str) -> None:
        agent = (self.lab.chosen + (1 if way == "down" else -1)) % len(self.lab.watched)
        self.page.act("choose", agent=agent + 1)
