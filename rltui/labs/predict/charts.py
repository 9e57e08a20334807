"""The prediction lab's charts."""

from collections.abc import Mapping

from rltui.common.language import tr
from rltui.labs.charts import Axis, Chart, Series
from rltui.labs.predict.errors import Errors
from rltui.labs.predict.predictors import PREDICTORS
from rltui.labs.predict.settings import PredictSettings
from rltui.labs.settings import COUNTS

COLOURS = {name: colour for colour, name in enumerate(PREDICTORS)}
FIRST_SPAN = 10
"""In episodes. The axis grows with the walk."""


def mean_errors(settings: PredictSettings, trials: Mapping[str, Errors]) -> Chart:
    """Of the runs that have come in, if any have."""
    lines = []
    for name, trial in trials.items():
        curve, label = trial.curve, settings.label(name)
        spread = curve.errors if trial.runs_done > 1 else None
        lines.append(Series(name, label, curve.steps, curve.means, spread, COLOURS[name]))
    return _chart(settings.episodes, lines)


def walk_errors(settings: PredictSettings, errors: Mapping[str, Mapping[int, float]]) -> Chart:
    lines = [
        Series(name, settings.label(name), list(each), list(each.values()), colour=COLOURS[name])
        for name, each in errors.items()
    ]
    latest = max((max(each, default=0) for each in errors.values()), default=0)
    spans = [count for count in COUNTS if count >= max(latest, FIRST_SPAN)]
    return _chart(min([*spans, settings.episodes]), lines)


def _chart(episodes: int, lines: list[Series]) -> Chart:
    across = Axis(tr("episode"), 0, episodes, whole=True)
    return Chart(across, Axis(tr("RMS error"), 0), lines)
