import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.campaign import Campaign
from tests.postgres import Postgres
from tests.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


ON_BOTH_STORES = {"service", "audit", "guarantees", "operations", "frozen"}
"""The folders under tests/ that run on PostgreSQL as well as on SQLite."""


def pytest_generate_tests(metafunc):
    folder = metafunc.definition.path.relative_to(Path(__file__).parent).parts[0]
    if "store" in metafunc.fixturenames and folder in ON_BOTH_STORES:
        only = metafunc.definition.get_closest_marker("only_on")
        metafunc.parametrize("store", only.args if only else ["sqlite", "postgresql"])


def pytest_configure(config):
    config.addinivalue_line("markers", "only_on(store): the test is about `sqlite` or `postgresql` alone")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skips((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skips((yield))


def _without_skips(report):
    if report.skipped and os.environ.get("WOUNDLEDGER_TEST_NO_SKIPS") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"{report.longrepr[2]}\nWOUNDLEDGER_TEST_NO_SKIPS allows no skips."
    return report


@pytest.fixture(scope="session")
def postgres():
    """One PostgreSQL for every test that leaves it running. `new_database()` gives a URL on it."""
    with Postgres() as running:
        yield running


@pytest.fixture
def store():
    return "sqlite"


@pytest.fixture
def database(request, store):
    """What `--database` takes for an empty store."""
    return _empty(request, store)


def _empty(request, store):
    return request.getfixturevalue("postgres").new_database() if store == "postgresql" else ""


@pytest.fixture
def server(tmp_path, database):
    """A server of the test's own, which it may kill."""
    with Server(tmp_path / "data", database=database) as running:
        yield running


@pytest.fixture
def replica(server, tmp_path):
    """A second way to the store of `server`: another process on PostgreSQL, and the same one on SQLite."""
    if not server.database:
        yield server
        return
    with server.twin(tmp_path / "replica") as running:
        yield running


@pytest.fixture(scope="session")
def _shared_servers():
    with ExitStack() as stack:
        yield stack, {}


@pytest.fixture
def shared_server(request, store, _shared_servers, tmp_path_factory):
    """One server for all the tests that keep to a campaign of their own, and leave it running."""
    stack, servers = _shared_servers
    if store not in servers:
        server = Server(tmp_path_factory.mktemp("shared"), database=_empty(request, store))
        servers[store] = stack.enter_context(server)
    return servers[store]


@pytest.fixture
def open_campaign(shared_server):
    """Creates a campaign on the shared server, given `CreateCampaign`'s fields."""
    with shared_server.client() as client:
        yield lambda **fields: Campaign.create(client, **fields)


@pytest.fixture(scope="session")
def _reused_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("reused")) as running:
        yield running


@pytest.fixture
def empty_server(_reused_server):
    """A server with no campaign on it, and quicker than a new one. A test that kills it starts it again."""
    with _reused_server.client() as client:
        for campaign in list(client.iter_campaigns()):
            client.delete_campaign(campaign_id=campaign.campaign_id)
    (_reused_server.data / "campaign").unlink(missing_ok=True)
    return _reused_server
