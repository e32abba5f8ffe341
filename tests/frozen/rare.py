"""Scenes for the events that random play hardly ever gives."""

from tests.campaign import HOUR, wound

FOUR_BREAKS = [
    {"location": f"LOCATION_{place}", "damage_type": "DAMAGE_TYPE_BLUNT", "level": 2, "treated": True}
    for place in ("LEFT_ARM", "RIGHT_ARM", "LEFT_LEG", "RIGHT_LEG")
]


def survival(game):
    game.add("ivy", unconscious=True, infection={"level": 2, "treated": True})
    game.correct("ivy", unconscious=False)
    game.advance(73 * HOUR)

    game.add("kit", wounds=FOUR_BREAKS, survival=90, ask_for_rolls=True)
    game.hit("kit", **wound("14", "CHEST"))
    game.correct("kit", remove_injury_ids=["1"])
    game.hit("kit", **wound("14", "BACK"), faces=[1])
    hits = [{"record_hit": {"character_id": "kit", "survival": wound(damage)}} for damage in ("1d100", "9")]
    game.send(batch={"commands": hits, "dice": {"faces": [99]}})

    game.add("lee", unconscious=True, wounds=[{**FOUR_BREAKS[0], "treated": False}])
    game.send(update_campaign={"survival": {"solo": True}})
    for who in ("ivy", "lee"):
        game.send(archive_character={"character_id": who})


def bloodbowl(game):
    for who in ("ivy", "kit"):
        game.add(who, team="rats", ma=7, st=3, ag=3, av=7)
    game.step(start_match={"team": "rats"})
    game.send(archive_character={"character_id": "ivy"})
    game.step(start_match={"team": "rats"})
    game.send(archive_character={"character_id": "ivy", "restore": True})


def fourcolor(game):
    game.add("ivy", fortitude=1, dying=True)
    game.act("ivy", hold_on={})


RARE_SCENES = {"survival": survival, "bloodbowl": bloodbowl, "fourcolor": fourcolor}
