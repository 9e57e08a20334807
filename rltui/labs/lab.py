"""What every lab is: settings, actions and facts.

The screen, `rltui run`, lesson goals and `rltui check` all go through these three.
"""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar, cast

import numpy as np

from rltui.common.errors import InputError, unknown
from rltui.common.files import read_toml
from rltui.common.language import tr
from rltui.common.work import Work, complete
from rltui.labs.arguments import arguments_in, checked_times, typed_arguments
from rltui.labs.modes import Mode
from rltui.labs.report import Report
from rltui.labs.seeds import checked_seed, named_stream
from rltui.labs.settings import Settings, settings_of

if TYPE_CHECKING:
    from rltui.labs.trials import AnyTrial, Measure

S = TypeVar("S", bound=Settings)
M = TypeVar("M", bound=Mode[Any])
Method = TypeVar("Method", bound=Callable[..., Any])

_FACT = re.compile(r"(\w+)(?:\[(.*)\])?")


class Reading(NamedTuple):
    """The settings that a scene's file gives, and what had to be assumed to read it."""

    values: Mapping[str, object]
    notices: Sequence[str] = ()


def action(method: Method) -> Method:
    """Something a player or a lesson can do. Slow actions are generators (`Work[None]`).

    The docstring goes into the teachers' reference. An override needn't repeat the decorator.
    """
    method.__dict__["role"] = "action"
    return method


def interrupting_action(method: Method) -> Method:
    """An action that makes any running work pointless, and so stops it. Others wait their turn."""
    method.__dict__["interrupts"] = True
    return action(method)


def cursor_action(method: Method) -> Method:
    """An action that only moves a cursor, and so is done at once, whatever is running."""
    method.__dict__["cursor"] = True
    return action(method)


def fact(method: Method) -> Method:
    """Something true now, for goals, predictions and lesson text: `sweeps`, or `value[3,2]`.

    It is quick, changes nothing, and is None while it has no value yet.
    """
    method.__dict__["role"] = "fact"
    return method


def chance_fact(method: Method) -> Method:
    """A fact that is a chance or a share, so that an answer of 50 can only mean 50%."""
    method.__dict__["chance"] = True
    return fact(method)


@cache
def _members(ancestors: tuple[type, ...], role: str) -> dict[str, Callable[..., Any]]:
    return {
        name: member
        for ancestor in reversed(ancestors)
        for name, member in vars(ancestor).items()
        if inspect.isfunction(member) and member.__dict__.get("role") == role
    }


class Lab(Generic[S]):
    name: ClassVar[str]
    settings_type: type[S]
    default_scene: ClassVar[str]
    stand_ins: ClassVar[Mapping[str, str]] = {}
    """Actions that only solutions use, each with the action that a learner does it by."""
    mode_types: ClassVar[Sequence[type[Mode[Any]]]]
    """Free play opens in the first."""
    parts: ClassVar[Mapping[str, str]]
    """What a lesson can hide or point at, each with a few words for the teachers' reference."""
    measures: ClassVar[Mapping[str, "Measure"]] = {}
    """What a figure can put on its y axis."""
    counted: ClassVar[str] = ""
    """The setting that says how long a run is, such as `pulls`: a figure's usual x axis."""
    exports: ClassVar[str] = ""
    """The suffix of the file that `--save` writes, if it has one."""
    mode: Mode[Any]

    def __init__(self, settings: S, seed: int) -> None:
        self.revision = 0
        """Grows whenever anything may have changed."""
        self._modes = {kind: kind(self) for kind in self.mode_types}
        self.begin(settings, seed)

    @property
    def modes(self) -> dict[str, Mode[Any]]:
        """Those that suit the scene, by name."""
        return {mode.name: mode for mode in self._modes.values() if mode.is_offered()}

    def mode_of(self, kind: type[M]) -> M:
        return cast(M, self._modes[kind])

    def switch_to(self, kind: type[M]) -> M:
        """For an action that belongs to one mode."""
        self.mode = mode = self.mode_of(kind)
        return mode

    def begin(self, settings: S, seed: int) -> None:
        """Start as if just opened. Extend it to forget what outlasts a restart."""
        self.settings = self.opened_with = settings
        self.seed = seed
        self.mode = next(iter(self._modes.values()))
        self.revision += 1
        self.reset()

    def reset(self) -> None:
        """Set up the game from `settings` and `seed`. Quick, whatever the size."""
        raise NotImplementedError

    def adapt(self, before: S) -> Work[None] | None:
        """React to new settings. Override it for knobs that turn without a restart."""
        self.reset()
        return None

    def advance(self, times: int) -> Work[None]:
        return self.mode.advance(times)

    def report(self) -> Work[Report]:
        """Run to the end, for `rltui run`."""
        raise NotImplementedError

    def code(self) -> Sequence[str]:
        return self.mode.code()

    def remark_on_code(self) -> str:
        return self.mode.remark_on_code()

    def names_in_code(self) -> Mapping[str, Sequence[str]]:
        """What the numbers in its code stand for, by variable. `state` serves `next_state` too."""
        return {}

    def invite(self, path: Path) -> None:
        """Add the learner's own agent, from a Python file named on the command line."""
        raise InputError(tr("--agent works only with slots."))

    def exported(self) -> Work[bytes]:
        """What `report` has trained, as a file for `--save`."""
        raise NotImplementedError

    def close(self) -> None:
        """End any child process."""

    @classmethod
    def read_scene(cls, path: Path) -> Reading:
        return Reading(read_toml(path))

    @classmethod
    def trial(cls, settings: S, seed: int, measure: str, of: str, points: int) -> "AnyTrial":
        """For a figure. One seed gives every agent the same luck. `of` is as in `Measure`."""
        raise NotImplementedError

    @classmethod
    def trials_along(
        cls, points: Sequence[S], seed: int, measure: str, of: str
    ) -> list["AnyTrial"]:
        """Trials whose curves, end to end, have a point for each of these settings."""
        return [cls.trial(settings, seed, measure, of, 1) for settings in points]

    @classmethod
    def members(cls, role: str) -> dict[str, Callable[..., Any]]:
        """The lab's actions or facts, by name."""
        return _members(cls.__mro__, role)

    def stream(self, name: str) -> np.random.Generator:
        """A random stream of its own for each name, so that one player can't shift another's."""
        return named_stream(self.seed, name)

    @action
    def step(self) -> Work[None] | None:
        """One step, as Space does."""
        return self.mode.step()

    @action
    def finish(self) -> Work[None] | None:
        """Run to the end, as End does."""
        return self.mode.finish()

    @interrupting_action
    def restart(self, seed: int | None = None) -> Work[None] | None:
        """Start again, with the same seed unless one is given."""
        if seed is not None:
            self.seed = checked_seed(seed)
        self.reset()
        return None

    @interrupting_action
    def set(self, **values: Any) -> Work[None] | None:
        """Change settings: `{ do = "set", gamma = 0.5 }`."""
        before, self.settings = self.settings, self.settings.changed(values)
        return self.adapt(before)

    @interrupting_action
    def show(self, mode: str) -> Work[None] | None:
        """Switch to a mode."""
        if mode not in self.modes:
            raise unknown(tr("mode"), mode, self.modes)
        self.mode = self.modes[mode]
        return self.mode.enter()

    @fact
    def finished(self) -> bool:
        """Whether this mode has no more steps to take."""
        return self.mode.finished()

    @fact
    def settings_changed(self) -> int:
        """How many settings differ from those that the lab opened with."""
        return len(self.settings.differences(self.opened_with))

    def do(self, name: str, /, **arguments: object) -> None:
        """Do an action and wait for it."""
        complete(self.start(name, **arguments))

    def start(self, name: str, /, **arguments: object) -> Work[None]:
        """An action as work. The argument `times` repeats it."""
        if name not in self.members("action"):
            raise unknown(tr("action"), name, self.members("action"))
        method = getattr(self, name)
        times = checked_times(arguments.pop("times", 1))
        if times > 1 and name == "step":
            yield from self._counted(self.advance(times))
            return
        typed = typed_arguments(method.__func__, (), arguments)
        for done in range(times):
            if done:
                yield done / times
            yield from self._counted(method(**typed))

    def _counted(self, work: Work[None] | None) -> Work[None]:
        try:
            yield from work or ()
        finally:
            self.revision += 1

    @classmethod
    def interrupts(cls, action: str) -> bool:
        return "interrupts" in vars(cls.members("action")[action])

    @classmethod
    def only_moves_cursor(cls, action: str) -> bool:
        return "cursor" in vars(cls.members("action")[action])

    def is_chance(self, reference: str) -> bool:
        name = reference.partition("[")[0]
        if name in (facts := self.members("fact")):
            return "chance" in facts[name].__dict__
        setting = settings_of(self.settings_type).get(name)
        return setting is not None and setting.knob.chance

    def read(self, reference: str) -> Any:
        """A fact such as `sweeps` or `value[3,2]`, a setting, the `mode` or the `seed`."""
        found = _FACT.fullmatch(reference)
        name, inside = found.groups() if found else (reference, None)
        facts, settings = self.members("fact"), settings_of(self.settings_type)
        if name in facts:
            value = getattr(self, name)(**arguments_in(inside, facts[name]))
            return value.item() if isinstance(value, np.generic) else value
        if reference in settings:
            return getattr(self.settings, reference)
        if reference in ("mode", "seed"):
            return self.mode.name if reference == "mode" else self.seed
        raise unknown(tr("fact"), reference, [*facts, *settings, "mode", "seed"])
