"""The board, the chronicle and time travel."""

import pytest

from tests.campaign import HOUR, fails

PASS, FAIL = 1, 95


def level(campaign, **as_of):
    return max((injury.level for injury in campaign.sheet("mara", **as_of).injuries), default=0)


def hours(number):
    return {"seconds": int(number * HOUR)}


def test_the_board_has_the_living_first_worst_first(campaign):
    for name, damage in (("dead", "21"), ("grazed", "9"), ("dying", "18"), ("broken", "14")):
        campaign.add(name, group="" if name == "dead" else "Crew")
        campaign.hit(name, damage)
    assert list(campaign.sheets(page_size=2)) == ["dying", "broken", "grazed", "mara", "dead"]
    assert list(campaign.sheets(group="crew")) == ["dying", "broken", "grazed"]


def test_later_pages_of_the_board_are_read_at_the_first_pages_position(campaign):
    campaign.add("zed")
    first = campaign.list_sheets(page_size=1)
    campaign.hit("zed")
    (second,) = campaign.list_sheets(page_size=1, page_token=first.next_page_token).sheets
    assert (first.sheets[0].name, second.name, len(second.injuries)) == ("Mara", "Zed", 0)


@pytest.mark.parametrize(
    ("filters", "positions"),
    [
        ({}, [1, 2, 3, 4, 5, 6]),
        ({"newest_first": True}, [6, 5, 4, 3, 2, 1]),
        ({"character_id": "mara"}, [2, 5, 6]),
        ({"character_id": "jo", "newest_first": True}, [5, 4, 3]),
        ({"from_position": 3, "to_position": 5}, [3, 4, 5]),
        ({"from_clock": hours(1)}, [5, 6]),
        ({"to_clock": hours(0)}, [1, 2, 3, 4]),
        ({"from_clock": hours(0.25), "to_clock": hours(0.5)}, [5]),
        ({"to_clock": hours(0.5), "character_id": "mara"}, [2, 5]),
    ],
)
def test_the_chronicle_filters_and_pages(campaign, filters, positions):
    campaign.add("jo")
    campaign.hit("jo")
    campaign.advance(HOUR)
    campaign.hit("mara")
    entries = campaign.entries(page_size=2, **filters)
    assert [entry.position for entry in entries] == positions
    if who := filters.get("character_id"):
        assert {event.character_id for entry in entries for event in entry.events} <= {who, ""}


def test_a_sheet_can_be_read_in_the_middle_of_a_long_jump(campaign):
    campaign.hit("mara")
    campaign.advance(24 * HOUR, dice={"faces": [FAIL, PASS, FAIL]})
    assert [level(campaign, as_of_clock=hours(h)) for h in (0, 11.9, 12, 23.9, 24, 99)] == [1, 1, 2, 2, 3, 3]
    assert campaign.list_sheets(as_of_clock=hours(13)).campaign.clock.seconds == 13 * HOUR


def test_a_position_shows_what_was_true_then_and_a_clock_what_is_live_now(campaign):
    campaign.hit("mara")
    campaign.add("jo")
    campaign.advance(2 * HOUR)
    campaign.undo(position=3)
    campaign.undo(position=4)
    assert (level(campaign, as_of_position=5), level(campaign, as_of_clock=hours(1))) == (1, 0)
    assert list(campaign.sheets(as_of_position=5)) == ["mara", "jo"]
    assert list(campaign.sheets(as_of_clock=hours(1))) == ["mara"]
    assert [entry.position for entry in campaign.entries() if entry.undone] == [3, 4]


def test_a_character_has_no_sheet_before_they_joined(campaign):
    campaign.advance(HOUR)
    campaign.add("jo")
    for as_of in ({"as_of_position": 3}, {"as_of_clock": hours(0.5)}):
        with fails("CHARACTER_NOT_FOUND"):
            campaign.sheet("jo", **as_of)


def test_the_campaign_list_pages_and_follows_the_head(campaign):
    head = campaign.hit("mara")
    listed = {found.campaign_id: found for found in campaign.client.iter_campaigns(page_size=3)}
    assert (listed[campaign.id].position, listed[campaign.id].hash) == (3, head.hash)


def test_the_chronicle_says_what_the_settings_became(open_campaign):
    campaign = open_campaign(fourcolor={"hourly_healing": True})
    (edited,) = campaign.update_campaign(
        fourcolor={"table": "TABLE_ADVANCED", "hourly_healing": False}
    ).entry.events
    assert edited.sentence.endswith("the settings are now table advanced, hourly healing off.")
