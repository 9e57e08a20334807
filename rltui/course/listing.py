"""An algorithm's text as a learner reads it: the real lines, without their type annotations."""

import ast
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rltui.course.source import algorithm
from rltui.labs.tracing.files import text_of, tree_of

BLANK = (0, "")


class Section(NamedTuple):
    """Definitions that come from one file, and follow one another."""

    module: str
    lines: list[tuple[int, str]]
    """Each with its number in the file."""


@cache
def sections(roots: tuple[str, ...]) -> list[Section]:
    found: list[Section] = []
    after_constant = False
    for (module, node), methods in algorithm(roots).items():
        is_constant = not isinstance(node, ast.FunctionDef | ast.ClassDef)
        if not found or found[-1].module != module:
            found.append(Section(module, []))
        elif not (is_constant and after_constant):
            found[-1].lines.append(BLANK)
        after_constant = is_constant
        found[-1].lines.extend(_lines_of(module, node, methods))
    return found


def _lines_of(
    module: str, node: ast.stmt, methods: list[ast.FunctionDef]
) -> Iterator[tuple[int, str]]:
    left_out = {
        number
        for part in (node.body if isinstance(node, ast.ClassDef) else ())
        if isinstance(part, ast.FunctionDef) and part not in methods
        for number in range(_first_line(part), _last_line(part) + 1)
    }
    plain, before, gap = _plain_lines(module), "", False
    for number in range(node.lineno, _last_line(node) + 1):
        if number in plain and not plain[number]:
            gap = not before.startswith("class ")
        elif number in plain and number not in left_out:
            if gap:
                yield BLANK
            before, gap = plain[number], False
            yield number, before


@cache
def _plain_lines(module: str) -> dict[int, str]:
    lines = dict(enumerate(text_of(module).splitlines(), 1))
    for node in _typed_statements(tree_of(module)):
        first, margin = node.lineno, " " * node.col_offset
        if isinstance(node, ast.FunctionDef):
            last = _last_line(node.returns) if node.returns else first
            for number in range(first + 1, last + 1):
                del lines[number]
            lines[first] = f"{margin}def {node.name}({_parameters(node.args)}):"
        elif node.value:
            lines[first] = f"{margin}{ast.unparse(node.target)} ={lines[first].partition(' =')[2]}"
    return lines


def _typed_statements(block: ast.AST) -> Iterator[ast.FunctionDef | ast.AnnAssign]:
    for node in (*getattr(block, "body", ()), *getattr(block, "orelse", ())):
        if isinstance(node, ast.FunctionDef | ast.AnnAssign):
            yield node
        yield from _typed_statements(node)


def _parameters(arguments: ast.arguments) -> str:
    names = [argument.arg for argument in arguments.args]
    for place, default in enumerate(arguments.defaults, len(names) - len(arguments.defaults)):
        names[place] += f"={ast.unparse(default)}"
    return ", ".join([*names, *(argument.arg for argument in arguments.kwonlyargs)])


def _first_line(function: ast.FunctionDef) -> int:
    return min([function.lineno, *(decorator.lineno for decorator in function.decorator_list)])


def _last_line(node: ast.stmt | ast.expr) -> int:
    return node.end_lineno or node.lineno
