"""What `rltui run qlearn` prints."""

from functools import partial

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.qlearn import charts, verdict
from rltui.labs.qlearn.experiment import Results, fill_in
from rltui.labs.qlearn.game import QLearnGame
from rltui.labs.qlearn.modes import Compare
from rltui.labs.qlearn.rivals import label_of
from rltui.labs.report import Later, Report, Table
from rltui.labs.world import words
from rltui.labs.world.reports import q_report, values_report

COLUMNS = ["name", "final_return", "final_return_se", "moves", "episodes_cut_short"]


def report_of(lab: QLearnGame) -> Work[Report]:
    """All about `learner`, and before that how any `rivals` did."""
    world, settings = lab.world, lab.settings
    # One run's ranking would be mostly luck.
    runs = lab.mode_of(Compare).runs if settings.rivals and settings.runs == 1 else settings.runs
    everyone = {
        name: Results(world, settings.task(world, name), runs, None)
        for name in (*settings.rivals, settings.learner)
    }
    yield from fill_in(list(everyone.values()), lab.stream)
    causes = np.zeros(len(world.states), dtype=np.intp)
    if settings.gamma == 1:
        causes = (yield from lab.solve()).causes
    results = everyone[settings.learner]
    first, final = results.first, results.final_return()
    assert first is not None
    tables = values_report(world, first.values, first.policy)
    data = {
        **tables.json,
        "final_return": final.mean,
        "final_return_se": final.error,
        "episodes_cut_short": results.cut_short,
        "reaches_exit": first.reaches_end,
        "never_exits": words.listed(world, first.stranded),
        "no_value": words.listed_without_values(world, causes),
    }
    troubles = [
        verdict.cut_short(world, results.cut_short, results.episodes, settings.most_moves),
        verdict.astray(first),
        words.without_values(world, causes, words.MOST_NAMED),
        *verdict.caveats(everyone.values()),
    ]
    notices = [trouble for trouble in troubles if trouble]
    summary = tr("Return in the last tenth of the episodes: {value}", value=final.text(3))
    report = Report(
        data,
        Later(lambda: [summary, *notices, *tables.readable]),
        tables.csv,
        notices,
        curves=charts.mean_curves({settings.learner: results}),
        q_table=partial(q_report, world, first.q),
    )
    rivals = {name: everyone[name] for name in settings.rivals}
    if not rivals:
        return report
    return _with_rivals(report, rivals, settings.learner)._replace(
        q_table=lambda: _with_owner(q_report(world, first.q), settings.learner)
    )


def _with_owner(q_table: Report, learner: str) -> Report:
    """After a race, it could be taken for a rival's."""
    whose = tr(
        "The Q-table is that of {learner} (the setting “learner”).", learner=label_of(learner)
    )
    return q_table._replace(readable=[whose, *q_table.readable], notices=[whose])


def _with_rivals(report: Report, rivals: dict[str, Results], learner: str) -> Report:
    rows = [
        (name, *each.final_return(), each.mean_moves(), each.cut_short)
        for name, each in rivals.items()
    ]
    heads = [tr("learner"), tr("final return"), "±", tr("moves in a run"), tr("cut short")]
    legible = [(label_of(name), *final, round(moves), cut) for name, *final, moves, cut in rows]
    table = Table(
        tr("{runs} agents of each kind", runs=max(r.runs for r in rivals.values())), heads, legible
    )
    about = tr("The rest is about {learner} (the setting “learner”).", learner=label_of(learner))
    return report._replace(
        json=report.json | {"rivals": [dict(zip(COLUMNS, row, strict=True)) for row in rows]},
        readable=Later(lambda: [table, about, *report.readable]),
        csv=Table("", COLUMNS, rows),
        curves=charts.mean_curves(rivals),
    )
