"""The image's health check: it exits with 0 if the server in this container is ready for calls."""

import os
import ssl
import sys
from http.client import HTTPConnection, HTTPSConnection

port = int(os.environ["WOUNDLEDGER_WEB"].rpartition(":")[2])
connection = HTTPConnection("127.0.0.1", port, timeout=4)
if os.environ.get("WOUNDLEDGER_TLS_CERT"):
    # The certificate is for the outside name, and nothing secret is sent.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    connection = HTTPSConnection("127.0.0.1", port, timeout=4, context=context)

try:
    connection.request("GET", "/readyz")
    status = connection.getresponse().status
except OSError as error:
    sys.exit(f"no answer on port {port}: {error}")
if status != 200:
    sys.exit(f"not ready: /readyz answered {status}")
