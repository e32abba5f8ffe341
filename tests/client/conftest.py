from contextlib import closing

import pytest

from tests.client.relay import Relay
from woundledger import Client


@pytest.fixture
def server(empty_server):
    return empty_server


@pytest.fixture
def gm(server):
    """A client, and the campaign `c` with Mara in it, at position 2."""
    with Client(server.grpc, server.token) as client:
        client.create_campaign(campaign_id="c", survival={})
        client.add_character(campaign_id="c", character_id="mara", survival={"tolerance": 8, "survival": 60})
        yield client


@pytest.fixture
def relay(server):
    with closing(Relay(server.grpc)) as relay:
        yield relay
