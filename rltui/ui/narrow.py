"""Stand-ins for the symbols that some East Asian terminals draw two columns wide.

Unicode calls their width ambiguous. Each stand-in is narrow everywhere, so the layout holds.
"""

import unicodedata

_PAIRS = """
    ▀⠛ ▔⠉ ▁⣀ ▂⣀ ▃⣤ ▄⣤ ▅⣶ ▆⣶ ▇⣿ █⣿ ▉⣿ ▊⣿ ▋⡇ ▌⡇ ▍⡇ ▎⡇ ▏⡇ ▒░ ▓░ ╱/ ╲\\ ╳x
    ←⇠ ↑⇡ →⇢ ↓⇣ ↔⬌ ↕⬍ ↖⬉ ↗⬈ ↘⬊ ↙⬋ ▲▴ ▼▾ ◀◂ ▶▸ △▵ ▽▿ ◁◃ ▷▹
    ●◍ ○◦ ◎◉ ◐◒ ◑◓ ■▪ □▫ ◆❖ ◇◊ ★✶ ☆✧ ♥❤ ♠▴ ♣✤ ♪♫ •∙ ·∙
    α⍺ βϐ γɣ δẟ εɛ θɵ λƛ μµ πϖ ρ⍴ σơ τƭ ΣƩ Δ∆ ∑Ʃ
    ±∓ ×x ÷/ √✓ ∞⧜ ≈≃ ≤≼ ≥≽ ≠≄ ′' ´' ‘' ’' “" ”" –- —- …⋯ �?
    ¹ˡ ²ᶻ ³ᵌ ⁴ᶣ ⁿᶰ °ᵒ
"""


class StandIns(dict[int, str]):
    """A table for `str.translate`, which fills as characters come up."""

    def __init__(self) -> None:
        super().__init__((ord(pair[0]), pair[1]) for pair in _PAIRS.split())

    def __missing__(self, code: int) -> str:
        character = chr(code)
        ambiguous = unicodedata.east_asian_width(character) == "A"
        self[code] = _plainer(character) if ambiguous else character
        return self[code]


def _plainer(character: str) -> str:
    name = unicodedata.name(character, "")
    if name.startswith("BOX DRAWINGS"):
        if " AND " in name:
            return "+"
        return "|" if name.endswith("VERTICAL") else "-"
    # é is e. Other alphabets stay as they are: out of line, but readable.
    base = unicodedata.normalize("NFD", character)[0]
    return base if base.isascii() else character
