"""What a step is called."""

from rltui.common.language import tr
from rltui.labs.box.life import STATES, Event
from rltui.ui.drawing.inks import series_ink, signed
from rltui.ui.drawing.lines import Span


def what_happened(event: Event) -> str:
    if event.ate:
        return tr("a pellet!")
    if event.lever == "quiet":
        return tr("silence") if event.pressed else tr("the buzzer")
    if not event.pressed:
        return tr("nothing")
    return tr("a shock") if event.shocked else tr("wasted effort")


def reward_text(reward: float) -> str:
    return f"{reward:+g}" if reward else "0"


def reward_span(reward: float) -> Span:
    return Span(reward_text(reward), "bold " + signed(reward))


def state_span(state: int) -> Span:
    return Span(tr(STATES[state]), "bold " + series_ink(state))
