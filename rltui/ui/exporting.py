"""Saving a chart that is on screen to a file."""

import asyncio
import os
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from rltui.common.errors import InputError
from rltui.common.language import language, tr
from rltui.common.paths import typed_path
from rltui.labs.charts import Chart, provenance
from rltui.labs.export import check_target
from rltui.labs.export.child import Request, save_in_child
from rltui.labs.lab import Lab
from rltui.labs.settings import Settings
from rltui.ui.keys import Handler, Key, key
from rltui.ui.knobs import Knobs
from rltui.ui.navigator import Item, Navigator


class Offer(NamedTuple):
    chart: Chart
    title: str
    stem: str
    """Of the file name to suggest."""
    numbers: Chart
    """What a CSV gets."""
    footnote: str


class SaverHost(Protocol):
    @property
    def tutor(self) -> Navigator: ...
    def say(self, text: str, ink: str = "") -> None: ...
    def ask(self, question: str, submit: Callable[[str], object], suggestion: str = "") -> None: ...
    def confirm(self, question: str, verb: str, go_ahead: Handler) -> None: ...


def save_key(run: Handler, in_footer: bool = True) -> Key:
    """VS Code keeps Ctrl+E for itself, so Ctrl+L does the same."""
    return key("ctrl+e ctrl+l", tr("save chart"), run, in_footer=in_footer)._replace(cap="Ctrl+E")


def fresh_name(stem: str, suffix: str) -> str:
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def unabridged(shown: Chart, own: Iterable[Chart]) -> Chart:
    """The lab's own chart, if a view has only smoothed its lines, or put them on another scale."""

    def outline(chart: Chart) -> object:
        return chart.x._replace(ticks=()), chart.y.label, [each.name for each in chart.series]

    return next((chart for chart in own if outline(chart) == outline(shown)), shown)


def lab_footnote(lab: Lab[Any], scene: Settings, knobs: Knobs | None) -> str:
    """Of the settings, it names only some among `knobs`: a lesson's others may be secret."""
    source = provenance(lab.mode.runs_behind(), lab.seed)
    if knobs is None:
        return source
    wanted = {*lab.settings.worth_naming(lab.settings.differences(scene))} - {*knobs.idle()}
    said = "; ".join(
        f"{tr(setting.knob.label)} = {knobs.shown(setting)}"
        for setting in knobs.settings
        if setting.name in wanted
    )
    # Some can be turned in the middle of a run, so they may not have held throughout.
    return f"{source} {tr('Settings when saved: {settings}.', settings=said)}" if said else source


class ChartSaver:
    def __init__(self, page: SaverHost) -> None:
        self._page = page

    def offer(self, offers: Sequence[Offer]) -> None:
        """They are saved as they stand now, though the lab may run on while a name is typed."""
        if not offers:
            raise InputError(tr("There is no chart on this screen to save."))
        offers = deepcopy([each for each in offers if _has_points(each.chart)])
        if not offers:
            raise InputError(tr("The chart is still empty."))
        if len(offers) == 1:
            self._ask_name(offers[0])
            return
        items = [Item(each.chart.y.label, "", partial(self._ask_name, each)) for each in offers]
        self._page.tutor.show_menu(lambda: tr("Save which chart?"), lambda: items)

    def _ask_name(self, offer: Offer) -> None:
        question = tr("Save as (.png, .svg, .pdf or .csv):")
        self._page.ask(question, partial(self._named, offer), fresh_name(offer.stem, ".png"))

    def _named(self, offer: Offer, text: str) -> None:
        path = typed_path(text)
        if not path.suffix[1:].isalpha():
            path = path.with_name(path.name + ".png")
        check_target(path, overwrite=True)
        if os.path.lexists(path):
            question = tr("{path} already exists.", path=path)
            self._page.confirm(question, tr("overwrite"), partial(self._save, offer, path, True))
        else:
            self._save(offer, path, False)

    def _save(self, offer: Offer, path: Path, overwrite: bool) -> None:
        chart = offer.numbers if path.suffix.lower() == ".csv" else _in_full(offer)
        self._page.say(tr("Saving {path}…", path=path))
        request = Request(chart, path, offer.title, overwrite, _footnote(offer), language())
        self._page.tutor.run_worker(_saving(self._page.tutor, request))


async def _saving(tutor: Navigator, request: Request) -> None:
    """It outlasts the page, and even on quitting, Python waits for the thread."""
    try:
        notices = await asyncio.to_thread(save_in_child, request)
    except InputError as error:
        tutor.tell(str(error), "bad")
    else:
        wrote = tr("Wrote {path}", path=request.path.absolute())
        tutor.tell(" · ".join([wrote, *notices]), "gold" if notices else "good")


def _has_points(chart: Chart) -> bool:
    return any(np.isfinite(np.asarray(each.y, dtype=float)).any() for each in chart.series)


def _in_full(offer: Offer) -> Chart:
    """An image has room for the names, bands and ticks that a view has left out."""
    lines = []
    for line, own in zip(offer.chart.series, offer.numbers.series, strict=True):
        if line.se is None and own.se is not None:
            x, own_x, own_se = (np.asarray(each, float) for each in (line.x, own.x, own.se))
            line = line._replace(se=np.interp(x, own_x, own_se))
        lines.append(line._replace(label="") if line.label.endswith("…") else line)
    return offer.chart._replace(x=offer.numbers.x, series=lines)


def _footnote(offer: Offer) -> str:
    pairs = zip(offer.chart.series, offer.numbers.series, strict=True)
    if any(np.size(line.y) < np.size(own.y) for line, own in pairs):
        return f"{offer.footnote} {tr('The lines are smoothed, and the bands are not.')}"
    return offer.footnote
