"""CSV as spreadsheets really save it, and as they can safely open it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from service.cli.failure import Failure

DELIMITERS = ",;\t|"
HEADER_WITHIN = 100

_FORMULA = re.compile(r"'*\s*[=+\-@]")


class Row(NamedTuple):
    line: int
    cells: list[str]


def read(content: str, fit: Callable[[list[str]], int]) -> tuple[Row, Iterator[Row]] | None:
    """The header and the rows under it. The header is the row, under any delimiter, that fits best."""
    best, found = 0, None
    for delimiter in DELIMITERS:
        with suppress(Failure):
            for row in islice(_rows(content, delimiter, strict=False), HEADER_WITHIN):
                if (score := fit(row.cells)) > best:
                    best, found = score, (row, delimiter)
    if found is None:
        return None
    header, delimiter = found
    rows = _rows(content, delimiter, strict=True, skip=header.line - 1)
    return header, (row for row in rows if row.cells != header.cells)


def _rows(content: str, delimiter: str, *, strict: bool, skip: int = 0) -> Iterator[Row]:
    lines = islice(io.StringIO(content, newline=""), skip, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = skip + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield Row(line, [_unguarded(cell.strip()) for cell in cells])
            line = skip + reader.line_num + 1
    except csv.Error as error:
        raise Failure(f"line {line}: {error}; check its quotation marks") from None


def write(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(_guarded, columns))
    writer.writerows([_guarded(row.get(column, "")) for column in columns] for row in rows)
    # Excel reads accents right only after a byte-order mark.
    return out.getvalue().encode("ascii" if out.getvalue().isascii() else "utf-8-sig")


def _guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not re.fullmatch(r"-\d+", cell) else cell


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
