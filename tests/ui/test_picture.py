"""The picture kit, and its colours in every kind of terminal."""

import tomllib
from colorsys import rgb_to_hsv

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.theme import BUILTIN_THEMES

from rltui.ui.drawing.colours import HEAT_LEVELS, Palette, palette
from rltui.ui.drawing.depths import Depth, contrast, shown
from rltui.ui.drawing.inks import Inks
from rltui.ui.drawing.lines import width_of
from rltui.ui.drawing.panels import panel, split
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import (
    FOLDER,
    facing,
    figures,
    finest,
    fitted,
    largest,
    size_of,
    sprite,
)
from rltui.ui.drawing.themes import THEMES
from tests.ui.test_drawing import plain

PLACES = st.integers(-15, 30)


def test_two_pixels_share_a_cell():
    picture = Picture(4, 1, "#000000")
    picture.rect(1, 0, 2, 1, "#ff0000")
    picture.rect(2, 1, 1, 1, "#ff0000")
    ((span,),) = picture.block()
    assert [(text, front & 0xFFFFFF, back & 0xFFFFFF) for text, (front, back) in span.runs] == [
        (" ", 0, 0),
        ("▀", 255, 0),
        (" ", 255, 255),
        (" ", 0, 0),
    ]


def test_thin_lines_join_in_a_cell_pass_under_text_and_hide_behind_a_sprite():
    picture = Picture(8, 1)
    picture.text(2, 0, "Q")
    picture.line([(0, 0), (7.5, 0)], "good")
    picture.line([(0, 1.5), (0.5, 1.5)], "bad")
    assert plain(picture.block()) == ["⣉⠉Q⠉⠉⠉⠉⠉"]
    picture.sprite(4, 0, figures("0", "gold"))
    assert plain(picture.block()) == ["⣉⠉Q⠉ ▀ ⠉"]


@given(
    st.lists(
        st.tuples(
            PLACES,
            PLACES,
            st.text("a貓é❤👍\u0301\ufe0f\u200d \x1b[", max_size=9),
            st.integers(0, 3),
        )
    )
)
def test_whatever_is_drawn_wherever_every_row_keeps_its_width(marks):
    picture = Picture(12, 3)
    for x, y, text, kind in marks:
        picture.text(x, y % 8 - 1, text)
        if kind == 1:
            picture.sprite(y, x % 6, figures("8", "gold"))
        elif kind == 2:
            picture.line([(x, y), (y, x)], "good")
            picture.clickable(x, y, 3, 4, print)
        elif kind == 3:
            other = Picture(5, 2)
            other.text(0, 0, text)
            picture.paste(y, x // 2 * 2, other)
    block = picture.block()
    assert [width_of(line) for line in block] == [12] * 3
    assert "\x1b" not in "".join(plain(block))


def test_the_later_of_two_clicks_wins():
    picture = Picture(6, 2)
    picture.clickable(0, 0, 6, 4, min)
    picture.clickable(2, 2, 2, 2, max)
    assert [[(len(span.text), span.click) for span in line] for line in picture.block()] == [
        [(6, min)],
        [(2, min), (2, max), (2, min)],
    ]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.stem)
def test_every_sprite_is_a_rectangle_of_known_colours(path):
    for name, rows in tomllib.loads(path.read_text("utf-8"))["sprites"].items():
        assert len(set(map(len, rows.split()))) == 1, name
        assert sprite(f"{path.stem}.{name}").size == size_of(f"{path.stem}.{name}")


def test_a_sprite_is_tinted_flipped_and_scaled():
    seven = facing(sprite("figures.7", 2, x="bad"), flip=True)
    assert seven.size == (6, 10)
    assert (seven.getpixel((0, 2)), seven.getpixel((5, 2))[3]) == ((*palette()["bad"], 255), 0)
    assert largest(["figures.7"], 10, 11) == ("figures.7", 2)
    assert largest(["figures.7"], 10, 4) is None


def test_a_panel_is_exactly_its_size_and_tells_its_drawer_the_room():
    drawn = plain(panel("Title", lambda width, height: [[f"{width}×{height}"]], 12, 3))
    assert drawn == [" Title      ", " 10×2       ", " " * 12]


@given(st.integers(10, 300), st.lists(st.integers(1, 9), min_size=1, max_size=5))
def test_a_split_wastes_nothing(total, weights):
    assert sum(split(total, weights)) + len(weights) - 1 == total


def hue(colour):
    return 360 * rgb_to_hsv(*colour)[0]


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_with_256_colours_a_gain_is_blue_and_a_loss_is_warm(theme):
    colours = Palette(theme, Depth.COLOURS_256)
    for level in range(2, HEAT_LEVELS + 1):
        gain, loss = (shown(colours[f"heat{n}"], colours.depth)[0] for n in (level, -level))
        assert 195 <= hue(gain) <= 240
        assert 0 <= hue(loss) <= 35
        assert loss[0] > loss[2]


@given(st.tuples(*[st.integers(0, 255)] * 3))
def test_with_256_colours_nothing_changes_its_hue(colour):
    seen, told = shown(colour, Depth.COLOURS_256)
    assert tuple(told.get_truecolor()) == seen
    assert len(set(seen)) == 1 or abs((hue(seen) - hue(colour) + 180) % 360 - 180) <= 16


@pytest.mark.parametrize("depth", [Depth.TRUE, Depth.COLOURS_256])
@pytest.mark.parametrize("grey", [False, True])
@pytest.mark.parametrize(
    "theme", [*THEMES, BUILTIN_THEMES["solarized-light"]], ids=lambda t: t.name
)
def test_text_is_legible_on_any_background(theme, depth, grey):
    inks = Inks(Palette(theme, depth, grey))
    for back in ("", "card", "lit", "flash", "heat12", "heat-12", "on:gold", "on:#777777"):
        for front in ("", "dim", "accent", "good", "bad", "gold", "series6"):
            style = inks[f"{back} {front}"]
            pair = [tuple(each.get_truecolor()) for each in (style.color, style.bgcolor)]
            assert contrast(*pair) >= 4.5, (back, front)
            assert not grey or all(len(set(colour)) == 1 for colour in pair)


def test_contrast_is_wcags():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((119, 119, 119), (255, 255, 255)) == pytest.approx(4.48, abs=0.005)


def test_a_plain_drawing_is_enlarged_to_fill_the_room_but_not_to_be_the_finest():
    drawings = ["robot.large", "figures.7"]
    assert fitted(drawings, 6, 10).size == (6, 10)
    assert finest(drawings, 6, 10).size == (3, 5)
    assert finest(drawings[1:], 6, 10).size == (6, 10)
    assert fitted(drawings, 2, 10) is finest(drawings, 2, 10) is None
