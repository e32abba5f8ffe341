"""A fight with one hero, whose Fortitude of 30 is on row 6."""

from tests.game import Game


class Fight(Game):
    def __init__(self, hero=None, **settings):
        super().__init__("fourcolor", **settings)
        self.add("atlas", **{"fortitude": 30, **(hero or {})})

    @property
    def atlas(self):
        return self.figures("atlas")

    @property
    def standing(self):
        return self.atlas.shaken, self.atlas.hurt, self.atlas.dying

    @property
    def status(self):
        return self.sheet("atlas").status

    @property
    def row(self):
        """The label of the row that the latest roll was read on."""
        return self.facts[-1].reading.row

    def suffer(self, color="yellow", **hit):
        return self.hit("atlas", outcomes=[color], **hit)

    def end_turns(self, turns):
        for _ in range(turns):
            self.step(end_turn={})
