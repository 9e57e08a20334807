"""A walk's rewards as columns, one for each move, and the weights that shrink them."""

from collections.abc import Sequence

from rltui.common.language import tr
from rltui.labs.planning.walks import Stride
from rltui.ui.drawing.bars import Ruler, colour_of
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, Line, Span, cut, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease, lerp

LEAST_ROWS = 4
ROWS_FOR_WEIGHTS = 9
ROOMY_SLOT = 6
NARROWEST = 2


def draw_rewards(
    strides: Sequence[Stride], discounting: bool, progress: float, width: int, height: int
) -> Block:
    """The newest column starts at its full reward, and shrinks to what it counts for."""
    strides = strides[-(width // NARROWEST) :]
    pitch = min(max((width + 1) // max(len(strides), 1), NARROWEST), ROOMY_SLOT)
    shares = [stride.weight if discounting else 1 for stride in strides]
    if shares:
        shares[-1] = lerp(1, shares[-1], ease(progress))
    rewards = [stride.reward for stride in strides]
    weights: Block = []
    if discounting and height >= ROWS_FOR_WEIGHTS:
        rows = height * 2 // 5
        words = tr("weight: × γ with each move")
        title: Line = [Span(words if text_width(words) <= width else tr("weight"), "dim")]
        weights = [title, *_weights(strides, shares, pitch, width, rows - 1), []]
    rows = height - len(weights) - 1
    return [*weights, _key(discounting, width), *_rewards(rewards, shares, pitch, width, rows)]


def _key(discounting: bool, width: int) -> Line:
    plain: Line = [Span(cut(tr("each move's reward"), width), "dim")]
    keyed: Line = [*plain, Span(tr("; the bright part counts"), "dim")]
    return keyed if discounting and width_of(keyed) <= width else plain


def _lefts(pitch: int, width: int) -> range:
    return range(0, width - pitch + 2, pitch)


def _slots(pitch: int, width: int, rows: int) -> Picture:
    picture = Picture(width, rows)
    for x in _lefts(pitch, width):
        picture.rect(x, 0, pitch - 1, picture.height, mix("card", "text", 0.14))
    return picture


def _weights(
    strides: Sequence[Stride], shares: list[float], pitch: int, width: int, rows: int
) -> Block:
    picture = _slots(pitch, width, rows)
    for place, (stride, share) in enumerate(zip(strides, shares, strict=True)):
        x, size = place * pitch, round(share * picture.height)
        picture.rect(x, picture.height - size, pitch - 1, size, "gold")
        if len(figure := f"{stride.weight:.2f}") < pitch:
            ink = "on_bright" if size > 1 else ""
            picture.text(x + (pitch - 1) / 2, picture.height - 2, figure, ink, "^")
    return picture.block()


def _rewards(rewards: list[float], shares: list[float], pitch: int, width: int, rows: int) -> Block:
    picture = _slots(pitch, width, rows)
    # Some room is kept on both sides of 0, so that a loss is seen to hang down.
    margin = max(map(abs, rewards), default=0) * min(0.45, 8 / picture.height) or 1
    scale = Ruler.of([*rewards, -margin, margin], picture.height)
    floor = picture.height - scale.zero
    for x in _lefts(pitch, width):
        picture.rect(x, floor, pitch - 1, scale.zero, "track")
    for x in _lefts(pitch, width)[len(rewards) :] if pitch == ROOMY_SLOT else ():
        picture.text(x + (pitch - 1) / 2, floor // 2, "?", "dim", "^")
    for place, (reward, share) in enumerate(zip(rewards, shares, strict=True)):
        for value, counts in ((reward, False), (reward * share, True)):
            start, size = scale.reach(value)
            top = picture.height - start - size
            picture.rect(place * pitch, top, pitch - 1, size, colour_of(reward, counts))
        figure = f"{reward:+.3g}" if reward else "0"
        if len(figure) < pitch:
            # Across the line at 0 from its column if there is room, or else at the column's foot.
            over, under = floor // 2 * 2 - 2, (floor + 1) // 2 * 2
            beyond, foot = (over, under) if reward <= 0 else (under, over)
            y = beyond if 0 <= beyond < picture.height else foot
            picture.text(place * pitch + (pitch - 1) / 2, y, figure, "", "^")
    return picture.block()
