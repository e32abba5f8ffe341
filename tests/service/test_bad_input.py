"""Bad input names the field and the way out, and records nothing."""

import pytest

from tests.campaign import MARA, fails, wound

ON_MARA = {"character_id": "mara"}

CASES = {
    "negative damage": ("record_hit", {**ON_MARA, "survival": wound("-3")}, "INVALID_FIELD", "damage"),
    "absurd dice": (
        "record_hit",
        {**ON_MARA, "survival": wound("9999999d9999999")},
        "INVALID_FIELD",
        "100 dice",
    ),
    "words for dice": ("record_hit", {**ON_MARA, "survival": wound("a lot")}, "INVALID_FIELD", "5+1d8"),
    "unknown enum number": (
        "record_hit",
        {**ON_MARA, "survival": {**wound(), "location": 99}},
        "INVALID_FIELD",
        "survival.location: 99",
    ),
    "no game's part": ("record_hit", ON_MARA, "INVALID_FIELD", "survival: is required"),
    "another game's part": ("record_hit", {**ON_MARA, "fourcolor": {}}, "WRONG_RULESET", "use survival"),
    "another game's step": ("advance_time", {"r10": {"end_scene": {}}}, "WRONG_RULESET", "no such command"),
    "a face that the die lacks": (
        "record_hit",
        {**ON_MARA, "survival": wound("1d8"), "dice": {"faces": [9]}},
        "BAD_FACE",
        "1 to 8",
    ),
    "nobody": ("record_hit", {"character_id": "x", "survival": wound()}, "CHARACTER_NOT_FOUND", "'x'"),
    "negative time": ("advance_time", {"by": {"seconds": -1}}, "INVALID_FIELD", "by: is negative"),
    "a fraction of a second": ("advance_time", {"by": {"nanos": 5}}, "INVALID_FIELD", "whole seconds"),
    "no span": ("advance_time", {}, "INVALID_FIELD", "how far"),
    "not resuming": ("advance_time", {"resume": False}, "INVALID_FIELD", "how far"),
    "times the wrong way round": (
        "list_entries",
        {"from_clock": {"seconds": 2}, "to_clock": {"seconds": 1}},
        "INVALID_FIELD",
        "from_clock: is past to_clock",
    ),
    "a 1 MB name": (
        "add_character",
        {"character_id": "x", "name": "x" * 2**20, "survival": MARA},
        "INVALID_FIELD",
        "name: has 1,048,576 characters; the most is 200",
    ),
    "a padded id": ("add_character", {"character_id": "x ", "survival": MARA}, "INVALID_FIELD", "space"),
    "a taken id": ("add_character", {**ON_MARA, "survival": MARA}, "CHARACTER_EXISTS", "another id"),
    "a NUL in a note": ("advance_time", {"resume": True, "note": "a\0"}, "INVALID_FIELD", "note: holds"),
    "harm in an edit": (
        "update_character",
        {**ON_MARA, "survival": {"dead": True}},
        "INVALID_FIELD",
        "Correct",
    ),
    "no reason": ("correct", {**ON_MARA, "survival": {"dead": True}}, "INVALID_FIELD", "reason: is required"),
    "an undo in a batch": ("batch", {"commands": [{"undo": {}}]}, "INVALID_FIELD", "on its own"),
    "an empty command": ("batch", {"commands": [{}]}, "INVALID_FIELD", "commands[0]: choose one"),
    "a made-up page token": ("list_entries", {"page_token": "x"}, "INVALID_FIELD", "page_token"),
    "a future position": (
        "get_sheet",
        {**ON_MARA, "as_of_position": 3},
        "POSITION_OUT_OF_RANGE",
        "latest is 2",
    ),
}


@pytest.mark.parametrize(("call", "fields", "reason", "saying"), CASES.values(), ids=CASES)
def test_bad_input_is_refused_and_records_nothing(campaign, call, fields, reason, saying):
    with fails(reason, saying):
        getattr(campaign, call)(**fields)
    assert campaign.position == 2


def test_the_dead_cannot_be_treated(campaign):
    campaign.hit("mara", "21")
    with fails("CHARACTER_DEAD", "Undo or Correct", code="FAILED_PRECONDITION"):
        campaign.treat(**ON_MARA, survival={"medicine": 50, "supplies": "SUPPLIES_PROPER"})
