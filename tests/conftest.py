import pytest
from hypothesis import HealthCheck, settings

from tests.campaign import Campaign
from tests.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def server(tmp_path):
    """A server of the test's own, which it may kill."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One server for all the tests that keep to a campaign of their own, and leave it running."""
    with Server(tmp_path_factory.mktemp("shared")) as running:
        yield running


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
