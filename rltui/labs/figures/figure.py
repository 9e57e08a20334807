"""A figure, checked: the lab's settings for every point of every line."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from rltui.common.errors import InputError, at, check_limit, unknown
from rltui.common.language import language, localized, tr
from rltui.common.text import shorten
from rltui.labs import LABS, lab_class
from rltui.labs.figures.blanks import blanks_in, filled, own_number, rounded, written
from rltui.labs.figures.copies import copied
from rltui.labs.figures.files import FigureForm, LineForm, find_figure, line_place, read_figure
from rltui.labs.figures.line import Line
from rltui.labs.lab import Lab
from rltui.labs.scenes import Scene, bundled_scenes, open_scene
from rltui.labs.settings import Setting, Settings, settings_of

MOST_STEPS = 10**9
_MEASURE = re.compile(r"\s*(.*?)\s*(?:\[\s*(.*?)\s*\]\s*)?", re.DOTALL)


def open_figure(name: str | Path) -> "Figure":
    """A bundled figure's name, or a file."""
    path = find_figure(str(name))
    with at(path):
        return Figure(path, read_figure(path))


class Figure:
    def __init__(
        self,
        path: Path,
        form: FigureForm,
        changes: Mapping[str, object] | None = None,
        scenes: dict[str | None, Scene[Any]] | None = None,
    ) -> None:
        self.path, self.form, self.changes = path, form, dict(changes or {})
        self.title = form.title or path.stem
        self.lab = _lab_named(form.lab)
        with at("y"):
            self.measure, self.of = _measure_named(form.y, self.lab)
        self._defaults: Settings = self.lab.settings_type()
        self._scenes = {} if scenes is None else scenes
        own = {name: own_number(name) for name in form.numbers}
        self._known = {**settings_of(self.lab.settings_type), **own}
        self.swept = "" if form.x == self.lab.counted else form.x
        """The setting or number on the x axis, unless that counts pulls or episodes."""
        self._check_sweep()
        with at("numbers"):
            if idle := form.numbers.keys() - self._blanks():
                raise InputError(tr("No line's settings use {blank}.", blank=f"{{{min(idle)}}}"))
            given = form.numbers | self.changes
            self._numbers = {name: self._known[name].accept(given[name]) for name in form.numbers}
        self._changed = {k: v for k, v in self.changes.items() if k not in form.numbers}
        self.lines: list[Line] = []
        for number, line in enumerate(form.line, 1):
            with at(line_place(number)):
                self.lines.append(self._line(line, number))
        self._check_names()
        every = [settings for line in self.lines for settings in line.settings]
        steps = sum(settings.runs * self.steps_of(settings) for settings in every)
        check_limit(tr("all lines' runs × {steps}", steps=self.lab.counted), steps, MOST_STEPS)
        with at("knobs"):
            names = (*form.numbers, self.lab.counted, "runs") if form.knobs is None else form.knobs
            self.knobs = [self._setting(name) for name in names if self._can_turn(name)]
            """The settings that the gallery offers."""

    def steps_of(self, settings: Settings) -> int:
        steps: int = getattr(settings, self.lab.counted)
        return steps

    def value(self, name: str) -> Any:
        """A setting's, in the first line that doesn't give its own."""
        if name in self._numbers:
            return self._numbers[name]
        pairs = zip(self.form.line, self.lines, strict=True)
        sharing = (line for form, line in pairs if name not in self._covered(form.settings))
        return getattr(next(sharing, self.lines[0]).settings[0], name)

    def conditions(self) -> list[str]:
        """Its knobs and whatever else has been turned, in words, for a caption."""
        said = dict.fromkeys([*(knob.name for knob in self.knobs), *self.changes])
        own = self._covered(name for line in self.form.line for name in line.settings)
        own |= blanks_in([line.name for line in self.form.line])
        return [
            f"{self._called(name)} = {written(rounded(self.value(name)))}"
            for name in said
            if name not in {"runs", self.lab.counted, *own} and not self._known[name].knob.shape
        ]

    def _called(self, name: str) -> str:
        """A setting's name is an English word already, and is what `--set` takes."""
        return name if language() == "en" else tr(self._known[name].knob.label)

    def changed(self, values: Mapping[str, object]) -> "Figure":
        """In every line that doesn't give its own, since its name would then be untrue."""
        if not values:
            return self
        accepted = {name: self._turnable(name).accept(value) for name, value in values.items()}
        changes = self.changes | {
            name: values[name] if self._known[name].knob.read else accepted[name] for name in values
        }
        return Figure(self.path, self.form, changes, self._scenes)

    def text(self, folder: Path) -> str:
        """Its file, to copy into `folder`, with any settings that have been turned."""
        numbers = {name: value for name, value in self.changes.items() if name in self._numbers}
        turned = {"numbers": numbers, "settings": self._changed}
        return copied(self.path, folder, turned, bundled_scenes(self.lab))

    def notices(self) -> list[str]:
        read = [notice for scene in self._scenes.values() for notice in scene.notices]
        kept = [
            tr("{line} keeps its own {setting}.", line=line_place(number), setting=name)
            for number, line in enumerate(self.form.line, 1)
            for name in self._changed
            if name in self._covered(line.settings)
        ]
        return list(dict.fromkeys([*read, *self.lines[0].settings[0].notices(), *kept]))

    def _blanks(self) -> set[str]:
        return blanks_in([self.form.settings, *(line.settings for line in self.form.line)])

    def _covered(self, names: Iterable[str]) -> set[str]:
        """These settings, and any that they set in turn, as one α sets each predictor's."""
        names = set(names)
        dials = {n: 0.0 for n in names if n in self._known and self._known[n].kind is float}
        return names | self._defaults.implied(dict(dials)).keys()

    def _can_turn(self, name: str) -> bool:
        """Not if that would make a line's name or the x axis untrue."""
        form = self.form
        if name in form.numbers:
            return name != self.swept
        shown = {self.swept, *blanks_in([line.name for line in form.line])}
        by_blank = (key for key, value in form.settings.items() if blanks_in(value) & shown)
        if self._covered([name]) & self._covered([self.swept, *by_blank]):
            return False
        return not all(name in self._covered(line.settings) for line in form.line)

    def _setting(self, name: str) -> Setting:
        if name not in self._known:
            raise unknown(tr("setting"), name, self._known)
        return self._known[name]

    def _turnable(self, name: str) -> Setting:
        if name in FigureForm.__struct_fields__ and name not in self.form.numbers:
            why = tr("{name} belongs to the figure, and is not one of its settings.", name=name)
        elif not self._can_turn(name):
            why = tr("{name} is what the lines or the x axis compare.", name=name)
        else:
            return self._setting(name)
        mend = tr("To change it, edit the figure's file. --out FILE.toml makes a copy.")
        raise InputError(f"{why} {mend}")

    def _check_sweep(self) -> None:
        form, lab = self.form, self.lab
        has_values = [bool(line.values or form.values) for line in form.line]
        if not self.swept:
            if any(has_values):
                raise InputError(tr("Name the setting that the values are for: x = “alpha”, say."))
            return
        used = self._blanks()
        if self.swept not in {*self._known, *used}:
            with at("x"):
                raise unknown(tr("setting"), self.swept, [lab.counted, *used, *self._known])
        if not all(has_values):
            raise InputError(
                tr("Give the values of {x} to try, as in values = [0.1, 0.5, 1].", x=self.swept)
            )

    def _check_names(self) -> None:
        names = [localized(line.name) for line in self.lines]
        if twice := [name for name in names if names.count(name) > 1 and not blanks_in(name)]:
            raise InputError(tr("Two lines are named “{name}”.", name=shorten(twice[0])))

    def _line(self, line: LineForm, number: int) -> Line:
        with at("values"):
            read = own_number(self.swept).accept
            values = sorted({read(each) for each in line.values or self.form.values})
            if self.form.log and values and values[0] <= 0:
                raise InputError(tr("On a log axis, every value must be above 0."))
        points = [{self.swept: value} for value in values] or [{}]
        by_blank = blanks_in([self.form.settings, line.settings]) | self.form.numbers.keys()
        settings = [self._settings(line, point, by_blank) for point in points]
        own = [f"{name} = {written(value)}" for name, value in line.settings.items()]
        name = line.name or ", ".join(own) or line.scene or str(number)
        return Line(name, self._numbers, values, settings)

    def _settings(self, line: LineForm, point: Mapping[str, float], by_blank: set[str]) -> Any:
        scene, numbers = line.scene or self.form.scene, {**self._numbers, **point}
        if scene not in self._scenes:
            self._scenes[scene] = open_scene(self.lab, scene, self.path.parent)
        shared, own = filled(self.form.settings, numbers), filled(line.settings, numbers)
        swept = {k: x for k, x in point.items() if k in self._known and k not in by_blank}
        if swept.keys() & own.keys():
            raise InputError(tr("Remove {name}: it is on the x axis.", name=self.swept))
        if point and not swept and self.swept not in by_blank:
            raise InputError(tr("Use {blank} in its settings.", blank=f"{{{self.swept}}}"))
        values: dict[str, object] = {}
        for layer in filter(None, (shared, self._changed, own, swept)):
            covered = self._covered(layer)
            values = {name: old for name, old in values.items() if name not in covered} | layer
        return self._scenes[scene].settings.changed(values)


@cache
def _labs_with_figures() -> list[str]:
    return [name for name in LABS if lab_class(name).measures]


def _lab_named(name: str) -> type[Lab[Any]]:
    if name not in LABS or not lab_class(name).measures:
        raise unknown(tr("lab with figures"), name, _labs_with_figures())
    return lab_class(name)


def _measure_named(text: str, lab: type[Lab[Any]]) -> tuple[str, str]:
    found = _MEASURE.fullmatch(text)
    assert found is not None
    name, of = found[1], found[2] or ""
    if name not in lab.measures:
        raise unknown(tr("measure"), name, lab.measures)
    if bool(of) != bool(needs := lab.measures[name].of):
        mended = f"{name}[{tr(needs)}]" if needs else name
        raise InputError(tr("Write it as {measure}.", measure=mended))
    return name, of
