"""Copying a figure's file, with its comments."""

from collections.abc import Container, Mapping
from pathlib import Path

from rltui.common.errors import at
from rltui.common.files import parse_toml, read_text


def copied(
    path: Path, folder: Path, turned: Mapping[str, Mapping[str, object]], bundled: Container[str]
) -> str:
    """`turned` has new values, by table. Scenes that aren't `bundled` are named from `folder`."""
    import tomlkit

    with at(path):
        text = read_text(path)
        parse_toml(text)
    document = tomlkit.parse(text)
    for table, values in turned.items():
        for name, value in values.items():
            document.setdefault(table, tomlkit.inline_table())[name] = value
    for part in (document, *document.get("line", [])):
        if (scene := part.get("scene")) and scene not in bundled:
            part["scene"] = _seen_from(folder, path.parent, scene)
    return tomlkit.dumps(document)


def _seen_from(folder: Path, home: Path, scene: str) -> str:
    """The path to a scene that was named from `home`."""
    if folder.resolve() == home.resolve():
        return scene
    path = (home / scene).resolve()
    below = path.is_relative_to(folder.resolve())
    return (path.relative_to(folder.resolve()) if below else path).as_posix()
