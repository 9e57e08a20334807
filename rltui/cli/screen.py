"""Starting the screen in the user's terminal."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.course.outline import BUNDLED
from rltui.course.progress import Progress

if TYPE_CHECKING:
    from rltui.ui.app import Tutor
    from rltui.ui.page import Page


def show(
    progress: Progress, course: Path = BUNDLED, first: "Callable[[Tutor], Page] | None" = None
) -> int:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.__stdout__)):
        raise InputError(
            tr("This needs a terminal. Without one, use `rltui run LAB`, such as `rltui run grid`.")
        )
    # It would only stop the protocol's keys being understood: the driver never asks for them.
    os.environ.pop("TEXTUAL_DISABLE_KITTY_KEY", None)
    # At the usual 60, a key that lands just after a frame waits 16 ms for the next one.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    # A thread that is computing must hand over to the keys sooner than the usual 5 ms.
    sys.setswitchinterval(0.001)
    from rltui.ui.app import Tutor
    from rltui.ui.terminal import TerminalDriver

    app = Tutor(progress, course, first)
    app.driver_class = TerminalDriver
    app.run()
    # A crash outside the event loop leaves no code at all.
    return 1 if app.return_code is None else app.return_code
