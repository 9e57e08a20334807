"""Opening and saving scenes from a lab's screen, without ever losing an edited world."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rltui.common.errors import InputError
from rltui.common.language import localized, tr
from rltui.labs.lab import Lab
from rltui.labs.scenes import bundled_scenes, load_scene, open_scene, save_scene
from rltui.labs.settings import settings_of
from rltui.ui.drawing.lines import cut
from rltui.ui.pages.menus import Item, MenuPage

if TYPE_CHECKING:
    from rltui.ui.pages.lab import LabPage

MOST_FILES = 30


class SceneDesk:
    def __init__(self, page: "LabPage") -> None:
        self._page, self._lab = page, page.lab
        self._on_file = page.lab.settings
        self._file_name = f"my-{page.lab.name}.toml"

    @property
    def unsaved(self) -> bool:
        """Whether an editor has changed the world. Turning knobs isn't work to lose."""
        known = settings_of(self._lab.settings_type)
        changed = self._lab.settings.differences(self._on_file)
        return self._page.view.unsaved() or not all(known[name].knob.in_pane for name in changed)

    def unless_unsaved(self, go_ahead: Callable[[], object]) -> None:
        if self.unsaved:
            self._page.confirm(
                tr("Your edits aren't saved; Ctrl+S saves them."), tr("discard"), go_ahead
            )
        else:
            go_ahead()

    def choose(self) -> None:
        kind = type(self._lab)
        titles = {name: load_scene(kind, name).title for name in bundled_scenes(kind)}
        files = [
            path.name for path in sorted(Path().glob("*.toml"))[:MOST_FILES] if _opens(kind, path)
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

        self._page.app.push_screen(MenuPage(lambda: tr("Scenes"), items))

    def _open_file(self, text: str) -> None:
        self._open(str(_typed_path(text)))

    def _open(self, scene: str) -> None:
        opened = open_scene(type(self._lab), scene)
        settings = opened.settings

        def go_ahead() -> None:
            self._page.playback.pause()
            mode, self._on_file = self._lab.mode, settings
            self._page.scene = opened
            self._lab.begin(settings, self._lab.seed)
            self._page.knobs, self._page.focus_on = None, "lab"
            self._page.act("show", mode=mode)
            self._page.tell_notices()

        self.unless_unsaved(go_ahead)

    def save(self) -> None:
        if self._page.view.unsaved():
            raise InputError(tr("Make every row add up to 1 first."))
        self._page.ask(tr("Save the scene as:"), self._save_as, self._file_name)

    def _save_as(self, text: str) -> None:
        path = _typed_path(text)
        if path.suffix.lower() != ".toml":
            path = path.with_name(path.name + ".toml")
        if os.path.lexists(path):
            self._page.confirm(
                tr("{path} already exists.", path=path), tr("overwrite"), partial(self._write, path)
            )
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        settings = self._lab.settings
        save_scene(settings.changed({"title": path.stem}) if self.unsaved else settings, path)
        self._on_file, self._file_name = settings, str(path)
        self._page.say(
            tr("Saved. Open it with: rltui play {lab} {path}", lab=self._lab.name, path=path),
            "good",
        )


def _opens(kind: type[Lab[Any]], path: Path) -> bool:
    with suppress(InputError):
        return path.is_file() and bool(load_scene(kind, str(path)))
    return False


def _typed_path(text: str) -> Path:
    path = Path(os.path.expanduser(text.strip()))  # noqa: PTH111 - it leaves an unknown ~name be
    if not path.name:
        raise InputError(tr("Type a file name."))
    return path
