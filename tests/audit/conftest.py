import json
from contextlib import closing

import pytest

from service.store.opening import open_database
from tests.audit.outsider import Copy
from tests.audit.seasons import exported, season
from tests.cli.terminal import Terminal


@pytest.fixture
def admin(shared_server):
    with shared_server.client() as client:
        yield client


@pytest.fixture
def cli(shared_server, tmp_path, monkeypatch):
    return Terminal(shared_server, tmp_path, monkeypatch)


@pytest.fixture
def played(admin):
    return season(admin)


@pytest.fixture
def file(played, tmp_path):
    return exported(played, tmp_path / "season.wla")


@pytest.fixture
def copy(file):
    return Copy(file)


@pytest.fixture
def verdict(cli, tmp_path):
    """Verifies a file or a doctored copy. Gives the exit code and the report."""

    def verify(archive, *options):
        file = archive.save(tmp_path / "doctored.wla") if isinstance(archive, Copy) else archive
        ran = cli.run(["verify", str(file), "--json", *options])
        assert not ran.err
        return ran.code, json.loads(ran.out)

    return verify


@pytest.fixture
def caught(verdict):
    def expect(archive, position, saying, *options):
        code, report = verdict(archive, *options)
        assert (code, report["verdict"]) == (1, "VERDICT_FAILED")
        assert int(report["failure"]["position"]) == position, report["failure"]
        assert saying in report["failure"]["reason"]

    return expect


@pytest.fixture
def stopped(server):
    """Stops the test's own server, and opens its store."""

    def open_store():
        server.kill()
        return closing(open_database(server.database, server.data))

    return open_store
