"""Compiling a job's `advance`, and keeping the machine code for next time."""

import hashlib
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
from numba import types
from numba.core.runtime import rtsys

import rltui
from rltui.numerics.jobs.objects import Job
from rltui.numerics.jobs.structs import built, repacked
from rltui.numerics.jobs.twins import Twin, is_all_in_package, pack, twin_of, unpack

Advance = Callable[[Job, int], None]


def compiled(job: Job) -> Advance:
    """`advance` for any job of this shape. It lets other threads run meanwhile."""
    twin = twin_of(job)
    signature = (types.TypeRef(twin), twin.packed, types.int64)
    code = _from_cache(twin, signature) if is_all_in_package() else _afresh(_advance, signature)
    # Its entry point, since numba would otherwise work out the types again at each call.
    return lambda job, effort: unpack(twin, job, code.entry_point(None, pack(twin, job), effort))


def reason(error: Exception) -> str:
    """The one line, of numba's hundreds, that says what it couldn't compile, and where."""
    said = re.sub(r"\x1b\[[\d;]*m", "", str(error))
    innermost = re.split(r"Failed in nopython mode pipeline.*", said)[-1].strip()
    place = re.search(r'[/\\](?!twins)(\w+\.py)(?:", line | \()(\d+)', innermost)
    what = innermost.partition("\n")[0] or type(error).__name__
    return f"{what} ({place[1]}:{place[2]})" if place else what


def _advance(kind: Any, packed: Any, effort: int) -> Any:
    job = built(kind, packed)
    job.advance(effort)
    return repacked(job)


def _from_cache(twin: Twin, signature: Any) -> Any:
    # numba notices changes to this file alone, so the name tells it of changes to any other.
    advance = FunctionType(_advance.__code__, globals())
    advance.__qualname__ = f"{_sources()}_{twin.name}"
    try:
        function = numba.njit(nogil=True, cache=True)(advance)
    except RuntimeError:  # there is no folder to write to
        return _afresh(advance, signature)
    folder = Path(function.stats.cache_path)
    try:
        # numba's own way in first imports all that compiling needs, which takes ten times as long.
        rtsys.initialize(function.targetctx)
        if code := function._cache._load_overload(signature, function.targetctx):
            return code
    except Exception:  # noqa: BLE001 - a damaged file can raise anything
        _delete(folder.glob(f"compiler.{advance.__qualname__}*"))
    _delete(each for each in folder.glob("compiler.*.nb?") if _sources() not in each.name)
    with suppress(OSError):  # the disk is full, say
        function.compile(signature)
    return function.overloads.get(signature) or _afresh(advance, signature)


def _afresh(advance: Callable[..., Any], signature: Any) -> Any:
    return numba.njit(signature, nogil=True)(advance).overloads[signature]


@cache
def _sources() -> str:
    files = sorted(Path(rltui.__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]


def _delete(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
