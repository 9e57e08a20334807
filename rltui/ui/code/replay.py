"""A place in the lines that one step of a lab ran."""

from rltui.labs.tracing.tracer import Stop, Tracer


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

    def step_over(self) -> None:
        """To the next line that is not inside a call made from this function."""
        stops = self.tracer.stops
        depth = len(stops[self.position].calls)
        later = range(self.position + 1, len(stops))
        self.go_to(next((n for n in later if len(stops[n].calls) <= depth), self.last))
