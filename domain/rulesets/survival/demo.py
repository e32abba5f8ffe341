"""Dead Reckoning: five survivors, an ambush at a pumping station, and the day and night after it."""

from typing import Any

from domain.words import HOUR
from woundledger.survival.v1 import survival_pb2 as pb
from woundledger.v1.commands_pb2 import Command


def _command(kind: str, **request: Any) -> Command:
    fields: dict[str, Any] = {kind: request}
    return Command(**fields)


def _add(character_id: str, name: str, **figures: Any) -> Command:
    return _command("add_character", character_id=character_id, name=name, survival=figures)


def _play(kind: str, character_id: str, faces: list[int], note: str, **part: Any) -> Command:
    return _command(kind, character_id=character_id, dice={"faces": faces}, note=note, survival=part)


def _advance(hours: int, faces: list[int], note: str) -> Command:
    return _command("advance_time", by={"seconds": hours * HOUR}, dice={"faces": faces}, note=note)


def _circumstances(character_ids: list[str], note: str, **changes: Any) -> Command:
    return _command("act", character_ids=character_ids, note=note, survival={"set_circumstances": changes})


_BLUNT, _PIERCING, _BURN = pb.DAMAGE_TYPE_BLUNT, pb.DAMAGE_TYPE_PIERCING, pb.DAMAGE_TYPE_BURN
_PARTY = ["mara", "ines", "theo", "wren", "dutch"]

DEMO = (
    _command(
        "create_campaign",
        campaign_id="dead-reckoning",
        name="Dead Reckoning",
        dice_seed="demo",
        clock={"seconds": 8 * HOUR},
        survival={},
    ),
    _add("mara", "Mara", tolerance=8, survival=60, medicine=40, skills=[{"name": "Stealth", "value": 55}]),
    _add("ines", "Ines", tolerance=7, survival=45, medicine=70),
    _add("theo", "Theo", tolerance=10, survival=55, medicine=20, iron_constitution=True),
    _add("wren", "Wren", tolerance=6, survival=50, medicine=30, quick_healer=True),
    _add("dutch", "Dutch", tolerance=9, survival=65, medicine=15),
    _circumstances(_PARTY, "The old pumping station.", environment=pb.ENVIRONMENT_DIRTY),
    _play("record_roll", "mara", [68, 3], "Scouting the yard.", skill="Stealth", difficulty="1d4"),
    _play("record_hit", "mara", [5, 8], "A shot from the roof.", damage="5+1d8", damage_type=_PIERCING),
    _play("record_hit", "theo", [6, 5, 7], "A length of pipe.", damage="4+2d6", damage_type=_BLUNT),
    _play("record_hit", "wren", [6], "The generator goes up.", damage="9", damage_type=_BURN),
    _play(
        "treat",
        "mara",
        [34, 2, 22, 1],
        "A belt and a torn shirt.",
        care=pb.CARE_FIELD,
        supplies=pb.SUPPLIES_IMPROVISED,
        healer_id="ines",
    ),
    _advance(2, [], "They fall back to the pump room."),
    _play("treat", "theo", [41, 4], "The last splint.", supplies=pb.SUPPLIES_PROPER, healer_id="ines"),
    _advance(22, [31, 2, 18, 4, 77, 3], "Wren tells no one about the burn."),
    _play(
        "record_hit", "dutch", [1], "The catwalk gives way.", damage="15", damage_type=_BLUNT, knockout=True
    ),
    _play("record_hit", "mara", [3], "They were followed.", damage="14", damage_type=_PIERCING),
    _circumstances(["ines", "theo"], "Carrying the others out.", exertion=True),
)
