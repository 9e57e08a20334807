"""The child process in which jobs are compiled, and run on every core."""

import os
import pickle
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import perf_counter
from typing import Any

import numba

from rltui.numerics.jobs.compiler import Advance, compiled, reason
from rltui.numerics.jobs.objects import Job, frozen, shape, snapshot
from rltui.numerics.jobs.remote import Answer, Request, sent_arrays

FIRST_CALL = 2**16
CALL_SECONDS = 0.004

_compiled: dict[Hashable, Advance] = {}
_threads = ThreadPoolExecutor(numba.config.NUMBA_DEFAULT_NUM_THREADS)
if hasattr(os, "nice"):
    os.nice(5)  # the screen comes first


def answer(request: Request) -> Answer:
    for name in request.forget:
        del sent_arrays[name]
    sent_arrays.update({name: frozen(array) for name, array in request.arrays.items()})
    try:
        jobs = pickle.loads(request.jobs)
        advances = [_advance_for(job) for job in jobs]
        work = partial(_work_until, perf_counter() + request.seconds)
        return Answer(list((_threads.map if len(jobs) > 1 else map)(work, jobs, advances)))
    except Exception as error:  # noqa: BLE001 - run plain, the job will finish or raise it again
        return Answer([], reason(error))


def _advance_for(job: Job) -> Advance:
    if (key := shape(job)) not in _compiled:
        _compiled[key] = compiled(job)
    return _compiled[key]


def _work_until(deadline: float, job: Job, advance: Advance) -> Any:
    effort = FIRST_CALL
    while not job.done and (began := perf_counter()) < deadline:
        advance(job, effort)
        if effort == FIRST_CALL or perf_counter() - began < CALL_SECONDS:
            effort *= 16 if perf_counter() - began < CALL_SECONDS / 4 else 4
    return None if effort == FIRST_CALL else snapshot(job)
