"""Takes the README's animation and pictures from the running app: `python -m scripts.pictures`."""

import asyncio
import os
import tempfile
from pathlib import Path

os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"  # read when Textual is imported

import numpy as np
from PIL import Image

from rltui.cli import main as rltui
from scripts.camera import photograph
from tests.ui.player import at_home, in_lab, in_lesson

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = (140, 40)
FRAME_MS, REST_MS, CUT_MS = 50, 250, 900
# Each clip: the screen, the keys pressed before the camera runs, and those pressed in front of it.
CLIPS = [
    (lambda: in_lab("slots", size=SIZE), [*"12345673"], [*"383"]),
    (lambda: in_lab("grid", "textbook", size=SIZE), [], ["space"] * 5),
    (lambda: in_lab("chain", size=SIZE), ["space"], ["space"] * 3),
    (lambda: in_lab("ads", size=SIZE, steps=3000), ["space"] * 900, ["space"] * 2),
    (lambda: in_lab("qlearn", size=SIZE), ["enter"] * 12, ["space"] * 5),
]
STILLS = {
    "home": (lambda: at_home(SIZE), []),
    "lesson": (lambda: in_lesson("be-the-rat", SIZE), ["1"]),
}


async def filmed(opened, before, keys):
    """Each frame, with how long it shows."""
    async with opened() as player:
        await player.press(*before)
        frames = [(photograph(player), REST_MS)]
        for key in keys:
            await player.press(key)
            action = player.page.last_action
            count = round(1000 * player.page.view.motion_seconds(action) / FRAME_MS)
            for frame in range(count):
                await player.hold(action, frame / count)
                frames.append((photograph(player), FRAME_MS))
            await player.hold(action, 1)
            frames.append((photograph(player), REST_MS))
        return [*frames[:-1], (frames[-1][0], CUT_MS)]


async def raced():
    """The moment that a net passes the record on the pole."""
    async with in_lab("deep", size=SIZE) as player:
        lab, frames = player.page.lab, []
        lab.do("demonstrate")
        lab.do("show", mode="watch")
        lab.do("train", moves=6000)
        while lab.race.live.score < lab.record() - 12:
            lab.do("step")
        for _ in range(16):
            lab.do("step", times=3)
            await player.hold("step", 1)
            frames.append((photograph(player), 2 * FRAME_MS))
        return [*frames[:-1], (frames[-1][0], CUT_MS)]


def in_one_palette(images):
    """The commonest colours stay exact, so what stands still neither flickers nor takes room."""
    packed = np.stack([np.asarray(image) for image in images]) @ [1 << 16, 1 << 8, 1]
    colours, which, counts = np.unique(packed, return_inverse=True, return_counts=True)
    channels = colours[:, None] >> [16, 8, 0] & 255
    kept = channels[np.argsort(-counts)[:255]]
    nearest = ((channels[:, None] - kept) ** 2).sum(axis=2).argmin(axis=1).astype(np.uint8)
    frames = [Image.fromarray(nearest[each]) for each in which.reshape(packed.shape)]
    for frame in frames:
        frame.putpalette(kept.ravel().tolist())
    return frames


async def main():
    images, times = [], []
    for frames in [*[await filmed(*clip) for clip in CLIPS], await raced()]:
        images += in_one_palette([image for image, _ in frames])
        times += [time for _, time in frames]
    images[0].save(
        FOLDER / "tour.gif", append_images=images[1:], duration=times, loop=0, save_all=True
    )
    for name, (opened, keys) in STILLS.items():
        async with opened() as player:
            await player.press(*keys)
            photograph(player).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["RLTUI_HOME"] = home
        asyncio.run(main())
        rltui(["figure", "7.2", "--out", str(FOLDER / "figure.png"), "--force"])
