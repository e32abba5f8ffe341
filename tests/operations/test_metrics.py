import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.campaign import Campaign, fails
from tests.server import Server, get


def test_metrics_count_calls_latency_events_and_watchers_and_name_no_campaign(tmp_path, database):
    with Server(tmp_path, "--metrics", "127.0.0.1:0", database=database) as server, server.client() as client:
        campaign = Campaign.create(client, campaign_id="secret-plot", survival={})
        campaign.add("mara")
        campaign.hit("mara")
        with fails("CHARACTER_NOT_FOUND"):
            campaign.hit("nobody")
        watch = campaign.watch()
        next(watch)
        status, text = get(server.metrics, "/metrics")
        events = sum(len(entry.events) for entry in campaign.entries())
    families = text_string_to_metric_families(text)
    figures = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert status == 200
    assert figures["woundledger_calls_total", "RecordHit", "OK"] == 1
    assert figures["woundledger_calls_total", "RecordHit", "CHARACTER_NOT_FOUND"] == 1
    assert figures["woundledger_call_seconds_count", "RecordHit"] == 2
    assert figures["woundledger_entries_total",] == 3
    assert figures["woundledger_events_total",] == events
    assert figures["woundledger_watchers",] == figures["woundledger_ready",] == 1
    assert "secret-plot" not in text


@pytest.mark.only_on("sqlite")
def test_there_are_no_metrics_unless_they_are_asked_for(shared_server):
    assert not shared_server.metrics
    assert "woundledger_" not in shared_server.probe("/metrics")[1]
