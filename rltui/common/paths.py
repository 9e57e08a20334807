"""Paths as terminals paste them, and as shells want them."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.language import tr

WINDOWS = os.name == "nt"


def typed_path(text: str) -> Path:
    """A file dragged into a terminal arrives quoted, with backslashes, or as a file:// address."""
    text = text.strip()
    if not os.path.lexists(text):
        text = _unquoted(text)
    if text.startswith("file://"):
        from urllib.parse import urlparse
        from urllib.request import url2pathname

        text = url2pathname(urlparse(text).path)
    path = Path(os.path.expanduser(text))  # noqa: PTH111 - it leaves an unknown ~name be
    if not path.name:
        raise InputError(tr("Type a file name."))
    return path


def _unquoted(text: str) -> str:
    quoted = text[:1] in ("'", '"') and text[0] == text[-1]
    if WINDOWS:  # where a backslash parts folders
        return text[1:-1] if quoted else text
    if quoted or "\\" in text:
        with suppress(ValueError):
            (word,) = shlex.split(text)
            return word
    return text


def for_shell(path: Path | str) -> str:
    """The path as one word of a command that can be pasted."""
    text = str(path)
    if text.startswith("-"):
        text = f".{os.sep}{text}"
    if all(each.isalnum() or each in f"._-/:{os.sep}" for each in text):
        return text
    return f'"{text}"' if WINDOWS else shlex.quote(text)
