"""Who plays in the casino: the agents of the settings, then the learner's own files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rltui.common.errors import check_limit
from rltui.common.work import Work
from rltui.labs.lab import Lab
from rltui.labs.slots.casino import Machines, draw_machines
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.guests import Guest, guest_entrants
from rltui.labs.slots.seat import Seat
from rltui.labs.slots.settings import MOST_AGENTS, SlotsSettings
from rltui.labs.usercode import UserCode


class Seating(Lab[SlotsSettings]):
    chosen: int
    """Which agent of the line-up is watched, tuned or swept."""

    def __init__(self, settings: SlotsSettings, seed: int) -> None:
        self.own_code: dict[Entrant, UserCode] = {}
        super().__init__(settings, seed)

    def invite(self, path: Path) -> None:
        self._check_room(self.settings, more=1)
        files = [*self.own_code.values(), UserCode(path, "choose")]
        self.own_code = dict(zip(guest_entrants([file.path for file in files]), files, strict=True))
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
    def line_up(self) -> list[Entrant]:
        return [*self.settings.line_up(), *self.own_code]

    @property
    def entrant(self) -> Entrant | None:
        """The chosen one."""
        line_up = self.line_up
        return line_up[self.chosen] if line_up else None

    def seats(self) -> list[Seat]:
        """The line-up, with its luck as new."""
        seats: list[Seat] = []
        for entrant in self.line_up:
            if code := self.own_code.get(entrant):
                seat = Seat(entrant, self.settings, self.stream("own 0"), Guest(code, self.seed))
            else:
                # Named by kind, so that adding an opponent changes nobody else's luck.
                earlier = sum(each.entrant.kind == entrant.kind for each in seats)
                seat = Seat(entrant, self.settings, self.stream(f"{entrant.kind} {earlier}"))
            seats.append(seat)
        return seats

    def machines(self, casinos: int, stream: str = "casino") -> Iterator[Machines]:
        return draw_machines(self.settings, casinos, self.stream(stream))
