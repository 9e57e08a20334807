"""The slots lab's actions."""

from itertools import pairwise
from typing import ClassVar

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.arguments import index_of
from rltui.labs.lab import action, cursor_action, interrupting_action
from rltui.labs.seeds import MOST_SEED
from rltui.labs.slots.arena import Arena, Sweep
from rltui.labs.slots.duel import Duel
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.mode import SlotsMode
from rltui.labs.slots.seating import Seating
from rltui.labs.slots.settings import LADDER, SlotsSettings, parse_entrant
from rltui.labs.slots.watch import Watch

MODES: tuple[type[SlotsMode], ...] = (Duel, Watch, Arena, Sweep)


class SlotsGame(Seating):
    name = "slots"
    settings_type = SlotsSettings
    default_scene = "duel"
    mode_types = MODES
    stand_ins: ClassVar = {"play_well": "pull"}
    mode: SlotsMode

    @property
    def duel(self) -> Duel:
        return self.mode_of(Duel)

    def begin(self, settings: SlotsSettings, seed: int) -> None:
        self._check_room(settings)
        self.chosen = 0
        super().begin(settings, seed)

    def reset(self) -> None:
        self.duel.series.clear()
        self._new_casino()

    def _new_casino(self) -> None:
        self.chosen = min(self.chosen, max(len(self.line_up) - 1, 0))
        for kind in MODES:
            self.mode_of(kind).reset()

    def restart(self, seed: int | None = None) -> Work[None]:
        try:
            for code in self.own_code.values():
                code.reload()
        finally:  # even if a file has gone, since the line-up may have changed
            super().restart(seed)
        yield from self.load_own_code()

    def load_own_code(self) -> Work[None]:
        """Find a syntax error now, and not at the first pull."""
        for rival in self.duel.rivals:
            if rival.seat.guest:
                yield from rival.seat.guest.get_ready()

    def adapt(self, before: SlotsSettings) -> None:
        if self.settings.differences(before).keys() - {"story"}:
            self.reset()

    @cursor_action
    def look(self, arm: int) -> None:
        """Put the cursor on a machine, counted from 1."""
        self.duel.cursor = index_of(arm, self.settings.arms, "arm")

    @action
    def pull(self, arm: int) -> Work[None]:
        """Pull a machine in the duel; every opponent pulls too."""
        self.look(arm)
        yield from self.duel.step()

    @action
    def next_casino(self) -> None:
        """After a finished duel, move to another casino and keep the series' score."""
        if self.duel.finished():
            self.duel.settle()
            self.seed = (self.seed + 1) % MOST_SEED
            self._new_casino()

    @action
    def climb(self) -> Work[None]:
        """Face the ladder's next opponent alone, in another casino."""
        self.settings = self.settings.changed({"agents": [self.next_rung().name]})
        return self.restart((self.seed + 1) % MOST_SEED)

    def next_rung(self) -> Entrant:
        rungs = [parse_entrant(name) for name in LADDER]
        above = {rung.kind: higher for rung, higher in pairwise(rungs)}
        line_up = self.settings.line_up()
        return above.get(line_up[0].kind, rungs[0]) if len(line_up) == 1 else rungs[0]

    @action
    def play_well(self) -> Work[None]:
        """Finish your duel as a careful player would, for “show me”."""
        while not self.duel.finished():
            yield from self.pull(self.duel.careful_choice() + 1)

    @interrupting_action
    def choose(self, agent: int) -> None:
        """Pick which agent, counted from 1, to watch, tune or sweep."""
        self.chosen = index_of(agent, len(self.line_up), "agent")

    @interrupting_action
    def tune(self, value: float) -> None:
        """Turn the chosen agent's ε, τ, c or α. It keeps what it has learned."""
        if self.entrant is None or self.entrant.dial is None:
            raise InputError(tr("This agent has no number to turn."))
        names = list(self.settings.agents)
        names[self.chosen] = self.entrant._replace(number=value).name
        self.settings = self.settings.changed({"agents": names})
        for kind in MODES:
            self.mode_of(kind).tuned(self.line_up[self.chosen])

    @interrupting_action
    def build(self, agent: str) -> None:
        """Put another in the chosen agent's place, such as `"greedy initial=5"`, and restart."""
        names = list(self.settings.agents)
        names[self._built_in()] = parse_entrant(agent).name
        self._line_up_anew(names)

    @interrupting_action
    def add_agent(self) -> None:
        """Add a copy of the chosen agent, choose the copy, and restart."""
        names = self.settings.agents
        self._line_up_anew([*names, names[self._built_in()]])
        self.chosen = len(names)

    @interrupting_action
    def remove_agent(self) -> None:
        """Take the chosen agent out, and restart."""
        names = list(self.settings.agents)
        del names[self._built_in()]
        self._line_up_anew(names)

    def _built_in(self) -> int:
        if self.chosen >= len(self.settings.agents):
            raise InputError(tr("Choose one of the built-in agents first."))
        return self.chosen

    def _line_up_anew(self, names: list[str]) -> None:
        settings = self.settings.changed({"agents": names})
        self._check_room(settings)
        self.settings = settings
        self.reset()

    @action
    def believe(self, estimates: list[float], counts: list[int] | None = None) -> None:
        """Hand the watched agent estimates, as if from `counts` pulls (or one); or preferences."""
        bot = self.mode_of(Watch).player
        if bot is None or len(estimates) != self.settings.arms:
            raise InputError(tr("Give an agent one estimate for each machine."))
        counts = [1] * len(estimates) if counts is None else counts
        if len(counts) != len(estimates) or not all(1 <= count <= 10**6 for count in counts):
            raise InputError(tr("Give one count for each machine, from 1 to 1,000,000."))
        low, high = (-1e6, 1e6) if self.settings.gaussian or bot.has_preferences else (0, 10)
        bot.believe([min(max(estimate, low), high) for estimate in estimates], counts)

    @action
    def arena(self) -> Work[None]:
        """Run the line-up in `runs` casinos."""
        yield from self.switch_to(Arena).step()

    @action
    def sweep(self) -> Work[None]:
        """Run the arena for each setting of the chosen agent's ε, τ, c or α."""
        yield from self.switch_to(Sweep).step()
