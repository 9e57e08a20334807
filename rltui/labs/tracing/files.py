"""The files of `rltui.rl`. They are read, not imported, so that torch stays out."""

import ast
from functools import cache
from pathlib import Path

from rltui import rl

RL = Path(rl.__file__).parent


def path_of(module: str) -> Path:
    """A module is named from `rltui.rl` down, as in `agents.sarsa`."""
    return RL.joinpath(*module.split(".")).with_suffix(".py")


@cache
def module_at(filename: str) -> str:
    """Empty for a file outside `rltui.rl`."""
    path = Path(filename)
    return ".".join(path.relative_to(RL).with_suffix("").parts) if path.is_relative_to(RL) else ""


@cache
def text_of(module: str) -> str:
    return path_of(module).read_text("utf-8")


@cache
def tree_of(module: str) -> ast.Module:
    return ast.parse(text_of(module))
