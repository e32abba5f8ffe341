"""The fourth source of dice: a rule is run once for each way that its rolls can fall."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple, TypeVar

from domain.dice import Roll
from domain.dice.odds import Odds, odds_of
from domain.dice.sources import Source, Throw
from projections.forecast.weights import Weights
from projections.forecast.work import FACE, LOOK, Work
from woundledger.v1.dice_pb2 import ROLL_SOURCE_DECLARED

Result = TypeVar("Result")
Script = tuple[Any, ...]
"""The outcomes of a rule's first few rolls."""


class _Fork(NamedTuple):
    roll: Roll[Any]
    odds: Odds


class _Scripted:
    """Dice that follow a script, and past its end give the likeliest outcome and note the fork."""

    def __init__(self, script: Script, tree: dict[Script, Any], count: Callable[[Roll[Any]], Odds]):
        self.script = script
        self._tree = tree
        self._count = count
        self._thrown = 0

    def throw(self, roll: Roll[Any], character_id: str, counter: int) -> Throw:
        if self._thrown == len(self.script):
            odds = self._count(roll)
            self._tree[self.script] = _Fork(roll, odds)
            lowest = (die.faces[0] for die in roll.dice)
            self.script += (odds.chances[0][0] if odds.chances else roll.outcome(tuple(lowest)),)
        self._thrown += 1
        return Throw((), self.script[self._thrown - 1], ROLL_SOURCE_DECLARED)


class Branching:
    """Remembers what each script led to, so that a finer pass over a plan runs only what is new."""

    def __init__(self, work: Work):
        self._work = work
        self._trees: dict[Hashable, dict[Script, Any]] = {}
        self._odds: dict[Roll[Any], Odds] = {}

    def results(
        self, key: Hashable, rule: Callable[[Source], Result], weight: float, weights: Weights
    ) -> Iterator[tuple[Result, float]]:
        """What a rule can come to, each with its part of the weight. `key` is all that it depends on."""
        tree = self._trees.setdefault(key, {})
        ahead: list[tuple[Script, float]] = [((), weight)]
        while ahead:
            script, weight = ahead.pop()
            if script not in tree:
                dice = _Scripted(script, tree, self._count)
                result = rule(dice)
                tree[dice.script] = result
            node = tree[script]
            if isinstance(node, _Fork):
                self._work.spend(LOOK * (1 + len(node.odds.chances) // 20))
                ahead += [((*script, outcome), part) for outcome, part in weights.share(weight, *node)]
            else:
                yield node, weight

    def _count(self, roll: Roll[Any]) -> Odds:
        odds = self._odds.get(roll)
        if odds is None:
            odds = self._odds[roll] = odds_of(roll)
            self._work.spend(odds.tries * FACE * (1 + len(roll.dice) // 20))
        return odds
