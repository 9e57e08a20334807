"""Opening and saving scenes from a lab's screen, without ever losing an edited world."""

import os
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from rltui.common.errors import InputError
from rltui.common.language import localized, tr
from rltui.common.paths import for_shell, typed_path
from rltui.common.text import printable
from rltui.common.work import Work, in_background
from rltui.labs.lab import Lab
from rltui.labs.scenes import Scene, bundled_scenes, bundled_title, open_scene, seems_to_open
from rltui.ui.drawing.lines import cut
from rltui.ui.keys import Handler
from rltui.ui.navigator import Item, Navigator
from rltui.ui.playback import Playback
from rltui.ui.runner import Runner

MOST_FILES = 30
BYTES_AT_ONCE = 200_000
"""A larger file is read in the background."""
_readers = threading.Lock()


class DeskHost(Protocol):
    lab: Lab[Any]
    scene: Scene[Any]
    runner: Runner
    playback: Playback

    @property
    def tutor(self) -> Navigator: ...
    def has_draft(self) -> bool: ...
    def begin_scene(self, scene: Scene[Any]) -> None: ...
    def say(self, text: str, ink: str = "") -> None: ...
    def ask(self, question: str, submit: Callable[[str], object], suggestion: str = "") -> None: ...
    def confirm(
        self, question: str, verb: str, go_ahead: Handler, save: Handler | None = None
    ) -> None: ...
    def attempt_soon(self, run: Handler) -> None: ...


class SceneDesk:
    def __init__(self, page: DeskHost) -> None:
        self._page, self._lab = page, page.lab
        self._on_entry = page.lab.settings
        """With any changes from the command line, which are not work to lose."""

    @property
    def unsaved(self) -> bool:
        return self._page.has_draft() or self._lab.settings.edited_since(self._on_entry)

    def unless_unsaved(self, go_ahead: Callable[[], object]) -> None:
        if self.unsaved:
            self._page.confirm(
                tr("Your edits aren't saved; Ctrl+S saves them."),
                tr("discard"),
                go_ahead,
                self.save,
            )
        else:
            go_ahead()

    def choose(self) -> None:
        kind = type(self._lab)
        titles = {name: bundled_title(path) for name, path in bundled_scenes(kind).items()}
        files = [
            path.name
            for path in sorted(Path().glob("*.toml"))[:MOST_FILES]
            if seems_to_open(kind, path)
        ]

        def items() -> list[Item]:
            ask = partial(self._page.ask, tr("File to open:"), self._open_file)
            return [
                *(
                    Item(name, localized(title), partial(self._open, name))
                    for name, title in titles.items()
                ),
                *(
                    Item(cut(name, 30), tr("in this folder"), partial(self._open, name))
                    for name in files
                ),
                Item("…", tr("Open a file"), ask),
                Item("Ctrl+S", tr("Save this scene to a file"), self.save),
            ]

        self._page.tutor.show_menu(lambda: tr("Scenes"), items)

    def _open_file(self, text: str) -> None:
        self._open(str(typed_path(text)))

    def _open(self, scene: str) -> None:
        read = partial(open_scene, type(self._lab), scene)
        if os.path.isfile(scene) and Path(scene).stat().st_size > BYTES_AT_ONCE:  # noqa: PTH113
            self._page.playback.pause()
            self._page.runner.cancel()
            self._page.runner.run(self._read_slowly(read))
            self._page.say(tr("Reading {path}…", path=scene))
        else:
            self._enter(read())

    def _read_slowly(self, read: Callable[[], Scene[Any]]) -> Work[None]:
        try:
            opened = yield from in_background(read, _readers)
        except GeneratorExit:
            self._page.say(tr("Stopped reading the file."))
            raise
        # Entering cancels the work in hand, so it must wait until this is over.
        self._page.attempt_soon(partial(self._enter, opened))

    def _enter(self, opened: Scene[Any]) -> None:
        def go_ahead() -> None:
            self._on_entry = opened.settings
            self._page.begin_scene(opened)

        self.unless_unsaved(go_ahead)

    def save(self) -> None:
        if self._page.has_draft():
            raise InputError(tr("Make every row add up to 1 first."))
        scene, suggestion = self._page.scene, Path(f"my-{self._lab.name}.toml")
        if scene.is_own and scene.path:
            suggestion = scene.own_file or scene.path.with_suffix(".toml")
        self._page.ask(tr("Save the scene as:"), self._save_as, str(suggestion))

    def _save_as(self, text: str) -> None:
        path = typed_path(text)
        if path.suffix.lower() != ".toml":
            path = path.with_name(path.name + ".toml")
        if os.path.lexists(path):
            self._page.confirm(
                tr("{path} already exists.", path=path), tr("overwrite"), partial(self._write, path)
            )
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        from rltui.labs.saving import save_scene

        page, settings = self._page, self._lab.settings
        # A bundled scene's title no longer describes an edited world.
        retitled = self.unsaved and not page.scene.is_own
        written = settings.changed({"title": printable(path.stem)}) if retitled else settings
        page.scene = save_scene(type(self._lab), written, page.scene, path)._replace(
            settings=settings
        )
        self._on_entry = settings
        command = f"rltui play {self._lab.name} {for_shell(path)}"
        page.say(tr("Saved. Open it with: {command}", command=command), "good")
