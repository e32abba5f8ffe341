"""Dice text as people type it: `14`, `5+1d8`, `1D6`, `d%`, `2d6 + 1d4 - 1`."""

import re
from functools import lru_cache

from domain.dice.roll import Die, Modifier, Sum
from domain.refusal import invalid, quoted

MAX_DICE = 100
MAX_SIDES = 1000
MAX_CONSTANT = 1_000_000

_TERM = r"([0-9]*)d([0-9]+|%)|([0-9]+)"
_SIGNED_TERM = re.compile(rf"([+-]?)\s*(?:{_TERM})")
_WHOLE = re.compile(rf"[+-]?\s*(?:{_TERM})(?:\s*[+-]\s*(?:{_TERM}))*")


@lru_cache  # A table rolls the same few weapons all evening.
def parse_sum(text: str, *, purpose: str, field: str) -> Sum:
    """The roll that `text` describes. A plain number gives one with no dice."""
    plain = text.strip().lower().replace("\N{MINUS SIGN}", "-")
    if not _WHOLE.fullmatch(plain):
        raise invalid(field, f"{quoted(text)} is neither a number nor dice; write it like 14 or 5+1d8")
    dice: list[Die] = []
    constant = 0
    for sign, number, size, flat in _SIGNED_TERM.findall(plain):
        if flat:
            constant += int(sign + flat)
            continue
        many, sides = int(number or 1), 100 if size == "%" else int(size)
        if not 1 <= many <= MAX_DICE - len(dice) or not 2 <= sides <= MAX_SIDES:
            limits = f"roll 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES:,} sides"
            raise invalid(field, f"{quoted(text)} is out of range; {limits}")
        dice += [Die(sides, subtracted=sign == "-")] * many
    if abs(constant) > MAX_CONSTANT:
        raise invalid(field, f"{quoted(text)} is out of range; the most is {MAX_CONSTANT:,}")
    return Sum(purpose, tuple(dice), (Modifier(constant, ""),) if constant else ())
