"""Where faces come from: the server's provable dice, or a real table."""

import hashlib
import hmac
from itertools import count
from typing import Any, NamedTuple, Protocol

from domain.dice.roll import Die, Faces, Roll
from domain.refusal import Refusal, quoted
from domain.words import listing
from woundledger.v1 import dice_pb2 as pb
from woundledger.v1 import errors_pb2 as errors


class Throw(NamedTuple):
    faces: Faces
    outcome: Any
    source: pb.RollSource.ValueType


class Source(Protocol):
    def throw(self, roll: Roll[Any], character_id: str, counter: int) -> Throw:
        """Make a roll for a character who has had `counter` faces of the server's dice so far."""


def commitment(secret: bytes) -> bytes:
    return hashlib.sha256(secret).digest()


class ServerDice:
    """Each face follows from the secret, the character and their face counter, and from nothing else."""

    def __init__(self, secret: bytes, source: pb.RollSource.ValueType = pb.ROLL_SOURCE_SERVER):
        self._secret = secret
        self._source = source

    @classmethod
    def seeded(cls, seed: str) -> "ServerDice":
        return cls(seed.encode(), pb.ROLL_SOURCE_SEEDED)

    def throw(self, roll: Roll[Any], character_id: str, counter: int) -> Throw:
        faces = tuple(self.face(die, character_id, index) for index, die in enumerate(roll.dice, counter))
        return Throw(faces, roll.outcome(faces), self._source)

    def face(self, die: Die, character_id: str, counter: int) -> int:
        who = character_id.encode()
        message = len(who).to_bytes(4) + who + counter.to_bytes(8)
        # Numbers past the last whole multiple of the sides would favour the low faces, so they are redrawn.
        fair = 2**32 - 2**32 % die.sides
        draws = (
            int.from_bytes(hmac.digest(self._secret, message + attempt.to_bytes(4), "sha256")[:4])
            for attempt in count()
        )
        return die.faces[next(draw for draw in draws if draw < fair) % die.sides]


class TypedDice:
    """Faces typed from a real table and outcomes declared by the GM, each used in order."""

    def __init__(self, dice: pb.Dice):
        self._faces = list(dice.faces)
        self._outcomes = list(dice.outcomes)
        self._faces_used = 0
        self._outcomes_used = 0

    @classmethod
    def of(cls, request: Any) -> "TypedDice | None":
        """A command's own dice, if it has any."""
        return cls(request.dice) if hasattr(request, "dice") and request.HasField("dice") else None

    @property
    def used_up(self) -> bool:
        return self._faces_used == len(self._faces) and self._outcomes_used == len(self._outcomes)

    def throw(self, roll: Roll[Any], character_id: str, counter: int) -> Throw:
        if self._outcomes_used < len(self._outcomes):
            wanted = _plain(self._outcomes[self._outcomes_used])
            for outcome in roll.declarable():
                if _plain(str(outcome)) == wanted:
                    self._outcomes_used += 1
                    return Throw((), outcome, pb.ROLL_SOURCE_DECLARED)
        faces = tuple(self._next_face(die, roll, character_id) for die in roll.dice)
        return Throw(faces, roll.outcome(faces), pb.ROLL_SOURCE_TYPED)

    def refuse_leftovers(self) -> None:
        if self._faces_used < len(self._faces):
            advice = f"{len(self._faces)} given, but the rules rolled {self._faces_used}; leave out the rest"
            raise Refusal(errors.ERROR_REASON_TOO_MANY_FACES, advice, "dice.faces")
        if not self.used_up:
            advice = f"no roll could end in {quoted(self._outcomes[self._outcomes_used])}; leave it out"
            raise Refusal(errors.ERROR_REASON_TOO_MANY_FACES, advice, "dice.outcomes")

    def _next_face(self, die: Die, roll: Roll[Any], character_id: str) -> int:
        if self._faces_used == len(self._faces):
            raise self._needed(die, roll, character_id)
        face = self._faces[self._faces_used]
        if face == 0 and die.sides in (10, 100) and not die.from_zero:
            face = die.sides
        if face not in die.faces:
            advice = f"the {die} for {roll.purpose} has no {face}; it shows {die.faces[0]} to {die.faces[-1]}"
            advice += ", and 0 is its lowest face" if die.from_zero else ""
            raise Refusal(errors.ERROR_REASON_BAD_FACE, advice, f"dice.faces[{self._faces_used}]")
        self._faces_used += 1
        return face

    def _needed(self, die: Die, roll: Roll[Any], character_id: str) -> Refusal:
        purpose = f"{roll.purpose} ({die.reason})" if die.reason else roll.purpose
        outcomes = [str(outcome) for outcome in roll.declarable()]
        advice = f"roll a {die} for {purpose}, and send the command again with that face added"
        if outcomes and self._outcomes_used < len(self._outcomes):
            advice += f", or declare {listing(outcomes, 'or')}"
        return Refusal(
            errors.ERROR_REASON_DICE_NEEDED,
            advice,
            "dice.faces",
            die=die,
            lowest=die.faces[0],
            highest=die.faces[-1],
            purpose=purpose,
            character_id=character_id,
            outcomes="|".join(outcomes),
        )


def _plain(outcome: str) -> str:
    return " ".join(outcome.replace("_", " ").casefold().split())


def record(roll: Roll[Any], throw: Throw) -> pb.Roll:
    """The roll as an event keeps it."""
    kept = pb.Roll(
        purpose=roll.purpose,
        faces=throw.faces,
        total=roll.total(throw.faces) if roll.summed and throw.faces else None,
        target=roll.target,
        outcome=str(throw.outcome),
        source=throw.source,
    )
    # Added in place, since protobuf would serialize and parse a finished message to take it in.
    for die in roll.dice:
        kept.dice.add(sides=die.sides, from_zero=die.from_zero, subtracted=die.subtracted, reason=die.reason)
    for value, reason in roll.modifiers:
        kept.modifiers.add(value=value, reason=reason)
    return kept
