"""Scenes, acts and downtime."""

from google.protobuf.message import Message

from domain.refusal import forbidden
from domain.rulesets.r10.subject import Table, capacity, is_dying, phase_of
from domain.steps import already_reached
from woundledger.r10.v1 import r10_pb2 as pb


def step(table: Table, step: Message) -> None:
    shared = table.shared
    phase, acts, scenes = phase_of(shared), shared.acts_ended, shared.scenes_ended
    in_act, downtimes = phase == pb.PHASE_ACT, shared.downtimes
    downtime = downtimes + (phase != pb.PHASE_DOWNTIME)
    match step:
        case pb.StartScene() if not already_reached(step.number, scenes + shared.in_scene, "scene"):
            if shared.in_scene:
                _end_scene(table)
            table.record(pb.SceneStarted(number=table.shared.scenes_ended + 1, structured=step.structured))
        case pb.EndScene() if not already_reached(step.number, scenes, "scene"):
            _end_scene(table)
        case pb.StartAct() if not already_reached(step.number or acts + 1, acts + in_act, "act"):
            _leave_phase(table)
            table.record(pb.ActStarted(number=table.shared.acts_ended + 1))
        case pb.EndAct() if not already_reached(step.number or acts + in_act, acts, "act"):
            if not in_act:
                raise forbidden("number", f"act {step.number} has not started; start it with start_act")
            _leave_phase(table)
        case pb.StartDowntime() if not already_reached(step.number or downtime, downtimes, "downtime"):
            _leave_phase(table)
            table.record(pb.DowntimeStarted(number=downtimes + 1))
    if phase_of(table.shared) != phase or table.shared.acts_ended != acts:
        _reach_phase(table)


def _end_scene(table: Table) -> None:
    table.record(pb.SceneEnded(number=table.shared.scenes_ended + 1))
    _settle_scene(table)


def _settle_scene(table: Table) -> None:
    for subject in table.everyone():
        state = subject.state
        if is_dying(state, table.settings):
            subject.record(pb.Died(wounds=len(state.wounds), capacity=capacity(state.figures)))
        elif state.out_of_scene:
            subject.record(pb.Rejoined())


def _leave_phase(table: Table) -> None:
    """No scene outlasts its act. One that was never started takes no number."""
    if table.shared.in_scene:
        _end_scene(table)
    else:
        _settle_scene(table)
    if phase_of(table.shared) == pb.PHASE_ACT:
        table.record(pb.ActEnded(number=table.shared.acts_ended + 1))


def _reach_phase(table: Table) -> None:
    phase = phase_of(table.shared)
    for subject in table.everyone():
        renewed = phase == pb.PHASE_ACT and subject.state.medkit_used
        if renewed or (subject.state.wounds and subject.state.phase != phase):
            subject.record(pb.PhaseReached(phase=phase, medkit_renewed=renewed))
