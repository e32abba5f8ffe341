"""The game's one roll: d100, the injury penalty and the difficulty dice, at or under a skill."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from domain.dice import Die, Modifier, Roll, parse_sum
from domain.dice.roll import Faces
from domain.refusal import forbidden, invalid, quoted
from domain.rulesets.survival.subject import Survivor, can_act, is_unconscious, penalty
from domain.words import listing
from woundledger.survival.v1 import survival_pb2 as pb


class Result(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical failure"


@dataclass(frozen=True, kw_only=True)
class SkillRoll(Roll[Result]):
    target: int
    critical_from: int | None = None
    """Set only where a Critical Failure matters."""

    def outcome(self, faces: Faces) -> Result:
        if self.total(faces) <= self.target:
            return Result.SUCCESS
        return Result.CRITICAL_FAILURE if self._is_critical(faces) else Result.FAILURE

    def declarable(self) -> Sequence[Result]:
        return tuple(Result) if self.critical_from else (Result.SUCCESS, Result.FAILURE)

    def bearing(self, faces: Faces) -> Hashable:
        return self.total(faces), self._is_critical(faces)

    def _is_critical(self, faces: Faces) -> bool:
        return bool(faces and self.critical_from and faces[0] >= self.critical_from)


@dataclass(frozen=True)
class Roller:
    """Whoever makes a roll: their skill value, and the injury penalty that counts against it."""

    value: int
    penalty: int = 0

    @classmethod
    def of(cls, state: pb.State, value: int, *, ignore_penalty: bool = False) -> "Roller":
        return cls(value, 0 if ignore_penalty else penalty(state))

    def roll(self, purpose: str, dice: Iterable[Die] = (), critical_from: int | None = None) -> SkillRoll:
        modifiers = (Modifier(self.penalty, "penalty"),) if self.penalty else ()
        return SkillRoll(
            purpose, (Die(100), *dice), modifiers, target=self.value, critical_from=critical_from
        )


def succeeds(subject: Survivor, roll: SkillRoll) -> bool:
    return subject.roll(roll) is Result.SUCCESS


def survives(subject: Survivor, how: pb.Roll, danger: str, dice: Iterable[Die] = ()) -> bool:
    roller = Roller.of(subject.state, subject.state.figures.survival, ignore_penalty=how.ignore_penalty)
    return succeeds(subject, roller.roll(f"Survival against {danger}", dice))


def medic(patient: Survivor, request: pb.Treatment | pb.Rouse) -> Roller:
    """Who rolls Medicine: a bare value, a named healer, or else the patient."""
    if request.HasField("medicine"):
        if request.healer_id:
            raise invalid("medicine", "is for a healer who is no character; give it or healer_id, not both")
        return Roller(request.medicine)
    healer = patient.other(request.healer_id, "healer_id") if request.healer_id else patient
    if not can_act(healer.state):
        unable = "unconscious" if is_unconscious(healer.state) else "incapacitated"
        raise forbidden("healer_id", f"{healer.name} is {unable}; name another healer, or give medicine")
    return Roller.of(healer.state, healer.state.figures.medicine, ignore_penalty=request.ignore_penalty)


def free_roll(subject: Survivor, request: pb.Roll) -> None:
    skill = _skill(subject.state.figures, request)
    if is_unconscious(subject.state) and skill.name.casefold() != "survival":
        raise forbidden(
            "skill", f"{subject.name} is unconscious, and can roll only Survival; wake them first"
        )
    dice = [
        *(die._replace(reason="difficulty") for die in _dice(request.difficulty, "difficulty")),
        *(die._replace(reason="bonus", subtracted=True) for die in _dice(request.bonus, "bonus")),
    ]
    roller = Roller.of(subject.state, skill.value, ignore_penalty=request.ignore_penalty)
    success = succeeds(subject, roller.roll(skill.name or "a skill", dice))
    subject.record(pb.SkillRolled(skill=skill.name, purpose=request.purpose.strip(), success=success))


def _skill(figures: pb.Character, request: pb.Roll) -> pb.Skill:
    name = request.skill.strip()
    if request.HasField("value"):
        return pb.Skill(name=name, value=request.value)
    known = [
        pb.Skill(name="Survival", value=figures.survival),
        pb.Skill(name="Medicine", value=figures.medicine),
        *figures.skills,
    ]
    for skill in known:
        if skill.name.casefold() == name.casefold():
            return skill
    trouble = f"{quoted(name)} is not on their sheet" if name else "is required"
    raise invalid(
        "skill", f"{trouble}; choose {listing((skill.name for skill in known), 'or')}, or give value"
    )


def _dice(text: str, field: str) -> tuple[Die, ...]:
    if not text:
        return ()
    parsed = parse_sum(text, purpose=field, field=field)
    if parsed.modifiers or any(die.subtracted for die in parsed.dice):
        raise invalid(field, f"{quoted(text)} is not just dice added together; write it like 1d6+1d4")
    return parsed.dice
