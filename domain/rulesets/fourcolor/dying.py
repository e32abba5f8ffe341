"""The death track: a row of Fortitude a turn, unless Fortune holds it off or aid stops it."""

from google.protobuf.message import Message

from domain.figures import copy_of
from domain.refusal import forbidden, invalid
from domain.rulesets.fourcolor.subject import (
    Subject,
    fortitude_row,
    is_dying,
    is_fading,
    master_table,
)
from domain.rulesets.fourcolor.tables import LAST_LIVING_ROW
from woundledger.fourcolor.v1 import fourcolor_pb2 as pb


def fade(subject: Subject) -> None:
    """End a turn for a character who is Dying and not stabilized."""
    harm, row = copy_of(subject.state.harm), fortitude_row(subject.state, subject.settings)
    held_on = harm.dying.holding_on
    if held_on:
        harm.dying.holding_on = False
    elif row > LAST_LIVING_ROW:
        harm.dying.rows_lost += 1
        row -= 1
    else:
        harm, row = pb.Harm(shaken=harm.shaken, hurt=True, dead=True), 0
    subject.record(pb.Faded(harm=harm, row=master_table(subject.settings).label(row), held_on=held_on))


def turns_left(state: pb.State, settings: pb.Settings) -> int:
    if not is_fading(state.harm):
        return 0
    return max(fortitude_row(state, settings), 1) + state.harm.dying.holding_on


def aid(subject: Subject, treatment: pb.Treatment) -> None:
    if bool(treatment.healer_id) == treatment.bystander:
        raise invalid("healer_id", "name who gives the aid, or else have the GM set bystander")
    _refuse_unless_fading(subject)
    if treatment.healer_id:
        healer = subject.other(treatment.healer_id, "healer_id")
        if is_dying(healer.state.harm):
            raise forbidden("healer_id", f"{healer.name} is Dying and can give no aid; name someone else")
    subject.record(pb.Aided(healer_id=treatment.healer_id))


def hold_on(subject: Subject, move: Message) -> None:
    _refuse_unless_fading(subject)
    if subject.state.harm.dying.holding_on:
        raise forbidden("character_id", f"{subject.name} is already holding on; end the turn first")
    if (row := fortitude_row(subject.state, subject.settings)) != LAST_LIVING_ROW:
        label = master_table(subject.settings).label(row)
        advice = f"{subject.name} is on the {label} row, and Fortune helps only on the 1-2 row; give aid"
        raise forbidden("character_id", advice)
    subject.record(pb.FortuneSpent())


def _refuse_unless_fading(subject: Subject) -> None:
    if not is_fading(subject.state.harm):
        standing = "is already stabilized" if is_dying(subject.state.harm) else "is not Dying"
        way_out = "let an hour pass" if subject.settings.hourly_healing else "end the encounter"
        raise forbidden("character_id", f"{subject.name} {standing}; to heal, {way_out}")
