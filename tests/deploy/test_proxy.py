"""Caddy, with the real Caddyfile, in front of two replicas on PostgreSQL."""

import json

import pytest
from playwright.sync_api import expect

from tests.campaign import Campaign, fails
from tests.deploy.community import ORIGIN, TOKEN, running
from tests.postgres import Postgres
from tests.service.wire import frame, post, read_frame
from woundledger.v1.audit_service_pb2 import ImportCampaignRequest
from woundledger.v1.query_service_pb2 import GetCampaignRequest, GetCampaignResponse

QUERIES = "/woundledger.v1.QueryService"


@pytest.fixture(scope="module")
def community(tmp_path_factory):
    with Postgres() as postgres, running(tmp_path_factory.mktemp("community"), postgres) as stack:
        yield stack


@pytest.fixture
def campaign(community):
    with community.client() as client:
        yield Campaign.create(client, name="Wastes", survival={})


def position_over_connect(community, campaign):
    with community.https() as connection:
        body = json.dumps({"campaignId": campaign.id})
        response = post(connection, f"{QUERIES}/GetCampaign", body, "application/json", TOKEN)
        assert response.status == 200
        return int(json.load(response)["campaign"]["position"])


def test_native_grpc_passes_with_its_errors(community, campaign):
    campaign.add("mara")
    assert campaign.sheet("mara").name == "Mara"
    with fails("CHARACTER_NOT_FOUND", code="NOT_FOUND"):
        campaign.sheet("nobody")
    with community.client("a guess") as stranger, fails("UNAUTHENTICATED"):
        stranger.list_campaigns()


def test_an_archive_streams_out_and_back_in(campaign):
    campaign.add("mara")
    copy = Campaign(campaign.client, f"{campaign.id}-copy")
    pieces = [
        ImportCampaignRequest(campaign_id=copy.id, chunk=part.chunk) for part in campaign.export_campaign()
    ]
    campaign.client.import_campaign(pieces)
    assert copy.sheet("mara").name == "Mara"


def test_the_server_knows_its_outside_address_whatever_a_caller_claims(community):
    claims = {"x-forwarded-proto": "http", "x-forwarded-host": "other.example.com"}
    outside = f"https://{community.address}"
    _, manifest = community.get("/foundry/module.json", **claims)
    assert json.loads(manifest)["download"] == f"{outside}/foundry/module.zip"
    assert community.get("/foundry/module.zip")[0].status == 200


def test_grpc_web_goes_to_the_web_port(community, campaign):
    body = frame(GetCampaignRequest(campaign_id=campaign.id).SerializeToString())
    with community.https() as connection:
        response = post(connection, f"{QUERIES}/GetCampaign", body, "application/grpc-web+proto", TOKEN)
        assert GetCampaignResponse.FromString(read_frame(response)[1]).campaign.name == "Wastes"


@pytest.mark.parametrize(("origin", "allowed"), [(ORIGIN, ORIGIN), ("https://other.example.com", None)])
def test_only_the_named_sites_may_call_from_a_browser(community, origin, allowed):
    asking = {"origin": origin, "access-control-request-method": "POST"}
    with community.https() as connection:
        connection.request("OPTIONS", f"{QUERIES}/GetCampaign", headers=asking)
        assert connection.getresponse().getheader("access-control-allow-origin") == allowed


def test_a_browsers_watch_carries_each_write_from_either_replica_as_it_is_made(community, campaign):
    body = frame(json.dumps({"campaignId": campaign.id}).encode())
    with community.https() as connection:
        stream = post(connection, f"{QUERIES}/Watch", body, "application/connect+json", TOKEN)
        assert json.loads(read_frame(stream)[1])["position"] == "1"
        for replica, name in zip(community.replicas, ["mara", "jo"], strict=True):
            with replica.client() as client:
                Campaign(client, campaign.id).add(name)
            assert json.loads(read_frame(stream)[1])["sheets"][0]["characterId"] == name


def test_the_console_stays_live_while_each_replica_is_stopped_in_turn(community, campaign, browser):
    gm = campaign.create_token(name="GM", role="ROLE_GM")
    with browser.new_page(ignore_https_errors=True) as page:
        page.goto(f"https://{community.address}/#token={gm.secret}")
        expect(page.get_by_text("Wastes").first).to_be_visible()
        for replica, name in zip(community.replicas, ["Mara", "Tobias"], strict=True):
            assert replica.stop() == 0
            try:
                campaign.add(name.lower())
                expect(page.get_by_text(name).first).to_be_visible()
            finally:
                replica.start()


def test_play_and_watches_go_on_while_each_replica_is_killed_in_turn(community, campaign):
    watch = campaign.watch()
    assert next(watch).position == 1
    for position, replica in enumerate(community.replicas, start=2):
        replica.kill()
        try:
            # With no retries of the callers' own, and twice, so that the dead replica's turn comes.
            with community.client(retry_for=0) as client:
                Campaign(client, campaign.id).add(f"scout{position}")
                assert [Campaign(client, campaign.id).position for _ in range(2)] == [position] * 2
            assert [position_over_connect(community, campaign) for _ in range(2)] == [position] * 2
            assert next(watch).position == position
        finally:
            replica.start()
