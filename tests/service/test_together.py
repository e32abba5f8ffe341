"""Commands of different campaigns may share a transaction. None may notice."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tests.campaign import Campaign, fails
from woundledger import WoundledgerError

HITS = 12


def tables(client, count):
    campaigns = [Campaign.create(client, survival={}) for _ in range(count)]
    for campaign in campaigns:
        campaign.add("mara")
    return campaigns


def graze(campaign, **more):
    """It rolls a die and never wounds, so it can be sent any number of times."""
    return campaign.hit("mara", "1d6", **more)


def test_one_tables_repeats_and_refusals_leave_the_others_commands_whole(server):
    def play(campaign):
        replies = []
        for number in range(HITS):
            replies.append(graze(campaign, request_id=f"r{number}"))
            assert graze(campaign, request_id=f"r{number}") == replies[-1]
            with fails("REQUEST_ID_REUSED"):
                campaign.hit("mara", "2", request_id=f"r{number}")
        return [reply.entry for reply in replies]

    with server.client() as client, ThreadPoolExecutor(8) as pool:
        campaigns = tables(client, 8)
        acknowledged = list(pool.map(play, campaigns))
        server.restart()
        assert [campaign.entries(from_position=3) for campaign in campaigns] == acknowledged


def test_a_hit_sent_again_after_its_deadline_passed_is_recorded_once(shared_server):
    def play(campaign):
        for number in range(HITS):
            hasty = shared_server.client(timeout=0.001 * (number + 1), retry_for=0)
            with hasty, suppress(WoundledgerError):
                graze(Campaign(hasty, campaign.id), request_id=f"r{number}")
            graze(campaign, request_id=f"r{number}")
        return [entry.request_id for entry in campaign.entries(from_position=3)]

    with shared_server.client() as client, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, tables(client, 4))) == [[f"r{number}" for number in range(HITS)]] * 4
