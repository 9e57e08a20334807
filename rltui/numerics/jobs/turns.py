"""Several owners' jobs take turns, so that all their curves sharpen together."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from rltui.common.work import Work
from rltui.numerics.jobs.running import J, run_all

Owner = TypeVar("Owner")


def in_turns(queues: Mapping[Owner, Iterable[J]]) -> Iterator[tuple[Owner, J]]:
    turns = deque((owner, iter(jobs)) for owner, jobs in queues.items())
    while turns:
        owner, jobs = turns.popleft()
        if (job := next(jobs, None)) is not None:
            turns.append((owner, jobs))
            yield owner, job


def run_owned(
    pairs: Iterable[tuple[Owner, J]],
    finished: Callable[[Owner, J], None],
    share: Callable[[Mapping[J, Owner]], float],
) -> Work[None]:
    """`share` is given the jobs that are under way, with their owners."""
    owners: dict[J, Owner] = {}

    def jobs() -> Iterator[J]:
        for owner, job in pairs:
            owners[job] = owner
            yield job

    return run_all(jobs(), lambda job: finished(owners.pop(job), job), lambda: share(owners))
