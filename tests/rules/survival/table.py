"""A table with Mara at it: Tolerance 8, Survival 60, Medicine 40."""

from domain.words import HOUR
from tests.game import Game
from woundledger.survival.v1 import survival_pb2 as pb

BLUNT, PIERCING, BURN = pb.DAMAGE_TYPE_BLUNT, pb.DAMAGE_TYPE_PIERCING, pb.DAMAGE_TYPE_BURN
HEAD, NECK, CHEST, ABDOMEN, BACK, ARM, RIGHT_ARM, LEG, RIGHT_LEG, HAND = range(1, 11)
DAMAGE = {1: 8, 2: 13, 3: 17, 4: 21}
PASS, FAIL = "success", "failure"


class Table(Game):
    """Keywords that are settings go to the campaign, and the rest to Mara."""

    def __init__(self, seed="test", **keywords):
        settings = {
            key: keywords.pop(key) for key in pb.Settings.DESCRIPTOR.fields_by_name if key in keywords
        }
        super().__init__("survival", seed=seed, **settings)
        self.add("mara", **{"tolerance": 8, "survival": 60, "medicine": 40, **keywords})

    def wound(self, level, location=CHEST, kind=BLUNT, **hit):
        """With no dice given, any roll fails the test."""
        dice = {} if "outcomes" in hit else {"faces": []}
        self.hit("mara", damage=str(DAMAGE[level]), damage_type=kind, location=location, **dice | hit)
        return self

    def care(self, *outcomes, **treatment):
        """Proper care with proper supplies from a medic of Medicine 55, unless the keywords say otherwise."""
        healer = {} if "healer_id" in treatment else {"medicine": 55}
        dice = {} if "faces" in treatment else {"outcomes": outcomes}
        self.treat("mara", **{"supplies": pb.SUPPLIES_PROPER, **healer, **dice, **treatment})
        return self

    def bandage(self, *outcomes, **treatment):
        return self.care(*outcomes, care=pb.CARE_FIELD, **treatment)

    def wait(self, seconds, *outcomes):
        """Exactly these rolls must fall due."""
        self.advance(seconds, outcomes=outcomes)
        return self

    def live(self, **circumstances):
        self.act("mara", set_circumstances=circumstances)
        return self

    @property
    def mara(self):
        return self.sheet("mara")

    @property
    def levels(self):
        return [injury.level for injury in self.mara.injuries]

    @property
    def due(self):
        """The hours from now until each check."""
        return {check.purpose: (check.due_at.seconds - self.now) / HOUR for check in self.mara.checks}

    @property
    def thrown(self):
        """The sides of each die in the latest roll, negative if it is subtracted."""
        return [-die.sides if die.subtracted else die.sides for die in self.rolls[-1].dice]

    @property
    def told(self):
        """The latest sentences, without their times."""
        return [sentence.partition(". ")[2] for sentence in self.story]


def stated(level, location=CHEST, kind=BLUNT, **more):
    return {"level": level, "location": location, "damage_type": kind, **more}
