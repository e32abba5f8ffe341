"""The two ways in which a history can be wanting."""

from collections.abc import Iterator
from contextlib import contextmanager

from eventsourcing.persistence import PersistenceError

from domain.refusal import Refusal
from woundledger.v1 import errors_pb2 as errors
from woundledger.v1.audit_service_pb2 import Finding


class Flaw(Exception):
    """Something is wrong at one position. All before it may be sound."""

    def __init__(self, position: int, reason: str):
        super().__init__(f"entry {position}: {reason}")
        self.finding = Finding(position=position, reason=reason)


def bad_archive(advice: str, **details: object) -> Refusal:
    """The file as a whole is of no use."""
    return Refusal(errors.ERROR_REASON_BAD_ARCHIVE, advice, "", **details)


@contextmanager
def blaming(position: int) -> Iterator[None]:
    """The rules trust their own events. When made-up ones trip them, that is a verdict and no crash."""
    try:
        yield
    except (Flaw, PersistenceError, OSError):
        raise
    except Exception as error:
        raise Flaw(position, f"it is malformed ({type(error).__name__}: {str(error)[:100]})") from error
