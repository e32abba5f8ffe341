"""Rolls. We have no source for how R10's dice are read, so the table rolls and declares the outcome."""

from domain.rulesets.r10.subject import Subject
from domain.rulesets.r10.tables import MEDICINE, OUTCOMES
from woundledger.r10.v1 import r10_pb2 as pb


def free_roll(subject: Subject, roll: pb.Roll) -> None:
    purpose = roll.purpose.strip()
    subject.record(pb.Rolled(purpose=purpose, check=_declare(subject, purpose, roll)))


def medicine(subject: Subject, healer: Subject | None, roll: pb.Treatment | pb.Stabilize) -> pb.Check:
    check = _declare(subject, MEDICINE, roll)
    if healer and healer.state.figures.intellect and not check.HasField("pool"):
        check.pool = healer.state.figures.intellect + healer.state.figures.medicine
    return check


def _declare(subject: Subject, purpose: str, roll: pb.Roll | pb.Treatment | pb.Stabilize) -> pb.Check:
    subject.declare(purpose, OUTCOMES[roll.outcome].lower())
    pool = roll.pool if roll.HasField("pool") else None
    return pb.Check(outcome=roll.outcome, pool=pool, risk=roll.risk.strip())
