"""The file that a chart or a net goes to."""

import os
from collections.abc import Sequence
from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.files import AlreadyExistsError
from rltui.common.language import tr

SUFFIXES = (".png", ".svg", ".pdf", ".csv")


def check_target(path: Path, overwrite: bool = False, suffixes: Sequence[str] = SUFFIXES) -> None:
    """Refuse what can't be saved to, before any time is spent on what is to go there."""
    if path.suffix.lower() not in suffixes:
        some, last = ", ".join(suffixes[:-1]), suffixes[-1]
        raise InputError(
            tr("{path}: end the name with {some} or {last}.", path=path, some=some, last=last)
            if some
            else tr("{path}: end the name with {last}.", path=path, last=last)
        )
    # Unlike Path's own methods, these take any string.
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise InputError(tr("There is no folder {folder}. Make it first.", folder=path.parent))
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise InputError(tr("{path} is not a file. Choose another name.", path=path))
    if os.path.lexists(path) and not overwrite:
        raise AlreadyExistsError(path)
