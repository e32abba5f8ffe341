from functools import partial

import pytest

from tests.browser.conftest import browser, visit
from tests.campaign import Campaign
from tests.plugins.foundry import World, install
from tests.plugins.hub import Hub
from tests.plugins.owlbear import Room
from tests.server import Server

__all__ = ["browser", "visit"]


@pytest.fixture(scope="session")
def hub():
    with Hub() as running:
        yield running
        running.shutdown()


@pytest.fixture(scope="session")
def ledger(hub, tmp_path_factory):
    """A server that takes calls from the stand-in hosts, with its Foundry module installed in one."""
    with Server(tmp_path_factory.mktemp("ledger"), "--origins", hub.origin) as running:
        install(hub, f"http://{running.web}/foundry/module.json")
        yield running


@pytest.fixture
def found_party():
    """Creates a survival campaign at 08:00, with Mara and Theo in it."""

    def found(client):
        campaign = Campaign.create(client, name="Dead Reckoning", survival={}, clock={"seconds": 8 * 3600})
        campaign.add("mara", ask_for_rolls=True)
        campaign.add("theo")
        return campaign

    return found


@pytest.fixture
def party(ledger, found_party):
    with ledger.client() as client:
        yield found_party(client)


@pytest.fixture
def open_world(hub, visit):
    return partial(World, hub, visit)


@pytest.fixture
def world(open_world, ledger, party):
    return open_world(ledger, party)


@pytest.fixture
def room(hub, visit, ledger, party):
    return Room(hub, visit, ledger, party)
