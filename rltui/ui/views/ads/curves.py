"""The ad net's learning curves, and the comparison of recipes."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.game import COMPARED_NETS, CONTENDERS, WINDOW
from rltui.labs.ads.lab import Ads
from rltui.labs.ads.training import Training
from rltui.labs.curves import estimate
from rltui.rl.ads import VIEWERS, moving_average
from rltui.rl.arrays import Floats, Ints
from rltui.ui.drawing.chart import Axis, Series, chart, level, numbered
from rltui.ui.drawing.inks import marker, series_ink
from rltui.ui.drawing.lines import Block, Cells, Span, beside, stack, table
from rltui.ui.views.view import View


def _smoothed(values: Floats, total: int, width: int) -> tuple[Ints, Floats]:
    """Sampled at fixed steps, so that what is already drawn stays still as the curve grows."""
    spacing = max(total // width, 1)
    at = np.append(np.arange(0, len(values) - 1, spacing), len(values) - 1)[: len(values)]
    return at + 1, moving_average(values, WINDOW, at)


def _visitors(lab: Ads) -> Axis:
    """The axis grows in a few jumps, so that the first steps can be seen."""
    done = lab.settings.steps if lab.ghost is not None else lab.training.steps
    reach = next((reach for reach in (100, 1000) if 0 < done <= reach), lab.settings.steps)
    return Axis(tr("visitor"), 0, min(reach, lab.settings.steps), whole=True)


def reward_chart(view: View[Ads], width: int, height: int) -> Block:
    lab, across = view.lab, _visitors(view.lab)
    total = int(across.high or 1)
    lines = [
        level(tr("best possible"), lab.best_possible(), "━", "series2"),
        level(tr("ignores shop"), lab.blind_line(), "╌", "series3"),
        level(tr("random"), lab.random_line(), "·"),
    ]
    if lab.ghost is not None:
        lines.append(
            Series(tr("last run"), *_smoothed(lab.ghost[:total], total, width), "faint", "○")
        )
    lines.append(
        numbered(0, tr("net"), *_smoothed(lab.training.rewards[: lab.training.steps], total, width))
    )
    return view.part(
        "reward", chart(lines, across, Axis(tr("Average clicks"), 0, VIEWERS), width, height)
    )


def _loss_chart(view: View[Ads], width: int, height: int) -> Block:
    training, across = view.lab.training, _visitors(view.lab)
    line = numbered(
        1, "", *_smoothed(training.losses[: training.steps], int(across.high or 1), width)
    )
    return view.part("loss", chart([line], across, Axis(tr("Loss"), 0), width, height))


def progress(view: View[Ads], width: int, height: int) -> Block:
    if not view.shows("loss"):
        return reward_chart(view, width - 2, height)
    if width < 110 and height >= 19:
        return reward_chart(view, width - 2, height - height // 3) + _loss_chart(
            view, width - 2, height // 3
        )
    side = width // 3
    return beside(
        reward_chart(view, width - side - 4, height), _loss_chart(view, side, height), gap=1
    )


def comparison(view: View[Ads], width: int, height: int) -> Block:
    lab = view.lab
    size = tr(
        "{nets} different worlds, {steps:,} visitors each",
        nets=COMPARED_NETS,
        steps=lab.settings.steps,
    )
    waiting = not lab.compared and not view.page.runner.busy and view.page.allows("compare")
    heads = ["", tr("regret"), tr("final clicks"), tr("best ads"), tr("dead")]
    rows: list[Cells] = [[Span(head, "dim") for head in heads]]
    lines = []
    for name, score in lab.compared.items():
        index = list(CONTENDERS).index(name)
        figures: list[Span | str] = ["·"] * 2
        if score.complete:
            figures = [
                Span(estimate(score.regret).text(0), "bold"),
                estimate(score.final_rewards).text(2),
            ]
        if score.complete and isinstance(score, Training):
            figures += [f"{score.best_ads_found():.1f}", f"{score.dead_outputs():.1f}"]
            figures += [Span(tr("blew up"), "bad")] * bool(score.blew_up.any())
        figures += ["–"] * (4 - len(figures))
        rows.append([Span(f"{marker(index)} {tr(CONTENDERS[name])}", series_ink(index)), *figures])
        lines.append(numbered(index, "", score.curve.steps, score.curve.means))
        best = float(score.best.mean())
    if lines:
        lines.insert(0, level(tr("best possible"), best))
    top: Block = [[" ", Span(size, "bold"), "   ", Span(tr("Space runs them.") * waiting, "gold")]]
    top += view.part("results", table(rows, "<>>>><", gap=3)) if lines else []
    across = Axis(tr("visitor"), 0, lab.settings.steps, whole=True)
    plot = chart(
        lines,
        across,
        Axis(tr("Average clicks"), None if lines else 0, VIEWERS),
        width - 2,
        height - len(top) - (height > 18),
    )
    return stack(top, view.part("reward", plot), height=height)
