"""Three matches into a muddy season, the orcs are short of players."""

from woundledger.bloodbowl.v1 import bloodbowl_pb2 as pb
from woundledger.v1 import commands_pb2 as commands
from woundledger.v1.commands_pb2 import Command
from woundledger.v1.dice_pb2 import Dice


def _sign(name: str, team: str, ma: int, st: int, ag: int, av: int, niggles: int | None = None) -> Command:
    player = pb.Character(team=team, ma=ma, st=st, ag=ag, av=av, niggles=niggles)
    add = commands.AddCharacterRequest(character_id=name.split()[0].lower(), name=name, bloodbowl=player)
    return Command(add_character=add)


def _match(team: str, *faces: int, away: bool = False) -> Command:
    step = pb.Step(start_match=pb.StartMatch(team=team, away=away))
    dice = Dice(faces=faces) if faces else None
    return Command(advance_time=commands.AdvanceTimeRequest(bloodbowl=step, dice=dice))


def _injure(character_id: str, *faces: int, note: str, match: int | None = None) -> Command:
    hit = commands.RecordHitRequest(
        character_id=character_id, note=note, dice=Dice(faces=faces), bloodbowl=pb.Hit(match=match)
    )
    return Command(record_hit=hit)


DEMO = (
    Command(
        create_campaign=commands.CreateCampaignRequest(
            campaign_id="mud-league", name="The Mud League", dice_seed="demo", bloodbowl=pb.Settings()
        )
    ),
    _sign("Grak Bonechewer", "orcs", 6, 3, 3, 9),
    _sign("Urzog the Wall", "orcs", 4, 4, 2, 9, niggles=1),
    _sign("Snik Quickfingers", "orcs", 6, 2, 3, 7),
    _sign("Borga Longarm", "orcs", 5, 3, 3, 8),
    _sign("Elowen Swift", "elves", 8, 3, 4, 7),
    _sign("Thalion Brightleaf", "elves", 7, 3, 4, 7),
    _match("orcs"),
    _match("elves", away=True),
    _injure("grak", 3, 4, 5, 5, 5, 4, note="Tripped on the touchline."),
    _injure("elowen", 1, 1, 3, note="Trodden on while reaching for the ball."),
    _match("orcs", away=True),
    _match("elves", 41),
    _injure("thalion", 6, 1, 4, note="Stood too close to the referee's horn."),
    _match("orcs"),
    _injure("snik", 1, 4, 3, 3, match=2, note="The match report came in a week late."),
    _injure("borga", 6, 1, 3, note="Met the ball with the wrong part."),
    _match("elves"),
)
