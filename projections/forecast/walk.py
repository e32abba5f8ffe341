"""One pass over a plan, for one group of characters: every branch, one command and one check at a time."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from math import inf

from domain.refusal import Refusal
from projections.forecast.branching import Branching
from projections.forecast.plan import Move
from projections.forecast.stage import Branch, Figure, Stage, Table
from projections.forecast.weights import Weights
from projections.forecast.work import LOOK, Work

Branches = defaultdict[Branch, float]
Figures = tuple[Figure, ...]


class SharedStateChanged(Exception):
    """One character's command changed what all of them share, so they cannot be forecast apart."""


class Attempt:
    """How a move fared, over all the branches of one group."""

    def __init__(self) -> None:
        self.carried_out = False
        self.refusals: defaultdict[Refusal, float] = defaultdict(float)
        """Each with its probability."""

    @property
    def skipped(self) -> float:
        return sum(self.refusals.values())


class Walk:
    def __init__(self, stage: Stage, branching: Branching, work: Work, weights: Weights):
        self.weights = weights
        self.ends: defaultdict[str, defaultdict[Figure, float]] = defaultdict(lambda: defaultdict(float))
        self.deaths: defaultdict[str, defaultdict[tuple[int, int], float]] = defaultdict(
            lambda: defaultdict(float)
        )
        """By character, then by step and game time: the weight that dies there, less any that is revived."""
        self.attempts: list[tuple[Move, Attempt]] = []
        self.end_clock = 0
        self._stage = stage
        self._branching = branching
        self._work = work
        self._step = 0
        self._together = False

    def run(self, start: Branch, moves: Sequence[Move], *, together: bool) -> None:
        """Unless they stay `together`, the characters part after the last move that ties them."""
        self._together = together
        weight = self.weights.whole
        for figure in start.figures:
            if figure.dead:
                self.deaths[figure.id][0, start.table.now] = weight
        self._step = 1
        self._follow(defaultdict(float, {start: weight}), [figure.id for figure in start.figures], moves)

    def _follow(self, branches: Branches, group: Sequence[str], moves: Sequence[Move]) -> None:
        moves = [move for move in moves if not move.named or move.named[0] in group]
        ties = [index for index, move in enumerate(moves) if move.ties_everyone or len(move.named) > 1]
        parting = len(moves) if self._together or len(group) < 2 else max(ties, default=-1) + 1
        branches = self._settle_unanswered(branches, group, moves)
        for index, move in enumerate(moves[:parting], 1):
            self._step = move.step
            carry_out = self._advance if move.runs_the_clock and not move.typed else self._play
            attempt = Attempt()
            branches = self._settle_unanswered(carry_out(move, branches, attempt), group, moves[index:])
            self.attempts.append((move, attempt))
        self.end_clock = max(self.end_clock, *(table.now for table, _ in branches))

        for seat, character_id in enumerate(group):
            self._work.spend(len(branches) * LOOK)
            own: Branches = defaultdict(float)
            for (table, figures), weight in branches.items():
                own[Branch(table, (figures[seat],))] += weight
            if moves[parting:]:
                self._follow(own, [character_id], moves[parting:])
                continue
            for (_, (figure,)), weight in own.items():
                self.ends[character_id][figure] += weight

    def _play(self, move: Move, branches: Branches, attempt: Attempt) -> Branches:
        after: Branches = defaultdict(float)
        for branch, weight in branches.items():
            table, figures = branch
            concerned = Branch(table, tuple(figure for figure in figures if move.concerns(figure.id)))
            rule = partial(self._stage.play, move, concerned)
            for result, part in self._branching.results((move, concerned), rule, weight, self.weights):
                self._work.spend(len(figures) * LOOK)
                if isinstance(result, Refusal):
                    attempt.refusals[result] += part / self.weights.whole
                    after[branch] += part
                    continue
                attempt.carried_out = True
                if move.named and result.table is not table and not self._together:
                    raise SharedStateChanged
                changed = dict(zip(concerned.figures, result.figures, strict=True))
                for was, is_now in changed.items():
                    self._note_death(was, is_now, result.table.now, part)
                after[Branch(result.table, tuple(changed.get(figure, figure) for figure in figures))] += part
        return after

    def _advance(self, move: Move, branches: Branches, attempt: Attempt) -> Branches:
        """The real command, at an empty table, says where the clock ends. Its checks are settled here."""
        after: Branches = defaultdict(float)
        for table, parties in _by_table(branches).items():
            empty = defaultdict(float, {Branch(table, ()): sum(parties.values())})
            ((later, _),) = self._play(move, empty, attempt)
            for figures, weight in self._run_clock(table, parties, later.now).items():
                after[Branch(later, figures)] += weight
        return after

    def _settle_unanswered(self, branches: Branches, group: Sequence[str], ahead: Sequence[Move]) -> Branches:
        """Roll the checks that are due, but for those that the plan is about to answer itself."""
        self._work.spend(len(group) * LOOK)
        held = {who for who in group if next((m.answers_checks for m in ahead if m.concerns(who)), False)}
        after: Branches = defaultdict(float)
        for table, parties in _by_table(branches).items():
            for figures, weight in self._run_clock(table, parties, table.now, held).items():
                after[Branch(table, figures)] += weight
        return after

    def _run_clock(
        self, table: Table, parties: dict[Figures, float], target: int, held: Collection[str] = ()
    ) -> dict[Figures, float]:
        """Settle checks in order of time, so that branches which reach the same state go on as one."""
        arrived: defaultdict[Figures, float] = defaultdict(float)
        queued: dict[int, defaultdict[tuple[Figures, int], float]] = {}
        times: list[int] = []

        def queue(figures: Figures, now: int, weight: float) -> None:
            self._work.spend(len(figures) * LOOK)
            at, seat = _next_check(figures, now, target, held)
            if at > target:
                arrived[figures] += weight
                return
            at = int(at)
            if at not in queued:
                queued[at] = defaultdict(float)
                heapq.heappush(times, at)
            queued[at][figures, seat] += weight

        for figures, weight in parties.items():
            queue(figures, table.now, weight)
        while times:
            now = heapq.heappop(times)
            for (figures, seat), weight in queued.pop(now).items():
                was = figures[seat]
                timer = was.timer if was.due_at <= now else was.last_chance
                assert timer
                rule = partial(self._stage.settle, table, was, timer, now)
                for figure, part in self._branching.results((table, was, now), rule, weight, self.weights):
                    self._note_death(was, figure, now, part)
                    queue((*figures[:seat], figure, *figures[seat + 1 :]), now, part)
        return arrived

    def _note_death(self, was: Figure, figure: Figure, now: int, weight: float) -> None:
        if figure.dead != was.dead:
            self.deaths[figure.id][self._step, now] += weight if figure.dead else -weight


def _next_check(figures: Figures, now: int, target: int, held: Collection[str]) -> tuple[float, int]:
    """When, and for whom. As in play, a last chance is lost as soon as the clock moves on from it."""
    soonest = (inf, 0)
    for seat, figure in enumerate(figures):
        at = now if figure.due_at < now or (figure.last_chance and now < target) else figure.due_at
        if at < soonest[0] and figure.id not in held:
            soonest = (at, seat)
    return soonest


def _by_table(branches: Branches) -> dict[Table, dict[Figures, float]]:
    tables: defaultdict[Table, dict[Figures, float]] = defaultdict(dict)
    for (table, figures), weight in branches.items():
        tables[table][figures] = weight
    return tables
