import pytest

from rltui.cli import main


@pytest.fixture
def rltui(capsys):
    def call(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        return stop.value.code, *capsys.readouterr()

    return call
