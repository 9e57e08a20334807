"""A whole algorithm, found from its source: some definitions in `rltui.rl`, and all they use."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rltui.labs.tracing.files import path_of, tree_of

PACKAGE = "rltui.rl"


class Definition(NamedTuple):
    """A function, a class or a constant at the top of a module."""

    module: str
    node: ast.stmt

    @property
    def methods(self) -> dict[str, ast.FunctionDef]:
        body = self.node.body if isinstance(self.node, ast.ClassDef) else []
        return {node.name: node for node in body if isinstance(node, ast.FunctionDef)}

    @property
    def ancestry(self) -> list["Definition"]:
        """This class, then those that it inherits from."""
        bases = self.node.bases if isinstance(self.node, ast.ClassDef) else []
        found = (_resolve(self.module, ast.unparse(base)) for base in bases)
        return [self, *(ancestor for base in found if base for ancestor in base.ancestry)]


Algorithm = dict[Definition, list[ast.FunctionDef]]
"""Definitions in reading order. Each class has those of its methods that are used."""


@cache
def algorithm(roots: tuple[str, ...]) -> Algorithm:
    """Each root, such as `loop.train` or `agents.sarsa.Sarsa`, is followed by its helpers.

    Which object a method is called on can't be seen in the source, so methods go by their names.
    A class that no earlier root uses is run by the lab itself, and comes whole.
    """
    search = _Search([_find(root) for root in roots])
    while search.go_through_roots():
        pass
    return search.found


def functions_in(found: Algorithm) -> set[str]:
    """By the names that a tracer gives them, such as `agents.sarsa.Sarsa.learn`."""
    names = set()
    for (module, node), methods in found.items():
        if isinstance(node, ast.FunctionDef):
            names.add(f"{module}.{node.name}")
        elif isinstance(node, ast.ClassDef):
            names |= {f"{module}.{node.name}.{method.name}" for method in methods}
    return names


class _Search:
    def __init__(self, roots: list[tuple[Definition, str]]) -> None:
        self._roots = roots
        self._attributes: set[str] = set()
        self._called_by_lab: dict[Definition, set[str]] = {root: set() for root, _ in roots}
        for root, method in roots:
            self._called_by_lab[root].add(method)
        self._whole: set[Definition] = set()
        self.found: Algorithm = {}

    def go_through_roots(self) -> bool:
        """Whether that turned up new names, which an earlier class may have as methods."""
        known, self.found = len(self._attributes), {}
        for root, method in self._roots:
            methods = {name for each in root.ancestry for name in each.methods} - {"__init__"}
            if not (method or known or methods & self._attributes):
                self._called_by_lab[root] |= methods
                self._whole.add(root)
            self._add(root)
        return len(self._attributes) > known

    def _add(self, definition: Definition) -> None:
        if definition in self.found:
            return
        module, node = definition
        if isinstance(node, ast.ClassDef):
            self._add_class(definition)
        else:
            self._add_with_helpers([(definition, [])], [(module, node)])

    def _add_class(self, definition: Definition) -> None:
        wanted = self._attributes | self._called_by_lab.get(definition, set())
        entries, parts = [], list[tuple[str, ast.stmt]]()
        for each in definition.ancestry:
            called = wanted | self._called_by_lab.get(each, set())
            methods = [method for name, method in each.methods.items() if name in called]
            wanted = wanted - {method.name for method in methods if not _extends(method)}
            if methods or each is definition:
                entries.append((each, methods))
                parts += [(each.module, part) for part in (*_defaults(each.node), *methods)]
        if definition in self._whole:
            entries.reverse()  # the loop, which it inherits, comes first
        self._add_with_helpers(entries, parts)

    def _add_with_helpers(
        self,
        entries: list[tuple[Definition, list[ast.FunctionDef]]],
        parts: Iterable[tuple[str, ast.stmt]],
    ) -> None:
        """Constants go before their users, and other helpers after them, nearest first."""
        helpers = []
        for module, part in parts:
            helpers += _used_by(module, part)
            self._attributes |= _attributes_in(part)
        helpers.sort(key=lambda helper: helper.module != entries[-1][0].module)
        for helper in helpers:
            if isinstance(helper.node, ast.Assign | ast.AnnAssign):
                self._add(helper)
        for definition, methods in entries:
            every = {*self.found.get(definition, ()), *methods}
            self.found[definition] = sorted(every, key=lambda method: method.lineno)
        for helper in helpers:
            if helper not in self._called_by_lab:
                self._add(helper)


def _find(name: str) -> tuple[Definition, str]:
    """A definition, and the method if one is named."""
    parts = name.split(".")
    split = next(n for n in range(1, len(parts)) if path_of(".".join(parts[:n])).is_file())
    return _names_in(".".join(parts[:split]))[parts[split]], "".join(parts[split + 1 :])


@cache
def _names_in(module: str) -> dict[str, Definition]:
    names = {}
    for node in tree_of(module).body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names[name] = Definition(module, node)
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                found = (part.id for part in ast.walk(target) if isinstance(part, ast.Name))
                names |= dict.fromkeys(found, Definition(module, node))
    return names


@cache
def _imports_of(module: str) -> dict[str, str]:
    """What each imported name stands for, in full."""
    return {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in tree_of(module).body
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


def _resolve(module: str, name: str) -> Definition | None:
    """What a name, or `module.name`, means in a module, if it is something in `rltui.rl`."""
    first, dot, rest = name.partition(".")
    if first in _names_in(module):
        return _names_in(module)[first]
    full = _imports_of(module).get(first, "") + dot + rest
    home, _, own_name = full.removeprefix(f"{PACKAGE}.").rpartition(".")
    if full.startswith(f"{PACKAGE}.") and home and path_of(home).is_file():
        return _resolve(home, own_name)
    return None


@cache
def _used_by(module: str, code: ast.stmt) -> list[Definition]:
    """In the order in which the code mentions them. Of its types, only classes are worth seeing."""
    local = {node.arg for node in ast.walk(code) if isinstance(node, ast.arg)}
    names = sorted(
        (node for node in ast.walk(code) if isinstance(node, ast.Name | ast.Attribute)),
        key=lambda node: (node.lineno, node.col_offset),
    )
    local |= {n.id for n in names if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    types = set(_annotations_in(code))
    used, records = [], []
    for node in names:
        text = node.id if isinstance(node, ast.Name) else f"{ast.unparse(node.value)}.{node.attr}"
        if text.partition(".")[0] not in local and (found := _resolve(module, text)):
            if node not in types:
                used.append(found)
            elif isinstance(found.node, ast.ClassDef) and not _is_contract(found):
                records.append(found)
    return used + records


def _annotations_in(code: ast.stmt) -> Iterator[ast.AST]:
    for node in ast.walk(code):
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            yield from ast.walk(annotation)


def _is_contract(definition: Definition) -> bool:
    """A protocol has no code of its own: the classes that keep to it are named as roots."""
    return "Protocol" in map(ast.unparse, getattr(definition.node, "bases", ()))


@cache
def _attributes_in(code: ast.stmt) -> set[str]:
    return {node.attr for node in ast.walk(code) if isinstance(node, ast.Attribute)}


def _defaults(kind: ast.stmt) -> list[ast.stmt]:
    return [node for node in getattr(kind, "body", ()) if not isinstance(node, ast.FunctionDef)]


def _extends(method: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Name) and node.id == "super" for node in ast.walk(method))
