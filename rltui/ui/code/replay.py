"""A place in the lines that one step of a lab ran."""

from rltui.labs.tracing.tracer import Stop, Tracer

PLUMBING = (
    "choosing.greedy",
    "choosing.any_allowed",
    "choosing.roll_die",
    "choosing.draw",
    "mdp.outcomes",
    "simulator.",
)
"""Code that an algorithm calls, but that is no part of its idea."""


class Replay:
    def __init__(self) -> None:
        self.tracer = Tracer()
        self.position = 0

    @property
    def stop(self) -> Stop | None:
        """None until a line has run."""
        return self.tracer.stops[self.position] if self.tracer.stops else None

    @property
    def last(self) -> int:
        return max(len(self.tracer.stops) - 1, 0)

    @property
    def at_end(self) -> bool:
        return self.position == self.last

    def go_to(self, position: int) -> None:
        self.position = min(max(position, 0), self.last)

    def follow_algorithm(self, direction: int) -> None:
        """To the next line or the one before, entering no plumbing that it isn't already in."""
        stops = self.tracer.stops
        entered = _plumbing_under_way(stops[self.position])
        position = self.position + direction
        while 0 < position < self.last and not _plumbing_under_way(stops[position]) <= entered:
            position += direction
        self.go_to(position)

    def step_over(self) -> None:
        """To the next line that is not inside a call made from this function."""
        stops = self.tracer.stops
        depth = len(stops[self.position].calls)
        later = range(self.position + 1, len(stops))
        self.go_to(next((n for n in later if len(stops[n].calls) <= depth), self.last))


def _plumbing_under_way(stop: Stop) -> set[str]:
    return {name for name in stop.calls if name.startswith(PLUMBING)}
