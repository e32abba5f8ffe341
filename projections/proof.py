"""How far a roll can be trusted."""

from enum import StrEnum

from domain.dice import Die
from domain.dice.sources import ServerDice
from woundledger.v1 import dice_pb2 as pb

SERVER_SOURCES = (pb.ROLL_SOURCE_SERVER, pb.ROLL_SOURCE_SEEDED)


class Proof(StrEnum):
    """Each is a field of `RollCounts`, but for `DISPROVED`, which no sound history has."""

    PROVED = "proved"
    UNREVEALED = "unrevealed"
    SEEDED = "seeded"
    TYPED = "typed"
    DECLARED = "declared"
    DISPROVED = "disproved"


FROM_THE_TABLE = {pb.ROLL_SOURCE_TYPED: Proof.TYPED, pb.ROLL_SOURCE_DECLARED: Proof.DECLARED}


def due_faces(secret: bytes, character_id: str, roll: pb.Roll) -> list[int]:
    """The faces that a secret gives for a recorded roll's dice and counter."""
    dice = ServerDice(secret)
    return [
        dice.face(Die(die.sides, from_zero=die.from_zero), character_id, counter)
        for counter, die in enumerate(roll.dice, roll.counter)
    ]
