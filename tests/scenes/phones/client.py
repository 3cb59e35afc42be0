"""A phone without a browser: the page's requests, to a server on loopback."""

import json
from base64 import urlsafe_b64decode
from http.client import HTTPConnection

from nacl.public import Box, PrivateKey, PublicKey

from game.core.match import Match
from scenes.phones.api import NEW_SESSION
from scenes.phones.padding import short_size


def script_of(record):
    """Give each move by its seat and the number of its decision."""
    match, script = Match.begin(record.rules, record.setup), {}
    for index, move in enumerate(record.moves):
        script[match.decision.seat, index + max(1, len(match.decision.waiting))] = move
        match = match.play(move)
    return script


def keys_to(step, move):
    """Give the keys of the choices that lead from a prompt's step to a move, or None if none do."""
    for choice in step["choices"]:
        if choice.get("move") == move:
            return [choice["key"]]
        if "next" in choice and (rest := keys_to(choice["next"], move)):
            return [choice["key"], *rest]
    return None


class Client:
    """`address` is the one that the program prints, or the QR code's. `port` is a proxy's, if there is one."""

    def __init__(self, address, secret="none", language="en", port=None):
        self.host, _, invitation = address.removeprefix("http://").partition("/#")
        self.code, _, self._table_key = invitation.partition(".")
        self.secret, self.language, self.seen = secret, language, ""
        self.session, self.number = "", 0
        self._key, self._box = PrivateKey.generate(), None
        self._connection = HTTPConnection("127.0.0.1", port or int(self.host.rpartition(":")[2]), timeout=30)

    def close(self):
        self._connection.close()

    def sit(self, name):
        self.secret = self.send("join", code=self.code)["code"]
        self.secret = self.send("claim", name=name)["token"]
        return self

    def screen(self, wait=False):
        """With `wait`, give the next screen, or None if there was no change."""
        answer = self.ask("screen", {"seen": self.seen if wait else ""})
        self.seen = answer.get("tag", self.seen)
        return answer["data"] or None

    def send(self, command, **fields):
        return self.ask(command, fields)["data"]

    def ask(self, command, fields):
        """Give all that the answer's box holds."""
        answer = self.post(self.request(command, fields))
        if answer["status"] == NEW_SESSION:
            self.session = answer["data"]["session"]
            answer = self.post(self.request(command, fields))
        assert answer["answers"] == self.number
        return answer

    def request(self, command, fields):
        self.number += 1
        message = {"session": self.session, "number": self.number, "secret": self.secret, "language": self.language}
        text = json.dumps(message | {"command": command, "fields": fields}).encode()
        return self.seal(text.ljust(short_size(text)))

    def seal(self, text):
        if not self._box:
            table_key = self._table_key or self.fetch("/api/key").body.decode()
            self._box = Box(self._key, PublicKey(urlsafe_b64decode(table_key + "=")))
        return bytes(self._key.public_key) + self._box.encrypt(text)

    def post(self, request):
        response = self.fetch("/api/box", request)
        assert response.status == 200, response.body
        return json.loads(self._box.decrypt(response.body))

    def fetch(self, path, body=None, **headers):
        """Give HTTP's own response, with its `body`. A header of None is left out."""
        usual = {"host": self.host, "origin": None if body is None else f"http://{self.host}"}
        given = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        sent = {name: value for name, value in given.items() if value is not None}
        for retry in (True, False):
            try:
                self._connection.request("GET" if body is None else "POST", path, body, sent)
                response = self._connection.getresponse()
                response.body = response.read()
                return response
            except ConnectionError:  # The server closes an idle connection.
                self.close()
                if not retry:
                    raise
        raise AssertionError
