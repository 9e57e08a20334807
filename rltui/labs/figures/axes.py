"""A figure's axes: their words, and how much of them to show."""

from collections.abc import Sequence

import numpy as np

from rltui.common.language import localized, tr
from rltui.labs.charts import Axis, Series
from rltui.labs.figures.figure import Figure
from rltui.labs.settings import settings_of


def x_axis(figure: Figure) -> Axis:
    form = figure.form
    label = localized(form.x_label) or _label_of(figure, figure.swept or figure.lab.counted)
    values = [x for line in figure.lines for x in line.values]
    last = max(values or _lengths(figure))
    low = form.x_low if form.x_low is not None and form.x_low < last else None
    if figure.swept:
        return Axis(label, low, whole=all(x.is_integer() for x in values), log=form.log)
    return Axis(label, int(form.log) if low is None else low, last, whole=True, log=form.log)


def y_axis(figure: Figure, series: Sequence[Series]) -> Axis:
    form, measure = figure.form, figure.lab.measures[figure.measure]
    label = tr(measure.label) + (f": {figure.of}" if figure.of else "")
    if figure.swept and len(lengths := _lengths(figure)) == 1:
        steps = _label_of(figure, figure.lab.counted)
        label = tr(
            "{measure} (first {count:,} {steps})", measure=label, count=min(lengths), steps=steps
        )
    label = localized(form.y_label) or label
    if measure.share and form.y_low is None and form.y_high is None:
        return Axis(label, 0, 1, share=True)
    lines = [np.asarray(line.y, dtype=float) for line in series]
    lines = [line[np.isfinite(line)] for line in lines if np.isfinite(line).any()]
    floor = _floor_of_a_sweep if figure.swept else _floor
    low = None if form.y_low is None else floor(form.y_low, lines)
    high = None if form.y_high is None else floor(-form.y_high, [-line for line in lines])
    return Axis(label, low, None if high is None else -high, share=measure.share)


def _floor(wanted: float, lines: Sequence[np.ndarray]) -> float | None:
    """The file's limit may hide how a line begins, but gives way to where it settles."""
    settled = [line[len(line) // 2 :] for line in lines]
    if not any((line < wanted).mean() > 0.1 for line in settled):
        return wanted
    lowest, highest = min(map(np.min, settled)), max(wanted, *map(np.max, settled))
    return float(lowest - 0.3 * (highest - lowest))


def _floor_of_a_sweep(wanted: float, lines: Sequence[np.ndarray]) -> float | None:
    """The file's limit, unless a turned setting has taken most of a line past it."""
    return None if any((line < wanted).mean() > 0.7 for line in lines) else wanted


def _lengths(figure: Figure) -> set[int]:
    return {figure.steps_of(settings) for line in figure.lines for settings in line.settings}


def _label_of(figure: Figure, name: str) -> str:
    setting = settings_of(figure.lab.settings_type).get(name)
    return tr(setting.knob.label) if setting else name
