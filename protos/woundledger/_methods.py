"""Turns a request's class into a typed method, so that no call's fields are written out twice."""

from collections.abc import Callable, Generator, Iterator
from copy import copy
from typing import Any, Generic, ParamSpec, Protocol, TypeVar, cast, overload

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message

from woundledger._connection import Connection
from woundledger._watch import follow
from woundledger.comments import comment
from woundledger.v1 import (
    access_service_pb2,
    audit_service_pb2,
    campaign_service_pb2,
    play_service_pb2,
    query_service_pb2,
)
from woundledger.v1.views_pb2 import Update

Fields = ParamSpec("Fields")
Request = TypeVar("Request", bound=Message, contravariant=True)
Result = TypeVar("Result", covariant=True)

_FILES = (access_service_pb2, audit_service_pb2, campaign_service_pb2, play_service_pb2, query_service_pb2)
METHODS = {
    method.input_type: method
    for file in _FILES
    for service in file.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


class Call(Protocol[Fields, Request, Result]):
    """Takes the request message, or its fields as keywords."""

    @overload
    def __call__(self, request: Request, /) -> Result: ...
    @overload
    def __call__(self, *args: Fields.args, **fields: Fields.kwargs) -> Result: ...


class Method(Generic[Fields, Request, Result]):
    """A method of the client. `run` takes the connection, the API's method and the request."""

    def __init__(self, request_type: Any, run: Callable[[Any, MethodDescriptor, Any], Result]) -> None:
        method = METHODS[request_type.DESCRIPTOR]

        def call(client: Any, request: Message | None = None, /, **fields: Any) -> Result:
            if request is None:
                request = request_type(**fields)
            elif fields or not isinstance(request, request_type):
                raise TypeError(f"give either a {request_type.__name__} or its fields as keywords")
            return run(client._connection, method, request)

        call.__doc__ = self.__doc__ = comment(method.full_name)
        self._call = call

    def __set_name__(self, owner: type, name: str) -> None:
        self._call.__name__, self._call.__qualname__ = name, f"{owner.__name__}.{name}"

    def __get__(self, client: object, owner: type) -> Call[Fields, Request, Result]:
        return cast("Call[Fields, Request, Result]", self._call.__get__(client, owner))


def unary(
    request: Callable[Fields, Request], reply: type[Result], *, repeatable: bool = True
) -> Method[Fields, Request, Result]:
    """One request and one reply. It is `repeatable` if it only reads, or if its request id is kept."""

    def run(connection: Any, method: MethodDescriptor, asked: Message) -> Result:
        answer: Result = connection.call(method, asked, repeatable=repeatable)
        return answer

    return Method(request, run)


def paged(
    request: Callable[Fields, Request], item: type[Result], field: str
) -> Method[Fields, Request, Iterator[Result]]:
    """Every item of a list, fetched a page at a time as it is needed."""

    def run(connection: Any, method: MethodDescriptor, asked: Any) -> Iterator[Result]:
        asked = copy(asked)
        while True:
            page = connection.call(method, asked, repeatable=True)
            yield from getattr(page, field)
            if not page.next_page_token:
                return
            asked.page_token = page.next_page_token

    return Method(request, run)


def downloading(
    request: Callable[Fields, Request], reply: type[Result]
) -> Method[Fields, Request, Iterator[Result]]:
    return Method(request, Connection.download)


def watching(request: Callable[Fields, Request]) -> Method[Fields, Request, Generator[Update, None, None]]:
    return Method(request, follow)
