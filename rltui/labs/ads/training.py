"""The lab's side of training: ordering steps from the child process."""

from importlib.util import find_spec
from typing import Literal, NamedTuple

from rltui.common.child import Child, ChildDiedError
from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.common.work import Work, complete
from rltui.labs.ads.orders import Train, Trained
from rltui.labs.ads.scores import Training
from rltui.labs.tracing.tracer import pass_on, stops_wanted


class TrainerError(InputError):
    """The trainer died, or torch would not load."""


class Trouble(NamedTuple):
    kind: Literal["missing", "failed", "crashed", "stopped"]
    detail: str = ""

    def __str__(self) -> str:
        return {
            "missing": tr(
                "The neural network needs torch, which isn't installed. Add it with `pip install "
                "torch`. There is none for Intel Macs, macOS 13 or older, or Windows on ARM."
            ),
            "failed": tr("torch could not run ({why}).", why=self.detail),
            "crashed": tr("torch could not run: its process stopped while loading it."),
            "stopped": tr("The training process stopped."),
        }[self.kind]


def has_torch() -> bool:
    """Found without loading it, which would take seconds."""
    try:
        return find_spec("torch") is not None
    except ImportError:
        return False


class Trainer:
    """The link to the child process, which starts on first use."""

    def __init__(self) -> None:
        self.child: Child | None = None
        self.ready = False
        self.trouble: Trouble | None = None

    def forget_trouble(self) -> None:
        self.trouble = None if has_torch() else Trouble("missing")

    def start(self) -> Child:
        if self.child is None:
            self.child, self.ready = Child("rltui.labs.ads.trainer"), False
            self.child.send(None)
        return self.child

    def close(self) -> None:
        if self.child:
            self.child.close()
        self.child = None

    def train(self, training: Training, steps: int, keep: Training) -> Work[None]:
        if self.trouble:
            raise TrainerError(self.trouble)
        child, first = self.start(), training.steps
        steps = min(steps, training.total_steps - first)
        if not self.ready:
            yield from self._reply(child)
            self.ready = True
        while (left := first + steps - training.steps) > 0:
            build = None if training.steps else training.build
            most_steps = min(left, training.clicks.room())
            stops, units = stops_wanted(), training.units_shown
            child.send(Train(training.job, build, most_steps, keep.job, stops, units))
            try:
                trained = yield from self._reply(child)
            except GeneratorExit:
                # The nets have taken these steps, so the score must have them too.
                trained = complete(self._reply(child, timeout=2))
                training.absorb(trained)
                raise
            training.absorb(trained)
            pass_on(trained.trace)
            yield (training.steps - first) / steps

    def _reply(self, child: Child, timeout: float = float("inf")) -> Work[Trained]:
        try:
            reply: Trained | str = yield from child.receive(timeout)
        except (ChildDiedError, TimeoutError):
            reply = ""
        if isinstance(reply, str):
            self.close()
            ended = Trouble("stopped" if self.ready else "crashed")
            self.trouble = Trouble("failed", shorten(reply, 160)) if reply else ended
            raise TrainerError(self.trouble)
        return reply
