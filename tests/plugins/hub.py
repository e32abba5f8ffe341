"""The web server of both stand-in hosts. A table's shared state is a log that all its browsers replay."""

import json
import mimetypes
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

HOSTS = Path(__file__).parent / "hosts"


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.files = {f"/{file.name}": file.read_bytes() for file in HOSTS.iterdir()}
        self.logs = defaultdict(list)
        self.grown = threading.Condition()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def append(self, table, change):
        with self.grown:
            self.logs[table].append(change)
            self.grown.notify_all()
            return len(self.logs[table])

    def after(self, table, seen):
        with self.grown:
            self.grown.wait_for(lambda: len(self.logs[table]) > seen, timeout=5)
            return self.logs[table][seen:]

    def handle_error(self, *_):
        """A browser that closes mid-request is no news."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        if url.path.startswith("/log/"):
            changes = self.server.after(url.path.removeprefix("/log/"), int(parse_qs(url.query)["after"][0]))
            self._reply(json.dumps(changes).encode(), "application/json")
        elif url.path in self.server.files:
            self._reply(self.server.files[url.path], mimetypes.guess_type(url.path)[0])
        else:
            self.send_error(404)

    def do_POST(self):
        change = json.loads(self.rfile.read(int(self.headers["content-length"])))
        length = self.server.append(self.path.removeprefix("/log/"), change)
        self._reply(str(length).encode(), "application/json")

    def _reply(self, body, kind):
        self.send_response(200)
        self.send_header("content-type", f"{kind}; charset=utf-8")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
