"""Runs the real CLI, in this process, as a person at a prompt would."""

import io
import json
import os
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest

from service.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


class Terminal:
    """Its commands go to the given server, whose data folder they share, and run in the given folder."""

    def __init__(self, server, folder, monkeypatch):
        for name in list(os.environ):
            if name.startswith("WOUNDLEDGER_") or name in ("COLUMNS", "FORCE_COLOR"):
                monkeypatch.delenv(name)
        monkeypatch.setenv("WOUNDLEDGER_SERVER", server.grpc)
        monkeypatch.setenv("WOUNDLEDGER_DATA", str(server.data))
        monkeypatch.chdir(folder)

    def run(self, line, typing=""):
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="", write_through=True) for _ in "oe")
        with redirect_stdout(out), redirect_stderr(err), pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typing.encode()), "utf-8"))
            with pytest.raises(SystemExit) as ended:
                main(shlex.split(line) if isinstance(line, str) else line)
        return Ran(ended.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())

    def __call__(self, line, typing=""):
        """What a command that must succeed prints."""
        ran = self.run(line, typing)
        assert ran.code == 0, ran.err
        return ran.out

    def json(self, line):
        return json.loads(self(f"{line} --json"))

    def refused(self, line, typing=""):
        """The error of a command that must fail, and fail cleanly."""
        ran = self.run(line, typing)
        assert ran.code != 0, ran.out
        assert "Traceback" not in ran.err
        assert "a fault in woundledger" not in ran.err
        return ran.err
