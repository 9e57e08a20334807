"""The settings pane, generated from the settings' types and ranges."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol, get_origin

from rltui.common.language import tr
from rltui.common.numbers import parse_number
from rltui.labs.lab import Lab
from rltui.labs.scenes import parse_value
from rltui.labs.settings import Setting, settings_of
from rltui.ui.drawing.lines import Block, Line, Span, beside, cut, inked, pad, text_width
from rltui.ui.keys import Handler, Key, arrows, key

COLUMN = 36


class Button(NamedTuple):
    label: str
    verb: str
    help: str
    run: Handler


class KnobsHost(Protocol):
    focus_on: str

    def ask(self, question: str, submit: Callable[[str], object], suggestion: str) -> None: ...


class LabHost(KnobsHost, Protocol):
    lab: Lab[Any]

    def act(self, name: str, /, **arguments: object) -> None: ...
    def allows(self, action: str) -> bool: ...
    def choose_scene(self) -> None: ...


def shown_value(setting: Setting, value: Any) -> str:
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if setting.knob.names:
        return tr(setting.knob.names[value])
    return typed_value(value) or "–"


def typed_value(value: Any) -> str:
    if isinstance(value, tuple):
        return " ".join(map(typed_value, value))
    return f"{value:.10g}" if isinstance(value, float) else "" if value is None else str(value)


def read_typed(setting: Setting, text: str) -> object:
    """A list may be typed as in TOML, or as words with spaces or commas between them."""
    text = text.strip()
    if setting.kind in (int, float):
        return text
    if text.startswith("["):
        return parse_value(text)
    # A comma before a digit is a decimal one.
    words = [word for word in re.split(r"\s+|[,，、](?!\d)", text) if word]
    if setting.kind == tuple[float, ...]:
        return [float(parse_number(word)) for word in words]
    if get_origin(setting.kind) is tuple or (len(words) > 1 and words[0][0] in "0123456789."):
        return words
    return text or None


def next_stop(stops: Sequence[float], value: float, by: int) -> float:
    """The nearest stop in that direction, or `value` if there is none."""
    onward = (stop for stop in stops if (stop - value) * by > 0)
    return min(onward, key=lambda stop: abs(stop - value), default=value)


def turned(setting: Setting, value: Any, by: int, options: Sequence[object] = ()) -> Any:
    """The next value up or down, or the same one at the end of the range."""
    knob = setting.knob
    if setting.kind in (int, float):
        if not knob.stops:
            return min(max(round(value + by * knob.step, 10), knob.low), knob.high)
        return next_stop([s for s in knob.stops if knob.low <= s <= knob.high], value, by)
    choices = options or setting.choices or knob.stops or (value,)
    return choices[
        (choices.index(value) + (1 if by > 0 else -1)) % len(choices) if value in choices else 0
    ]


def shared_out(wanted: list[int], each: int) -> list[int]:
    """Equal widths, but a column that wants more takes what the others can spare."""
    widths = [each] * len(wanted)
    for needy in range(len(wanted)):
        for other in range(len(wanted)):
            given = max(min(wanted[needy] - widths[needy], widths[other] - wanted[other]), 0)
            widths[needy] += given
            widths[other] -= given
    return widths


class Knobs:
    """A pane of settings, with a cursor. A subclass says whose they are."""

    def __init__(self, page: KnobsHost, settings: Sequence[Setting]) -> None:
        self._page, self.settings, self.cursor = page, settings, 0

    def value(self, setting: Setting) -> Any:
        raise NotImplementedError

    def options(self, setting: Setting) -> Mapping[object, str]:
        raise NotImplementedError

    def set(self, setting: Setting, value: object) -> None:
        """It refuses here and now, so that a prompt stays open and running work goes on."""
        raise NotImplementedError

    def button(self) -> Button | None:
        """What comes after the settings. A pane that has one also has a line of help."""
        return None

    def is_locked(self) -> bool:
        return False

    def idle(self) -> Mapping[str, str]:
        """As `Settings.idle` has them."""
        return {}

    def shown(self, setting: Setting) -> str:
        value = self.value(setting)
        return self.options(setting).get(value) or shown_value(setting, value)

    @property
    def _count(self) -> int:
        return len(self.settings) + bool(self.button())

    @property
    def _current(self) -> Setting | None:
        return self.settings[self.cursor] if self.cursor < len(self.settings) else None

    def keys(self) -> list[Key]:
        setting, button = self._current, self.button()
        choose = [arrows(tr("choose"), self.move, only="up down")] if self._count > 1 else []
        if setting is None:
            return [key("enter right l", button.verb, button.run), *choose] if button else []
        strides = {"shift+left": partial(self._turn, -10), "shift+right": partial(self._turn, 10)}
        return [
            arrows(
                tr("turn"),
                lambda way: self._turn(1 if way == "right" else -1),
                "set",
                only="left right",
            ),
            *choose,
            key(
                "enter", tr("switch") if setting.choices else tr("type a value"), self._enter, "set"
            ),
            Key("Shift+←→", tr("turn by ten"), strides, "set", in_footer=False),
        ]

    def upright_keys(self) -> list[Key]:
        """In place of `keys`, where ← and → are needed for something else."""
        turn = arrows(
            tr("turn"), lambda way: self._turn(1 if way == "up" else -1), "set", "up down"
        )
        onward = [key("tab", tr("next setting"), partial(self.move, "down"), "set")]
        typed = key("enter", tr("type a value"), self._enter, "set")
        return [turn, *(onward if self._count > 1 else []), typed]

    def move(self, way: str) -> None:
        self.cursor = (self.cursor + (1 if way == "down" else -1)) % self._count

    def _turn(self, by: int) -> None:
        if setting := self._current:
            options = list(self.options(setting))
            self.set(setting, turned(setting, self.value(setting), by, options))

    def _enter(self) -> None:
        setting = self._current
        if setting is None or setting.choices:
            self._turn(1)
        else:
            self._page.ask(
                tr(setting.knob.label),
                lambda text: self.set(setting, read_typed(setting, text)),
                typed_value(self.value(setting)),
            )

    def _click(self, index: int, by: int) -> None:
        again, self.cursor = self.cursor == index and self._page.focus_on == "knobs", index
        self._page.focus_on = "knobs"
        if self._current is None and (button := self.button()):
            button.run()
        elif not self.is_locked() and (by or again):
            self._turn(by) if by else self._enter()

    def draw(self, width: int, focused: bool) -> Block:
        across = min(max(width // COLUMN, 3 if self._count > 2 else 2), self._count)
        each = min((width - 1) // across - 1, COLUMN + 8)
        down = -(-self._count // across)
        columns = [range(self._count)[top : top + down] for top in range(0, self._count, down)]
        widths = shared_out([max(map(self._wanted, column)) for column in columns], each)
        idle = self.idle()
        cells = (
            [self._cell(index, room, focused, idle) for index in column]
            for column, room in zip(columns, widths, strict=True)
        )
        rows = beside(*cells, gap=1)
        if not (words := self.help(focused)):
            return [[" ", *row] for row in rows]
        rule = f"─ {cut(words, width - 4)} "
        return [
            [Span(rule + "─" * (width - text_width(rule)), "dim")],
            *([" ", *row] for row in rows),
        ]

    def help(self, focused: bool) -> str:
        if not (button := self.button()):
            return ""
        if not self._current:
            return button.help
        return self.idle().get(self._current.name) or tr(self._current.knob.help)

    def _wanted(self, index: int) -> int:
        """For the longest of its choices, so that turning it moves nothing."""
        if index == len(self.settings) and (button := self.button()):
            return text_width(button.label) + 2
        setting = self.settings[index]
        values = [shown_value(setting, each) for each in setting.choices or [self.value(setting)]]
        values += self.options(setting).values()
        return text_width(tr(setting.knob.label)) + max(map(text_width, values)) + 4

    def _cell(self, index: int, width: int, focused: bool, idle: Collection[str]) -> Line:
        current, click = focused and index == self.cursor, partial(self._click, index, 0)
        if index == len(self.settings) and (button := self.button()):
            return inked(
                [pad(("▶ " if current else "  ") + button.label, width)],
                "accent lit" if current else "accent",
                click,
            )
        setting = self.settings[index]
        label = tr(setting.knob.label)
        value = cut(self.shown(setting), width - text_width(label) - 4)
        left, right = ("◀", "▶") if current else ("‹", "›")
        line: Line = [
            Span(" " + pad(label, width - text_width(value) - 3), "bold" if current else "dim"),
            Span(left, "accent" if current else "faint", partial(self._click, index, -1)),
            Span(value, "dim" if setting.name in idle else "bold"),
            Span(right, "accent" if current else "faint", partial(self._click, index, 1)),
        ]
        return inked(line, "flash" if current else "panel", click)


class LabKnobs(Knobs):
    def __init__(self, page: LabHost, names: Sequence[str] | None = None) -> None:
        """With `names`, only those settings, as in a lesson."""
        known = settings_of(page.lab.settings_type)
        settings = [
            known[name]
            for name in (known if names is None else names)
            if name in known and known[name].knob.in_pane and name not in page.lab.settings.unused()
        ]
        super().__init__(page, settings)
        self._host, self._offers_scenes = page, names is None

    def value(self, setting: Setting) -> Any:
        return getattr(self._host.lab.settings, setting.name)

    def options(self, setting: Setting) -> Mapping[object, str]:
        options: Mapping[object, str] = self._host.lab.settings.options(setting.name)
        return options

    def set(self, setting: Setting, value: object) -> None:
        settings = self._host.lab.settings
        if settings.changed({setting.name: value}) != settings:
            self._host.act("set", **{setting.name: value})

    def button(self) -> Button | None:
        if not self._offers_scenes:
            return None
        about = tr("Open a bundled scene or a file, or save this one.")
        return Button(tr("scenes…"), tr("open a scene"), about, self._host.choose_scene)

    def is_locked(self) -> bool:
        return not self._host.allows("set")

    def idle(self) -> Mapping[str, str]:
        idle: Mapping[str, str] = self._host.lab.settings.idle()
        return idle
