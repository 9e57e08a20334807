"""A scene's `transitions` as TOML, which may be far longer than the rest of the scene.

A million rows take tomllib eight seconds, and tomlkit minutes. So the rows are lifted out, and
those libraries see only what is left.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from rltui.common.errors import hinting
from rltui.common.files import check_bytes, parse_toml
from rltui.common.language import tr
from rltui.common.text import shorten
from rltui.worlds.tables.kinds import ROWS_KEY, has_rows_key
from rltui.worlds.tables.rows import comma_advice
from rltui.worlds.tables.table import Table, check_size

_STRING = r"""'[^'\n]*+'|"[^"\\\n]*+(?>(?:\\.[^"\\\n]*+)*)\""""
_COMMENT = r"#[^\n]*+"
_BARE = r"""[^\[\]"'#]*+"""
_ROW = rf"\[{_BARE}(?>(?:(?:{_STRING}|{_COMMENT}){_BARE})*)\]"
_ROWS = re.compile(rf"\[[\s,]*+(?>(?:(?:{_ROW}|{_COMMENT})[\s,]*+)*)\]")
# A # can't be inside a string if it begins its line, or if no quote follows it there.
_SURE_COMMENT = re.compile(r"""\n[ \t]*+#.*|#[^"'\n]*+(?=\n)""")
_SHARE = re.compile(r"(?<![\d.])[\d.]++ ?(?:%|/ ?[\d.]+)")
_CUT_NUMBER = re.compile(r"\d,0\d")


class Parts(NamedTuple):
    before: str
    rows: str
    after: str

    def with_rows(self, rows: str) -> str:
        return self.before + rows + self.after


def lifted(text: str) -> Parts | None:
    """None unless there is just one list of lists to lift."""
    key = ROWS_KEY.search(text)
    rows = key and _ROWS.match(text, key.end())
    if not rows or ROWS_KEY.search(text, rows.end()):
        return None
    return Parts(text[: rows.start()], rows[0], text[rows.end() :])


def parse_scene(text: str) -> dict[str, Any]:
    """What `parse_toml` gives, but within a table's limits."""
    if not has_rows_key(text):
        return parse_toml(text)
    check_size(transitions=min(text.count("],"), text.count(",") // 5))
    with hinting(_unquoted(text)):
        return _parsed(text)


def _parsed(text: str) -> dict[str, Any]:
    if parts := lifted(text):
        check_bytes(parts.with_rows(""))
        # As many lines, so that a fault further down is found on the right one.
        values = parse_toml(parts.with_rows("[" + "\n" * parts.rows.count("\n") + "]"))
        if values.get("transitions") == []:
            with suppress(msgspec.DecodeError):
                return values | {"transitions": msgspec.json.decode(_as_json(parts.rows))}
    return parse_toml(text, most_values=len(text))


def _unquoted(text: str) -> Iterator[str]:
    """Numbers that people write, and TOML doesn't have."""
    bare = re.sub(f"{_STRING}|{_COMMENT}", "", text)
    if share := _SHARE.search(bare):
        yield tr('Put quotes round a fraction or percentage: "{text}".', text=shorten(share[0]))
    elif _CUT_NUMBER.search(bare):
        yield comma_advice()


def _as_json(rows: str) -> str:
    """Rows are nearly always JSON too, but for their comments and their last comma."""
    return _SURE_COMMENT.sub("", rows)[:-1].rstrip().removesuffix(",") + "]"


def written(table: Table) -> str:
    """In their first order, which numbers the states and the actions."""
    states, actions = ([quoted(name) for name in names] for names in (table.states, table.actions))
    rows = zip(*(column.tolist() for column in table.rows), strict=True)
    lines = [
        f"    [{states[state]}, {actions[action]}, {states[after]}, {chance!r}, {reward!r}],\n"
        for state, action, after, chance, reward, _ in rows
    ]
    return "".join(["[\n    # state, action, next state, chance, reward\n", *lines, "]"])


def quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False).replace("\x7f", "\\u007f")
