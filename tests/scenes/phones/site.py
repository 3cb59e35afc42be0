"""The real server on loopback, in front of a windowless table."""

from concurrent.futures import ThreadPoolExecutor, wait

from scenes.phones import network
from scenes.phones.key_file import table_key
from scenes.phones.server import Server
from tests.playing import begin
from tests.scenes.phones.client import Client
from tests.scenes.phones.room import Room

PATIENCE = 20


class Site:
    """Commands wait on a thread, while this one plays the window's part.

    Without a `room`, Ben's phone is asked to hide the hostage.
    """

    def __init__(self, home, room=None, address="127.0.0.1", port=0):
        self.room = room or Room(home, begin("getaway")).join().deal().wait(10)
        self.home, self._pool, self._phones = home, ThreadPoolExecutor(4), []
        self._serve(address, port)

    @property
    def move(self):
        return {"seat": 2, "decision": self.room.host.number, "move": "hide A1"}

    def _serve(self, address, port):
        listener = network.listen(address, port)
        self.server = Server(self.room.exchange, listener, "table.test", key=table_key(self.home))

    def restart(self):
        """Serve again, remembering only what is on disk."""
        self.server.stop()
        self.serve_again()

    def serve_again(self):
        self._serve(self.server.address, self.server.port)

    def close(self):
        self.server.stop()
        self._pool.shutdown()
        for phone in self._phones:
            phone.close()

    def phone(self, who, language="en", port=None):
        """`who` is a seated player's name, or else the secret itself."""
        secret = self.room.tokens.get(who, who)
        self._phones.append(Client(self.server.qr_address, secret=secret, language=language, port=port))
        return self._phones[-1]

    def begin(self, request, *args, **keywords):
        return self._pool.submit(request, *args, **keywords)

    def finish(self, request):
        while wait([request], 0.002).not_done:
            self.room.frame()
        return request.result()

    def run(self, request, *args, **keywords):
        return self.finish(self.begin(request, *args, **keywords))

    def status(self, who, command, fields):
        return self.run(self.phone(who).ask, command, fields)["status"]
