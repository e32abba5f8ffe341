"""Applying a fact to a survivor's state."""

from typing import Any

from woundledger.survival.v1 import survival_pb2 as pb


def evolve(state: pb.State, fact: Any) -> None:
    match fact:
        case (
            pb.EscalationRolled()
            | pb.InfectionChecked()
            | pb.HealingRolled()
            | pb.WoundTreated()
            | pb.WoundMended()
            | pb.WoundWorsened()
            | pb.WoundStated()
        ):
            _put(state, fact.wound)
        case pb.HitTaken() if fact.HasField("wound"):
            _put(state, fact.wound)
        case pb.WoundRemoved():
            _put(state, pb.Wound(injury_id=fact.wound.injury_id))
        case pb.InfectionWorsened() | pb.InfectionTreated() | pb.InfectionEased() | pb.InfectionStated():
            state.infection.CopyFrom(fact.infection)
        case pb.InfectionCleared():
            state.ClearField("infection")
            for wound in fact.wounds:
                _put(state, wound)
        case pb.ShockSetIn():
            state.in_shock = True
        case pb.ShockRolled() | pb.ShockLifted():
            state.in_shock = False
        case pb.FellUnconscious():
            state.unconscious.CopyFrom(pb.Unconsciousness(since=fact.at))
            state.unconscious.SetInParent()
            for wound in state.wounds:
                wound.faints_at = 0
        case pb.Stabilized():
            state.unconscious.stabilized_at = fact.at
        case pb.WakingRolled() | pb.RousingRolled() if not fact.success:
            state.unconscious.CopyFrom(pb.Unconsciousness(since=fact.at))
        case pb.WakingRolled() | pb.RousingRolled() | pb.Woke():
            state.ClearField("unconscious")
        case pb.Died():
            state.death = fact.death
        case pb.Revived():
            state.CopyFrom(fact.state)
        case pb.FiguresSet():
            state.figures.CopyFrom(fact.figures)
        case pb.CircumstancesSet():
            state.circumstances.CopyFrom(fact.circumstances)


def _put(state: pb.State, wound: pb.Wound) -> None:
    """Add or replace a wound. One of no level is gone."""
    held = next((held for held in state.wounds if held.injury_id == wound.injury_id), None)
    if held is None:
        state.wounds.append(wound)
    elif wound.level:
        held.CopyFrom(wound)
    else:
        state.wounds.remove(held)
