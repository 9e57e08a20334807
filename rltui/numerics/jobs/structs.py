"""Twins in memory: the machine code that builds, reads, writes and restores one.

An object outlives its twin, so the twin lends out its arrays without counting references. Counting
them would take nine tenths of a Q-learner's time.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.errors import TypingError
from numba.extending import (
    intrinsic,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    overload,
    register_model,
)

from rltui.numerics.jobs.objects import restore
from rltui.numerics.jobs.twins import Twin

NUMBERS = (types.Boolean, types.Integer, types.Float)


@register_model(Twin)
class _Pointer(models.PrimitiveModel):
    def __init__(self, manager: Any, twin: Twin) -> None:
        fields = [manager.lookup(each).get_value_type() for each in twin.fields.values()]
        super().__init__(manager, twin, ir.LiteralStructType(fields).as_pointer())


def _slot(builder: Any, twin: Twin, pointer: Any, name: str) -> Any:
    return cgutils.gep_inbounds(builder, pointer, 0, list(twin.fields).index(name))


@lower_getattr_generic(Twin)
def _get(context: Any, builder: Any, twin: Twin, pointer: Any, name: str) -> Any:
    kind, value = twin.fields[name], builder.load(_slot(builder, twin, pointer, name))
    if isinstance(kind, types.Array | types.NumPyRandomGeneratorType):
        lent = context.make_helper(builder, kind, value)
        lent.meminfo = cgutils.get_null_value(lent.meminfo.type)
        return lent._getvalue()
    context.nrt.incref(builder, kind, value)
    return value


@lower_setattr_generic(Twin)
def _set(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    (twin, kind), (pointer, value) = signature.args, args
    if not isinstance(kind, NUMBERS):
        raise TypingError(f"{twin.kind.__name__}.{name} must be changed in place.")
    # numba has already made the value fit, which plain Python wouldn't.
    if getattr(value, "opname", "") == "fptosi":
        raise TypingError(f"{twin.kind.__name__}.{name} is given a float. Begin it as 0.0, not 0.")
    builder.store(value, _slot(builder, twin, pointer, name))


@intrinsic
def built(_: Any, kind: Any, packed: Any) -> Any:
    """A twin of this kind, which lasts as long as the function that calls for it."""

    def build(context: Any, builder: Any, twin: Twin, values: Any) -> Any:
        pointer = cgutils.alloca_once(builder, context.get_value_type(twin).pointee)
        for place, (name, field) in enumerate(twin.fields.items()):
            value = builder.extract_value(values, place)
            if isinstance(field, Twin):
                value = build(context, builder, field, value)
            builder.store(value, _slot(builder, twin, pointer, name))
        return pointer

    twin = kind.instance_type
    return twin(kind, packed), lambda context, builder, _, args: build(
        context, builder, twin, args[1]
    )


@intrinsic
def repacked(_: Any, twin: Twin) -> Any:
    """A twin's attributes as nested tuples again."""

    def pack(context: Any, builder: Any, kind: Any, value: Any) -> Any:
        if not isinstance(kind, Twin):
            context.nrt.incref(builder, kind, value)
            return value
        values = [
            pack(context, builder, field, builder.load(_slot(builder, kind, value, name)))
            for name, field in kind.fields.items()
        ]
        return context.make_tuple(builder, kind.packed, values)

    return twin.packed(twin), lambda context, builder, _, args: pack(context, builder, twin, *args)


def _copy(context: Any, builder: Any, twin: Twin, pointer: Any, blank: Any) -> None:
    for name, kind in twin.fields.items():
        slot = _slot(builder, twin, pointer, name)
        mine, value = builder.load(slot), builder.load(_slot(builder, twin, blank, name))
        if isinstance(kind, NUMBERS):
            builder.store(value, slot)
        elif isinstance(kind, Twin):
            _copy(context, builder, kind, mine, value)
        elif isinstance(kind, types.List):
            context.compile_internal(builder, _refill, types.void(kind, kind), (mine, value))
        elif isinstance(kind, types.Array) and kind.mutable:
            to, source = (context.make_helper(builder, kind, each) for each in (mine, value))
            cgutils.raw_memcpy(builder, to.data, source.data, to.nitems, to.itemsize)


def _refill(mine: list[Any], items: list[Any]) -> None:
    mine.clear()
    mine.extend(items)


@intrinsic
def _restored(_: Any, twin: Twin, blank: Twin) -> Any:
    return types.void(twin, twin), lambda context, builder, _, args: _copy(
        context, builder, twin, *args
    )


@overload(restore, strict=False)
def _restore(thing: Twin, blank: Twin) -> Any:
    return lambda thing, blank: _restored(thing, blank)
