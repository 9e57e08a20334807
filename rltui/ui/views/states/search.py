"""Finding a state by its name."""

from functools import lru_cache

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.numbers import TO_ASCII
from rltui.common.text import shorten
from rltui.worlds.world import World


def matches(world: World, text: str) -> list[int]:
    """The states whose names hold the text, whatever its case and spaces. Whole names lead."""
    wanted, names = _folded(text), folded_names(world)
    if not wanted:
        raise InputError(tr("Type a state's name, or part of it."))
    found = [state for state, name in enumerate(names) if wanted in name]
    if not found:
        raise InputError(tr("No state has “{text}” in its name.", text=shorten(text.strip())))
    whole = [state for state in found if names[state] == wanted]
    if not whole:
        return found
    whole.sort(key=lambda state: world.states[state] != text.strip())
    return whole + [state for state in found if names[state] != wanted]


def _folded(text: str) -> str:
    return (text if text.isascii() else text.translate(TO_ASCII)).replace(" ", "").casefold()


@lru_cache(maxsize=1)
def folded_names(world: World) -> list[str]:
    return [_folded(name) for name in world.states]
