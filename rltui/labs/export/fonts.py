"""Finding fonts for the characters that matplotlib's own font lacks, such as Chinese ones."""

import re
from pathlib import Path

from matplotlib import font_manager, get_data_path
from matplotlib.ft2font import FT2Font

from rltui.common.language import tr

OWN_FAMILY, OWN_FILE = "DejaVu Sans", "fonts/ttf/DejaVuSans.ttf"
# By file name: the Traditional Chinese sans-serif fonts of Windows, macOS and Linux come first.
PREFERRED = (
    r"msjh\.|pingfang|(notosans|sourcehansans)(cjk)?(tc|tw)?-regular",
    r"stheiti|notosans(cjk|tc)|sourcehansans|wqy|msyh\.",
    r"mingliu\.|hiragino|arial ?uni|droidsansfallback|uming|ukai|cjk",
    r"",
)


def families_for(text: str) -> tuple[list[str], list[str]]:
    """Font families that between them can write the text, and a notice if some of it none can."""
    families = [OWN_FAMILY]
    lacking = {each for each in text if not each.isspace()}
    lacking -= _held(Path(get_data_path(), OWN_FILE), lacking)
    # The folders are read afresh: matplotlib's cache knows of no font installed since it was made.
    for path in sorted(map(Path, font_manager.findSystemFonts()), key=_rank) if lacking else ():
        if lacking and (held := _held(path, lacking)) and (family := _registered(path)):
            families.append(family)
            lacking -= held
    if not lacking:
        return families, []
    notice = tr(
        "No font here has “{characters}”, so the image may show boxes. Install a font that does, "
        "such as Noto Sans CJK TC for Chinese (fonts-noto-cjk on Debian and Ubuntu), "
        "and save again.",
        characters="".join([each for each in dict.fromkeys(text) if each in lacking][:6]),
    )
    return families, [notice]


def _rank(path: Path) -> tuple[int, str]:
    name = path.name.lower()
    return next(rank for rank, names in enumerate(PREFERRED) if re.search(names, name)), name


def _held(path: Path, characters: set[str]) -> set[str]:
    """Those that the font can draw. A last-resort font claims them all, and draws boxes."""
    try:
        font = FT2Font(str(path))
        if not font.scalable or "lastresort" in font.family_name.lower().replace(" ", ""):
            return set()
        held = {each for each in characters if font.get_char_index(ord(each))}
        if held:
            font.load_char(ord(min(held)))
        # A font of coloured pictures has no outlines.
        return held if len(font.get_path()[0]) else set()
    except (OSError, RuntimeError, ValueError):
        return set()


def _registered(path: Path) -> str:
    """Make this file the only font of its family, whatever the cache says. Gives that family."""
    manager = font_manager.fontManager
    known = list(manager.ttflist)
    try:
        manager.addfont(path)
    except (OSError, RuntimeError, ValueError):
        return ""
    faces = manager.ttflist[len(known) :]
    face = next((face for face in faces if face.name.endswith(" TC")), faces[0])
    manager.ttflist = [face, *(other for other in known if other.name != face.name)]
    return face.name
