"""Small copies of a variable's value, which stay as they were when the variable changes."""

from typing import Any, NamedTuple

import numpy as np

MOST_ITEMS = 12
Scalar = bool | int | float | str


class Row(NamedTuple):
    """The start of a list, a tuple or an array of one dimension."""

    items: tuple[Scalar, ...]
    length: int
    brackets: str = "[]"


class TableValue(NamedTuple):
    shape: tuple[int, ...]


Value = Scalar | range | Row | TableValue


def copy_of(value: Any) -> Value | None:
    """None for what isn't worth showing, such as an object or a function."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, bool | int | float | str | range):
        return value
    if isinstance(value, list | tuple):
        items = tuple(map(copy_of, value[:MOST_ITEMS]))
        scalars = tuple(item for item in items if isinstance(item, bool | int | float | str))
        brackets = "[]" if isinstance(value, list) else "()"
        return Row(scalars, len(value), brackets) if scalars == items else None
    if not isinstance(getattr(value, "ndim", None), int):  # as in an array or a tensor
        return None
    if value.ndim == 1:
        return Row(tuple(value[:MOST_ITEMS].tolist()), len(value))
    return TableValue(tuple(value.shape)) if value.ndim else copy_of(value.item())
