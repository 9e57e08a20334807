"""The file that a chart goes to. Nothing there is lost unasked, or to a failed write."""

import os
from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.files import cannot_write
from rltui.common.language import tr

SUFFIXES = (".png", ".svg", ".pdf", ".csv")


class AlreadyExistsError(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("{path} already exists.", path=path))


def check_target(path: Path, overwrite: bool = False) -> None:
    """Refuse what can't be saved to, before any time is spent on the chart."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(tr("{path}: end the name with .png, .svg, .pdf or .csv.", path=path))
    # Unlike Path's own methods, these take any string.
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise InputError(tr("There is no folder {folder}. Make it first.", folder=path.parent))
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise InputError(tr("{path} is not a file. Choose another name.", path=path))
    if os.path.lexists(path) and not overwrite:
        raise AlreadyExistsError(path)


def write_file(path: Path, data: bytes, overwrite: bool) -> None:
    """Leave either what was there or the whole new file."""
    try:
        target = Path(os.path.realpath(path))
        draft = target.parent / f".{os.getpid()}.rltui.tmp"
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if os.path.lexists(target):
                if not overwrite:  # it has appeared while the chart was being made
                    raise AlreadyExistsError(path)
                target.open("ab").close()  # renaming would succeed even if it is read-only
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None
