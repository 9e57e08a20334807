"""What the app and the child process say to each other."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Load(NamedTuple):
    """One running of the learner's file, with globals of its own."""

    number: int
    seed: int
    """Decides whatever the file draws at random while it loads."""
    path: str
    source: str


class Limits(NamedTuple):
    """In seconds. Loading is the file's top level, and any import, wherever it is."""

    call: float
    loading: float


class Calls(NamedTuple):
    load: Load
    function: str
    arguments: Sequence[tuple[Any, ...]]
    seed: int
    takes_rng: bool
    limits: Limits


class Answers(NamedTuple):
    results: list[Any]
    defined_at: int
    printed: tuple[int, str] | None
    mutated: int | None
    """The first call that changed a list which it was given."""


class Fault(NamedTuple):
    kind: str
    line: int | None
    detail: str = ""
    results: list[Any] | None = None
    """What the calls before the failing one returned. None if the fault was in no call."""
