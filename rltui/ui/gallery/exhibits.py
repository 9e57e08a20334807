"""The figures on offer: the bundled ones, and any figure files in the current folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.files import read_top
from rltui.common.language import Localized, localized
from rltui.labs.figures import Figure, bundled_figures
from rltui.labs.figures.files import FigureForm, credit, find_figure, read_figure

MOST_FILES_READ = 200
_LINE_TABLE = re.compile(r"(?m)^\s*\[\[\s*line\s*\]\]")


class Exhibit:
    """Its words are read at once. Its lab, which is slow to load, only when it is chosen."""

    def __init__(self, name: str, path: Path, is_own: bool = False) -> None:
        self.name, self.path, self.is_own = name, path, is_own
        self.read()

    def read(self) -> None:
        self.title: Localized = self.path.stem
        self._form: FigureForm | None = None
        self.original: Figure | None = None
        self.figure: Figure | None = None
        """With its knobs as they have been turned."""
        self._read_at = self._stamp()
        with suppress(InputError):  # which opening it will tell
            self._form = read_figure(self.path)
            self.title = self._form.title or self.title

    @property
    def about(self) -> str:
        return f"{localized(self._form.about)} {credit(self._form)}" if self._form else ""

    def is_edited(self) -> bool:
        return self._stamp() != self._read_at

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size


def exhibits() -> list[Exhibit]:
    files = sorted(Path().glob("*.toml"))[:MOST_FILES_READ]
    return [
        *(Exhibit(name, path) for name, path in bundled_figures().items()),
        *(Exhibit(path.name, path, True) for path in files if _LINE_TABLE.search(read_top(path))),
    ]


def place_of(name: str, among: list[Exhibit]) -> int:
    """Of a bundled figure, or of a file, which is added if it is not among them yet."""
    path = find_figure(name)
    paths = [os.path.realpath(each.path) for each in among]
    if (real := os.path.realpath(path)) in paths:
        return paths.index(real)
    among.append(Exhibit(path.name, path, True))
    return len(among) - 1
