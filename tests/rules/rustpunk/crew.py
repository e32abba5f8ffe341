"""A crew for RUST/PUNK's tests: Vex, who gets hurt, and Doc, who helps."""

from collections import Counter

from tests.game import Game
from woundledger.rustpunk.v1 import rustpunk_pb2 as pb

CONDITION, MINOR, SEVERE, TRAUMA = (
    pb.SEVERITY_CONDITION,
    pb.SEVERITY_MINOR,
    pb.SEVERITY_SEVERE,
    pb.SEVERITY_TRAUMA,
)
STAYS_UP = {"outcomes": ["major success"]}
SUCCUMBS = {"outcomes": ["hollow success"]}


def crew(*severities, **figures):
    """Vex starts with a harm of each severity given, named `Harm 1` and so on after its id."""
    game = Game("rustpunk")
    harms = [{"name": f"Harm {number}", "severity": each} for number, each in enumerate(severities, 1)]
    game.add("vex", **{"toughness": 2, "harms": harms, **figures})
    game.add("doc", skills=[{"name": "Medicine", "value": 3}])
    return game


def hit(game, severity, name="Gash", **more):
    return game.hit("vex", name=name, severity=severity, **more)


def levels(game):
    return [injury.level for injury in game.sheet("vex").injuries]


def status(game):
    return game.sheet("vex").status


def pool(game):
    """The Advantage and Threat dice of the latest roll."""
    (roll,) = game.rolls
    sides = Counter(die.reason.partition(":")[0] for die in roll.dice)
    return sides["Advantage"], sides["Threat"]


def pass_a_downtime(game):
    game.step(start_downtime={})
    game.step(start_job={})
