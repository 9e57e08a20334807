"""The source of a function in `rltui.rl`. It is read, not imported, so that torch stays out."""

import ast
import textwrap
from functools import cache
from pathlib import Path

RL = Path(__file__).parent.parent / "rl"


@cache
def source_of(name: str) -> str:
    """`name` is like `mdp.sweep` or `adnet.AdNets.predict`."""
    module, *path = name.split(".")
    text = (RL / f"{module}.py").read_text("utf-8")
    body = ast.parse(text).body
    for part in path:
        definitions = (n for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef))
        node = next(definition for definition in definitions if definition.name == part)
        body = node.body
    return textwrap.dedent("\n".join(text.splitlines()[node.lineno - 1 : node.end_lineno]))
