import pytest

from tests.cli.terminal import Terminal


@pytest.fixture
def server(empty_server):
    return empty_server


@pytest.fixture
def cli(server, tmp_path, monkeypatch):
    return Terminal(server, tmp_path, monkeypatch)


@pytest.fixture
def party(cli):
    """A survival campaign with Mara and Finn, at position 3."""
    cli("create camp survival name=Camp dice_seed=test")
    cli("add mara name=Mara tolerance=8 survival=60 medicine=40")
    cli("add finn name=Finn tolerance=8 survival=50 medicine=55 group=scouts")
    return cli
