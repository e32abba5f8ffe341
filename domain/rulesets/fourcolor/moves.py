"""The one move: spending Fortune to live through a turn."""

from google.protobuf.message import Message

from domain.refusal import forbidden
from domain.rulesets.fourcolor.dying import refuse_unless_fading
from domain.rulesets.fourcolor.subject import (
    Subject,
    fortitude_row,
    master_table,
)
from domain.rulesets.fourcolor.tables import LAST_LIVING_ROW
from woundledger.fourcolor.v1 import fourcolor_pb2 as pb


def act(subject: Subject, move: Message) -> None:
    refuse_unless_fading(subject)
    if subject.state.harm.dying.holding_on:
        raise forbidden("character_id", f"{subject.name} is already holding on; end the turn first")
    if (row := fortitude_row(subject.state, subject.settings)) != LAST_LIVING_ROW:
        label = master_table(subject.settings).label(row)
        advice = f"{subject.name} is on the {label} row, and Fortune helps only on the 1-2 row; give aid"
        raise forbidden("character_id", advice)
    subject.record(pb.FortuneSpent())
