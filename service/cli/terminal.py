"""Printing. Everything goes through `text`, so no user's words are read as markup or terminal codes."""

import os
import re
import sys
from collections.abc import Iterable

from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.segment import Segment, SegmentLines
from rich.table import Column, Table
from rich.text import Text

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_UNWRAPPED = 100_000

Cell = str | Text


def text(words: object, style: str = "") -> Text:
    """Control characters, and those that turn a line around, are spelled out."""
    return Text(_UNSAFE.sub(lambda found: ascii(found[0])[1:-1], str(words)), style)


def console(*, stderr: bool = False) -> Console:
    """Lines wrap on a terminal, and stay whole in a pipe or a file."""
    wraps = (sys.stderr if stderr else sys.stdout).isatty() or "COLUMNS" in os.environ
    return Console(
        stderr=stderr, width=None if wraps else _UNWRAPPED, markup=False, emoji=False, highlight=False
    )


def show(*things: RenderableType, stderr: bool = False) -> None:
    out = console(stderr=stderr)
    for thing in things:
        lines = out.render_lines(text(thing) if isinstance(thing, str) else thing, pad=False)
        out.print(SegmentLines(map(_trimmed, lines), new_lines=True), end="", crop=False)


def _trimmed(line: list[Segment]) -> list[Segment]:
    """Without the spaces that pad a table's last column."""
    width = cell_len("".join(segment.text for segment in line).rstrip())
    return Segment.adjust_line_length(line, width, pad=False)


def remark(words: str) -> None:
    """Say something beside the result, where a pipe does not take it."""
    show(text(words, "dim"), stderr=True)


def show_json(message: Message, *, one_line: bool = False) -> None:
    print(MessageToJson(message, indent=None if one_line else 2), flush=True)


def table(rows: Iterable[Iterable[Cell]], *headers: str, whole: Iterable[int] = (0,)) -> Table:
    """Columns without rules. An empty one is left out, and the `whole` ones are the last to wrap."""
    cells = [[cell if isinstance(cell, Text) else text(cell) for cell in row] for row in rows]
    used = [index for index, column in enumerate(zip(*cells, strict=True)) if any(column)]
    columns = (
        Column(
            headers[index] if headers else "",
            overflow="fold",
            no_wrap=index in whole and all(row[index].cell_len <= 24 for row in cells),
        )
        for index in used
    )
    grid = Table(*columns, box=None, pad_edge=False, show_header=bool(headers), header_style="dim")
    for row in cells:
        grid.add_row(*(row[index] for index in used))
    return grid
