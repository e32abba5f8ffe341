"""RUST/PUNK's figures and names."""

from woundledger.rustpunk.v1 import rustpunk_pb2 as pb

SEVERE_BOXES = 3
TRAUMA_BOXES = 2
MAX_DICE = 10
"""Of each kind, in one pool."""
MAX_HARMS = 100
TOUGHNESS = "Toughness"

SEVERITIES = {
    pb.SEVERITY_CONDITION: "Condition",
    pb.SEVERITY_MINOR: "Minor Wound",
    pb.SEVERITY_SEVERE: "Severe Wound",
    pb.SEVERITY_TRAUMA: "Trauma",
}
LADDER = tuple(SEVERITIES)
"""From the mildest up. A severity's place here is its level on the sheet."""
WOUNDS = (pb.SEVERITY_MINOR, pb.SEVERITY_SEVERE)

DICE = {pb.SEVERITY_CONDITION: 1, pb.SEVERITY_MINOR: 1, pb.SEVERITY_SEVERE: 2, pb.SEVERITY_TRAUMA: 2}
"""What each harm adds to a check that it bears on."""

UNASSISTED = (pb.FOOTING_INCAPACITATED, pb.FOOTING_REPRIEVED, pb.FOOTING_FADING)

FOOTINGS = {
    pb.FOOTING_STANDING: "standing",
    pb.FOOTING_INCAPACITATED: "incapacitated, and Lost unless assisted in this scene",
    pb.FOOTING_REPRIEVED: "incapacitated, and Lost unless assisted in this scene or the next",
    pb.FOOTING_FADING: "incapacitated, and Lost unless assisted in this last scene",
    pb.FOOTING_ASSISTED: "incapacitated, but assisted",
    pb.FOOTING_LOST: "Lost",
}

FATES = {
    pb.FATE_DEAD: "dead",
    pb.FATE_COMA: "in a coma",
    pb.FATE_DEVASTATED: "devastated",
    pb.FATE_MIA: "M.I.A.",
}
