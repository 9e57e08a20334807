"""What each line of code reads and changes, found from its source."""

import ast
from collections.abc import Iterator
from functools import cache, cached_property
from types import CodeType
from typing import NamedTuple

from rltui.labs.tracing.files import tree_of


class Watch(NamedTuple):
    """An expression that only looks something up, such as `self.q[state, action]`."""

    text: str
    code: CodeType


class Statement:
    """A simple statement, or the head of an `if` or a loop."""

    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        self._head: ast.AST = node
        self.body = range(0)
        """The lines that follow if its test holds, or if its loop goes round."""
        if isinstance(node, ast.If | ast.While | ast.For):
            self._head = node.iter if isinstance(node, ast.For) else node.test
            self.body = range(node.body[0].lineno, (node.body[-1].end_lineno or 0) + 1)
        elif isinstance(node, ast.With):
            self._head = node.items[-1].context_expr
        self.lines = range(node.lineno, getattr(self._head, "end_lineno", 0) + 1)

    @cached_property
    def goes_through_states(self) -> bool:
        return isinstance(self.node, ast.For) and ast.unparse(self.node.target) == "state"

    @cached_property
    def reads(self) -> list[Watch]:
        return _watches(_looked_up(self._head))

    @cached_property
    def changes(self) -> list[Watch]:
        match self.node:
            case ast.Assign(targets=targets):
                return _watches(part for target in targets for part in _unpacked(target))
            case ast.AugAssign(target=one) | ast.AnnAssign(target=one) | ast.For(target=one):
                return _watches(_unpacked(one))
            case ast.Expr(ast.Call(ast.Attribute(changed_list, "append"))):
                return _watches(_unpacked(changed_list))
        return []


@cache
def statements_of(module: str) -> dict[int, Statement]:
    """By line number. A statement that takes several lines is under each."""
    found = (Statement(node) for node in _statements_in(tree_of(module)))
    return {line: statement for statement in found for line in statement.lines}


def _statements_in(block: ast.AST) -> Iterator[ast.stmt]:
    for node in (*getattr(block, "body", ()), *getattr(block, "orelse", ())):
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node
        yield from _statements_in(node)


def _watches(nodes: Iterator[ast.expr]) -> list[Watch]:
    texts = dict.fromkeys(map(ast.unparse, nodes))
    return [Watch(text, compile(text, "<watch>", "eval")) for text in texts if text != "_"]


def _unpacked(target: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, ast.Tuple):
        for part in target.elts:
            yield from _unpacked(part)
    elif _only_looks_up(target):
        yield target


def _looked_up(node: ast.AST) -> Iterator[ast.expr]:
    """The largest look-ups in a piece of code, from left to right."""
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and _only_looks_up(node):
        if isinstance(node.ctx, ast.Load):
            yield node
        return
    parts = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call):
        parts[:1] = [node.func.value] if isinstance(node.func, ast.Attribute) else []
    elif isinstance(node, ast.AnnAssign):
        parts.remove(node.annotation)
    for part in parts:
        yield from _looked_up(part)


def _only_looks_up(node: ast.expr) -> bool:
    """A call could roll a die or change something, so none is ever made twice."""
    return not any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(node))
