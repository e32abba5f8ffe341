"""First aid on a job, and recovery in downtime."""

from domain.refusal import forbidden, invalid
from domain.rulesets.rustpunk import rolls
from domain.rulesets.rustpunk.subject import (
    Subject,
    harm_of,
    held,
    refuse_if_lost,
    refuse_unless_standing,
)
from woundledger.rustpunk.v1 import rustpunk_pb2 as pb


def treat(subject: Subject, treatment: pb.Treatment) -> None:
    refuse_if_lost(subject)
    healer = subject
    if treatment.healer_id:
        healer = subject.other(treatment.healer_id, "healer_id")
        refuse_unless_standing(healer, "healer_id")
    healer_id = "" if healer is subject else healer.id
    if treatment.care:
        _care(subject, treatment, healer_id)
    else:
        _first_aid(subject, treatment, healer, healer_id)


def _first_aid(subject: Subject, treatment: pb.Treatment, healer: Subject, healer_id: str) -> None:
    if not treatment.injury_id:
        raise invalid("injury_id", "is required for first aid; in downtime, give care instead")
    harm = harm_of(subject.state, treatment.injury_id)
    checked = bool(treatment.check or treatment.skill or treatment.advantage or treatment.threat)
    _refuse_hopeless(subject, harm, treatment, checked=checked)

    fact = pb.FirstAidGiven(name=harm.name, healer_id=healer_id, helped=True)
    if checked:
        refuse_unless_standing(healer, "healer_id")
        reading = subject.roll(rolls.first_aid(healer, treatment))
        fact.reading.CopyFrom(reading.stored())
        # Ours: a Hollow Success does no good.
        fact.helped = reading.outcome != pb.OUTCOME_HOLLOW_SUCCESS
    subject.record(fact)
    if not fact.helped:
        return
    if harm.severity == pb.SEVERITY_TRAUMA:
        subject.record(pb.Mitigated(injury_id=harm.injury_id, name=harm.name))
    elif harm.severity == pb.SEVERITY_SEVERE and treatment.relief != pb.RELIEF_REMOVE:
        subject.record(pb.Eased(harm=harm, severity=pb.SEVERITY_MINOR, cause=pb.CAUSE_FIRST_AID))
    else:
        subject.record(pb.Eased(harm=harm, cause=pb.CAUSE_FIRST_AID))


def _refuse_hopeless(subject: Subject, harm: pb.Harm, treatment: pb.Treatment, *, checked: bool) -> None:
    if harm.severity != pb.SEVERITY_CONDITION and subject.table.shared.in_downtime:
        raise forbidden("injury_id", "first aid is for a job; in downtime, give care instead")
    if harm.severity == pb.SEVERITY_SEVERE and not (checked or treatment.relief):
        raise forbidden("relief", "a Severe Wound needs the GM's word or a check; give relief or check")
    if harm.severity == pb.SEVERITY_TRAUMA:
        if treatment.relief:
            raise forbidden("relief", "on a job a Trauma can only be mitigated; leave this out")
        if not treatment.specialist_gear:
            raise forbidden(
                "specialist_gear", "mitigating a Trauma takes specialist gear; say that it is at hand"
            )
        if harm.mitigated:
            raise forbidden("injury_id", f"{harm.name} is mitigated until the scene ends; choose another")


def _care(subject: Subject, treatment: pb.Treatment, healer_id: str) -> None:
    state = subject.state
    for field, _ in treatment.ListFields():
        if field.name not in ("care", "healer_id"):
            raise invalid(
                field.name, "is for first aid, while care treats all their harm; leave out one of them"
            )
    if not subject.table.shared.in_downtime:
        raise forbidden("care", "this needs downtime; start it with start_downtime")
    if state.standing.cared_for:
        raise forbidden("care", f"{subject.name} has had this downtime's care; more must wait for the next")
    if not state.harms:
        raise forbidden("care", f"{subject.name} has no harm written; there is nothing to treat")

    # Each rung is listed before any moves, so nothing moves two steps.
    severe = held(state, pb.SEVERITY_SEVERE)
    traumas = held(state, pb.SEVERITY_TRAUMA) if treatment.care == pb.CARE_SERIOUS else []
    room = state.figures.severe_boxes
    subject.record(
        pb.CareGiven(care=treatment.care, healer_id=healer_id, traumas_without_room=len(traumas[room:]))
    )
    rest(subject)
    for harms, severity in (severe, pb.SEVERITY_MINOR), (traumas[:room], pb.SEVERITY_SEVERE):
        for harm in harms:
            subject.record(pb.Eased(harm=harm, severity=severity, cause=pb.CAUSE_DOWNTIME))


def rest(subject: Subject) -> None:
    """What downtime does with no medical attention."""
    for harm in held(subject.state, pb.SEVERITY_CONDITION, pb.SEVERITY_MINOR):
        subject.record(pb.Eased(harm=harm, cause=pb.CAUSE_DOWNTIME))
