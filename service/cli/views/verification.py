"""What a check of a history found."""

from rich.console import Group, RenderableType
from rich.text import Text

from domain.words import count
from service.cli.terminal import table, text
from woundledger.v1 import audit_service_pb2 as pb

EXIT_CODES = {pb.VERDICT_VERIFIED: 0, pb.VERDICT_FAILED: 1, pb.VERDICT_UNVERIFIED: 3}
"""2 is taken: it means a mistake in the command line."""


def verdict(report: pb.Verification) -> Text:
    if report.verdict == pb.VERDICT_FAILED:
        failure = report.failure
        return Text.assemble(
            (f"FAILED at entry {failure.position}", "bold red"), text(f": {failure.reason}.")
        )
    if report.verdict == pb.VERDICT_UNVERIFIED:
        first, entries = report.first_unverified, count(report.unverified_entries, "entry", "entries")
        told = f": the chain and the dice hold, but today's rules cannot vouch for {entries}."
        return Text.assemble(
            ("UNVERIFIED", "bold yellow"),
            text(f"{told} The first is entry {first.position}: {first.reason}."),
        )
    return Text.assemble(("Verified", "bold green"), ": the chain is whole, and the rules give every entry.")


def report_view(report: pb.Verification) -> RenderableType:
    failed, expected = report.verdict == pb.VERDICT_FAILED, report.expected_head_position
    counts = [(field.name, getattr(report.rolls, field.name)) for field in report.rolls.DESCRIPTOR.fields]
    later = count(report.position - expected, "entry", "entries")
    facts = {
        "Campaign": report.campaign_id,
        "Sound" if failed else "Entries": f"{report.position:,}, with {report.events:,} events",
        "Hash" if failed else "Head": report.hash,
        "Expected": f"found at entry {expected}, with {later} after it" if expected else "",
        "Rolls": ", ".join(f"{number:,} {name}" for name, number in counts),
    }
    parts: list[RenderableType] = [
        verdict(report),
        table((text(name, "dim"), fact) for name, fact in facts.items() if fact),
    ]
    if report.rolls.unrevealed and not failed:
        parts.append(text("Unrevealed rolls are taken on trust: their secret is not in this history.", "dim"))
    return Group(*parts)
