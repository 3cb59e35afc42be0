"""A proxy on loopback that records all that a listener on the Wi-Fi would hear."""

import re
import select
import socket
from contextlib import suppress
from itertools import zip_longest
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from typing import NamedTuple


class Heard(NamedTuple):
    """One HTTP request or response."""

    head: str
    body: bytes

    @property
    def size(self):
        return len(self.head) + len(self.body)

    @property
    def path(self):
        return self.head.split()[1]


class _Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as table:
            up, down = bytearray(), bytearray()
            self.server.streams.append((up, down))
            ways = {self.request: (table, up), table: (self.request, down)}
            for end in ways:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while True:
                source = select.select(list(ways), [], [])[0][0]
                destination, stream = ways[source]
                data = source.recv(2**20)
                if not data:
                    return
                stream += data
                destination.sendall(data)


class Proxy(ThreadingTCPServer):
    """It listens on 127.0.0.1, and passes everything on to `target`, an address and a port."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, target=None):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port = self.server_address[1]
        # A browser names the port in its Host header, so its table has the same one on another loopback address.
        self.target = target or ("127.0.0.2", self.port)
        self.streams = []
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def heard(self):
        """List each request with its response, or with None, connection by connection."""
        return [pair for up, down in list(self.streams) for pair in zip_longest(_split(up), _split(down))]

    def boxes(self):
        return [(request, response) for request, response in self.heard() if request.path == "/api/box"]

    def in_the_clear(self, *texts):
        """List the texts that passed in either direction. One under five bytes could be in a box by chance."""
        assert min(len(text.encode()) for text in texts) >= 5
        return [text for text in texts if any(text.encode() in stream for pair in self.streams for stream in pair)]


def _split(stream):
    rest = bytes(stream)
    while b"\r\n\r\n" in rest:
        head, _, rest = rest.partition(b"\r\n\r\n")
        stated = re.search(rb"(?i)content-length: (\d+)", head)
        length = int(stated[1]) if stated else 0
        yield Heard(head.decode(), rest[:length])
        rest = rest[length:]
