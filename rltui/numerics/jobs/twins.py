"""Teaching numba to compile ordinary classes, so that the code in `rl/` bears no mark of it.

While compiled code runs, each object has a *twin*: a struct on the stack with the same attributes,
whose methods are the class's own. This file gives twins their types; `structs` lays them out.
"""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from types import CodeType
from typing import Any, get_args, get_origin

import numba
from numba import types
from numba.core.errors import TypingError
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    as_numba_type,
    infer_getattr,
    overload,
    overload_method,
    register_jitable,
)

from rltui.numerics.jobs.objects import annotations, attributes, is_ours, plain, restore

INLINED = {
    "forceinline": True,
    "boundscheck": True,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}
_taught: set[Callable[..., Any]] = {restore}


class Twin(types.Type):
    def __init__(self, kind: type, fields: dict[str, Any]) -> None:
        self.kind, self.fields = kind, fields
        self.packed: Any = types.Tuple(
            [each.packed if isinstance(each, Twin) else each for each in fields.values()]
        )
        """The type of what `pack` makes."""
        layout = hashlib.sha256(f"{kind.__module__}{fields}".encode()).hexdigest()[:16]
        super().__init__(f"{kind.__name__}_{layout}")


@infer_getattr
class _Fields(AttributeTemplate):
    key = Twin

    def generic_resolve(self, twin: Twin, name: str) -> Any:
        return twin.fields.get(name)


@overload(reversed, strict=False)
def _reversed(items: Any) -> Any:
    """numba lacks it, and an agent that looks back over an episode wants it."""
    if isinstance(items, types.RangeType):
        return lambda items: range(
            items.start + (len(items) - 1) * items.step, items.start - items.step, -items.step
        )
    return lambda items: items[::-1]


def twin_of(value: object) -> Any:
    """The numba type of any value in a job."""
    kind: type = type(value)
    if not is_ours(kind):
        return numba.typeof(plain(value))
    _teach_class(kind)
    fields = {}
    for name, each in attributes(value).items():
        hint = annotations(kind).get(name)
        is_list = get_origin(hint) is list
        if not is_list and (each is None or isinstance(each, list)):
            mend = (
                "Begin it as a number" if each is None else "Annotate what it holds, on the class"
            )
            raise TypingError(f"{kind.__name__}.{name} begins as {each!r:.20}. {mend}.")
        fields[name] = _hinted(hint) if is_list else twin_of(each)
    return Twin(kind, fields)


def _hinted(hint: Any) -> Any:
    parts = [_hinted(each) for each in get_args(hint)]
    if get_origin(hint) is list:
        return types.List(*parts)
    return types.BaseTuple.from_types(parts) if parts else as_numba_type(hint)


def is_all_in_package() -> bool:
    """Whether all that numba has been taught is rltui's own source."""
    return all(function.__module__.startswith("rltui.") for function in _taught)


def pack(twin: Twin, thing: object) -> tuple[Any, ...]:
    """An object's attributes as nested tuples, which numba can take in."""
    return tuple(
        pack(kind, getattr(thing, name)) if isinstance(kind, Twin) else getattr(thing, name)
        for name, kind in twin.fields.items()
    )


def unpack(twin: Twin, thing: object, packed: tuple[Any, ...]) -> None:
    """Give an object its twin's numbers and lists. The rest was shared all along."""
    for (name, kind), value in zip(twin.fields.items(), packed, strict=True):
        if isinstance(kind, Twin):
            unpack(kind, getattr(thing, name), value)
        elif isinstance(kind, types.Number | types.Boolean | types.List):
            vars(thing)[name] = value


@cache
def _teach_class(kind: type) -> None:
    for name, method in inspect.getmembers(kind, inspect.isfunction):
        if not name.startswith("__"):
            _teach_method_name(name)
            _teach_function(method)


@cache
def _teach_method_name(name: str) -> None:
    @overload_method(Twin, name, jit_options=INLINED, strict=False)
    def method(self: Any, *args: Any) -> Any:
        function = getattr(self.kind, name)
        return lambda self, *args: function(self, *args)


def _teach_function(function: Callable[..., Any]) -> None:
    """And those of ours that it calls, by their bare names or through their modules."""
    if function in _taught:
        return
    _taught.add(function)
    register_jitable(**INLINED)(function)
    names = _names_in(function.__code__)
    modules = (
        vars(each) for name in names if inspect.ismodule(each := function.__globals__.get(name))
    )
    for scope in (function.__globals__, *modules):
        for helper in filter(inspect.isfunction, map(scope.get, names)):
            if is_ours(helper):
                _teach_function(helper)


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)
