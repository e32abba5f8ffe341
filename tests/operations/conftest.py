import pytest

from tests.campaign import Campaign


@pytest.fixture
def campaign(server):
    """A survival campaign with Mara in it, at position 2, through a client that never retries."""
    with server.client(retry_for=0) as client:
        opened = Campaign.create(client, survival={})
        opened.add("mara")
        yield opened
