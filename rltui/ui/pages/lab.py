"""The one lab screen. A lesson is this, with text."""

import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from rltui.common.errors import InputError
from rltui.common.language import localized, tr
from rltui.labs import LABS, lab_class
from rltui.labs.lab import Lab
from rltui.labs.modes import Mode
from rltui.labs.scenes import Scene, load_scene
from rltui.labs.seeds import new_seed
from rltui.labs.tracing.tracer import Tracer
from rltui.labs.usercode import UserCodeError
from rltui.ui.drawing.chart import charts_in
from rltui.ui.drawing.lines import Block, Line, Span, cut, fill, fit, joined, spread, width_of
from rltui.ui.exporting import ChartSaver, Offer, lab_footnote, save_key, unabridged
from rltui.ui.keys import WHEEL_DOWN, WHEEL_UP, Key, key, run_for
from rltui.ui.knobs import LabKnobs
from rltui.ui.motion import Motion
from rltui.ui.navigator import Navigator
from rltui.ui.page import Page, title_bar
from rltui.ui.playback import Playback
from rltui.ui.runner import Runner
from rltui.ui.scenes import SceneDesk
from rltui.ui.views.view import View

LARGE_CHART = (50, 11)
"""From this size, the footer says how to save it."""


def free_play(name: str) -> "LabPage":
    kind = lab_class(name)
    return LabPage(kind(load_scene(kind), new_seed()))


class LabPage(Page):
    def __init__(self, lab: Lab[Any], scene: Scene[Any] | None = None) -> None:
        super().__init__()
        self.lab, self.scene = lab, scene or Scene(lab.settings)
        views = import_module(f"rltui.ui.views.{lab.name}").VIEWS
        self._views: dict[type[Mode[Any]], View[Any]] = {
            mode: view(lab, self) for mode, view in views.items()
        }
        self.runner = Runner(self, self.acted, self.failed)
        self.playback = Playback(self)
        self.desk = SceneDesk(self)
        self.knobs: LabKnobs | None = None
        self.tracer: Tracer | None = None
        self.onlooker: Page | None = None
        """A page above this one that shows the lab too."""
        self.focus_on = "lab"
        self.last_action = ""
        self._has_large_chart = False
        self.motion = Motion(self, self.redraw)

    @property
    def view(self) -> View[Any]:
        return self._views[type(self.lab.mode)]

    def redraw(self) -> None:
        super().redraw()
        if self.onlooker:
            self.onlooker.redraw()

    def attempt(self, run: Callable[[], object] | None) -> None:
        self.motion.stop()
        super().attempt(run)

    def has_draft(self) -> bool:
        return any(view.unsaved() for view in self._views.values())

    def on_mount(self) -> None:
        self.view.recall()
        self.tell_notices()
        self.call_after_refresh(self._opened)

    def _opened(self) -> None:
        self.view.opened()
        # Loaded now, so that the first chart or listing doesn't keep a key waiting.
        threading.Thread(
            target=_preload, args=[self.tutor, tuple(self.lab.code())], daemon=True
        ).start()

    def on_unmount(self) -> None:
        self.runner.cancel()
        self.lab.close()

    def hidden_parts(self) -> Collection[str]:
        return ()

    def holds_back_an_answer(self) -> bool:
        """Whether a part that is hidden may be what a prediction is going to ask about."""
        return False

    def pointed_part(self) -> str:
        return ""

    def allows(self, action: str) -> bool:
        return True

    def tell_notices(self) -> None:
        if notices := [*self.scene.notices, *self.lab.settings.notices()]:
            self.say(" ".join(notices))

    def act(self, name: str, /, **arguments: object) -> None:
        if not self.allows(name):
            return
        if self.lab.only_moves_cursor(name):
            self.lab.do(name, **arguments)
            self.noticed()
            return
        if self.lab.interrupts(name):
            self.runner.cancel()
        if name == "restart":
            self.playback.stop()
        self.last_action = name
        self.motion.stop()
        work = self.lab.start(name, **arguments)
        self.runner.run(self.tracer.follow(work) if self.tracer else work)
        resume = name == "show" and self.playback.playing and self.view.keeps_playing
        if name in ("show", "restart"):
            self.playback.stop()
            if resume or (self.view.plays_at_once and self.tutor.animated):
                self.playback.play()

    def acted(self) -> None:
        self.view.acted()
        if self.tutor.animated:
            seconds = self.view.motion_seconds(self.last_action)
            if self.playback.playing:
                seconds = min(seconds, 0.9 / self.playback.pace) if self.playback.pace else 0
            self.motion.start(self.last_action, seconds)
        if self.lab.mode.waits():
            self.playback.stop()
        self.noticed()

    def noticed(self) -> None:
        """The lab has changed."""
        self.redraw()

    def failed(self, error: InputError) -> None:
        self.playback.stop()
        mend = (
            tr("Mend the file and save it, then press r.")
            if isinstance(error, UserCodeError)
            else ""
        )
        self.say(f"{error} {mend}", "bad")

    def wheel(self, rows: int) -> None:
        if turn := run_for(self.keys(), WHEEL_DOWN if rows > 0 else WHEEL_UP):
            self.attempt(turn)

    def about(self) -> list[str]:
        return [self.view.about()]

    def unless_unsaved(self, go_ahead: Callable[[], object]) -> None:
        self.desk.unless_unsaved(go_ahead)

    def leave(self) -> None:
        self.unless_unsaved(super().leave)

    def choose_scene(self) -> None:
        self.desk.choose()

    def begin_scene(self, scene: Scene[Any]) -> None:
        """In the same mode, if the new scene has it."""
        self.playback.pause()
        mode, self.scene = self.lab.mode.name, scene
        self.lab.begin(scene.settings, self.lab.seed)
        self.knobs, self.focus_on = None, "lab"
        self.act("show", mode=mode if mode in self.lab.modes else self.lab.mode.name)
        self.tell_notices()

    def header(self, width: int) -> Line:
        tabs = [
            [
                Span(
                    f" {tr(mode.label)} ",
                    "reverse bold" if mode is self.lab.mode else "dim",
                    partial(self.act, "show", mode=mode.name),
                )
            ]
            for mode in self.lab.modes.values()
        ]
        right = [
            Span("m:", "accent", self.next_mode_key().command),
            *joined(tabs, ""),
            "  ",
            *fit(self.status() or [Span(tr("seed {seed}", seed=self.lab.seed), "dim")], 13, ">"),
            " ",
        ]
        name, scene = tr(LABS[self.lab.name].title), localized(self.lab.settings.title)
        room = width - width_of(right) - width_of(title_bar(name, "")) - 1
        return spread(
            title_bar(name, cut(scene, room)) if scene and room > 11 else title_bar(name),
            right,
            width,
        )

    def footer(self, width: int) -> Line:
        return self.motion.once(("footer", width), partial(super().footer, width))

    def status(self) -> Line:
        if self.playback.playing:
            return [Span(self.playback.status(), "accent")]
        return self.runner.progress() if self.runner.slow else []

    def body(self, width: int, height: int) -> Block:
        knobs = self.knobs.draw(width, self.focus_on == "knobs") if self.knobs else []
        room = height - len(knobs)
        drawn = fill(self.view.draw(width, room), room)
        sizes = (title.size for title in charts_in(drawn))
        self._has_large_chart = any(w >= LARGE_CHART[0] and h >= LARGE_CHART[1] for w, h in sizes)
        return drawn + knobs

    def chart_key(self) -> Key:
        return save_key(self._save_chart, in_footer=self._has_large_chart)

    def _save_chart(self) -> None:
        """One that is drawn, as it is drawn, so that nothing hidden gets out."""
        mode, lab = self.lab.mode, self.lab
        title = localized(lab.settings.title) or tr(LABS[lab.name].title)
        shown = [each.chart for each in charts_in(self.draw(*self.app.size))]
        stem = f"{lab.name}-{mode.name}"
        footnote = lab_footnote(lab, self.scene.settings, self.offered_knobs())
        uneven = len({*mode.runs_behind()}) > 1
        if uneven or (self.runner.busy and not self.playback.playing):
            title = tr("{title} (unfinished)", title=title)
        offers = [
            Offer(chart, title, stem, unabridged(chart, mode.charts().values()), footnote)
            for chart in shown
        ]
        ChartSaver(self).offer(offers)

    def offered_knobs(self) -> LabKnobs | None:
        """All that the learner may see, whether the pane is open or not."""
        return LabKnobs(self)

    def own_keys(self) -> list[Key]:
        knobs = self.knob_keys() if self.focus_on == "knobs" else []
        keys = [*self.stop_keys(), *knobs, *self.lab_keys(), *self.page_keys()]
        return [each for each in keys if not each.does or self.allows(each.does)]

    def knob_keys(self) -> list[Key]:
        return self.knobs.keys() if self.knobs else []

    def stop_keys(self) -> list[Key]:
        if self.runner.slow and not self.playback.playing:
            return [key("escape", tr("stop"), self.runner.cancel)]
        return []

    def lab_keys(self) -> list[Key]:
        own, playback = self.view.keys(), self.playback.keys()
        finish = key("end", tr("finish"), partial(self.act, "finish"), "finish")
        shared = [*playback, finish] if playback else []
        # Playing comes after the lab's first two keys in the footer, but yields to any of its keys.
        shared = [each for each in shared if not any(each.runs.keys() & k.runs.keys() for k in own)]
        lead = len(own) if self.view.is_editing() else 2
        return [*own[:lead], *shared[:1], *self.mode_keys(), *own[lead:], *shared[1:]]

    def next_mode_key(self) -> Key:
        modes = list(self.lab.modes)
        following = modes[(modes.index(self.lab.mode.name) + 1) % len(modes)]
        return key("m", tr("mode"), partial(self.act, "show", mode=following), "show")

    def mode_keys(self) -> list[Key]:
        if not self.knobs:
            return [key("s", tr("settings"), self._toggle_knobs), self.code_key()]
        other = tr("to the lab") if self.focus_on == "knobs" else tr("to settings")
        close = key("escape s", tr("close settings"), self._toggle_knobs)
        return [close, key("tab", other, self._swap_focus)]

    def page_keys(self) -> list[Key]:
        keys = [
            self.next_mode_key(),  # the top line shows it too
            self.chart_key(),
            key("o", tr("scenes"), self.choose_scene),
            key("r", tr("restart"), partial(self.act, "restart")),
            key("n", tr("new seed"), lambda: self.act("restart", seed=new_seed())),
            self.code_key(),
            key("ctrl+s", tr("save as a scene"), self.desk.save, in_footer=False),
        ]
        if editor := next((mode for mode in self.lab.modes.values() if mode.edits), None):
            editing = self.lab.mode is editor
            mode = next(iter(self.lab.modes)) if editing else editor.name
            run = partial(self.act, "show", mode=mode)
            keys.insert(
                1, key("escape e" if editing else "e", tr("done") if editing else tr("edit"), run)
            )
        return keys

    def code_key(self) -> Key:
        return key("c", tr("code"), self.tutor.show_code)

    def _toggle_knobs(self) -> None:
        self.knobs = None if self.knobs else LabKnobs(self)
        self.focus_on = "knobs" if self.knobs else "lab"

    def _swap_focus(self) -> None:
        self.focus_on = "lab" if self.focus_on == "knobs" else "knobs"


def _preload(tutor: Navigator, code: tuple[str, ...]) -> None:
    with suppress(ImportError):  # a chart says so itself
        import_module("plotext")
    tutor.prepare_pages()
    from rltui.ui.code.text import coloured_sections

    coloured_sections(code)
