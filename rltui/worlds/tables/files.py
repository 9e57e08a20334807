"""Telling a table's file from a map's, and reading it."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rltui.common.errors import InputError
from rltui.common.files import TOP_CHARACTERS, read_text, read_top
from rltui.worlds.tables.header import find_header, lacks_header
from rltui.worlds.tables.sheet import header_advice, read_sheet
from rltui.worlds.tables.toml import KEY, parse_scene

MOST_TABLE_BYTES = 128 * 1024 * 1024
_ANY_KEY = re.compile(r"(?m)^[ \t]*+(?:map|gym)[ \t]*+=")


def holds_rows(path: Path) -> bool:
    """Quick, whatever its size: the top of the file is enough to go by."""
    text = read_top(path)
    return bool(KEY.search(text) or (_may_be_sheet(text, path) and find_header(text)))


def read_table_file(path: Path) -> tuple[dict[str, Any], list[str]] | None:
    """The settings that it gives, and what was left out. None if it holds no rows."""
    text = read_text(path, MOST_TABLE_BYTES)
    with _no_collecting():
        if "transitions" in text and KEY.search(text):
            return parse_scene(text), []
        if not _may_be_sheet(text, path):
            return None
        if header := find_header(text):
            table, notices = read_sheet(text, header)
            return {"transitions": table}, notices
    if lacks_header(text):
        raise InputError(header_advice())
    return None


def _may_be_sheet(text: str, path: Path) -> bool:
    return path.suffix.lower() != ".toml" and not _ANY_KEY.search(text, 0, TOP_CHARACTERS)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Python would go through a million new rows again and again, looking for cycles."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
