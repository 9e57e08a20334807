"""Seeing to it that the processes which a child starts end when it does."""

import ctypes
import os
import signal
import struct
import sys
import time
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    EXTENDED_LIMITS = 9
    KILL_ON_JOB_CLOSE = 0x2000

    def keep_descendants() -> None:
        """Join a job. Windows ends all of it when its only handle, this process's, closes."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only LimitFlags is set.
        limits = struct.pack("2qI2NIN2I6Q4N", 0, 0, KILL_ON_JOB_CLOSE, *[0] * 16)
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, len(limits))
        this_process = ctypes.c_void_p(-1)
        kernel.AssignProcessToJobObject(job, this_process)

else:
    LOOK_EVERY = 0.05
    SET_CHILD_SUBREAPER = 36

    def keep_descendants() -> None:
        """Fork, and return in the new process. This one, which leads its group, stays on watch.

        It runs none of the child's work, so it is awake even when that has crashed or hung.
        """
        app = os.getppid()
        if sys.platform == "linux":
            # Orphans then become ours, even those that have left the group.
            ctypes.CDLL(None).prctl(SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
        signal.signal(signal.SIGTERM, lambda *_: _end_all())
        if not (worker := os.fork()):
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            return
        try:
            while os.getppid() == app and os.waitpid(-1, os.WNOHANG)[0] != worker:
                time.sleep(LOOK_EVERY)
        finally:
            _end_all()

    def _end_all() -> None:
        try:
            while children := _children():
                for child in children:
                    os.kill(child, signal.SIGKILL)
                os.wait()
        finally:
            os.killpg(0, signal.SIGKILL)

    def _children() -> list[int]:
        """None where there is no /proc, as on macOS."""
        found = []
        for path in Path("/proc").glob("[0-9]*"):
            with suppress(OSError, ValueError):
                _state, parent, *_ = (path / "stat").read_bytes().rpartition(b")")[2].split()
                if int(parent) == os.getpid():
                    found.append(int(path.name))
        return found
