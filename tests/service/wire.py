"""Calls made by hand, with no client of ours, on each transport."""

import json
import struct
from contextlib import closing
from http.client import HTTPConnection

import grpc
from google.protobuf.json_format import MessageToJson
from google.protobuf.message_factory import GetMessageClass

CODES = {code.value[0]: code.name for code in grpc.StatusCode}


def path_of(method):
    return f"/{method.containing_service.full_name}/{method.name}"


def frame(data):
    return struct.pack(">BI", 0, len(data)) + data


def read_frame(response):
    flags, length = struct.unpack(">BI", response.read(5))
    return flags, response.read(length)


def post(connection, path, body, content_type, token="", **headers):
    headers |= {"content-type": content_type} | ({"authorization": f"Bearer {token}"} if token else {})
    connection.request("POST", path, body, headers)
    return connection.getresponse()


def over_grpc(server, method, request, token):
    """Each of these gives the name of the call's code. A stream counts as OK once it has begun."""
    with grpc.insecure_channel(server.grpc) as channel:
        stub = channel.stream_stream(path_of(method), GetMessageClass(method.input_type).SerializeToString)
        try:
            next(stub(iter([request]), metadata=[("authorization", f"Bearer {token}")] if token else []))
        except grpc.RpcError as error:
            return error.code().name
        return "OK"


def over_connect(server, method, request, token):
    body = MessageToJson(request).encode()
    with closing(HTTPConnection(server.web)) as connection:
        if method.server_streaming or method.client_streaming:
            flags, data = read_frame(
                post(connection, path_of(method), frame(body), "application/connect+json", token)
            )
            return json.loads(data)["error"]["code"].upper() if flags else "OK"
        response = post(connection, path_of(method), body, "application/json", token)
        return "OK" if response.status == 200 else json.load(response)["code"].upper()


def over_grpc_web(server, method, request, token):
    with closing(HTTPConnection(server.web)) as connection:
        body = frame(request.SerializeToString())
        flags, data = read_frame(post(connection, path_of(method), body, "application/grpc-web+proto", token))
        trailers = dict(line.split(": ", 1) for line in data.decode().splitlines()) if flags else {}
        return CODES[int(trailers.get("grpc-status", 0))]
