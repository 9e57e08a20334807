"""What a lab sends to the trainer's process."""

from typing import NamedTuple


class Order(NamedTuple):
    job: int
    build: tuple[str, object] | None
    """With a job's first order only: its class, as `module:Name`, and what to make it from."""
    request: object
    """For the job's `answer` method."""
    keep: int
    """The one other job that is still wanted."""
    most_stops: int
    """How many of the lines that run are to be traced."""
