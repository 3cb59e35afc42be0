"""A phone without a browser: the page's requests, to a server on loopback."""

import json
from http.client import HTTPConnection

from game.core.match import Match


def script_of(record):
    """Give each move by its seat and the number of its decision."""
    match, script = Match.begin(record.rules, record.setup), {}
    for index, move in enumerate(record.moves):
        script[match.decision.seat, index + max(1, len(match.decision.waiting))] = move
        match = match.play(move)
    return script


class Client:
    """`address` is the one that the program prints."""

    def __init__(self, address, secret="none", language="en"):
        self.host, self.code = address.removeprefix("http://").split("/")
        self.secret, self.language, self.seen = secret, language, ""
        self._connection = HTTPConnection("127.0.0.1", int(self.host.rpartition(":")[2]), timeout=30)

    def close(self):
        self._connection.close()

    def sit(self, name):
        self.secret = self.send("join", code=self.code)["code"]
        self.secret = self.send("claim", name=name)["token"]
        return self

    def screen(self, wait=False):
        """With `wait`, give the next screen, or None if there was no change."""
        response, data = self._request("GET", "screen", None, {"x-seen": self.seen if wait else ""})
        self.seen = response.headers.get("x-screen", self.seen)
        return data

    def send(self, command, **fields):
        return self._request("POST", command, json.dumps(fields), {"origin": f"http://{self.host}"})[1]

    def _request(self, method, path, body, headers):
        headers |= {"host": self.host, "authorization": f"Bearer {self.secret}"}
        for retry in (True, False):
            try:
                self._connection.request(method, f"/api/{path}?lang={self.language}", body, headers)
                response = self._connection.getresponse()
                return response, json.loads(response.read() or "null")
            except ConnectionError:  # The server closes an idle connection.
                self.close()
                if not retry:
                    raise
        raise AssertionError
