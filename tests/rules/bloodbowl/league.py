"""A league with one orc, and the faces of the injuries that the tests need."""

from tests.game import Game

BROKEN_NAIL = [1, 1, 1]  # None
DISLOCATED_FINGER = [1, 1, 2]  # 80%
BROKEN_FINGER = [1, 1, 3]  # 60%
FRACTURED_WRIST = [1, 1, 5]  # M
BROKEN_HAND = [1, 1, 6]  # M, -1 BH (d3)
TENNIS_ELBOW = [1, 4, 2, 5]  # N
BROKEN_ARM = [1, 4, 3]  # M, -1 ST (d3-1)
TORN_CUFF = [1, 4, 6, 6]  # M (d6)
BROKEN_LEG = [3, 4, 3, 4]  # M, -1 MA (d3)
CRUCIATE = [3, 4, 5, 5, 5]  # M (d6), N, -1 MA
BROKEN_SPINE = [5, 4, 6, 6, 6, 1]  # M (season), -1 AV
CRIPPLED = [5, 4, 6, 6, 6, 6]  # Retire
FATAL_NECK = [5, 6, 5, 6, 6, 6]  # Death
EAR_DRUM = [6, 1, 4]  # M, M next away match
UGLIFICATION = [6, 1, 5, 6]  # M (d3), Foul Appearance (season)
BLINDED = [6, 1, 6, 6]  # M (d3), -1 Catch/Intercept


class League(Game):
    def __init__(self, *, ask_for_rolls=False, **settings):
        super().__init__("bloodbowl", **settings)
        self.add("grak", team="orcs", ma=6, st=3, ag=3, av=9, ask_for_rolls=ask_for_rolls)

    @property
    def grak(self):
        return self.figures("grak")

    def injure(self, row, *durations, **hit):
        return self.hit("grak", faces=[*row, *durations], **hit)

    def start(self, *faces, team="orcs", **match):
        """Start a match on exactly these faces."""
        return self.step(start_match={"team": team, **match}, faces=faces)

    def season(self, venues, figure="plays"):
        """Play home (H) and away (A) matches with no roll, and give one of Grak's figures for each."""
        seen = []
        for venue in venues:
            self.start(away=venue == "A")
            seen.append(getattr(self.grak, figure))
        return seen
