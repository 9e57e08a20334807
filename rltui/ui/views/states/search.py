"""Finding a state by its name."""

import re
from functools import lru_cache

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.numbers import TO_ASCII
from rltui.common.text import shorten
from rltui.worlds.world import World

_FULL_WIDTH = re.compile(f"[{''.join(map(chr, TO_ASCII))}]+")


def matches(world: World, text: str) -> list[int]:
    """The states whose names hold the text, whatever its case and spaces. Whole names lead."""
    wanted, names = _folded(text), _folded_names(world)
    if not wanted:
        raise InputError(tr("Type a state's name, or part of it."))
    found = [state for state, name in enumerate(names) if wanted in name]
    if not found:
        raise InputError(tr("No state has “{text}” in its name.", text=shorten(text.strip())))
    whole = [state for state in found if names[state] == wanted]
    whole.sort(key=lambda state: world.states[state] != text.strip())
    return whole + [state for state in found if names[state] != wanted]


def _folded(text: str) -> str:
    if not text.isascii():  # on a long text, `translate` alone is slow
        text = _FULL_WIDTH.sub(lambda found: found[0].translate(TO_ASCII), text)
    return text.replace(" ", "").casefold()


@lru_cache(maxsize=1)
def _folded_names(world: World) -> list[str]:
    """Folded all at once, which is several times as fast, unless a name holds the separator."""
    names = _folded("\0".join(world.states)).split("\0")
    return names if len(names) == len(world.states) else list(map(_folded, world.states))
