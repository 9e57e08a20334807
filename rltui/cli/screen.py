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
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError(
            tr("This needs a terminal. Without one, use `rltui run LAB`, such as `rltui run grid`.")
        )
    # The kitty protocol lets an input method's long commits leak through as keys.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    # At the usual 60, a key that lands just after a frame waits 16 ms for the next one.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    # A thread that is computing must hand over to the keys sooner than the usual 5 ms.
    sys.setswitchinterval(0.001)
    from rltui.ui.app import Tutor

    app = Tutor(progress, course, first)
    app.run()
    return app.return_code or 0
