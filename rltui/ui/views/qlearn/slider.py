"""An update as a marker that slides from the old Q toward its target."""

from rltui.common.language import tr
from rltui.labs.qlearn.pupil import QUpdate
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, number, text_width
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.tweens import ease, lerp

TARGET = "code"
TALLEST = 5


def draw_slider(update: QUpdate | None, share: float, width: int, height: int) -> Block:
    """The greater number is on the right. Before any update, it is an empty track."""
    rows = min(height, TALLEST)
    picture = Picture(width, rows)
    low_end = f"Q {number(update.old)}" if update else "Q"
    high_end = f"{tr('target')} {number(update.target)}" if update else tr("target")
    ends = [(low_end, "dim"), (high_end, f"{TARGET} bold")]
    falling = update is not None and update.target < update.old
    (left_words, left_ink), (right_words, right_ink) = ends[::-1] if falling else ends
    left, right = 1, width - 3
    if rows == 1:
        left, right = text_width(left_words) + 1, width - text_width(right_words) - 3
    picture.text(0, picture.height - 2, left_words, left_ink)
    picture.text(width, picture.height - 2, right_words, right_ink, ">")

    top = 2 * (rows > 2)
    tall = max(picture.height - 2 - top, 2)
    thick = 2 if tall > 2 else 1
    level = top + (tall - thick + 1) // 2
    picture.rect(left, level, right - left, thick, mix("card", "text", 0.25))
    old, target = (right, left) if falling else (left, right)
    picture.rect(old, top, 2, tall, "faint")
    picture.rect(target, top, 2, tall, TARGET if update else "faint")
    if update:
        # With no gap to see, Q is at its target already.
        gone = update.alpha * ease(share) if number(update.target) != number(update.old) else 1
        marker = lerp(old, target, gone)
        picture.rect(min(old, marker) + 2, level, abs(marker - old) - 2, thick, "gold")
        picture.rect(marker, top, 2, tall, "gold")
        words = f"{tr('new Q')} {number(update.new)}"
        half = text_width(words) / 2
        if rows > 2:
            picture.text(min(max(marker + 1, half), width - half), 0, words, "gold bold", "^")
    return picture.block()
