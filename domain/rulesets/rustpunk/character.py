"""Adding a character, and editing their figures."""

from domain.refusal import forbidden, full, invalid
from domain.rulesets.rustpunk import correct
from domain.rulesets.rustpunk.subject import Subject, held, key, lost
from domain.rulesets.rustpunk.tables import MAX_SKILLS, SEVERE_BOXES, TOUGHNESS, TRAUMA_BOXES
from woundledger.rustpunk.v1 import rustpunk_pb2 as pb

_DEFAULTS = pb.Character(toughness=0, severe_boxes=SEVERE_BOXES, trauma_boxes=TRAUMA_BOXES)


def add(subject: Subject, character: pb.Character) -> None:
    in_downtime = subject.table.shared.in_downtime
    subject.record(pb.FiguresSet(figures=_merged(_DEFAULTS, character)))
    if in_downtime:
        subject.record(pb.DowntimeEntered())
    for harm in character.harms:
        correct.add_harm(subject, harm, "harms")
    correct.state_standing(subject, character, filled_a_trauma_box=True)


def update(subject: Subject, changes: pb.Character) -> None:
    state = subject.state
    # The last Trauma box makes a character Lost, which no edit should do in passing.
    least_trauma = len(held(state, pb.SEVERITY_TRAUMA)) + (0 if lost(state) else 1)
    for field, least in (
        ("severe_boxes", len(held(state, pb.SEVERITY_SEVERE))),
        ("trauma_boxes", least_trauma),
    ):
        if 0 < getattr(changes, field) < min(least, getattr(state.figures, field)):
            raise forbidden(field, f"{subject.name}'s harm needs {least}; remove some with Correct first")
    figures = _merged(state.figures, changes)
    if figures != state.figures:
        subject.record(pb.FiguresSet(figures=figures))


def _merged(figures: pb.Character, changes: pb.Character) -> pb.Character:
    skills = {key(skill.name): skill for skill in [*figures.skills, *changes.skills]}
    if TOUGHNESS in skills:
        raise invalid("skills", "Toughness has a field of its own; give it as toughness")
    kept = [pb.Skill(name=skill.name.strip(), dice=skill.dice) for skill in skills.values() if skill.dice]
    if len(kept) > MAX_SKILLS:
        raise full("skills", f"a character has {MAX_SKILLS} skills at most; remove one by giving it 0 dice")
    return pb.Character(
        toughness=(changes if changes.HasField("toughness") else figures).toughness,
        severe_boxes=changes.severe_boxes or figures.severe_boxes,
        trauma_boxes=changes.trauma_boxes or figures.trauma_boxes,
        skills=kept,
    )
