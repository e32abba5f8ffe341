import threading
from datetime import timedelta
from itertools import islice

import pytest

from woundledger import Client, WoundledgerError

HOUR = timedelta(hours=1)


def next_entry(updates):
    return next(update.position for update in updates if update.HasField("entry"))


def test_a_watch_opens_with_the_present_sheets(gm):
    opening = next(gm.watch(campaign_id="c"))
    assert (opening.position, [sheet.character_id for sheet in opening.sheets]) == (2, ["mara"])


def test_an_opening_in_many_messages_comes_as_one(gm):
    adds = [
        {
            "add_character": {
                "character_id": f"{n:0128}",
                "name": "語" * 200,
                "group": "語" * 200,
                "survival": {},
            }
        }
        for n in range(1999)
    ]
    for start in range(0, len(adds), 200):
        gm.batch(campaign_id="c", commands=adds[start : start + 200])
    opening = next(gm.watch(campaign_id="c"))
    assert len({sheet.character_id for sheet in opening.sheets}) == len(opening.sheets) == 2000


def test_a_watch_survives_a_crash_with_no_gap_and_no_repeat(gm, server):
    updates = gm.watch(campaign_id="c", after_position=0)
    assert [update.position for update in islice(updates, 2)] == [1, 2]
    server.kill()
    server.start()
    gm.advance_time(campaign_id="c", by=HOUR)
    gm.advance_time(campaign_id="c", by=HOUR)
    assert [update.position for update in islice(updates, 2)] == [3, 4]


def test_missed_heartbeats_bring_a_new_connection(gm, server, relay):
    retries = []
    with Client(relay.address, server.token, on_retry=retries.append) as client:
        updates = client.watch(campaign_id="c", heartbeat_seconds=1)
        next(updates)
        relay.go_silent()
        gm.advance_time(campaign_id="c", by=HOUR)
        assert next_entry(updates) == 3
    assert "heartbeats" in str(retries[0])


def test_a_watch_is_told_when_history_changed_while_it_was_away(gm, server, relay):
    with Client(relay.address, server.token) as client:
        updates = client.watch(campaign_id="c", heartbeat_seconds=1)
        next(updates)
        relay.go_silent()
        gm.delete_campaign(campaign_id="c")
        gm.create_campaign(campaign_id="c", survival={})
        gm.advance_time(campaign_id="c", by=HOUR)
        with pytest.raises(WoundledgerError) as raised:
            next_entry(updates)
    assert raised.value.reason == "HISTORY_CHANGED"


def test_closing_the_client_ends_its_watches(gm):
    updates = gm.watch(campaign_id="c")
    next(updates)
    threading.Timer(0.1, gm.close).start()
    assert list(updates) == []
