"""One test for each promise in docs/guarantees.md, under the promise's own name."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count, islice
from pathlib import Path

import pytest

from tests import stores
from tests.campaign import MARA, Campaign, fails, wound
from tests.client.relay import Relay
from tests.server import eventually
from woundledger import Client, WoundledgerError

PARTY = [f"p{number}" for number in range(12)]
NO_HEARTBEAT = 300
"""So that only news of a write can wake a watch within a test."""


@pytest.fixture
def here(server):
    with server.client(retry_for=0) as client:
        campaign = Campaign.create(client, survival={})
        campaign.add("mara")
        yield campaign


@pytest.fixture
def there(here, replica):
    with replica.client(retry_for=0) as client:
        yield Campaign(client, here.id)


def killed_amid(server, send, *, writers):
    """Kill the server while commands are on their way, and start it again. Gives the replies that came."""
    replies, numbers = [], count()

    def write():
        with suppress(WoundledgerError):
            while True:
                replies.append(send(next(numbers)))

    with ThreadPoolExecutor(writers) as threads:
        for _ in range(writers):
            threads.submit(write)
        try:
            eventually(lambda: len(replies) >= 20)
        finally:
            server.kill()
    server.start()
    return replies


def test_an_acknowledged_command_survives(server, here):
    replies = killed_amid(server, lambda number: here.add(f"c{number}"), writers=4)
    with server.client() as client:
        stored = {entry.position: entry for entry in Campaign(client, here.id).entries()}
    assert [stored[reply.position] for reply in replies] == [reply.entry for reply in replies]


def test_a_command_is_all_or_nothing(server, here):
    def enlist(number):
        joining = [{"character_id": f"{number}-{who}", "survival": MARA} for who in PARTY]
        return here.batch(commands=[{"add_character": one} for one in joining])

    # The rows of `parts` are written after the entry and its events.
    mend = stores.fail_inserts(server, "parts")
    with fails("INTERNAL"):
        enlist("failed")
    mend()
    assert stores.sql(server, "SELECT count(*) FROM stored_events WHERE originator_id LIKE '%failed%'") == [
        (0,)
    ]
    assert (here.position, list(here.sheets())) == (2, ["mara"])

    killed_amid(server, enlist, writers=2)
    with server.client() as client:
        after = Campaign(client, here.id)
        characters = 1 + (after.position - 2) * len(PARTY)
        assert len(after.sheets()) == characters
    assert stores.sql(server, "SELECT count(DISTINCT originator_id) FROM stored_events") == [
        (1 + characters,)
    ]


def test_a_retry_happens_once(server, here, there):
    def hit(campaign):
        return campaign.hit("mara", "8+1d4", request_id="the-one-hit")

    with closing(Relay(server.grpc)) as relay, Client(relay.address, server.token, retry_for=0) as client:
        relay.lose_the_reply_with("the-one-hit")
        with fails("UNAVAILABLE"):
            hit(Campaign(client, here.id))
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(hit, [here, there] * 2))
    with server.restart().client() as client:
        after = Campaign(client, here.id)
        replies.append(hit(after))
        assert [reply.entry for reply in replies] == after.entries(from_position=3) * 5
        assert len(after.sheet("mara").injuries) == 1


def test_no_update_is_lost(here, there):
    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda campaign: campaign.advance(1), [here, there] * 40))
    assert sorted(reply.position for reply in replies) == list(range(3, 83))
    assert there.get_campaign().campaign.clock.seconds == 80


def test_of_commands_that_expect_one_position_only_one_counts(here, there):
    def claim(campaign):
        try:
            return campaign.record_hit(character_id="mara", survival=wound(), expected_position=2) and "OK"
        except WoundledgerError as error:
            return error.reason

    with ThreadPoolExecutor(8) as threads:
        assert sorted(threads.map(claim, [here, there] * 4)) == ["OK", *["POSITION_MISMATCH"] * 7]


def test_reads_see_writes(here, there):
    for number, (writer, reader) in enumerate([(here, there), (there, here)] * 10):
        reply = writer.update_character(character_id="mara", name=f"Mara {number}")
        assert reader.sheet("mara").name == f"Mara {number}"
        assert reader.entries(from_position=reply.position) == [reply.entry]
        assert [listed.position for listed in reader.client.iter_campaigns()] == [reply.position]
    here.delete_campaign()
    with fails("CAMPAIGN_NOT_FOUND"):
        there.get_campaign()


def test_watch_has_no_gaps(server, replica, here, there):
    def write(rounds):
        with ThreadPoolExecutor(4) as threads, server.client() as one, replica.client() as other:
            list(threads.map(lambda client: Campaign(client, here.id).advance(1), [one, other] * rounds))

    with replica.client(retry_for=30) as client, ThreadPoolExecutor(1) as reader:
        updates = client.watch(campaign_id=here.id, after_position=0, heartbeat_seconds=NO_HEARTBEAT)
        entries = (update.entry for update in updates if update.HasField("entry"))
        try:
            seen = reader.submit(list, islice(entries, 63))
            write(15)
            replica.restart()
            write(15)
            with server.client() as writer:
                Campaign(writer, here.id).advance(1)
                assert seen.result(30) == Campaign(writer, here.id).entries()
        finally:
            client.close()


def test_a_revoked_token_is_refused_everywhere(replica, here):
    token = here.create_token(name="Ana", role="ROLE_SPECTATOR")
    with ThreadPoolExecutor(1) as reader, replica.client(token.secret) as client:
        updates = client.watch(campaign_id=here.id, heartbeat_seconds=NO_HEARTBEAT)
        next(updates)
        here.revoke_token(token_id=token.token_id)
        with fails("UNAUTHENTICATED"):
            client.get_campaign(campaign_id=here.id)
        with fails("UNAUTHENTICATED"):
            reader.submit(next, updates).result(30)


def test_each_promise_on_the_page_has_a_test_of_its_name():
    page = (Path(__file__).parents[2] / "docs" / "guarantees.md").read_text(encoding="utf-8")
    promised = {
        "test_" + "_".join(title.lower().split()) for title in re.findall(r"^### (.*)", page, re.MULTILINE)
    }
    tested = {name for name in globals() if name.startswith("test_")}
    assert promised == tested - {"test_each_promise_on_the_page_has_a_test_of_its_name"}
