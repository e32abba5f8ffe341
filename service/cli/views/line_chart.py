"""A chart of chances over time, in characters that any terminal or pipe can carry."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

WIDTH = 48
STEPS = 10
_COLORS = ("cyan", "yellow", "magenta", "green", "blue", "red")


class Curve(NamedTuple):
    letter: str
    length: int
    changes: Sequence[tuple[int, float]]
    """Where the chance changes, and to what. It starts at 1."""

    def at(self, place: float) -> float:
        return next((chance for start, chance in reversed(self.changes) if start <= place), 1)


def chart(curves: Sequence[Curve], end: str) -> Text:
    """Each curve is drawn with its letter, and a star stands where several meet."""
    longest = max(curve.length for curve in curves)
    grid = [[(" ", "")] * (WIDTH + 1) for _ in range(STEPS + 1)]
    for curve, color in zip(curves, _COLORS, strict=False):
        for column in range(WIDTH * curve.length // longest + 1):
            row = grid[round((1 - curve.at(longest * column / WIDTH)) * STEPS)]
            row[column] = (curve.letter, color) if row[column][0] == " " else ("*", "")
    lines = [
        Text.assemble((f"{1 - index / STEPS:>4.0%} |" if index % 5 == 0 else "     |", "dim"), *row)
        for index, row in enumerate(grid)
    ]
    axis = Text(f"     +{'-' * (WIDTH + 1)}\n      now{end:>{WIDTH - 2}}", "dim")
    return Text("\n").join([*lines, axis])
