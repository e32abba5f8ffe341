"""Checks that wait for a person, typed dice, and advances too long for one reply."""

import pytest

from tests.campaign import HOUR, fails, wound
from woundledger.v1.dice_pb2 import ROLL_SOURCE_DECLARED, ROLL_SOURCE_SERVER, ROLL_SOURCE_TYPED
from woundledger.v1.events_pb2 import STOP_REASON_CHECKS_WAITING, STOP_REASON_REPLY_FULL


def rolls(reply):
    return [roll for event in reply.entry.events for roll in event.rolls]


@pytest.fixture
def stopped(open_campaign):
    """Ana and Bo wait to roll at 12 hours, on the way to 20. The server rolls for Cy."""
    campaign = open_campaign(survival={})
    for name in ("ana", "bo", "cy"):
        campaign.add(name, ask_for_rolls=name != "cy")
        campaign.hit(name)
    campaign.reply = campaign.advance(20 * HOUR)
    return campaign


def test_all_who_are_due_at_one_instant_wait_together_and_the_clock_keeps_its_target(stopped):
    reply = stopped.reply
    assert (reply.stop.reason, reply.stop.character_ids) == (STOP_REASON_CHECKS_WAITING, ["ana", "bo"])
    assert (reply.campaign.clock.seconds, reply.campaign.target.seconds) == (12 * HOUR, 20 * HOUR)
    assert [event.character_id for event in reply.entry.events if event.rolls] == ["cy"]


def test_other_play_is_refused_while_a_check_waits(stopped):
    with fails("CHECK_WAITING", "RecordRoll", code="FAILED_PRECONDITION"):
        stopped.hit("ana")
    with fails("CHECK_WAITING"):
        stopped.advance(HOUR)
    again = stopped.advance_time(to={"seconds": 20 * HOUR})
    assert (again.HasField("entry"), again.stop) == (False, stopped.reply.stop)


def test_answered_checks_let_the_clock_resume(stopped):
    check_id = stopped.sheet("ana").checks[0].check_id
    typed = stopped.record_roll(character_id="ana", check_id=check_id, dice={"faces": [10]})
    assert [(roll.faces, roll.source) for roll in rolls(typed)] == [([10], ROLL_SOURCE_TYPED)]
    with fails("CHECK_NOT_FOUND"):
        stopped.record_roll(character_id="ana", check_id=check_id)
    resumed = stopped.advance_time(resume=True, roll_waiting=True)
    assert rolls(resumed)[0].source == ROLL_SOURCE_SERVER
    assert (resumed.campaign.clock.seconds, resumed.campaign.HasField("target")) == (20 * HOUR, False)


def test_the_gm_can_declare_an_outcome(stopped):
    reply = stopped.record_roll(character_id="ana", dice={"outcomes": ["Failure"]})
    assert (rolls(reply)[0].source, reply.sheets[0].injuries[0].level) == (ROLL_SOURCE_DECLARED, 2)


def test_dice_needed_names_one_die_at_a_time(campaign):
    anywhere = {"damage": "5+1d8", "damage_type": "DAMAGE_TYPE_BLUNT"}
    for faces, die in (([], "d8"), ([4], "d10")):
        with fails("DICE_NEEDED") as caught:
            campaign.record_hit(character_id="mara", survival=anywhere, dice={"faces": faces})
        assert caught.value.metadata["die"] == die
    with fails("TOO_MANY_FACES"):
        campaign.record_hit(character_id="mara", survival=anywhere, dice={"faces": [4, 1, 1]})
    reply = campaign.record_hit(character_id="mara", survival=anywhere, dice={"faces": [4, 0]})
    assert (reply.position, rolls(reply)[1].faces) == (3, [10])


def test_an_advance_too_long_for_one_reply_stops_early_and_resumes(open_campaign):
    campaign = open_campaign(survival={})
    tough = {"tolerance": 8, "survival": 1000, "medicine": 0}
    commands = []
    for number in range(600):
        commands.append({"add_character": {"character_id": f"c{number}", "survival": tough}})
        commands.append({"record_hit": {"character_id": f"c{number}", "survival": wound()}})
    campaign.batch(commands=commands)
    replies = [campaign.advance(48 * HOUR)]
    while replies[-1].stop.reason == STOP_REASON_REPLY_FULL:
        replies.append(campaign.advance_time(resume=True))
    assert len(replies) > 1
    assert replies[-1].campaign.clock.seconds == 48 * HOUR
    assert sum(len(rolls(reply)) for reply in replies) == 600 * 4
    assert max(reply.ByteSize() for reply in replies) < 2 * 2**20
