"""`rltui new`: a small working lesson folder to start from."""

import shutil
from pathlib import Path

from rltui.common.errors import InputError
from rltui.common.files import CONTENT, cannot_write
from rltui.common.language import tr

TEMPLATE = CONTENT / "template"


def write_template(folder: Path) -> list[Path]:
    sources = {folder / p.relative_to(TEMPLATE): p for p in sorted(TEMPLATE.rglob("*.toml"))}
    try:
        for path in sources:
            if path.exists() or path.is_symlink():
                raise InputError(tr("{path} already exists. Choose another folder.", path=path))
        for path, source in sources.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, path)
    except OSError as error:
        raise cannot_write(folder, error) from None
    return list(sources)
