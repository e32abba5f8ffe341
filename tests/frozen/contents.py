"""What a frozen release holds, and the part of it that every later version must read the same."""

from pathlib import Path

from google.protobuf.json_format import MessageToDict

from woundledger.v1.audit_service_pb2 import ImportCampaignRequest

RELEASES = sorted(folder for folder in Path(__file__).parent.glob("[0-9]*") if folder.is_dir())
STORE_FILES = {"sqlite": "sqlite.db", "postgresql": "postgresql.dump"}


def facts_of(campaign, **as_of):
    """The state, without words: wording may change."""
    view = campaign.get_campaign(**as_of).campaign
    return {
        "position": view.position,
        "hash": view.hash,
        "clock": view.clock.seconds,
        "settings": MessageToDict(view.settings),
        "shared": MessageToDict(view.shared),
        "sheets": {
            who: {
                "name": sheet.name,
                "status": sheet.status,
                "archived": sheet.archived,
                "injuries": [[injury.injury_id, injury.level, injury.treated] for injury in sheet.injuries],
                "checks": [[check.check_id, check.due_at.seconds, check.waiting] for check in sheet.checks],
            }
            for who, sheet in campaign.sheets(include_archived=True, **as_of).items()
        },
    }


def kinds_in(entries):
    """The full name of each kind of fact."""
    return {kind_of(event) for entry in entries for event in entry.events}


def kind_of(message):
    """Look through the envelopes, which are each one `oneof`, to the fact inside."""
    while message.DESCRIPTOR.name in ("Event", "SharedEvent"):
        message = getattr(message, message.WhichOneof(message.DESCRIPTOR.oneofs[0].name))
    return message.DESCRIPTOR.full_name


def all_kinds(envelope):
    if envelope.name not in ("Event", "SharedEvent"):
        return {envelope.full_name}
    return {kind for arm in envelope.oneofs[0].fields for kind in all_kinds(arm.message_type)}


def bring_in(client, campaign_id, archive):
    return client.import_campaign([ImportCampaignRequest(campaign_id=campaign_id, chunk=archive)])
