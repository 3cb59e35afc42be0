"""The windowless app with phones around it. Its server listens on loopback, and the phones go straight to the queue."""

from concurrent.futures import Future

import pygame

from game.records import write_record
from scenes.app.phones.switch import phones_of
from scenes.phones import network
from scenes.phones.exchange import GUEST, Command, Refusal, key_of
from scenes.phones.network import Adapter
from tests.scenes.driver import Driver


def keep_to_loopback(monkeypatch):
    monkeypatch.setattr(network, "adapters", lambda: [Adapter("Wi-Fi", "127.0.0.1")])
    monkeypatch.setattr(network, "PORT", 0)


class Sofa(Driver):
    """`keys` has each phone's key by its player's name. Those in `asleep` stop polling."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.keys = {}
        self.asleep = set()

    @property
    def hub(self):
        return phones_of(self.app).hub

    def switch_on(self):
        phones_of(self.app).serve(network.listen("127.0.0.1", 0))

    def switch_off(self):
        phones_of(self.app).switch_off()

    def drop(self, match):
        path = self.app.home.with_suffix(".yaml")
        path.write_bytes(write_record(match))
        self.send(pygame.DROPFILE, file=str(path))

    def wait(self, seconds):
        phones = self.app.phones
        if phones and phones.on:
            phones.hub.exchange.heard.update(key for name, key in self.keys.items() if name not in self.asleep)
        super().wait(seconds)
        while phones and phones.on and phones.hub.busy:
            phones.after_frame()

    def screen(self, name):
        screen = self.hub.exchange.screens.get(self.keys.get(name))
        return screen.data if screen else {}

    def post(self, key, command, **fields):
        """Give the answer, or None for a refusal."""
        reply = Future()
        self.hub.exchange.commands.append(Command(key, command, fields, reply))
        self.wait(0)
        return None if isinstance(reply.exception(0), Refusal) else reply.result(0)

    def claim(self, name):
        if answer := self.post(self.keys[name] if self.screen(name) else GUEST, "claim", name=name):
            self.keys[name] = key_of(answer["token"])

    def sit(self, name, face, instead_of="", phone=None):
        """Type a name on a phone, which is then kept under that name. Gives the answer, or a refusal's words."""
        reply = Future()
        fields = {"name": name, "face": face, "instead_of": instead_of}
        self.hub.exchange.commands.append(Command(self.keys.get(phone, GUEST), "sit", fields, reply))
        self.wait(0)
        if refusal := reply.exception(0):
            return refusal.reason.say("en")
        if token := reply.result().get("token"):
            self.keys.pop(phone, None)
            self.keys[name] = key_of(token)
            self.wait(0)
        return reply.result()

    def let_in(self, name):
        self.claim(name)
        self.hub.admission.allow(name)
        self.wait(0)

    def move(self, name, move):
        screen = self.screen(name)
        fields = {"seat": screen["seat"], "decision": screen["prompt"]["decision"], "move": str(move)}
        return self.post(self.keys[name], "move", **fields)
