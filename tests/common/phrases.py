"""Every English string that the source passes to `tr` or `phrase`."""

import ast
from pathlib import Path

import rltui

SOURCE = Path(rltui.__file__).parent


def phrases():
    """Each string, with the first file that uses it."""
    found = {}
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            named = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "phrase")
            if named and isinstance(node.args[0], ast.Constant):
                found.setdefault(node.args[0].value, (path.relative_to(SOURCE), node.lineno))
    return found
