"""What every call goes through: who is calling, may they, is the request sound, and one line of log."""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from functools import partial
from typing import Any

import structlog
from google.protobuf.descriptor import MethodDescriptor

from domain import fields
from domain.refusal import Refusal
from service import faults
from service.access import policy
from service.access.tokens import Tokens
from service.handlers import Caller, Handler
from service.store.database import cached_or_in_thread
from woundledger.v1 import (
    access_service_pb2,
    audit_service_pb2,
    campaign_service_pb2,
    play_service_pb2,
    query_service_pb2,
)

SERVICES = [
    service
    for module in (
        campaign_service_pb2,
        play_service_pb2,
        query_service_pb2,
        audit_service_pb2,
        access_service_pb2,
    )
    for service in module.DESCRIPTOR.services_by_name.values()
]
MAX_REQUEST_BYTES = 4 * 2**20

_log = structlog.get_logger()


class Calls:
    """All that can come out of here is a reply or a `Refusal`."""

    def __init__(self, tokens: Tokens, handlers: dict[str, Handler]):
        self._tokens = tokens
        self._handlers = handlers

    async def reply(self, method: MethodDescriptor, authorization: str, request: Any) -> Any:
        """`request` is a message, or an asynchronous iterator of them where the client streams."""
        with _logged(method.name, request) as line:
            caller = await self._admit(method, authorization, request, line)
            return await self._handlers[method.name](caller, request)

    async def stream(
        self, method: MethodDescriptor, authorization: str, request: Any
    ) -> AsyncGenerator[Any, None]:
        with _logged(method.name, request) as line:
            caller = await self._admit(method, authorization, request, line)
            async with aclosing(self._handlers[method.name](caller, request)) as replies:
                async for reply in replies:
                    yield reply

    async def _admit(
        self, method: MethodDescriptor, authorization: str, request: Any, line: dict[str, Any]
    ) -> Caller:
        identify = partial(self._tokens.caller, authorization)
        token = await cached_or_in_thread(identify)
        line["caller"] = token.token_id or token.name
        policy.admit(token, method.name)
        if not method.client_streaming:
            if hasattr(request, "campaign_id"):
                policy.admit_to_campaign(token, request.campaign_id)
            fields.check(request)
        return Caller(token, identify)


@contextmanager
def _logged(call: str, request: Any) -> Iterator[dict[str, Any]]:
    started = time.perf_counter()
    line: dict[str, Any] = {
        "campaign": getattr(request, "campaign_id", "")[:128],
        "request_id": getattr(request, "request_id", "")[:128],
        "result": "OK",
    }
    write = _log.info
    try:
        yield line
    except (asyncio.CancelledError, GeneratorExit):
        line["result"] = "CANCELLED"
        raise
    except Refusal as refusal:
        line["result"] = faults.reason_name(refusal)
        raise
    except Exception as error:
        fault = faults.refusal_for(error)
        line["result"], write = faults.reason_name(fault), _log.error
        line.update(faults.evidence(error))
        raise fault from None
    finally:
        write(call, **line, duration_ms=round((time.perf_counter() - started) * 1000, 2))
