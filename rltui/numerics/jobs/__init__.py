"""Long work, written once as ordinary classes, and run plain or compiled with the same result."""

from rltui.numerics.jobs.objects import Job, adopt, frozen, restore, snapshot
from rltui.numerics.jobs.running import (
    compiling_troubles,
    finish_compiling,
    followed,
    run,
    run_all,
    start_compiler,
    warm_up,
)
from rltui.numerics.jobs.turns import in_turns, run_owned

__all__ = [
    "Job",
    "adopt",
    "compiling_troubles",
    "finish_compiling",
    "followed",
    "frozen",
    "in_turns",
    "restore",
    "run",
    "run_all",
    "run_owned",
    "snapshot",
    "start_compiler",
    "warm_up",
]
