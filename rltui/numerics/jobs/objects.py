"""What a job may be made of.

Its objects hold numbers, arrays, lists, random generators and other such objects, each object in
one place only. A list's type is annotated on its class. After `__init__`, which may use any Python,
only numbers are assigned to, each keeping its type: all else is changed in place. A job that
holds anything more, such as a dict, still runs, but only plain.
"""

import sys
from collections.abc import Callable, Hashable
from copy import deepcopy
from functools import cache
from typing import Any, Protocol, TypeVar, get_type_hints

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

T = TypeVar("T")
Array = TypeVar("Array", bound=NDArray[Any])


class Job(Protocol):
    done: bool

    def advance(self, effort: int) -> None:
        """Take about this many small steps. How the work is cut up must not change the result."""


def frozen(array: Array) -> Array:
    """Promise that an array will never change, so that it is sent to the compiler only once."""
    array.flags.writeable = False
    return array


def is_frozen(value: object) -> bool:
    return isinstance(value, np.ndarray) and not value.flags.writeable


def _is_ours(kind: Callable[..., Any]) -> bool:
    """Whether it is a class or function of our own, and not one of Python's or numpy's."""
    package = kind.__module__.partition(".")[0]
    return package != "numpy" and package not in sys.stdlib_module_names


is_ours: Callable[[Callable[..., Any]], bool] = cache(_is_ours)


@cache
def annotations(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def attributes(thing: object) -> dict[str, Any]:
    """Those with a default on the class too."""
    kind: type = type(thing)
    return {name: getattr(thing, name) for name in sorted({*vars(thing), *annotations(kind)})}


def plain(value: Any) -> Any:
    """Plain runs leave numpy's numbers where compiled ones leave Python's."""
    return value.item() if isinstance(value, np.generic) else value


def shape(value: Any) -> Hashable:
    """The same for values that the same compiled code serves."""
    kind: type = type(plain(value))
    if isinstance(value, np.ndarray):
        return value.dtype, value.ndim, value.flags.writeable, value.flags.c_contiguous
    return (kind, *map(shape, attributes(value).values())) if is_ours(kind) else kind


def luggage(value: Any) -> int:
    """About how many bytes of a value travel each time that it is sent."""
    if is_ours(type(value)):
        return sum(map(luggage, vars(value).values()))
    if isinstance(value, np.ndarray):
        return value.nbytes if value.flags.writeable else 0
    return 200 * len(value) if isinstance(value, list) else 0  # their items go one by one


def snapshot(value: Any) -> Any:
    """All that can change in a value. It shares the arrays and lists."""
    if is_ours(type(value)):
        return {
            name: snapshot(each) for name, each in attributes(value).items() if not is_frozen(each)
        }
    return value.bit_generator.state if isinstance(value, Generator) else value


def adopt(thing: object, changes: dict[str, Any]) -> None:
    """Change an object, in place, to match a `snapshot` of one like it."""
    for name, value in changes.items():
        mine = getattr(thing, name)
        if is_ours(type(mine)):
            adopt(mine, value)
        elif isinstance(mine, Generator):
            mine.bit_generator.state = value
        elif isinstance(mine, list | np.ndarray):
            mine[:] = value
        else:
            vars(thing)[name] = value


def restore(thing: T, blank: T) -> None:
    """Make an object as new, like `blank`, which shares its random generators. Those roll on."""
    adopt(thing, deepcopy(snapshot(blank)))
