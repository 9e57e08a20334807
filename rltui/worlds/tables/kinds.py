"""Telling a table's file from a map's. Every lab loads this, so it imports little."""

import re
from pathlib import Path

from rltui.common.files import TOP_CHARACTERS, read_top
from rltui.worlds.tables.header import find_header

TABLE_KEYS = ("transitions", "gym")
"""The settings that make a scene a table's."""
ROWS_KEY = re.compile(r"""(?m)^[ \t]*+["']?transitions["']?[ \t]*+=[ \t]*+""")
_OTHER_KEY = re.compile(r"(?m)^[ \t]*+(?:map|gym)[ \t]*+=")


def holds_rows(path: Path) -> bool:
    """Quick, whatever its size: the top of the file is enough to go by."""
    text = read_top(path)
    return bool(has_rows_key(text) or (may_be_sheet(text, path) and find_header(text)))


def has_rows_key(text: str) -> bool:
    return "transitions" in text and bool(ROWS_KEY.search(text))


def may_be_sheet(text: str, path: Path) -> bool:
    return path.suffix.lower() != ".toml" and not _OTHER_KEY.search(text, 0, TOP_CHARACTERS)
