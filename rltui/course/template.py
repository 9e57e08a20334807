"""`rltui new`: a small working lesson folder to start from."""

import secrets
from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.files import CONTENT, cannot_write
from rltui.common.language import tr
from rltui.course.folder import ID_FILE

TEMPLATE = CONTENT / "template"
_ID_TEXT = """\
# Learners' progress is filed under this id, wherever the folder goes, so keep it.
# If you copy the folder to make a different course, change the copy's.
id = "{id}"
"""


def write_template(folder: Path) -> list[Path]:
    texts = {
        folder / path.relative_to(TEMPLATE): path.read_text("utf-8")
        for path in sorted(TEMPLATE.rglob("*.toml"))
    }
    texts[folder / ID_FILE] = _ID_TEXT.format(id=secrets.token_hex(8))
    try:
        for path in texts:
            if path.exists() or path.is_symlink():
                raise InputError(tr("{path} already exists. Choose another folder.", path=path))
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
    except OSError as error:
        raise cannot_write(folder, error) from None
    return list(texts)
