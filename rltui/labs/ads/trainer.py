"""The child process that holds the nets. torch is loaded here and nowhere else."""

from typing import TYPE_CHECKING

from rltui.labs.ads.orders import Train, Trained
from rltui.labs.tracing.tracer import Tracer

if TYPE_CHECKING:
    from rltui.labs.ads.nets import Nets

_jobs: "dict[int, Nets]" = {}


def answer(order: Train | None) -> Trained | str | None:
    """`None` asks only for torch to be loaded. A string in reply says what went wrong."""
    try:
        import torch

        from rltui.labs.ads.nets import Nets

        if order is None:
            torch.set_num_threads(1)  # a second thread makes nets this small far slower
            torch.set_flush_denormal(True)
            torch.optim.Adam([torch.zeros(1, requires_grad=True)])  # the first one is slow
            return None
        if order.build:
            for stale in _jobs.keys() - {order.keep}:
                del _jobs[stale]
            _jobs[order.job] = Nets(order.build)
        nets, tracer = _jobs[order.job], Tracer(order.most_stops)
        with tracer.recording():
            visits = nets.train(order.most_steps, order.units_shown)
        return Trained(visits, nets.beliefs(), tracer.trace, nets.nudge)
    except Exception as error:  # noqa: BLE001 - the lab explains it and offers a restart
        return f"{type(error).__name__}: {error}"
