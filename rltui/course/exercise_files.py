"""Where the learner's answers to the coding exercises are kept."""

import os
from pathlib import Path

from rltui.common.errors import InputError, unknown
from rltui.common.files import CONTENT, cannot_write, read_toml
from rltui.common.language import localized, tr
from rltui.course.exercises import EXERCISES

FOLDER = "rltui-exercises"


def exercise_file(name: str) -> Path:
    """The learner's file, written from the starter if it isn't there yet."""
    if name not in EXERCISES:
        raise unknown(tr("exercise"), name, EXERCISES)
    path = _folder() / f"{name}.py"
    write_starter(name, path)
    return path


def write_starter(name: str, path: Path) -> None:
    """A file that is already there is left as it is."""
    starter = read_toml(CONTENT / "exercises.toml")[name]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            with path.open("x", encoding="utf-8") as file:
                file.write(starter["code"].replace("DOCSTRING", localized(starter["doc"]).strip()))
    except OSError as error:
        raise cannot_write(path, error) from None


def shown_path(path: Path) -> Path:
    """From the current folder, if there still is one."""
    try:
        return Path(os.path.relpath(path))
    except (OSError, ValueError):
        return path


def _folder() -> Path:
    """The exercises' folder that we are in or below, or else one here."""
    try:
        here = Path.cwd()
    except OSError:
        raise InputError(
            tr("The current folder has been deleted. Start rltui again from another one.")
        ) from None
    # The shell's name for it comes second: it differs where the folder is a link.
    typed = Path(os.environ.get("PWD", here))
    names = [here, typed] if typed.is_absolute() and typed.resolve() == here else [here]
    around = (folder for name in names for folder in (name, *name.parents))
    return next((folder for folder in around if folder.name.lower() == FOLDER), here / FOLDER)
