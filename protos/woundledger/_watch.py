"""A watch that outlives its connections."""

import math
import threading
from collections.abc import Generator, Iterator
from copy import copy

import grpc
from google.protobuf.descriptor import MethodDescriptor

from woundledger._connection import Connection, stub
from woundledger._errors import WoundledgerError
from woundledger.v1.query_service_pb2 import WatchRequest
from woundledger.v1.views_pb2 import Sheet, Update

HEARTBEAT_SECONDS = 15
MISSED_HEARTBEATS = 2.5


def follow(
    connection: Connection, method: MethodDescriptor, asked: WatchRequest
) -> Generator[Update, None, None]:
    request = copy(asked)
    request.heartbeat_seconds = asked.heartbeat_seconds or HEARTBEAT_SECONDS
    # A server that has never answered is more likely a wrong address than one that will come back.
    backoff = connection.backoff(connection.retry_for)
    try:
        while not connection.closed.is_set():
            try:
                for update in _whole(_stream(connection, method, request)):
                    backoff = connection.backoff(math.inf)
                    request.after_position, request.after_hash = update.position, update.hash
                    if asked.heartbeat_seconds or update.HasField("campaign") or update.HasField("entry"):
                        yield update
            except WoundledgerError as error:
                if error.code is not grpc.StatusCode.UNAVAILABLE and error.reason != "TOO_BUSY":
                    raise
                backoff(error)
    except WoundledgerError:
        if not connection.closed.is_set():
            raise


def _whole(updates: Iterator[Update]) -> Iterator[Update]:
    """Join the opening's parts into one update, so that a cut among them shows nothing twice."""
    earlier: list[Sheet] = []
    for update in updates:
        if update.more_sheets:
            earlier.extend(update.sheets)
            continue
        if earlier:
            earlier.extend(update.sheets)
            update.ClearField("sheets")
            update.sheets.extend(earlier)
            earlier = []
        yield update


def _stream(connection: Connection, method: MethodDescriptor, request: WatchRequest) -> Iterator[Update]:
    """One connection's updates. It ends only in an error."""
    with connection.own_channel() as channel:
        stream = stub(channel.unary_stream, method)(request, metadata=connection.metadata)
        while True:
            # The timer runs only while we wait, so a slow reader is not taken for a silent server.
            silence = threading.Timer(request.heartbeat_seconds * MISSED_HEARTBEATS, stream.cancel)
            silence.daemon = True
            silence.start()
            try:
                update = next(stream)
            except StopIteration:
                raise _lost("the server ended the watch") from None
            except grpc.RpcError as failure:
                if stream.code() is grpc.StatusCode.CANCELLED:
                    raise _lost("the server's heartbeats stopped") from None
                raise WoundledgerError._from_rpc(failure) from None
            finally:
                silence.cancel()
            yield update


def _lost(how: str) -> WoundledgerError:
    return WoundledgerError(how, "UNAVAILABLE", grpc.StatusCode.UNAVAILABLE)
