"""A serious injury: down the table to a row, then its durations from left to right."""

from collections.abc import Iterable, Iterator

from domain.refusal import forbidden, full, invalid, quoted
from domain.rulesets.bloodbowl.matches import catch_up
from domain.rulesets.bloodbowl.rolls import level_under
from domain.rulesets.bloodbowl.subject import Subject, has, niggles, only, team_of
from domain.rulesets.bloodbowl.tables import AREAS, TABLE, Clause, Row
from domain.words import listing
from woundledger.bloodbowl.v1 import bloodbowl_pb2 as pb

MAX_INJURIES = 100
_AREAS_BY_NAME = {name: area for area, name in AREAS.items()}


def hit(subject: Subject, request: pb.Hit) -> None:
    if has(subject.state, pb.EFFECT_KIND_RETIRED):
        raise forbidden("character_id", f"{subject.name} has retired; only Undo or Correct can change that")
    refuse_if_full(subject)
    row = _chosen_row(request)
    matches = _matches_from(subject, request.match) if request.match else []

    while row.clauses is None:
        row = _under(row, subject.roll(level_under(row)))
    area, *steps = row.path
    injury = pb.Injury(injury_id=subject.new_injury_id(), area=_AREAS_BY_NAME[area], name=", ".join(steps))
    effects = list(_rolled(subject, row.clauses, injury.injury_id))
    if only(effects, pb.EFFECT_KIND_BLINDED) and has(subject.state, pb.EFFECT_KIND_BLINDED):
        effects.append(pb.Effect(kind=pb.EFFECT_KIND_RETIRED, injury_id=injury.injury_id, amount=1))
    fact = pb.Injured(injury=injury, effects=effects)
    if matches:
        season = subject.table.shared.seasons_ended + 1
        fact.late.CopyFrom(catch_up(injury.injury_id, effects, matches, season))
    subject.record(fact)


def refuse_if_full(subject: Subject) -> None:
    if max(len(subject.state.injuries), niggles(subject.state)) >= MAX_INJURIES:
        advice = f"a player holds {MAX_INJURIES} injuries or niggles at most; strike some out with Correct"
        raise full("character_id", advice)


def _rolled(subject: Subject, clauses: Iterable[Clause], injury_id: str) -> Iterator[pb.Effect]:
    for kind, amount, stat, duration in clauses:
        effect = pb.Effect(kind=kind, injury_id=injury_id, amount=amount, stat=stat)
        if duration:
            matches = subject.roll(duration)
            if matches <= 0:
                continue
            if kind == pb.EFFECT_KIND_LOSS:
                effect.matches = matches
            else:
                effect.amount = matches
        yield effect


def _under(row: Row, name: str) -> Row:
    return next(below for below in row.rows if below.name == name)


def _chosen_row(request: pb.Hit) -> Row:
    """The row that the GM's steps lead to. The first may be any row, if that leaves no doubt."""
    top = _under(TABLE, AREAS[request.area]) if request.area else TABLE
    steps = _plain(step for step in request.injury.split(",") if step.strip())
    if not steps:
        return top
    found = _ending_in(top, steps)
    if len(found) == 1:
        return found[0]
    if found:
        choices = listing((repr(", ".join(row.path[1:])) for row in found[:4]), "or")
        advice = f"is in the table {len(found)} times; give more steps, such as {choices}"
    else:
        advice = f"is not in the table; {_way_on(top, steps)}"
    raise invalid("injury", f"{quoted(request.injury)} {advice}")


def _ending_in(top: Row, steps: list[str]) -> list[Row]:
    found = [row for row in top.walk() if len(row.path) > 1 and _plain(row.path[-len(steps) :]) == steps]
    # Arm, Leg and Neck each name two levels. Steps that are a whole name, from the part down, win.
    return [row for row in found if _plain(row.path[1:]) == steps] or found


def _way_on(top: Row, steps: list[str]) -> str:
    """The choices at the step where the GM's path left the table."""
    for length in range(len(steps) - 1, 0, -1):
        if len(found := _ending_in(top, steps[:length])) == 1:
            choices = listing((row.name for row in found[0].rows), "or")
            return f"after {found[0].name} comes {choices or 'nothing'}"
    return f"begin with {listing((row.name for row in top.walk() if len(row.path) == 2), 'or')}"


def _plain(steps: Iterable[str]) -> list[str]:
    return ["".join(filter(str.isalnum, step.casefold())) for step in steps]


def _matches_from(subject: Subject, number: int) -> list[pb.Match]:
    """The player's matches from the one named on. None for a player who joined during the current one."""
    kept = subject.state.matches
    if any(match.number == number for match in kept):
        return [match for match in kept if match.number >= number]
    team = team_of(subject.table.shared, subject.state.figures.team)
    if number == team.match:
        return []
    if number > team.match:
        advice = f"{team.name} have not started match {number}; start it first, or leave this out"
    else:
        advice = f"match {number} is not among {subject.name}'s latest; state what is left of it with Correct"
    raise forbidden("match", advice)
