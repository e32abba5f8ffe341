"""The rolls and the meddling behind a character's state."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from google.protobuf.json_format import MessageToDict
from rich.console import RenderableType
from rich.text import Text

from domain.dice import arithmetic
from domain.words import listing
from projections.proof import Proof
from projections.why import Judged, Meddling, Step
from service.cli.terminal import table, text
from service.cli.views.board import status
from service.cli.views.chronicle import story
from woundledger.v1.views_pb2 import Sheet

_STYLES = {Proof.PROVED: "green", Proof.DISPROVED: "bold red", Proof.DECLARED: "yellow"}


def why_view(sheet: Sheet, steps: list[Step]) -> Iterator[RenderableType]:
    margin = len(f"#{steps[-1].entry.position}") if steps else 0
    for step in steps:
        more = [_roll(judged) for judged in step.rolls]
        if step.meddling or step.entry.command.HasField("undo"):
            more.append(
                text(f"! {listing(step.meddling) or 'undo'}; sent by {step.entry.actor.name}", "yellow")
            )
        yield story(step.entry, margin=margin, more=more)
    yield ""
    yield Text("  ").join([text(sheet.name, "bold"), status(sheet), text(sheet.summary)])
    proofs = Counter(judged.proof for step in steps if not step.entry.undone for judged in step.rolls)
    facts = {"rolls that stand": ", ".join(f"{proofs[p]} {p}" for p in Proof if proofs[p])}
    for kind in Meddling:
        facts[kind] = ", ".join(f"#{step.entry.position}" for step in steps if kind in step.meddling)
    yield table((text(name.capitalize(), "dim"), fact or "none") for name, fact in facts.items())
    if proofs[Proof.UNREVEALED]:
        yield text(
            "Unrevealed rolls are on trust. A GM proves this server's with `woundledger reveal-dice`.", "dim"
        )


def _roll(judged: Judged) -> Text:
    roll = judged.roll
    dice = Counter(f"d{die.sides}" for die in roll.dice)
    notation = "+".join(f"{number if number > 1 else ''}{die}" for die, number in dice.items())
    outcome = "" if roll.outcome == str(roll.total) else f": {roll.outcome}"
    result = f"{notation} shows {arithmetic(roll)}{outcome}" if roll.faces else roll.outcome
    return Text.assemble(
        (f"  [{judged.proof}] ", _STYLES.get(judged.proof, "cyan")), text(f"{roll.purpose}: {result}")
    )


def why_json(sheet: Sheet, steps: list[Step]) -> dict[str, Any]:
    return {
        "sheet": MessageToDict(sheet),
        "steps": [
            {
                "entry": MessageToDict(step.entry),
                "meddling": step.meddling,
                "rolls": [{"roll": MessageToDict(j.roll), "proof": j.proof} for j in step.rolls],
            }
            for step in steps
        ],
    }
