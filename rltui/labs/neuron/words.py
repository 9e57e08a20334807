"""What became of the last step, in words."""

from rltui.common.language import phrase, tr
from rltui.labs.neuron.fit import Fit, Outcome

OUTCOMES = {
    Outcome.DOWNHILL: phrase("Downhill: the step went against the slope."),
    Outcome.OVERSHOT: phrase("Overshot: the step jumped past the bottom."),
    Outcome.UPHILL: phrase("The step was so long that the loss rose. Lower the learning rate."),
    Outcome.SETTLED: phrase("Settled: the ground is flat here, so steps go nowhere."),
    Outcome.DIVERGED: phrase("Diverged: the weights ran away. Lower the learning rate."),
}


def outcome_in_words(fit: Fit, outcome: Outcome) -> str:
    if outcome is Outcome.DOWNHILL and fit.last and not fit.last.rate:
        return tr("With a learning rate of 0, nothing moves.")
    return tr(OUTCOMES[outcome])


def dead_in_words(fit: Fit) -> str:
    dead = ", ".join(map(str, fit.land.dead(fit.here.values)))
    return tr("Dead units, off at every point: {units}.", units=dead) if dead else ""
