"""Importing for the learner: their own modules afresh, and libraries without shifting luck."""

import sys
import sysconfig
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from rltui.labs.sandbox import dice

STANDARD_LIBRARY = sysconfig.get_path("stdlib")


class Importer:
    """Takes its place in `sys.meta_path`, and calls `on_import` as each import begins."""

    def __init__(self, on_import: Callable[[], None]) -> None:
        self._on_import = on_import
        self._libraries = {"torch", *sys.modules}
        self._own: set[str] = set()
        self.sought: set[str] = set()
        finders: list[object] = list(sys.meta_path)
        sys.meta_path.insert(finders.index(PathFinder), self)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        self.sought.add(name)
        self._on_import()
        spec = PathFinder.find_spec(name, path, target)
        if spec and isinstance(loader := spec.loader, SourceFileLoader):
            package = name.partition(".")[0]
            if package in self._libraries or _is_installed(Path(loader.path)):
                spec.loader = _Library(name, loader.path)
            else:
                spec.loader = _FromSource(name, loader.path)
                self._own.add(package)
        return spec

    def forget_own_modules(self) -> None:
        """So that they run again when they are next imported."""
        for name in list(sys.modules):
            if name.partition(".")[0] in self._own:
                del sys.modules[name]


def _is_installed(path: Path) -> bool:
    in_packages = {"site-packages", "dist-packages"}.intersection(path.parts)
    return bool(in_packages) or path.is_relative_to(STANDARD_LIBRARY)


class _FromSource(SourceFileLoader):
    """A .pyc looks current after an edit of the same length within the same second."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


class _Library(SourceFileLoader):
    """A library runs once, and the learner's file many times, with the same luck each time."""

    def exec_module(self, module: ModuleType) -> None:
        with dice.undisturbed():
            super().exec_module(module)
        if self.name == "torch":
            dice.seed_torch()
