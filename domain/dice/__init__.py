"""Dice: what a rule asks for, and where the faces come from."""

from domain.dice.notation import parse_sum
from domain.dice.roll import Die, Lookup, Modifier, Roll, Sum
from domain.dice.words import arithmetic

__all__ = ["Die", "Lookup", "Modifier", "Roll", "Sum", "arithmetic", "parse_sum"]
