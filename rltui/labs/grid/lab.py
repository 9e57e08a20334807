"""What can be known about the planning game on a map: facts for lessons."""

from typing import ClassVar

from rltui.labs.grid.game import GridGame
from rltui.labs.lab import chance_fact, fact
from rltui.labs.world.maplab import Move
from rltui.labs.world.steps import route_by


class Grid(GridGame):
    parts: ClassVar = {
        "board": "the map",
        "values": "the numbers on the map",
        "numbers": "γ and the other settings, in the top line",
        "sweeps": "the count of sweeps",
        "arrows": "the arrows on the map",
        "cursor": "the cursor, when the microscope is hidden",
        "microscope": "the arithmetic for the square under the cursor",
        "verdict": "the microscope's best move and result",
        "chart": "the largest change per sweep",
        "ledger": "the walk's rewards",
        "discounting": "the ledger's discount and return",
        "expected": "what the best policy expects",
    }

    @fact
    def squares(self) -> int:
        """Squares updated so far, over all sweeps."""
        return self.updates_done()

    @fact
    def value(self, x: int, y: int) -> float:
        """That square's value now."""
        return self.value_of(self.layout.state(x, y))

    @fact
    def q(self, x: int, y: int, move: Move) -> float:
        """That move's Q-value now."""
        return self.q_of(self.layout.state(x, y), self.action_named(move))

    @fact
    def best(self, x: int, y: int) -> list[str]:
        """The best moves from that square, by the values now."""
        return self.best_in(self.layout.state(x, y))

    @fact
    def without_gamma(self, x: int, y: int) -> float:
        """A usual mistake: that square's next value with γ left out."""
        return self.microscope(self.layout.state(x, y)).without_gamma

    @fact
    def without_reward(self, x: int, y: int) -> float:
        """A usual mistake: that square's next value with the reward left out."""
        return self.microscope(self.layout.state(x, y)).without_reward

    def _best_route(self) -> list[int]:
        truth = self.planner.truth
        return self.map_world.route(truth.policy) if truth and self.start_has_value else []

    def solved_route(self) -> list[int]:
        """To draw: the solved policy's, if it gets to an exit. A random walker keeps to none."""
        ends = not self.planner.at_random and self.route_moves() is not None
        return self._best_route() if ends else []

    def planned_route(self) -> list[int]:
        """The same, by the arrows as they are now."""
        planner = self.planner
        if planner.at_random or (planner.settled and not planner.by_rounds):
            return self.solved_route()
        return route_by(self.map_world, planner.arrows)

    @fact
    def route_moves(self) -> int | None:
        """Moves from the start to an exit by the solved policy, if nothing slips."""
        route = self._best_route()
        return len(route) - 1 if route and self.map_world.exits[route[-1]] else None

    @fact
    def route_end(self) -> str | None:
        """The exit at which that route ends, such as `"(4,3)"`, or `"nowhere"`."""
        if not (route := self._best_route()):
            return None
        return self.layout.name(route[-1]) if self.map_world.exits[route[-1]] else "nowhere"

    @fact
    def route_passes(self, x: int, y: int) -> bool:
        """Whether that route crosses that square."""
        return self.layout.state(x, y) in self._best_route()

    @fact
    def slips(self) -> int:
        """Slips in this walk."""
        return self.walk.slips

    @chance_fact
    def walks_ending(self, x: int, y: int) -> float | None:
        """The share of the 1,000 walks that ended at that exit."""
        return self.share_ending_in(self.layout.state(x, y))
