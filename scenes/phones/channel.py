"""Sealed requests and their answers, in NaCl's `box`. assets/phones/channel.js is the other end.

A request is the page's public key, a nonce and a box. An answer is a nonce and a box. Each box holds padded JSON.
A request quotes its channel's session and a number of its own, which its answer repeats.
"""

import json
import secrets
from base64 import urlsafe_b64encode
from typing import NamedTuple

from cachetools import LRUCache
from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey

from assets.phrases import Phrase
from scenes.phones.exchange import Data, Refusal
from scenes.phones.guards import checked_fields

MOST_CHANNELS = 1024
# A poll and a command travel side by side, so a request may be overtaken by this many.
NUMBER_WINDOW = 64


class Message(NamedTuple):
    """What a request's box holds."""

    session: str
    number: int
    secret: str  # A token, or the join code.
    language: str
    command: str
    fields: Data


_MESSAGE = {"session": str, "number": int, "secret": str, "language": str, "command": str, "fields": dict}


class Channel:
    """One page's key. Its session is never stored, so no request outlives the memory of its number."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.session = secrets.token_urlsafe(16)
        self._numbers = {0}

    def use_up(self, number: int) -> None:
        """Accept a request's number once. Raises Refusal."""
        oldest = max(self._numbers) - NUMBER_WINDOW
        if number < oldest or number in self._numbers:
            raise Refusal(400, Phrase("phones.refused.malformed"))
        self._numbers = {number, *(each for each in self._numbers if each >= oldest)}

    def seal(self, answer: bytes, size: int) -> bytes:
        return bytes(self.box.encrypt(answer.ljust(size)))


class Channels:
    def __init__(self, key: PrivateKey) -> None:
        self._key = key
        self.public_key = urlsafe_b64encode(bytes(key.public_key)).decode().rstrip("=")
        self._channels: LRUCache[bytes, Channel] = LRUCache(MOST_CHANNELS)

    def open(self, body: bytes) -> tuple[Channel, Message]:
        """Raises Refusal if the request is damaged, sealed for another table, or a replay within its session."""
        sender = body[: PublicKey.SIZE]
        sealed = body[PublicKey.SIZE :]
        try:
            channel = self._channels.get(sender) or Channel(Box(self._key, PublicKey(sender)))
            fields = json.loads(channel.box.decrypt(sealed))
        except (CryptoError, ValueError, RecursionError) as error:
            raise Refusal(400, Phrase("phones.refused.malformed")) from error
        message = Message(**checked_fields(fields, _MESSAGE))
        self._channels[sender] = channel
        if message.session == channel.session:
            channel.use_up(message.number)
        return channel, message
