"""A crew for R10's tests: Kade, with a capacity of 4, and Ines, whose Intellect + Medicine is 5."""

from tests.game import Game
from woundledger.r10.v1 import r10_pb2 as pb


def crew(*, momentum=0, structured=False, **settings):
    game = Game("r10", **settings)
    game.add("kade", strength=2, will=2)
    game.add("ines", strength=1, will=4, intellect=3, medicine=2)
    game.act(set_momentum={"momentum": momentum})
    if structured:
        game.step(start_scene={"structured": True})
    return game


def wound(game, times=1, severity=pb.SEVERITY_MINOR, **more):
    for _ in range(times):
        game.hit("kade", severity=severity, **more)


def stabilize(game, outcome=pb.OUTCOME_SUCCESS, helper_id="ines", **more):
    game.act("kade", stabilize={"helper_id": helper_id, "outcome": outcome, **more})


def status(game, character_id="kade"):
    return game.sheet(character_id).status


def levels(game):
    return [injury.level for injury in game.sheet("kade").injuries]
