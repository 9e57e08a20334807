"""The command line."""

import gc
import io
import locale
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

import click

from rltui.cli import streams
from rltui.cli.parser import build_parser, complaint
from rltui.common.errors import InputError, unknown
from rltui.common.language import LANGUAGES, set_language, tr
from rltui.course.progress import Progress


def main(arguments: Sequence[str] | None = None) -> None:
    # At the usual 700, Python looks for garbage hundreds of times while it is only importing.
    gc.set_threshold(10_000)
    streams.prepare()
    # Results are gathered first, so that there is one place where writing them can fail.
    with redirect_stdout(io.StringIO()) as results:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
    delivered = streams.deliver(results.getvalue())
    sys.exit(status or (0 if delivered else 1))


def _run(arguments: list[str]) -> int:
    progress = Progress()
    try:
        set_language(_usual_language(progress))
        # Taken out first, so that --help and every complaint already speak it.
        _take_language(arguments)
        return build_parser(progress).main(arguments, "rltui", standalone_mode=False) or 0
    except (InputError, click.UsageError) as error:
        streams.complain(str(error) if isinstance(error, InputError) else complaint(error))
        return 2
    except (click.Abort, KeyboardInterrupt):
        return 130


def _usual_language(progress: Progress) -> str:
    if (saved := progress.preference("language")) in LANGUAGES:
        return str(saved)
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    system = (next(filter(None, names), None) or locale.getlocale()[0] or "").lower()
    traditional = (
        "zh_tw",
        "zh-tw",
        "zh_hk",
        "zh_mo",
        "zh_hant",
        "zh-hant",
        "chinese (traditional)",
    )
    return "zh-TW" if system.startswith(traditional) else "en"


def _take_language(arguments: list[str]) -> None:
    option = click.Option(["--lang"])
    settings = {"ignore_unknown_options": True, "allow_extra_args": True}
    reader = click.Command("rltui", settings, params=[option], add_help_option=False)
    context = reader.make_context("rltui", list(arguments))
    if (typed := context.params["lang"]) is not None:
        codes = {code.lower(): code for code in LANGUAGES}
        if (code := codes.get(typed.lower().replace("_", "-"))) is None:
            raise unknown(tr("language"), typed, LANGUAGES)
        set_language(code)
    arguments[:] = context.args
