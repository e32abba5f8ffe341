"""A gunshot, from the hit to the scar, over gRPC."""

from tests.campaign import HOUR, Campaign
from woundledger.v1.views_pb2 import STATUS_HURT, STATUS_UNHURT

DAY = 24 * HOUR
PASS, FAIL = 1, 95


def levels(sheet):
    return [(injury.level, injury.treated) for injury in sheet.injuries]


def test_a_gunshot_worsens_gets_infected_is_treated_and_heals_across_a_kill(server):
    with server.client() as client:
        campaign = Campaign.create(client, survival={})
        campaign.add("mara")
        campaign.hit("mara", "10", "CHEST", "PIERCING")

        # Escalation at 12 and 24 hours, the infection check at 24, and Level 2's first roll at 30.
        campaign.advance(30 * HOUR, dice={"faces": [PASS, FAIL, FAIL, PASS]})
        hurt = campaign.sheet("mara")
        assert (hurt.status, levels(hurt), hurt.survival.penalty) == (
            STATUS_HURT,
            [(2, False), (1, False)],
            15,
        )

        server.restart()
        assert campaign.sheet("mara") == hurt

        care = {"care": "CARE_PROPER", "medicine": 55, "supplies": "SUPPLIES_PROPER"}
        campaign.treat(character_id="mara", survival={"injury_id": "1", **care}, dice={"faces": [PASS, 1]})
        campaign.treat(character_id="mara", survival={"injury_id": "2", **care}, dice={"faces": [PASS]})
        campaign.advance(7 * DAY, dice={})
        assert levels(campaign.sheet("mara")) == [(1, True)]
        campaign.advance(7 * DAY, dice={"faces": [PASS]})
        assert campaign.sheet("mara").status == STATUS_UNHURT


def test_a_long_history_reads_the_same_from_snapshots_after_a_restart(server):
    with server.client() as client:
        campaign = Campaign.create(client, survival={})
        campaign.add("mara", survival={"tolerance": 8, "survival": 1000, "medicine": 40})
        replies = [campaign.hit("mara")] + [campaign.advance(7 * HOUR) for _ in range(120)]
        server.restart()
        for reply in replies:
            assert campaign.get_campaign(as_of_position=reply.position).campaign == reply.campaign
            for sheet in reply.sheets:
                assert campaign.sheet("mara", as_of_position=reply.position) == sheet
        assert campaign.entries(from_position=3) == [reply.entry for reply in replies]
