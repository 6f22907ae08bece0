"""A reverse proxy on loopback, whose server can be taken away."""

import queue
import select
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Proxy(ThreadingTCPServer):
    """While `is_down`, it cuts open connections, and answers new ones with 502."""

    daemon_threads = True

    def __init__(self, server_url: str) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.upstream = urlsplit(server_url)
        self.is_down = False
        self.refused_methods: queue.Queue[bytes] = queue.Queue()


class Handler(BaseRequestHandler):
    server: Proxy

    def handle(self) -> None:
        with suppress(ConnectionError):
            head = self.request.recv(65536)
            if self.server.is_down:
                self.request.sendall(BAD_GATEWAY)
                self.server.refused_methods.put(head.split(b" ")[0])
            else:
                self.pass_on(head)

    def pass_on(self, head: bytes) -> None:
        address = self.server.upstream
        with socket.create_connection((address.hostname, address.port or 80)) as upstream:
            upstream.sendall(head)
            other = {upstream: self.request, self.request: upstream}
            while not self.server.is_down:
                for ready in select.select(list(other), [], [], 0.05)[0]:
                    piece = ready.recv(65536)
                    if not piece or self.server.is_down:
                        return
                    other[ready].sendall(piece)
