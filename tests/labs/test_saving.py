"""Ctrl+S changes only what was edited."""

import os
import re
import stat
from pathlib import Path

import pytest

from rltui.common import paths
from rltui.common.errors import InputError
from rltui.common.paths import for_shell, typed_path
from rltui.labs import LABS, lab_class
from rltui.labs.saving import save_scene
from rltui.labs.scenes import bundled_scenes, load_scene, open_scene
from rltui.labs.settings import settings_of
from rltui.ui.knobs import turned
from rltui.ui.pages.lab import LabPage
from tests.ui.player import at_home, in_lab

CASTLE = """# Week 3: do not lose this note
title.en = "Castle"
title.zh-TW = "城堡"
map = "S . . +1"
gamma = 0.50   # impatient
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="modes, links and names are Unix's")


def save(lab, source, to=None, **edits):
    kind = lab_class(lab)
    scene = open_scene(kind, source)
    save_scene(kind, scene.settings.changed(edits), scene, Path(to or source))
    return Path(to or source).read_bytes().decode()


def written(text, name="mine.toml"):
    Path(name).write_bytes(text.encode())
    return name


def playing(lab, file):
    kind = lab_class(lab)
    scene = open_scene(kind, file)
    return at_home(first=lambda _: LabPage(kind(scene.settings, 0), scene))


async def test_an_edited_world_keeps_the_rest_of_its_file_and_opens_in_both_labs():
    async with playing("qlearn", written(CASTLE, "my castle.toml")) as player:
        await player.press("e", "right", "space")
        player.page.act("set", alpha=0.25)
        await player.press("ctrl+s", "enter", "y")
        assert f"rltui play qlearn {for_shell('my castle.toml')}" in player.words
        await player.press("escape", "escape")
        assert player.page.is_home
    edited = CASTLE.replace('"S . . +1"', "'''\nS  #  .  +1\n'''") + "alpha = 0.25\n"
    assert Path("my castle.toml").read_text("utf-8") == edited
    assert load_scene(lab_class("grid"), "my castle.toml").map == "S  #  .  +1\n"
    assert "alpha = 0.25" in save("grid", "my castle.toml", method="policy")
    assert load_scene(lab_class("qlearn"), "my castle.toml").alpha == 0.25


@pytest.mark.parametrize("key", ["alpha = 7", "alpah = 0.5", "gama = 3\nalpha = 0.5"])
def test_the_other_labs_settings_must_still_be_sound(key):
    with pytest.raises(InputError, match=key.split()[0]):
        load_scene(lab_class("grid"), written(key))


@pytest.mark.parametrize("to", [None, "copy.toml"])
@pytest.mark.parametrize("text", [CASTLE, "\ufeff" + CASTLE.replace("\n", "\r\n")])
def test_only_the_edited_value_changes(text, to):
    assert save("grid", written(text), to) == text
    assert save("grid", written(text), to, gamma=0.75) == text.replace("0.50", "0.75")


def test_a_new_key_does_not_fall_into_a_table():
    save("grid", written('map = "S +1"\n[title]\nen = "Castle"'), slip=0.2)
    saved = load_scene(lab_class("grid"), "mine.toml")
    assert (saved.slip, saved.title) == (0.2, {"en": "Castle"})


def test_a_matrix_keeps_its_layout_and_comments():
    text = 'matrix = [\n  ["1/3", "2/3"],  # sun\n  [1, 0],  # rain\n]\n'
    saved = save("chain", written(text), matrix=[["1/3", "2/3"], [0.5, 0.5]])
    assert saved == text.replace("1, 0", "0.5, 0.5")
    grown = (("1/3", "2/3", 0), (0.5, 0.5, 0), (0, 0, 1))
    assert "# rain" in save("chain", "mine.toml", matrix=grown)
    assert load_scene(lab_class("chain"), "mine.toml").matrix == grown


async def test_a_removed_state_takes_its_own_comment_with_it():
    rows = "".join(f"  [0.5, 0, 0.5],  # from {name}\n" for name in "abc")
    text = f'states = ["a", "b", "c"]\nlooks = ["x", "x", "y"]\nmatrix = [\n{rows}]\n'
    async with playing("chain", written(text)) as player:
        await player.press("e", "down", "right", "x", "y", "ctrl+s", "enter", "y")
    saved = Path("mine.toml").read_text("utf-8")
    assert re.findall("# from (.)", saved) == ["a", "c"]
    assert load_scene(lab_class("chain"), "mine.toml").looks == ("x", "y")


def test_a_bare_map_becomes_a_scene():
    save("grid", written("S . +1"), gamma=0.5)
    assert load_scene(lab_class("grid"), "mine.toml").gamma == 0.5


def test_what_an_editor_saved_meanwhile_is_kept_or_named():
    kind = lab_class("grid")
    scene = open_scene(kind, written(CASTLE))
    edited = scene.settings.changed({"gamma": 0.75})
    written(CASTLE + "slip = 0.1\n")
    save_scene(kind, edited, scene, scene.path)
    assert load_scene(kind, "mine.toml") == edited.changed({"slip": 0.1})
    written("half = [a thought")
    with pytest.raises(InputError, match="Save under another name"):
        save_scene(kind, edited, scene, scene.path)
    save_scene(kind, edited, scene, Path("other.toml"))
    assert load_scene(kind, "other.toml") == edited


@pytest.mark.parametrize("lab", LABS)
def test_every_scene_and_every_turn_of_a_knob_comes_back_the_same(lab):
    kind = lab_class(lab)
    for name, path in bundled_scenes(kind).items():
        for scene in (open_scene(kind, name), open_scene(kind, written(path.read_text("utf-8")))):
            settings = scene.settings
            for each in settings_of(kind.settings_type).values():
                value = turned(
                    each, getattr(settings, each.name), -1, list(settings.options(each.name))
                )
                try:
                    settings = settings.changed({each.name: value})
                except InputError:
                    continue
            save_scene(kind, settings, scene, Path("saved.toml"))
            assert load_scene(kind, "saved.toml") == settings


@posix_only
def test_a_link_and_a_mode_survive():
    Path(written(CASTLE, "real.toml")).chmod(0o640)
    Path("link.toml").symlink_to("real.toml")
    save("grid", "link.toml", gamma=0.75)
    assert Path("link.toml").is_symlink()
    assert "0.75" in Path("real.toml").read_text("utf-8")
    assert stat.S_IMODE(Path("real.toml").stat().st_mode) == 0o640
    assert sorted(path.name for path in Path().iterdir()) == ["link.toml", "real.toml"]


@pytest.mark.parametrize("source", ["classic", "mine.toml"])
def test_a_title_that_is_not_utf_8(source):
    written(CASTLE)
    assert 'title = "?n"' in save("grid", source, "saved.toml", title="\udca6n")


@pytest.mark.parametrize("lab", LABS)
@pytest.mark.parametrize("text", ["", "# only a note", 'title = "Only a title"'])
def test_a_file_that_sets_nothing_says_so(lab, text):
    assert "sets nothing" in open_scene(lab_class(lab), written(text)).notices[0]
    assert not open_scene(lab_class(lab)).notices


@pytest.mark.parametrize("over", [[], ["?"], ["c"], ["ctrl+p"], ["ctrl+s"], ["o"]])
async def test_ctrl_q_asks_about_unsaved_edits(over):
    async with in_lab("grid") as player:
        await player.press("e", "right", "space", "e", *over, "ctrl+q")
        assert "aren't saved" in player.words
        await player.press("n", "ctrl+q", "ctrl+q")
        assert not player.app._exit
        await player.press("y", wait=False)
        assert player.app._exit


async def test_ctrl_q_quits_at_once_when_nothing_would_be_lost():
    async with in_lab("grid") as player:
        await player.press("space", "ctrl+q", wait=False)
        assert player.app._exit


@posix_only
@pytest.mark.parametrize("form", ["{} ", "'{}' ", '"{}"', "escaped", "address"])
async def test_a_file_dragged_into_the_prompt(form):
    path = Path(written(CASTLE, "my (new) castle.toml")).resolve()
    forms = {
        "escaped": "".join("\\" * (c in " ()") + c for c in str(path)),
        "address": path.as_uri(),
    }
    async with in_lab("grid") as player:
        await player.press("o")
        await player.click("Open a file")
        player.page.field.insert(forms.get(form, form.format(path)))
        await player.press("enter")
        assert "Castle" in player.lines[0]


@posix_only
@pytest.mark.parametrize("name", ["a b", "Tom's", "$HOME", "a\\b", "課程", "a;b", "-x"])
def test_a_suggested_path_reads_back_as_itself(name):
    assert typed_path(for_shell(name)) == Path(name)
    assert (for_shell(name) == name) == (name == "課程")


def test_paths_on_windows(monkeypatch):
    monkeypatch.setattr(paths, "WINDOWS", True)
    assert str(typed_path('"C:\\My Maps\\a.toml"')) == "C:\\My Maps\\a.toml"
    assert for_shell("my course") == '"my course"'
