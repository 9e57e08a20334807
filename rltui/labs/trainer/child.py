"""The child process that holds the nets. torch is loaded here and nowhere else."""

from pkgutil import resolve_name
from typing import Any

from rltui.labs.tracing.tracer import Trace, Tracer
from rltui.labs.trainer.orders import Order

_jobs: dict[int, Any] = {}


def answer(order: Order | None) -> tuple[object, Trace] | str | None:
    """`None` asks only for torch to be loaded. A string in reply says what went wrong."""
    try:
        if order is None:
            _load_torch()
            return None
        if order.build:
            for stale in _jobs.keys() - {order.keep}:
                del _jobs[stale]
            kind, build = order.build
            _jobs[order.job] = resolve_name(kind)(build)
        tracer = Tracer(order.most_stops)
        with tracer.recording():
            reply = _jobs[order.job].answer(order.request)
        return reply, tracer.trace
    except Exception as error:  # noqa: BLE001 - the lab explains it and offers a restart
        return f"{type(error).__name__}: {error}"


def _load_torch() -> None:
    import torch

    torch.set_num_threads(1)  # a second thread makes nets this small far slower
    torch.set_flush_denormal(True)
    torch.optim.Adam([torch.zeros(1, requires_grad=True)])  # the first one is slow
