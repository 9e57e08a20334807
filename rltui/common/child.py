"""A Python child process that answers requests, and never outlives its parent."""

import os
import pickle
import queue
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import IO, Any

from rltui.common.work import WAIT_SECONDS, Work


class ChildDiedError(Exception):
    """The child ended before it answered."""


_CLOSED = ChildDiedError()


class Child:
    """Passes each request to `module.answer` in a new process. Replies come in the order asked."""

    def __init__(
        self, module: str, *, kept: bool = False, listener: Callable[[Any], None] | None = None
    ) -> None:
        """If it is `kept`, any processes that it starts end with it.

        A `listener` is called, in a thread, with each reply and at last with a `ChildDiedError`.
        """
        # -P: a numpy.py in the user's folder must not stand in for the real one.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, module, "kept" if kept else "alone"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            # Or the order of a set of strings would differ between runs with one seed.
            env=os.environ | {"PYTHONHASHSEED": "0"},
        )
        stop = self.process.terminate if kept else self.process.kill
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        _in_thread(_listen, self.process, listener or self._replies.put)
        _in_thread(_write, self.process.stdin, self._requests.get)
        self.close = weakref.finalize(self, _end, stop, self._requests)

    def send(self, request: object) -> None:
        self._requests.put(request)

    def receive(self, timeout: float = float("inf")) -> Work[Any]:
        """The next reply. Raises `ChildDiedError`, or `TimeoutError` after `timeout` seconds."""
        deadline = time.monotonic() + timeout
        while True:
            try:
                reply = self._replies.get(timeout=WAIT_SECONDS)
            except queue.Empty:
                if time.monotonic() > deadline:
                    raise TimeoutError from None
                yield None
                continue
            if reply is _CLOSED:
                self._replies.put(_CLOSED)
                raise ChildDiedError
            return reply


def _serve(module: str, kept: bool) -> None:
    """The child's main loop. A stray `print` or `input` can't reach the pipes."""
    if kept:
        from rltui.common.keeper import keep_descendants

        keep_descendants()
    from_parent, to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def take(request: object) -> None:
        # The pipe closes however the parent ends, even by kill -9.
        if request is _CLOSED:
            os._exit(0)
        requests.put(request)

    # First, because unpickling a request imports too, and numpy can't be imported twice at once.
    answer = import_module(module).answer
    _in_thread(_read, from_parent, take)
    _write(to_parent, lambda: answer(requests.get()))


def _in_thread(target: Callable[..., object], *args: object) -> None:
    threading.Thread(target=target, args=args, daemon=True).start()


def _read(pipe: IO[bytes], deliver: Callable[[object], None]) -> None:
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
            while True:
                deliver(pickle.load(pipe))
    finally:
        deliver(_CLOSED)


def _listen(process: subprocess.Popen[bytes], deliver: Callable[[object], None]) -> None:
    assert process.stdout is not None
    _read(process.stdout, deliver)
    process.wait()


def _write(pipe: IO[bytes], next_message: Callable[[], object]) -> None:
    with suppress(OSError), pipe:
        while (message := next_message()) is not _CLOSED:
            pickle.dump(message, pipe)
            pipe.flush()
            del message  # or it would be kept until the next one comes


def _end(stop: Callable[[], None], requests: queue.SimpleQueue[Any]) -> None:
    requests.put(_CLOSED)
    stop()


if __name__ == "__main__":
    _serve(sys.argv[1], sys.argv[2] == "kept")
