"""The planning game on any world, whose states and actions go by their names."""

from pathlib import Path
from typing import ClassVar

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.lab import Reading, action, chance_fact, cursor_action, fact
from rltui.labs.planning.lab import PlanningLab
from rltui.labs.planning.modes import Plan, QValues, Walking
from rltui.labs.planning.settings import MdpSettings
from rltui.labs.world.tables import read_world


class Mdp(PlanningLab[MdpSettings]):
    name = "mdp"
    settings_type = MdpSettings
    default_scene = "robot"
    mode_types = (Plan, QValues, Walking)
    parts: ClassVar = {
        "board": "the diagram, or the table of states",
        "values": "the states' values",
        "numbers": "γ and the other settings, in the top line",
        "sweeps": "the count of sweeps",
        "arrows": "the marks on the best actions",
        "cursor": "the cursor, when the microscope is hidden",
        "microscope": "the arithmetic for the state under the cursor",
        "verdict": "the microscope's Q-values, best action and result",
        "chart": "the largest change per sweep",
        "ledger": "the walk's rewards",
        "discounting": "the ledger's discount and return",
        "expected": "what the best policy expects",
    }

    @classmethod
    def read_scene(cls, path: Path) -> Reading:
        return read_world(path)

    def begin(self, settings: MdpSettings, seed: int) -> None:
        self.cursor = 0
        super().begin(settings, seed)
        self.cursor = int(self.world.mdp.start.argmax())

    def reset(self) -> None:
        super().reset()
        self.cursor = min(self.cursor, len(self.world.states) - 1)

    @property
    def state_in_view(self) -> int:
        return self.cursor

    def headlines(self) -> list[str]:
        if (value := self.start_value()) is None:
            return []
        if self.has_several_starts:
            return [tr("On average, the start is worth {value:z,.6g}.", value=value)]
        return [tr("The start is worth {value:z,.6g}.", value=value)]

    @cursor_action
    def look(self, state: str) -> None:
        """Put the cursor on a state."""
        self.cursor = self.state_named(state)

    @action
    def update(self) -> Work[None]:
        """Update one state, in the table's order; the last one completes the sweep."""
        yield from self.planner.forward_one_state()
        self.cursor = self.planner.upcoming

    @action
    def move(self, action: str) -> Work[None]:
        """Have the walker take an action. After the end, any action begins a new walk."""
        walk = self.walk
        return self.steer(self.action_named(action, None if walk.over else walk.state))

    @fact
    def looking_at(self) -> str:
        """The cursor's state."""
        return self.world.states[self.cursor]

    @fact
    def updates(self) -> int:
        """States updated so far, over all sweeps."""
        return self.updates_done()

    @fact
    def value(self, state: str) -> float:
        """That state's value now."""
        return self.value_of(self.state_named(state))

    @fact
    def q(self, state: str, action: str) -> float:
        """That action's Q-value now."""
        number = self.state_named(state)
        return self.q_of(number, self.action_named(action, number))

    @fact
    def advantage(self, state: str, action: str) -> float:
        """That action's Q-value less the state's value: its TD error, on average."""
        return self.q(state, action) - self.value(state)

    @fact
    def best(self, state: str) -> list[str]:
        """The best actions in that state, by the values now."""
        return self.best_in(self.state_named(state))

    @fact
    def without_gamma(self, state: str) -> float:
        """A usual mistake: that state's next value with γ left out."""
        return self.microscope(self.state_named(state)).without_gamma

    @fact
    def without_reward(self, state: str) -> float:
        """A usual mistake: that state's next value with the rewards left out."""
        return self.microscope(self.state_named(state)).without_reward

    @chance_fact
    def walks_ending(self, state: str) -> float | None:
        """The share of the 1,000 walks that ended in that state."""
        return self.share_ending_in(self.state_named(state))
