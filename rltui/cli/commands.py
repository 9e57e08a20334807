"""The commands. Each imports what it needs only when it runs, so that starting is quick."""

import atexit
import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rltui.cli.screen import show
from rltui.common.errors import InputError, at, unknown
from rltui.common.files import write_atomically
from rltui.common.language import tr
from rltui.common.paths import for_shell
from rltui.course.outline import BUNDLED, open_course
from rltui.course.progress import Progress
from rltui.labs import lab_class

if TYPE_CHECKING:
    from rltui.labs.lab import Lab
    from rltui.labs.report import Report
    from rltui.labs.scenes import Scene
    from rltui.ui.app import Tutor
    from rltui.ui.page import Page


def home(progress: Progress) -> int:
    return show(progress)


def play(progress: Progress, name: str, seed: int | None, **options: Any) -> int:
    from rltui.labs.seeds import new_seed

    lab, scene = _open_lab(name, new_seed() if seed is None else seed, **options)
    with closing(lab):

        def page(_: "Tutor") -> "Page":
            from rltui.ui.pages.lab import LabPage

            return LabPage(lab, scene)

        return show(progress, first=page)


def run(
    _: Progress,
    name: str,
    seed: int | None,
    as_json: bool,
    as_csv: bool,
    curves: bool,
    q_table: bool,
    save: str | None,
    force: bool,
    **options: Any,
) -> None:
    from rltui.cli import output

    _check_one_form(as_json, as_csv)
    if as_csv and curves and q_table:
        raise InputError(tr("A CSV holds one table. Choose --curves or --q-table, not both."))
    lab, scene = _open_lab(name, seed or 0, **options)
    with closing(lab):
        report = output.with_progress(lab.report()) if save is None else _saving(lab, save, force)
    if curves:
        report = report.with_curves()
    if q_table:
        report = report.with_q_table()
    _print(report, as_json, as_csv, [*scene.notices, *lab.settings.notices()])


def _saving(lab: "Lab[Any]", save: str, force: bool) -> "Report":
    from rltui.cli import output

    if not lab.exports:
        raise InputError(tr("--save works only with deep."))
    output.check_file(path := Path(save), force, [lab.exports])
    report = output.with_progress(lab.report())
    write_atomically(path, output.with_progress(lab.exported()), force)
    return report._replace(notices=[*report.notices, tr("Wrote {path}", path=path)])


def figure(
    progress: Progress,
    name: str | None,
    changes: Sequence[str],
    seed: int | None,
    as_json: bool,
    as_csv: bool,
    out: str | None,
    force: bool,
    gallery: bool,
) -> int:
    from rltui.numerics.jobs import start_compiler

    if name or gallery:
        start_compiler()

    from rltui.cli import figures
    from rltui.labs.figures import Experiment
    from rltui.labs.figures.reports import figure_list, figure_report
    from rltui.labs.seeds import checked_seed

    _check_one_form(as_json, as_csv)
    printed, path = as_json or as_csv or out is None, None if out is None else Path(out)
    if gallery and (as_json or as_csv or path):
        raise InputError(tr("--gallery opens a screen, so it takes no --json, --csv or --out."))
    if name is None and (changes or path or seed is not None):
        raise InputError(tr("Name a figure. `rltui figure` lists them."))
    if name is None:
        if gallery:
            return show(progress, first=lambda app: app.gallery_page())
        _print(figure_list(), as_json, as_csv)
        return 0
    experiment = Experiment(figures.opened(name, changes), checked_seed(seed or 0))
    if gallery:
        return show(progress, first=lambda app: app.gallery_page(experiment))
    if path:
        figures.check_out(path, force)
    if printed or not (path and figures.is_copy(path)):
        figures.compute(experiment, path)
    if path:
        figures.write(experiment, path, force)
    if not (path or as_json or as_csv):
        figures.print_chart(experiment)
    if printed:
        _print(figure_report(experiment), as_json, as_csv)
    else:
        _sign_off(experiment.notices())
    return 0


def _check_one_form(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise InputError(tr("Choose --json or --csv, not both."))


def _print(report: "Report", as_json: bool, as_csv: bool, more: Sequence[str] = ()) -> None:
    from rltui.cli import output

    notices = [*more, *report.notices]
    _sign_off([n for n in notices if as_json or as_csv or n not in report.readable])
    if as_json:
        output.print_json(report.json)
    elif as_csv:
        output.print_csv(report.csv)
    else:
        output.print_readable(report.readable)


def _sign_off(notices: Sequence[str]) -> None:
    from rltui.cli import output
    from rltui.numerics.jobs import compiling_troubles, finish_compiling

    slow = [tr("It ran slowly, uncompiled: {why}", why=why) for why in compiling_troubles()]
    output.notify([*notices, *slow])
    atexit.register(finish_compiling)  # by then the results have been written


def learn(progress: Progress, what: str | None) -> int:
    if what is None:
        return show(
            progress,
            first=lambda app: app.lesson_page(app.record.up_next() or app.record.course.lessons[0]),
        )
    bundled = {lesson.id: lesson for lesson in open_course().lessons}
    place = Path(what)
    if not os.path.exists(place) and not place.suffix:  # noqa: PTH110 - it takes any string
        if what not in bundled:
            raise unknown(tr("lesson"), what, bundled)
        return show(progress, first=lambda app: app.lesson_page(bundled[what]))
    from rltui.course.check import load_all

    load_all(place)
    if place.is_dir():
        return show(progress, place)
    return show(progress, place, lambda app: app.lesson_page(app.record.course.lessons[0]))


def new(_: Progress, folder: str) -> None:
    from rltui.cli import output
    from rltui.course.template import write_template

    written = [tr("Wrote {path}", path=path) for path in write_template(Path(folder))]
    advice = tr(
        "Play it with `rltui learn {folder}`, and prove it with `rltui check {folder}`.",
        folder=for_shell(folder),
    )
    output.print_readable(["\n".join(written), advice])


def check(_: Progress, folder: str | None, as_json: bool) -> int:
    from dataclasses import asdict

    from rltui.cli import output
    from rltui.course.check import check as prove

    place = BUNDLED if folder is None else Path(folder)
    if not os.path.exists(place):  # noqa: PTH110 - it takes any string
        raise InputError(
            tr("{place} doesn't exist. `rltui new DIR` writes a lesson folder.", place=place)
        )
    findings = output.with_progress(prove(place))
    counts = asdict(findings) | {"problems": len(findings.problems), "messages": findings.problems}
    output.notify([*findings.notices, *findings.problems])
    if as_json:
        output.print_json(counts)
    else:
        print(
            tr(
                "Lessons: {lessons}. Steps: {steps}. Predictions: {predictions}. "
                "Challenges: {challenges}. Problems: {problems}.",
                **counts,
            )
        )
    return int(bool(findings.problems))


def code(progress: Progress, name: str | None, once: bool) -> int:
    from rltui.cli import output
    from rltui.course.exercise_files import exercise_file
    from rltui.course.exercises import EXERCISES
    from rltui.course.grading import grade

    if name is None and once:
        raise InputError(tr("Name the exercise to check: {names}.", names=", ".join(EXERCISES)))
    path = exercise_file(name) if name else None
    if not (name and path and once):
        return show(progress, first=lambda app: app.exercise_page(name or ""))
    result = output.with_progress(grade(name, path))
    output.print_readable([("✓ " if result.passed else "✗ ") + "\n  ".join(result.lines)])
    if result.passed:
        progress.solve_exercise(name)
        output.notify([progress.trouble] if progress.trouble else [])
    return int(not result.passed)


def _open_lab(
    name: str, seed: int, scene: str | None, changes: Sequence[str], agents: Sequence[str]
) -> "tuple[Lab[Any], Scene[Any]]":
    from rltui.labs.scenes import Scene, open_scene, parse_assignments
    from rltui.labs.seeds import checked_seed

    kind = lab_class(name)
    with at("--set"):
        values = parse_assignments(changes)
    # A matrix of one's own shouldn't inherit the default scene's names and start.
    bare = scene is None and "matrix" in values
    opened = Scene(kind.settings_type()) if bare else open_scene(kind, scene)
    with at("--set"):
        settings = opened.settings.changed(values)
    lab = kind(settings, checked_seed(seed))
    for agent in agents:
        lab.invite(Path(agent))
    return lab, opened
