"""How facts change a character, and the fight."""

from google.protobuf.message import Message

from woundledger.fourcolor.v1 import fourcolor_pb2 as pb


def evolve(state: pb.State, fact: Message) -> None:
    match fact:
        case pb.Struck():
            state.blow.CopyFrom(fact.blow)
        case pb.HitResolved():
            state.harm.CopyFrom(fact.harm)
            state.ClearField("blow")
        case pb.Faded() | pb.Healed():
            state.harm.CopyFrom(fact.harm)
        case pb.Aided():
            state.harm.dying.stabilized = True
            state.harm.dying.holding_on = False
        case pb.FortuneSpent():
            state.harm.dying.holding_on = True
        case pb.FiguresSet():
            state.figures.CopyFrom(fact.figures)
            state.harm.SetInParent()
        case pb.Stated():
            state.harm.CopyFrom(fact.harm)
            if not fact.HasField("blow"):
                state.ClearField("blow")


def evolve_shared(shared: pb.Shared, fact: Message) -> None:
    match fact:
        case pb.TurnEnded():
            shared.turns_ended = fact.number
        case pb.EncounterEnded():
            shared.encounters_ended = fact.number
            shared.turns_ended = 0
