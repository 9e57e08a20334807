"""The commands' names, options and help. Built at run time, in the chosen language."""

from collections.abc import Callable

import click

from rltui import __version__
from rltui.cli import commands
from rltui.common.errors import unknown
from rltui.common.language import phrase, tr
from rltui.course.progress import Progress
from rltui.labs import LABS

_HEADINGS = (phrase("Options"), phrase("Commands"))


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, tr("Usage:") + " ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(tr(heading) if heading in _HEADINGS else heading)


class _Context(click.Context):
    formatter_class = _Formatter


class _Command(click.Command):
    context_class = _Context


class _Group(_Command, click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.commands:
            raise unknown(tr("command"), cmd_name, self.commands)
        return self.commands[cmd_name]


def complaint(error: click.UsageError) -> str:
    if isinstance(error, click.NoSuchOption) and error.ctx:
        options = (p for p in error.ctx.command.params if isinstance(p, click.Option))
        return str(unknown(tr("option"), error.option_name, [o.opts[-1] for o in options]))
    problem = error.format_message()
    if isinstance(error, click.MissingParameter) and error.param:
        problem = tr("{name} is missing.", name=error.param.metavar)
    return problem + " " + tr("See `rltui --help`.")


def _flag(name: str, dest: str, help: str) -> click.Option:
    return click.Option([name, dest], is_flag=True, help=help)


def _optional(name: str, metavar: str) -> click.Argument:
    return click.Argument([name], required=False, metavar=metavar)


def build_parser(progress: Progress) -> click.Group:
    def at_home() -> int | None:
        return None if click.get_current_context().invoked_subcommand else commands.home(progress)

    language = click.Option(
        ["--lang"], metavar="en|zh-TW", expose_value=False, help=tr("The language.")
    )
    with_help = click.help_option("-h", "--help", help=tr("Show this help."))
    group = _Group(
        "rltui",
        help=tr("Learn reinforcement learning by playing it."),
        params=[language],
        callback=at_home,
        invoke_without_command=True,
        context_settings={"obj": progress},
    )

    def add(
        run: Callable[..., int | None], summary: str, *given: click.Parameter, epilog: str = ""
    ) -> None:
        command = _Command(
            run.__name__,
            callback=click.pass_obj(run),
            params=[*given, language],
            help=summary,
            epilog=epilog,
        )
        group.add_command(with_help(command))

    tuning: list[click.Parameter] = [
        click.Option(
            ["--set", "changes"],
            multiple=True,
            metavar="KEY=VALUE",
            help=tr("Change a setting. Repeatable."),
        ),
        click.Option(
            ["--seed"], type=int, metavar="N", help=tr("The same seed gives the same luck.")
        ),
    ]
    lab: list[click.Parameter] = [
        click.Argument(["name"], metavar="LAB"),
        _optional("scene", "[SCENE]"),
        *tuning,
        click.Option(
            ["--agent", "agents"],
            multiple=True,
            metavar="FILE.py",
            help=tr("Add your own strategy to slots. Repeatable."),
        ),
    ]
    labs = tr(
        "LAB is one of {labs}. SCENE is a bundled scene's name, or a file.", labs=", ".join(LABS)
    )
    as_json, as_csv = (
        _flag("--json", "as_json", tr("Print JSON.")),
        _flag("--csv", "as_csv", tr("Print CSV.")),
    )
    curves = _flag("--curves", "curves", tr("Give the curves too: every point, with its error."))
    q_table = _flag("--q-table", "q_table", tr("Give the Q-table too."))
    once = _flag("--check", "once", tr("Check once, with no screen."))
    add(commands.play, tr("Open one lab for free play."), *lab, epilog=labs)
    add(
        commands.run,
        tr("Run a lab to its end with no screen."),
        *lab,
        as_json,
        as_csv,
        curves,
        q_table,
        click.Option(["--save"], metavar="FILE.pt2", help=tr("Write the net that deep trains.")),
        _flag("--force", "force", tr("Let --save replace a file.")),
        epilog=labs,
    )
    add(
        commands.figure,
        tr("List the book's figures, or draw one."),
        _optional("name", "[NAME|FILE]"),
        *tuning,
        as_json,
        as_csv,
        click.Option(
            ["--out"],
            metavar="FILE",
            help=tr("Write a .png, .svg, .pdf or .csv; or a .toml copy of the figure, to change."),
        ),
        _flag("--force", "force", tr("Let --out replace a file.")),
        _flag("--gallery", "gallery", tr("Open it on screen, with its knobs.")),
    )
    add(
        commands.learn,
        tr("Open a lesson, or your own file or folder of lessons."),
        _optional("what", "[ID|FILE|DIR]"),
    )
    add(
        commands.new,
        tr("Write a small lesson folder to start from."),
        click.Argument(["folder"], metavar="DIR"),
    )
    add(
        commands.check,
        tr("Prove that a folder of lessons works."),
        _optional("folder", "[DIR]"),
        as_json,
    )
    add(commands.code, tr("Do a coding exercise."), _optional("name", "[NAME]"), once)
    with_version = click.version_option(
        __version__, prog_name="rltui", help=tr("Show the version.")
    )
    return with_help(with_version(group))
