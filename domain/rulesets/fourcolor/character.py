"""Adding and editing a character."""

from collections.abc import Iterable

from domain.refusal import full, invalid, quoted
from domain.rulesets.fourcolor.correct import correct
from domain.rulesets.fourcolor.rolls import ARMOR, FORTITUDE
from domain.rulesets.fourcolor.subject import Subject
from woundledger.fourcolor.v1 import fourcolor_pb2 as pb

MAX_TRAITS = 50


def add(subject: Subject, character: pb.Character) -> None:
    subject.record(pb.Ranked(ranks=_edited(pb.Ranks(), character)))
    harm = {
        field.name: value
        for field, value in character.ListFields()
        if value and field.name in pb.Correction.DESCRIPTOR.fields_by_name
    }
    if harm:
        correct(subject, pb.Correction(**harm))


def update(subject: Subject, character: pb.Character) -> None:
    ranks = _edited(subject.state.ranks, character)
    if ranks != subject.state.ranks:
        subject.record(pb.Ranked(ranks=ranks))


def _edited(before: pb.Ranks, character: pb.Character) -> pb.Ranks:
    return pb.Ranks(
        fortitude=(character if character.HasField("fortitude") else before).fortitude,
        armor=(character if character.HasField("armor") else before).armor,
        traits=_merged(before.traits, character.traits),
    )


def _merged(held: Iterable[pb.Trait], changes: Iterable[pb.Trait]) -> list[pb.Trait]:
    traits = {trait.name.casefold(): trait for trait in held}
    for index, change in enumerate(changes):
        name = change.name.strip()
        key = name.casefold()
        if key in (FORTITUDE.casefold(), ARMOR.casefold()):
            raise invalid(f"traits[{index}].name", f"{name} has a field of its own; give it as {key}")
        if change.HasField("rank_value"):
            traits[key] = pb.Trait(name=name, rank_value=change.rank_value)
        elif not traits.pop(key, None):
            raise invalid(f"traits[{index}].rank_value", f"is required, since {quoted(name)} is a new trait")
    if len(traits) > MAX_TRAITS:
        raise full("traits", f"a character holds {MAX_TRAITS} traits at most; remove some")
    return list(traits.values())
