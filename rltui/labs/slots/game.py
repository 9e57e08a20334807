"""The slots lab's state and actions: the duel, the watched agent, the arena and the sweep."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

import numpy as np

from rltui.common.errors import InputError
from rltui.common.language import phrase, tr
from rltui.common.work import Work, part_of
from rltui.labs.lab import MOST_SEED, action, cursor_action, index_of, interrupting_action
from rltui.labs.slots.arena import Record, casinos
from rltui.labs.slots.players import Bot, Player, Pull
from rltui.labs.slots.seating import Seating
from rltui.labs.slots.settings import (
    DIALS,
    KINDS,
    LADDER,
    Agent,
    SlotsSettings,
    parse_agent,
)
from rltui.rl.casino import Casino

REPLAYS = 1000
REMEMBERED_PULLS = 2000


class SlotsGame(Seating):
    name = "slots"
    settings_type = SlotsSettings
    default_scene = "duel"
    modes: ClassVar = {
        "duel": phrase("duel"),
        "watch": phrase("watch"),
        "arena": phrase("arena"),
        "sweep": phrase("sweep"),
    }
    stand_ins: ClassVar = {"play_well": "pull"}

    def begin(self, settings: SlotsSettings, seed: int) -> None:
        self._check_room(settings)
        self.chosen = 0
        """Which agent of the line-up is watched, tuned or swept."""
        self.series: deque[tuple[float, list[float]]] = deque(maxlen=10)
        """Your regret and each opponent's, for each duel scored since the last restart."""
        super().begin(settings, seed)

    def reset(self) -> None:
        self.series.clear()
        self._new_casino()

    def _new_casino(self) -> None:
        self.casino = next(self._casinos(1))
        self.cursor = 0
        self.you = Player(self.casino)
        self.yours: deque[Pull] = deque(maxlen=REMEMBERED_PULLS)
        seats = range(len(self.line_up))
        self.rivals = [self._seat(index, self.casino) for index in seats]
        # Another casino, or watching would give the duel's machines away.
        elsewhere = next(casinos(self.settings, 1, self.stream("watched casino")))
        self.watched = [self._seat(index, elsewhere) for index in seats]
        self.chosen = min(self.chosen, max(len(seats) - 1, 0))
        self.replays: list[Record] | None = None
        """None until they have all been played."""
        self.records: list[Record] = []
        self.swept: list[Record] = []

    def restart(self, seed: int | None = None) -> Work[None]:
        try:
            for code in self.own_code.values():
                code.reload()
        finally:  # even if a file has gone, since the line-up may have changed
            super().restart(seed)
        yield from self.load_own_code()

    def load_own_code(self) -> Work[None]:
        """Find a syntax error now, and not at the first pull."""
        for rival in self.rivals:
            if rival.guest:
                yield from rival.guest.get_ready()

    def adapt(self, before: SlotsSettings) -> None:
        if self.settings.differences(before).keys() - {"story"}:
            self.reset()

    @property
    def subject(self) -> Bot | None:
        return self.watched[self.chosen] if self.watched else None

    def step(self) -> Work[None]:
        if self.mode == "duel":
            yield from self.pull(self.cursor + 1)
        elif self.mode != "watch":
            yield from self.arena() if self.mode == "arena" else self.sweep()
        elif (bot := self.subject) and not self.finished():
            bot.act((yield from bot.decide()))

    def finish(self) -> Work[None]:
        while not self.finished():
            if self.mode == "duel" and self.you.pulls:
                found = np.where(self.you.counts[0] > 0, self.you.means[0], -np.inf)
                self.cursor = int(found.argmax())
            yield from self.step()
            yield None
        if self.mode == "duel":
            yield from self._replay()

    def finished(self) -> bool:
        if self.mode == "duel":
            return self.you.pulls >= self.settings.pulls
        if self.mode == "watch":
            return self.subject is None or self.subject.pulls >= self.settings.pulls
        records = self.records if self.mode == "arena" else self.swept
        due = [agent for _, agent in self._contestants()]
        return not due or due == [record.agent for record in records if record.complete]

    @cursor_action
    def look(self, arm: int) -> None:
        """Put the cursor on a machine, counted from 1."""
        self.cursor = index_of(arm, self.settings.arms, "arm")

    @action
    def pull(self, arm: int) -> Work[None]:
        """Pull a machine in the duel; every opponent pulls too."""
        self.look(arm)
        if self.you.pulls < self.settings.pulls:
            choices = []
            for rival in self.rivals:
                choices.append((yield from rival.decide()))
            self.yours.append(self.you.pull(np.array([arm - 1])))
            for rival, choice in zip(self.rivals, choices, strict=True):
                rival.act(choice)
        yield from self._replay()

    @action
    def next_casino(self) -> None:
        """After a finished duel, move to another casino and keep the series' score."""
        if self.you.pulls < self.settings.pulls:
            return
        if self.replays is None:  # they were stopped, so the duel itself is the score
            self._score([float(rival.regret[0]) for rival in self.rivals])
        self.seed = (self.seed + 1) % MOST_SEED
        self._new_casino()

    @action
    def climb(self) -> Work[None]:
        """Face the ladder's next opponent alone, in another casino."""
        self.settings = self.settings.changed({"agents": [self.next_rung().name]})
        return self.restart((self.seed + 1) % MOST_SEED)

    def next_rung(self) -> Agent:
        kinds = [agent.kind for agent in self.settings.line_up()]
        rung = list(KINDS).index(kinds[0]) + 1 if len(kinds) == 1 else 0
        return parse_agent(LADDER[rung % len(LADDER)])

    @action
    def play_well(self) -> Work[None]:
        """Finish your duel as a careful player would, for “show me”."""
        while self.you.pulls < self.settings.pulls:
            yield from self.pull(self.careful_choice())

    def careful_choice(self) -> int:
        """The benefit of the doubt shrinks as the game runs out."""
        counts, left = self.you.counts[0], 1 - self.you.pulls / self.settings.pulls
        untried = np.inf if self.settings.gaussian else 6 + 3 * left
        hopes = np.where(counts, self.you.means[0] + 1.5 * left / counts.clip(1), untried)
        return int(hopes.argmax()) + 1

    @interrupting_action
    def choose(self, agent: int) -> None:
        """Pick which agent, counted from 1, to watch, tune or sweep."""
        self.chosen = index_of(agent, len(self.watched), "agent")

    @interrupting_action
    def tune(self, value: float) -> None:
        """Turn the chosen agent's ε, τ or c. It keeps what it has learned."""
        bot = self.subject
        if bot is None or bot.agent.kind not in DIALS:
            raise InputError(tr("This agent has no number to turn."))
        names = list(self.settings.agents)
        names[self.chosen] = Agent(bot.agent.kind, value).name
        self.settings = self.settings.changed({"agents": names})
        bot.agent, self.records = self.line_up[self.chosen], []
        if not self.you.pulls:
            self.rivals[self.chosen].agent = bot.agent

    @action
    def believe(self, estimates: list[float]) -> None:
        """Hand the watched agent its estimates, as if from one pull each."""
        low, high = (-1e6, 1e6) if self.settings.gaussian else (0, 10)
        if self.subject is None or len(estimates) != self.settings.arms:
            raise InputError(tr("Give an agent one estimate for each machine."))
        self.subject.means[0], self.subject.counts[0] = np.clip(estimates, low, high), 1

    @action
    def arena(self) -> Work[None]:
        """Run the line-up in `runs` casinos."""
        self.mode, self.records = "arena", []
        yield from self._tournament(self.records)

    @action
    def sweep(self) -> Work[None]:
        """Run the arena for each setting of the chosen agent's ε, τ or c."""
        self.mode, self.swept = "sweep", []
        yield from self._tournament(self.swept)

    def _contestants(self) -> Sequence[tuple[int, Agent]]:
        if self.mode != "sweep":
            return list(enumerate(self.line_up))
        kind = self.subject.agent.kind if self.subject else ""
        stops = DIALS[kind].stops if kind in DIALS else ()
        return [(self.chosen, Agent(kind, stop)) for stop in stops]

    def _tournament(self, records: list[Record]) -> Work[None]:
        contestants, runs = self._contestants(), self.settings.runs
        records += [Record(agent, runs, self.settings.pulls) for _, agent in contestants]
        for turn, (index, agent) in enumerate(contestants):
            seat = partial(self._seat, index, agent=agent, rng=self._agent_stream(index))
            playing = records[turn].play(self._casinos(runs), seat)
            yield from part_of(playing, turn, len(records))

    def _replay(self) -> Work[None]:
        """After the duel, every opponent plays these machines again and again, with fresh luck."""
        if self.you.pulls < self.settings.pulls or self.replays is not None:
            return
        here = self.settings.changed({"means": self.casino.means[0].tolist(), "runs": 1})
        runs = min(REPLAYS, 10**8 // here.pulls)
        replays = [Record(rival.agent, runs, here.pulls) for rival in self.rivals]
        for index, record in enumerate(replays):
            seat = partial(self._seat, index, agent=record.agent, rng=self.stream("replayer"))
            playing = record.play(casinos(here, runs, self.stream("replays")), seat)
            yield from part_of(playing, index, len(replays))
        self.replays = replays
        self._score([float(record.regrets.mean()) for record in replays])

    def _score(self, their_regrets: list[float]) -> None:
        self.series.append((float(self.you.regret[0]), their_regrets))

    def _casinos(self, runs: int) -> Iterator[Casino]:
        return casinos(self.settings, runs, self.stream("casino"))
