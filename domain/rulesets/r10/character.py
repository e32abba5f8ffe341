"""Adding a character, and editing their figures."""

from domain.rulesets.r10 import correct
from domain.rulesets.r10.subject import Subject, dying
from woundledger.r10.v1 import r10_pb2 as pb


def add(subject: Subject, character: pb.Character) -> None:
    update(subject, character)
    for wound in character.wounds:
        correct.add_wound(subject, wound)
    correct.state_standing(subject, character)


def update(subject: Subject, changes: pb.Character) -> None:
    after = pb.State()
    after.CopyFrom(subject.state)
    after.figures.MergeFrom(changes)
    for name in ("wounds", "stabilized", "out_of_scene", "dead"):
        after.figures.ClearField(name)
    if after != subject.state:
        subject.record(pb.FiguresSet(figures=after.figures, dying=dying(after, subject.settings)))
