"""The text of a file that a user brings."""

import sys
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from service.cli.failure import Failure

MAX_BYTES = 4_000_000


class Decoded(NamedTuple):
    text: str
    encoding: str


def read_text(file: Path, encoding: str | None = None) -> Decoded:
    """`-` is standard input."""
    if str(file) == "-":
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Failure(f"{file} is over {MAX_BYTES // 1_000_000} MB; split it")
    # Names are too short to tell code pages apart: only the commonest is tried, and Unicode goes before it.
    candidates = [encoding] if encoding else ["utf_8", "utf_16", "cp1252"]
    readings = from_bytes(data, cp_isolation=candidates, threshold=10, enable_fallback=False)
    best = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if best is None or "\0" in str(best):
        raise Failure(
            f"{file} is not text in {' or '.join(candidates)}; save it as CSV or plain text, in UTF-8"
        )
    return Decoded(str(best), best.encoding)
