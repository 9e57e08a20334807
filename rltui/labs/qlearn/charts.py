"""The learning lab's charts."""

from collections.abc import Mapping

import numpy as np

from rltui.common.language import tr
from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.labs.curves import checkpoints
from rltui.labs.qlearn.experiment import Results
from rltui.labs.qlearn.pupil import Pupil
from rltui.labs.qlearn.rivals import label_of
from rltui.rl.arrays import Bools, Floats
from rltui.worlds.world import World

FAR = 10
SMOOTH_POINTS = 25


def _episodes(planned: int) -> Axis:
    return Axis(tr("episode"), 0, planned, whole=True)


def pupil_returns(world: World, pupil: Pupil, name: str, best: float | None) -> Chart:
    score = pupil.score
    earned = world.shown(score.returns.sums[: score.points])
    line = Series("return", "", score.ends[1 : score.points + 1], earned, known_as=name)
    limit = tr("least possible") if world.seeks_least else tr("best possible")
    guides = [] if best is None else [Guide(limit, best)]
    title = tr("Cost") if world.seeks_least else tr("Return")
    return Chart(_episodes(pupil.episodes), Axis(title), [line], guides)


def pupil_errors(errors: Mapping[int, float], name: str, planned: int, measurable: bool) -> Chart:
    title = tr("Mean error of its values") if measurable else tr("No true values to compare with")
    wait = tr("from episode {first:,}", first=checkpoints(planned)[0])
    label = wait if measurable and not errors else ""
    line = Series("error", label, list(errors), list(errors.values()), colour=1, known_as=name)
    return Chart(_episodes(planned), Axis(title, 0), [line])


def mean_curves(everyone: Mapping[str, Results]) -> dict[str, Chart]:
    """Of the runs that have come in, if any have."""
    returns, lengths = [], []
    for colour, (name, results) in enumerate(everyone.items()):
        label, earned, taken = label_of(name), results.returns, results.lengths
        several = len(results.final_returns) > 1
        means, errors = results.world.shown(earned.means), earned.errors if several else None
        returns.append(Series(name, label, earned.steps, means, errors, colour))
        errors = taken.errors if several else None
        lengths.append(Series(name, label, taken.steps, taken.means, errors, colour))
    across = _episodes(results.task.episodes)
    return {
        "return": Chart(across, _past_the_start(returns, results.world), returns),
        "moves": Chart(across, Axis(tr("Moves per episode"), 0), lengths),
    }


def empty_curves(world: World, episodes: int) -> dict[str, Chart]:
    """The frames that `mean_curves` will fill."""
    titles = {"return": _mean_title(world), "moves": tr("Moves per episode")}
    return {name: Chart(_episodes(episodes), Axis(title), []) for name, title in titles.items()}


def _mean_title(world: World) -> str:
    return tr("Mean cost per episode") if world.seeks_least else tr("Mean return per episode")


def _past_the_start(lines: list[Series], world: World) -> Axis:
    """The first episodes are so bad that they would flatten the rest.

    But zooming right in would make a hair's difference look like a win.
    """
    title = _mean_title(world)
    earned = world.shown(np.array([line.y for line in lines]))
    earned = earned[~np.isnan(earned[:, 0])]
    if earned.size <= 10 * len(earned):
        return Axis(title)
    earned = earned[~_far_behind(earned[:, earned.shape[1] // 10 :])]
    later = earned[:, earned.shape[1] // 10 :]
    spread = min(np.ptp(earned[0]) / 5, max(2 * np.ptp(later), abs(later.max())))
    worst = float(min(later.min(), later.max() - spread))
    return Axis(title, None, -worst) if world.seeks_least else Axis(title, worst)


def _far_behind(earned: Floats) -> Bools:
    """The lines that sink so much deeper than the others that they would flatten them."""
    depths = earned.max() - earned.min(axis=1)
    return np.asarray(depths > FAR * max(depths.min(), abs(earned.max()) or np.inf))


def legible(chart: Chart, crowded: bool) -> Chart:
    """For the screen. Crowded lines are smoothed, and do without their bands and their names."""
    low = -np.inf if chart.y.low is None else chart.y.low
    high = np.inf if chart.y.high is None else chart.y.high
    lines = []
    for line in chart.series:
        shown, y = _smoothed(line) if crowded else line, np.asarray(line.y)
        if np.mean((y < low) | (y > high)) > 0.5:
            shown = shown._replace(label=tr("{name} (off the chart)", name=line.label))
        lines.append(shown)
    return chart._replace(series=lines)


def _smoothed(line: Series) -> Series:
    """The first point stays, to show that the rivals start level."""
    points = np.array([line.x, line.y])
    cuts = np.linspace(1, points.shape[1], SMOOTH_POINTS).astype(int)
    pieces = np.split(points, np.unique(cuts)[:-1], axis=1)
    x, y = np.transpose([piece.mean(axis=1) for piece in pieces])
    return line._replace(label="", known_as=line.label, x=x, y=y, se=None)
