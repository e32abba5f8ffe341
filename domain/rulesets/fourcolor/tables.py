"""The Master Tables, and what each colour does to the target of a hit."""

from bisect import bisect_right
from enum import StrEnum
from typing import NamedTuple

from woundledger.fourcolor.v1 import fourcolor_pb2 as pb

HURT_ROWS = -4
BEST_OF_BONUS = 10
LAST_LIVING_ROW = 1


class Color(StrEnum):
    BLACK = "Black"
    RED = "Red"
    BLUE = "Blue"
    YELLOW = "Yellow"


COLORS = {
    pb.COLOR_BLACK: Color.BLACK,
    pb.COLOR_RED: Color.RED,
    pb.COLOR_BLUE: Color.BLUE,
    pb.COLOR_YELLOW: Color.YELLOW,
}


class Result(NamedTuple):
    shaken: bool = False
    hurt: bool = False
    at_risk: bool = False


BY_FORTITUDE = {
    pb.COLOR_BLACK: Result(hurt=True, at_risk=True),
    pb.COLOR_RED: Result(shaken=True, at_risk=True),
    pb.COLOR_BLUE: Result(shaken=True),
    pb.COLOR_YELLOW: Result(),
}
BY_DAMAGE = {
    pb.COLOR_BLACK: Result(),
    pb.COLOR_RED: Result(shaken=True),
    pb.COLOR_BLUE: Result(shaken=True, at_risk=True),
    pb.COLOR_YELLOW: Result(hurt=True, at_risk=True),
}


class Row(NamedTuple):
    """The lowest Rank Value on a row, and the lowest d% roll of each colour above Black."""

    rank_value_from: int
    red_from: int
    blue_from: int
    yellow_from: int

    def color(self, roll: int) -> Color:
        return tuple(Color)[bisect_right((self.red_from, self.blue_from, self.yellow_from), roll)]


class MasterTable:
    def __init__(self, *rows: Row):
        self.rows = rows

    def number_of(self, rank_value: int) -> int:
        return bisect_right(self.rows, rank_value, key=lambda row: row.rank_value_from) - 1

    def within(self, number: int) -> int:
        """Ours: all the steps are added first, and only then stop at the table's ends."""
        return min(max(number, 0), len(self.rows) - 1)

    def label(self, number: int) -> str:
        """`30-39`."""
        low = self.rows[number].rank_value_from
        if number == len(self.rows) - 1:
            return f"{low}+"
        high = self.rows[number + 1].rank_value_from - 1
        return f"{low}-{high}" if high > low else str(low)


_BELOW_250 = (
    Row(0, 65, 94, 99),
    Row(1, 60, 90, 99),
    Row(3, 55, 85, 99),
    Row(6, 50, 80, 97),
    Row(10, 45, 75, 97),
    Row(20, 40, 70, 94),
    Row(30, 35, 65, 94),
    Row(40, 30, 60, 90),
    Row(50, 25, 55, 90),
    Row(75, 20, 50, 85),
    Row(100, 15, 45, 85),
    Row(150, 10, 40, 80),
)
BASIC = MasterTable(*_BELOW_250, Row(1000, 5, 35, 75))
ADVANCED = MasterTable(
    *_BELOW_250,
    Row(250, 6, 40, 80),
    Row(500, 3, 35, 75),
    Row(1000, 1, 35, 75),
    Row(1500, 1, 30, 70),
    Row(2500, 1, 25, 65),
    Row(5000, 1, 20, 60),
)
