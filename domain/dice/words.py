"""A recorded roll in words."""

from woundledger.v1.dice_pb2 import ROLL_SOURCE_DECLARED, Roll


def arithmetic(roll: Roll) -> str:
    """`71 + 10 penalty + 3 dirty = 84, against 60`."""
    if roll.source == ROLL_SOURCE_DECLARED:
        return "declared"
    if roll.HasField("total"):
        faces = [
            (-face if die.subtracted else face, die.reason)
            for die, face in zip(roll.dice, roll.faces, strict=True)
        ]
        terms = faces[:1] + [(modifier.value, modifier.reason) for modifier in roll.modifiers] + faces[1:]
        text = " ".join(f"{'-' if value < 0 else '+'} {abs(value)} {why}".rstrip() for value, why in terms)
        text = text.removeprefix("+ ") + (f" = {roll.total}" if len(terms) > 1 else "")
    else:
        modifiers = [f"{modifier.value:+} {modifier.reason}" for modifier in roll.modifiers]
        text = ", ".join([" ".join(map(str, roll.faces)), *modifiers])
    return f"{text}, against {roll.target}" if roll.HasField("target") else text
