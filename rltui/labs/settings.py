"""Typed settings. Scenes, `--set`, the settings pane and lessons fill them through `changed`."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args, get_origin, get_type_hints

import msgspec

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import Localized, phrase, tr
from rltui.common.numbers import from_percent, is_bare, parse_number
from rltui.common.text import shorten

COUNTS = tuple(lead * 10**zeros for zeros in range(7) for lead in (1, 2, 5))


@dataclass(frozen=True, eq=False)
class Knob:
    """Describes one setting: `gamma: Annotated[float, Knob(phrase(…), phrase(…), 0, 1, 0.01)]`."""

    label: str
    """At most 14 columns."""
    help: str
    """One line of at most 76 columns."""
    low: float = -math.inf
    high: float = math.inf
    step: float = 1
    stops: tuple[Any, ...] = ()
    """The values that ← → visit, where even steps don't suit. Others can still be typed."""
    names: Mapping[Any, str] | None = None
    """A phrase for each choice of a `Literal`."""
    shape: str = ""
    """A phrase for what a list or text must be, to follow “must be”."""
    in_pane: bool = True
    """False for what an editor changes, such as a map."""
    chance: bool = False
    """Whether it is a chance, which may be typed as a percentage without its sign."""
    read: Callable[[object], Any] | None = None
    """What checks and converts a value that its type alone can't describe."""


class Setting(NamedTuple):
    name: str
    kind: Any
    knob: Knob

    @property
    def choices(self) -> tuple[Any, ...]:
        if self.kind is bool:
            return (False, True)
        return get_args(self.kind) if get_origin(self.kind) is Literal else ()

    def expected(self) -> str:
        if self.choices:
            return tr("one of {choices}", choices=", ".join(map(shorten, self.choices)))
        if self.knob.shape:
            return tr(self.knob.shape)
        low, high = f"{self.knob.low:,.12g}", f"{self.knob.high:,.12g}"
        if self.kind is int:
            return tr("a whole number from {low} to {high}", low=low, high=high)
        return tr("a number from {low} to {high}", low=low, high=high)

    def accept(self, given: object) -> Any:
        """`given` as this setting's type, or an `InputError` that says what would do."""
        if self.knob.read:
            with at(self.name):
                return self.knob.read(given)
        numeric, value = self.kind in (int, float), given
        if numeric and isinstance(given, str):
            with at(self.name):
                value = float(parse_number(given))
        if self.knob.chance and isinstance(value, int | float):
            value = as_chance(value, str(given))
        if self.kind is int and isinstance(value, float) and value.is_integer():
            value = int(value)
        try:
            value = msgspec.convert(value, self.kind)
        except msgspec.ValidationError:
            raise self._refusal(given) from None
        if not all_finite(value) or (numeric and not self.knob.low <= value <= self.knob.high):
            raise self._refusal(given)
        return value

    def _refusal(self, given: object) -> InputError:
        return InputError(
            tr(
                "{name} must be {expected}, not “{given}”.",
                name=self.name,
                expected=self.expected(),
                given=shorten(given),
            )
        )


def as_chance(number: float, typed: str) -> float:
    """No chance is above 1, so 20 means 20%. Just above 1, it is more likely a typo."""
    return from_percent(number) if is_bare(typed) and 2 <= number <= 100 else number


def all_finite(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(map(all_finite, value))
    return not isinstance(value, float) or math.isfinite(value)


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """Rules that span several settings go in `__post_init__`, which raises `InputError`."""

    title: Annotated[
        Localized,
        Knob(phrase("title"), phrase("The scene's name."), shape=phrase("text"), in_pane=False),
    ] = ""

    def changed(self, values: Mapping[str, object]) -> Self:
        known = settings_of(type(self))
        for name in values:
            if name not in known:
                raise self.no_such(name)
        accepted = {name: known[name].accept(value) for name, value in values.items()}
        merged: dict[str, Any] = msgspec.structs.asdict(self) | self.implied(accepted) | accepted
        return type(self)(**merged)

    def no_such(self, name: str) -> InputError:
        return unknown(tr("setting"), name, self.__struct_fields__)

    def implied(self, values: dict[str, object]) -> dict[str, object]:
        """Other settings that should follow from a change to these."""
        return {}

    def differences(self, other: Self) -> dict[str, Any]:
        """The values here that `other` doesn't share."""
        mine = msgspec.structs.asdict(self)
        return {name: value for name, value in mine.items() if value != getattr(other, name)}

    def edited_since(self, before: Self) -> bool:
        """Whether an editor has changed the world. Turning knobs isn't work to lose."""
        known = settings_of(type(self))
        return not all(known[name].knob.in_pane for name in self.differences(before))

    def unused(self) -> Collection[str]:
        """Settings that mean nothing in this scene, and so are neither shown nor saved."""
        return ()

    def idle(self) -> Mapping[str, str]:
        """Settings that would change nothing until some other is turned, each with the reason."""
        return {}

    def worth_naming(self, turned: Collection[str]) -> Collection[str]:
        """Those that a saved chart names, given the ones that differ from the scene's."""
        return turned

    def options(self, name: str) -> Mapping[object, str]:
        """Values to turn through, with their labels, for a setting whose choices vary."""
        return {}

    def row_names(self) -> list[str]:
        """What the entries of its lists stand for, if an editor can take one out."""
        return []

    def notices(self) -> list[str]:
        """What was quietly put right, such as a rounded row, for the user to hear."""
        return []


def _settings_of(struct: type[Settings]) -> Mapping[str, Setting]:
    hints = get_type_hints(struct, include_extras=True)
    return {name: Setting(name, *get_args(hints[name])) for name in struct.__struct_fields__}


settings_of: Callable[[type[Settings]], Mapping[str, Setting]] = cache(_settings_of)
