"""The gallery: the book's figures, computed while you watch, with knobs to turn."""

import os
from functools import partial
from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.files import write_atomically
from rltui.common.language import localized, tr
from rltui.common.paths import typed_path
from rltui.labs.charts import Axis, Chart
from rltui.labs.figures import Experiment, Figure, open_figure
from rltui.labs.seeds import new_seed
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import Block, Line, Span, beside, cut, indent, spread, width_of, wrap
from rltui.ui.drawing.panels import centred, panel
from rltui.ui.exporting import ChartSaver, Offer, fresh_name, save_key
from rltui.ui.gallery import listing
from rltui.ui.gallery.easel import Easel
from rltui.ui.gallery.exhibits import exhibits, place_of
from rltui.ui.gallery.knobs import FigureKnobs
from rltui.ui.keys import Key, arrows, key
from rltui.ui.knobs import Button
from rltui.ui.navigator import Item
from rltui.ui.page import Page, title_bar

SIDE_BY_SIDE, SIDEBAR = 116, 36
ROOMY = 28
WATCH_SECONDS = 0.5
STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}


class GalleryPage(Page):
    def __init__(self, name: str = "") -> None:
        """Opens on a bundled figure or a file."""
        super().__init__()
        self.exhibits = exhibits()
        self.chosen = place_of(name, self.exhibits) if name else 0
        self.easel = Easel(self, self.exhibits[self.chosen])
        self.focus_on = "figures"
        self._knobs: FigureKnobs | None = None

    def begin_with(self, experiment: Experiment) -> None:
        """Open on its figure, with its seed and any settings that have been changed."""
        figure = experiment.figure
        self.chosen = place_of(str(figure.path.absolute()), self.exhibits)
        exhibit = self.easel.exhibit = self.exhibits[self.chosen]
        exhibit.original, exhibit.figure = open_figure(figure.path), figure
        self.easel.seed = experiment.seed

    def on_mount(self) -> None:
        self.easel.show(self.easel.exhibit)
        self.set_interval(WATCH_SECONDS, self.follow_edits)

    def on_unmount(self) -> None:
        self.easel.runner.cancel()

    @property
    def knobs(self) -> FigureKnobs | None:
        """None until the figure has been opened."""
        opened = self.easel.exhibit.original
        if opened is not (self._knobs and self._knobs.opened):
            self._knobs = FigureKnobs(self, self.easel, opened, self._button) if opened else None
        return self._knobs

    def choose(self, place: int) -> None:
        self.focus_on, self.chosen = "figures", place % len(self.exhibits)
        if (exhibit := self.exhibits[self.chosen]) is not self.easel.exhibit:
            self.easel.show(exhibit)
        self.follow_edits()

    def follow_edits(self) -> None:
        """A file that is saved in an editor is drawn anew."""
        if (exhibit := self.easel.exhibit).is_edited():
            exhibit.read()
            self.easel.show(exhibit)
            self.redraw()

    def wheel(self, rows: int) -> None:
        self.attempt(partial(self.choose, min(max(self.chosen + rows, 0), len(self.exhibits) - 1)))

    def about(self) -> list[str]:
        return [
            tr(
                "Figures after Sutton and Barto's book, each computed afresh by the labs' own "
                "agents. Turn a knob, and it is drawn again. To change more, copy its file: "
                "figure files in this folder are shown too, and redrawn whenever you save them."
            )
        ]

    def own_keys(self) -> list[Key]:
        if self.focus_on == "knobs" and self.knobs:
            back = key("escape tab", tr("to the figures"), partial(self.choose, self.chosen))
            turn, *others = self.knobs.keys()
            return [turn, *others[:1], *self._deeds(), *others[1:], back]
        return [
            arrows(tr("choose"), lambda way: self.choose(self.chosen + STEPS[way])),
            key("enter tab s", tr("knobs"), self._to_knobs),
            *self._deeds(),
        ]

    def _deeds(self) -> list[Key]:
        return [
            save_key(self._save_chart),
            key("n", tr("new seed"), self._reseed),
            key("r", tr("reset knobs"), self._reset),
            key("ctrl+s", tr("copy its file"), self._ask_to_copy),
        ]

    def _button(self) -> Button:
        def items() -> list[Item]:
            return [Item(each.caps, each.label, each.command) for each in self._deeds()]

        about = tr("Save the chart, take a new seed, reset the knobs, or copy the figure's file.")
        menu = partial(self.tutor.show_menu, lambda: localized(self.easel.exhibit.title), items)
        return Button(tr("save, and more…"), tr("open"), about, menu)

    def _to_knobs(self) -> None:
        self.focus_on = "knobs"

    def _reseed(self) -> None:
        self.easel.seed = new_seed()
        self.easel.show(self.easel.exhibit)

    def _reset(self) -> None:
        exhibit = self.easel.exhibit
        exhibit.figure = exhibit.original
        self.easel.show(exhibit)

    def _save_chart(self) -> None:
        exhibit, experiment = self.easel.exhibit, self.easel.experiment
        if not experiment:
            raise InputError(tr("The chart is still empty."))
        title, chart = localized(exhibit.title), experiment.chart()
        if experiment.runs_done < experiment.runs:
            title += f" ({self._runs()})"
        stem = exhibit.path.stem if exhibit.is_own else f"figure-{exhibit.name}"
        ChartSaver(self).offer([Offer(chart, title, stem, chart, experiment.footnote())])

    def _ask_to_copy(self) -> None:
        exhibit = self.easel.exhibit
        if not exhibit.figure:
            raise InputError(self.easel.trouble or tr("The chart is still empty."))
        stem = exhibit.path.stem if exhibit.is_own else f"my-{exhibit.name}"
        named = partial(self._copy_as, exhibit.figure)
        self.ask(tr("Copy the figure's file to:"), named, fresh_name(stem, ".toml"))

    def _copy_as(self, figure: Figure, typed: str) -> None:
        path = typed_path(typed)
        if path.suffix.lower() != ".toml":
            path = path.with_name(path.name + ".toml")
        write = partial(self._copy, figure.text(path.parent), path)
        if os.path.lexists(path):
            self.confirm(tr("{path} already exists.", path=path), tr("overwrite"), write)
        else:
            write()

    def _copy(self, text: str, path: Path) -> None:
        write_atomically(path, text)
        self.choose(place_of(str(path), self.exhibits))
        advice = tr("Edit {path}, and this redraws whenever you save it.", path=path.absolute())
        self.say(advice, "good")

    def _runs(self) -> str:
        if not (experiment := self.easel.experiment):
            return ""
        if experiment.runs_done == experiment.runs:
            return tr("{runs:,} runs", runs=experiment.runs)
        return tr("{done:,} of {runs:,} runs", done=experiment.runs_done, runs=experiment.runs)

    def header(self, width: int) -> Line:
        runner = self.easel.runner
        state = runner.progress() if runner.slow else []
        seed = Span(tr("seed {seed}", seed=self.easel.seed), "dim")
        right: Line = [
            Span(self._runs(), "accent" if runner.busy else ""),
            "  ",
            *(state or [seed]),
            " ",
        ]
        room = width - width_of(right) - width_of(title_bar(tr("Gallery"), "")) - 1
        title = cut(localized(self.easel.exhibit.title), room)
        return spread(title_bar(tr("Gallery"), title), right, width)

    def body(self, width: int, height: int) -> Block:
        choices = (self.exhibits, self.chosen, self.focus_on == "figures", self.choose)
        if width >= SIDE_BY_SIDE:
            side = listing.sidebar(*choices, SIDEBAR, height)
            return beside(side, self._figure(width - SIDEBAR, height), gap=0)
        return [listing.tabs(*choices, width), *self._figure(width, height - 1)]

    def _figure(self, width: int, height: int) -> Block:
        roomy = height >= ROOMY
        gap: Block = [[]] * roomy
        words = listing.words(self.easel.exhibit, width - 2 - 2 * roomy, 3 + roomy, titled=roomy)
        top = [*gap, *indent(words, 1 + roomy), *gap]
        knobs = self.knobs.draw(width, self.focus_on == "knobs") if self.knobs else [[]] * 3
        knobs = [*knobs[: height // 3], *gap]
        rows = height - len(top) - len(knobs)
        return [*top, *indent(panel("", self._chart, width - 2, rows)), *knobs]

    def _chart(self, width: int, height: int) -> Block:
        if self.easel.trouble:
            return centred(wrap(Span(self.easel.trouble, "bad"), width)[:height], width, height)
        return draw_chart(self.easel.chart() or Chart(Axis(""), Axis(""), []), width, height)
