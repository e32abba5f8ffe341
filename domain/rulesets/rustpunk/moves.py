"""Which rule makes each move."""

from google.protobuf.message import Message

from domain.rulesets.rustpunk import hit, incapacitation, lost
from domain.rulesets.rustpunk.subject import Subject
from woundledger.rustpunk.v1 import rustpunk_pb2 as pb


def act(subject: Subject, move: Message) -> None:
    match move:
        case pb.Assist():
            incapacitation.assist(subject, move)
        case pb.GetUp():
            incapacitation.get_up(subject)
        case pb.GrantScene():
            incapacitation.grant_scene(subject)
        case pb.Compound():
            hit.compound(subject, move)
        case pb.SetFate():
            lost.set_fate(subject, move)
        case pb.ComeBack():
            lost.come_back(subject, move)
