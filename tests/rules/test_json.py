"""The JSON that plugin authors start from, sent exactly as they would write it."""

from google.protobuf import json_format

from tests.game import Game
from woundledger.v1.commands_pb2 import Command


def play(who, *commands):
    """Send each kind and request, and give the sheet as JSON."""
    game = Game()
    for kind, request in commands:
        game.send(json_format.ParseDict({kind: {"campaignId": "c", **request}}, Command()))
    return json_format.MessageToDict(game.sheet(who), always_print_fields_with_no_presence=True)


def test_a_gunshot_treated_in_a_clinic():
    mara = {"characterId": "mara"}
    figures = {
        "tolerance": 8,
        "survival": 60,
        "medicine": 40,
        "ironConstitution": False,
        "quickHealer": False,
    }
    shot = {"damage": "14", "damageType": "DAMAGE_TYPE_PIERCING", "location": "LOCATION_CHEST"}
    care = {
        "injuryId": "1",
        "care": "CARE_PROPER",
        "medicine": 55,
        "supplies": "SUPPLIES_PROPER",
        "facility": "FACILITY_CLINIC",
    }
    sheet = play(
        "mara",
        ("createCampaign", {"name": "Dead Reckoning", "survival": {}, "diceSeed": "demo"}),
        ("addCharacter", {**mara, "name": "Mara", "survival": figures}),
        ("recordHit", {**mara, "survival": shot}),
        ("treat", {**mara, "dice": {"faces": [20, 3, 4]}, "survival": care}),
    )
    assert (sheet["status"], sheet["survival"]["penalty"]) == ("STATUS_HURT", 10)
    assert [(i["injuryId"], i["level"], i["treated"]) for i in sheet["injuries"]] == [("1", 2, True)]


def test_a_minor_wound_outlasts_its_scene():
    sheet = play(
        "vex",
        ("createCampaign", {"name": "Rust Belt", "rustpunk": {}}),
        ("addCharacter", {"characterId": "vex", "name": "Vex", "rustpunk": {"toughness": 2}}),
        (
            "recordHit",
            {"characterId": "vex", "rustpunk": {"name": "Cracked ribs", "severity": "SEVERITY_MINOR"}},
        ),
        ("advanceTime", {"rustpunk": {"endScene": {}}}),
    )
    assert (sheet["status"], [injury["level"] for injury in sheet["injuries"]]) == ("STATUS_HURT", [1])


def test_a_serious_wound_paid_for_with_momentum():
    wound = {"severity": "SEVERITY_SERIOUS", "consequence": "Broken arm", "spendMomentum": True}
    sheet = play(
        "kade",
        ("createCampaign", {"name": "Far Haul", "r10": {}}),
        ("addCharacter", {"characterId": "kade", "name": "Kade", "r10": {"strength": 2, "will": 2}}),
        ("act", {"r10": {"setMomentum": {"momentum": 1}}}),
        ("advanceTime", {"r10": {"startScene": {"structured": True}}}),
        ("recordHit", {"characterId": "kade", "r10": wound}),
        ("advanceTime", {"r10": {"endScene": {}}}),
    )
    assert (sheet["status"], [injury["level"] for injury in sheet["injuries"]]) == ("STATUS_HURT", [2])


def test_a_cruciate_injury():
    figures = {"team": "orcs", "ma": 6, "st": 3, "ag": 3, "av": 9}
    injured = [
        ("createCampaign", {"name": "League", "bloodbowl": {}}),
        ("addCharacter", {"characterId": "grak", "name": "Grak", "bloodbowl": figures}),
        ("recordHit", {"characterId": "grak", "bloodbowl": {}, "dice": {"faces": [3, 4, 5, 5, 5, 4]}}),
    ]
    sheet = play("grak", *injured)
    shown = {"matchesToMiss": 4, "outForSeason": False, "chanceToPlay": 0, "niggles": 1}
    assert sheet["status"] == "STATUS_HURT"
    assert sheet["bloodbowl"].items() >= (figures | shown | {"ma": 5}).items()
    start = ("advanceTime", {"bloodbowl": {"startMatch": {"team": "orcs", "away": True}}})
    assert play("grak", *injured, start)["bloodbowl"]["matchesToMiss"] == 3


def test_a_red_result_from_a_small_weapon():
    sheet = play(
        "atlas",
        ("createCampaign", {"name": "Capes", "fourcolor": {"hourlyHealing": True, "weaponInjury": False}}),
        ("addCharacter", {"characterId": "atlas", "name": "Atlas", "fourcolor": {"fortitude": 30}}),
        ("recordHit", {"characterId": "atlas", "fourcolor": {"weaponRows": 2}, "dice": {"faces": [47]}}),
    )
    figures = sheet["fourcolor"]
    assert (sheet["status"], figures["shaken"], figures["hurt"]) == ("STATUS_HURT", 1, False)
