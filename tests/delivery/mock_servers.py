"""Servers on loopback that record what reaches them."""

import socketserver
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler


class Mock(socketserver.ThreadingTCPServer):
    daemon_threads = allow_reuse_address = True
    block_on_close = False

    def __init__(self, handler, port, tls):
        super().__init__(("127.0.0.1", port), handler)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.connections, self.requests = 0, []
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)

    def verify_request(self, *_):
        self.connections += 1
        return True

    def handle_error(self, *_):
        """Clients hang up when they like."""


@contextmanager
def serving(handler, port=0, tls=None):
    with Mock(handler, port, tls) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def web(answer=lambda request: (200, {}, b""), **options):
    """`answer` gives the status, headers and body for a request."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.status, headers, body = answer(self)
            self.server.requests.append(self)
            self.send_response(self.status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    return serving(Handler, **options)


def rtsp(*pieces):
    """Answers the first request with these pieces."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            while self.rfile.readline().strip():
                pass
            for piece in pieces:
                self.wfile.write(piece)
                time.sleep(0.02)
            self.rfile.read()

    return serving(Handler)
