"""Who plays in the casino: the agents of the settings, then the learner's own files."""

from pathlib import Path
from typing import Any

import numpy as np

from rltui.common.work import Work
from rltui.labs.lab import Lab
from rltui.labs.settings import check_limit
from rltui.labs.slots.guests import Guest, guest_agents
from rltui.labs.slots.players import Bot
from rltui.labs.slots.settings import KINDS, MOST_AGENTS, Agent, SlotsSettings
from rltui.labs.usercode import UserCode
from rltui.rl.casino import Casino


class Seating(Lab[SlotsSettings]):
    def __init__(self, settings: SlotsSettings, seed: int) -> None:
        self.own_code: dict[Agent, UserCode] = {}
        super().__init__(settings, seed)

    def invite(self, path: Path) -> None:
        self._check_room(self.settings, more=1)
        files = [*self.own_code.values(), UserCode(path, "choose")]
        self.own_code = dict(zip(guest_agents([file.path for file in files]), files, strict=True))
        self.reset()

    def _check_room(self, settings: SlotsSettings, more: int = 0) -> None:
        check_limit("agents", len(settings.agents) + len(self.own_code) + more, MOST_AGENTS)

    def set(self, **values: Any) -> Work[None] | None:
        self._check_room(self.settings.changed(values))
        return super().set(**values)

    def close(self) -> None:
        for code in self.own_code.values():
            code.close()

    @property
    def line_up(self) -> list[Agent]:
        return [*self.settings.line_up(), *self.own_code]

    def _agent_stream(self, index: int) -> np.random.Generator:
        """Named by kind, so that adding an opponent changes nobody else's luck."""
        kinds = [agent.kind for agent in self.line_up]
        kind = kinds[index] if kinds[index] in KINDS else "own"
        return self.stream(f"{kind} {kinds[:index].count(kind)}")

    def _seat(
        self,
        index: int,
        casino: Casino,
        agent: Agent | None = None,
        rng: np.random.Generator | None = None,
    ) -> Bot:
        agent = agent or self.line_up[index]
        guest = Guest(self.own_code[agent], self.seed) if agent in self.own_code else None
        return Bot(agent, casino, self.settings, rng or self._agent_stream(index), guest)
