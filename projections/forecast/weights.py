"""How a branch's weight is shared among the outcomes of a roll: by their odds, or in whole samples."""

from collections import Counter
from math import sqrt
from random import Random
from typing import Any, Protocol

from domain.dice import Roll
from domain.dice.odds import Odds
from projections.forecast.work import FACE, OutOfWork, Work

NEGLIGIBLE = 1e-12
"""A branch less likely than this is let go. Otherwise a roll repeated until it succeeds has no end."""

Shares = list[tuple[Any, float]]


class Weights(Protocol):
    whole: int
    """The weight of all branches together."""

    @property
    def margin(self) -> float:
        """How far a probability may be from the truth, 19 times in 20. 0 if nothing was left to chance."""

    def share(self, weight: float, roll: Roll[Any], odds: Odds) -> Shares: ...


class Exact:
    whole = 1
    margin = 0.0

    def share(self, weight: float, roll: Roll[Any], odds: Odds) -> Shares:
        if not odds.chances:
            raise OutOfWork
        return [(outcome, part) for outcome, chance in odds.chances if (part := weight * chance) > NEGLIGIBLE]


class Sampled:
    """Plays the plan many times at once: a weight is the number of plays that are in the same state.

    The sampling is stratified. Of 10 plays at odds of 45%, 4 succeed, 5 fail, and only the last is drawn.
    """

    def __init__(self, plays: int, work: Work):
        self.whole = plays
        self._work = work
        self._random = Random(plays)
        self._draws = 0

    @property
    def margin(self) -> float:
        # A draw decides one play, so it adds at most 1/4 to the variance of any count. Nor is a stratified
        # sample ever worse than independent plays, which add at most 1/4 each.
        return 1.96 * sqrt(min(self._draws, self.whole) / 4) / self.whole

    def share(self, weight: float, roll: Roll[Any], odds: Odds) -> Shares:
        plays = int(weight)
        if not odds.chances:
            return self._roll_each(plays, roll)
        shares: Shares = []
        edge, given, drawn_for, draw = 0.0, 0, -1, 0.0
        for outcome, chance in odds.chances[:-1]:
            edge += plays * chance
            below = min(int(edge), plays - 1)
            if below != drawn_for:
                drawn_for, draw = below, self._random.random()
                self._draws += 1
            below += draw < edge - below
            shares.append((outcome, below - given))
            given = below
        shares.append((odds.chances[-1][0], plays - given))
        return [share for share in shares if share[1]]

    def _roll_each(self, plays: int, roll: Roll[Any]) -> Shares:
        self._work.spend(plays * len(roll.dice) * FACE)
        self._draws += plays
        throws = zip(*(self._random.choices(die.faces, k=plays) for die in roll.dice), strict=True)
        return list(Counter(map(roll.outcome, throws)).items())
