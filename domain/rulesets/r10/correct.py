"""The GM's word: any Wound or state, with no roll and no Momentum."""

from domain.refusal import invalid
from domain.rulesets.r10.hit import new_wound
from domain.rulesets.r10.subject import Subject, phase_of, wound_of
from woundledger.r10.v1 import r10_pb2 as pb


def correct(subject: Subject, correction: pb.Correction) -> None:
    described = any(
        field.name in pb.StatedWound.DESCRIPTOR.fields_by_name for field, _ in correction.ListFields()
    )
    if correction.injury_id:
        wound = wound_of(subject.state, correction.injury_id)
        if correction.remove:
            subject.record(pb.WoundRemoved(wound=wound))
        elif described:
            _state_wound(subject, wound, correction)
        else:
            raise invalid("injury_id", "say what to change about this Wound, or give remove")
    elif correction.remove:
        raise invalid("injury_id", "is required with remove")
    elif described:
        add_wound(subject, correction)
    state_standing(subject, correction)


def add_wound(subject: Subject, stated: pb.StatedWound | pb.Correction) -> None:
    _state_wound(subject, new_wound(subject), stated)


def _state_wound(subject: Subject, before: pb.Wound, stated: pb.StatedWound | pb.Correction) -> None:
    fact = pb.WoundStated(wound=before, phase=phase_of(subject.table.shared))
    fact.wound.MergeFrom(pb.Wound(severity=stated.severity, trigger=stated.trigger))
    if stated.HasField("consequence"):
        fact.wound.consequence = stated.consequence.strip()
    if stated.HasField("heals_in"):
        fact.wound.heals_at = subject.now + stated.heals_in.seconds if stated.heals_in.seconds else 0
    subject.record(fact)


def state_standing(subject: Subject, stated: pb.Character | pb.Correction) -> None:
    changes = {
        field.name: value
        for field, value in stated.ListFields()
        if field.name in pb.StandingStated.DESCRIPTOR.fields_by_name
        and value != getattr(subject.state, field.name)
    }
    if changes.get("dead") is False:
        # The story moved on without the dead.
        changes["phase"] = phase_of(subject.table.shared)
    if changes:
        subject.record(pb.StandingStated(**changes))
