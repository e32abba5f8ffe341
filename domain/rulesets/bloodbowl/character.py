"""Signing, editing and transferring a player."""

from domain.rulesets.bloodbowl.correct import correct
from domain.rulesets.bloodbowl.subject import Subject, same_team
from woundledger.bloodbowl.v1 import bloodbowl_pb2 as pb

_LINEMAN = pb.Player(ma=6, st=3, ag=3, av=8)


def add(subject: Subject, character: pb.Character) -> None:
    subject.record(pb.Registered(player=_edited(_LINEMAN, character)))
    harm = {
        field.name: value
        for field, value in character.ListFields()
        if value and field.name in pb.Correction.DESCRIPTOR.fields_by_name
    }
    if harm:
        correct(subject, pb.Correction(**harm))


def update(subject: Subject, character: pb.Character) -> None:
    before = subject.state.player
    player = _edited(before, character)
    if player != before:
        subject.record(pb.Registered(player=player, transferred=not same_team(player.team, before.team)))


def _edited(before: pb.Player, character: pb.Character) -> pb.Player:
    figures = {
        name: getattr(character if character.HasField(name) else before, name)
        for name in ("team", "ma", "st", "ag", "av")
    }
    return pb.Player(**figures | {"team": figures["team"].strip()})
