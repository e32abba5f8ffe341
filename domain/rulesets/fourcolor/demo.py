"""A bank job, and then a fight at the docks that leaves one hero Dying."""

from woundledger.fourcolor.v1 import fourcolor_pb2 as pb
from woundledger.v1 import commands_pb2 as commands
from woundledger.v1.commands_pb2 import Command
from woundledger.v1.dice_pb2 import Dice


def _add(name: str, fortitude: int, armor: int | None = None, **traits: int) -> Command:
    named = [pb.Trait(name=trait, rank_value=rank_value) for trait, rank_value in traits.items()]
    figures = pb.Character(fortitude=fortitude, armor=armor, traits=named)
    add = commands.AddCharacterRequest(character_id=name.split()[-1].lower(), name=name, fourcolor=figures)
    return Command(add_character=add)


def _hit(attacker_id: str, target_id: str, weapon_rows: int, face: int, note: str) -> Command:
    blow = pb.Hit(attacker_id=attacker_id, weapon_rows=weapon_rows)
    hit = commands.RecordHitRequest(
        character_id=target_id, note=note, dice=Dice(faces=[face]), fourcolor=blow
    )
    return Command(record_hit=hit)


def _step(step: pb.Step) -> Command:
    return Command(advance_time=commands.AdvanceTimeRequest(fourcolor=step))


_END_TURN = _step(pb.Step(end_turn=pb.EndTurn()))

DEMO = (
    Command(
        create_campaign=commands.CreateCampaignRequest(
            campaign_id="capes", name="Capes", dice_seed="demo", fourcolor=pb.Settings()
        )
    ),
    _add("Atlas", 30, Brawn=75, Melee=30),
    _add("Nightjar", 20, Coordination=40, Awareness=30),
    _add("Ironbark", 40, armor=75, Brawn=50),
    _add("Flicker", 10, Coordination=50),
    _add("Doctor Rictus", 20, armor=10, Intellect=75),
    _hit("", "atlas", 2, 47, "A bank robber's pistol."),
    _hit("", "ironbark", 3, 95, "A rifle round flattens itself on bark."),
    _step(pb.Step(end_encounter=pb.EndEncounter())),
    _hit("rictus", "nightjar", 3, 22, "The grin ray, at the docks."),
    _hit("atlas", "rictus", 5, 71, "A thrown forklift."),
    _END_TURN,
    _hit("rictus", "nightjar", 3, 70, "The grin ray again."),
    _hit("", "flicker", 1, 12, "A henchman's crowbar."),
    _hit("", "atlas", 2, 80, "A henchman's pistol."),
    Command(
        record_roll=commands.RecordRollRequest(
            character_id="flicker", fourcolor=pb.Roll(trait="Coordination")
        )
    ),
    _END_TURN,
)
