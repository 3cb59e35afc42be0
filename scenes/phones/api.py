"""The server's routes. They read published screens and queue commands, and never touch the match."""

import asyncio
from collections.abc import Collection
from concurrent.futures import Future
from contextlib import suppress
from hmac import compare_digest
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from assets.phrases import LANGUAGES, Phrase
from scenes.phones import files, padding
from scenes.phones.channel import Channel, Channels, Message
from scenes.phones.exchange import GUEST, Command, Data, Exchange, Refusal, Screen, as_code, encode, key_of
from scenes.phones.guards import Allowance, Guards, Pace, address_of, checked_fields, read_body

# Seconds before an unchanged screen is answered with 204, which tells both ends that the other is still there.
POLL_WAIT = 8.0
GUESSES_A_MINUTE = 10  # At the typed code, from all devices together.
# From each address, a second and at one go. Each claim costs the window a save, and comes with a fresh allowance.
CLAIM_RATE = 0.5
CLAIM_BURST = 40
NEW_SESSION = 428  # The request was not carried out, and can be sent again with the session in this answer.
_COMMAND_WAIT = 5.0
_COMMANDS: dict[str, dict[str, type]] = {
    "join": {"code": str},
    "screen": {"seen": str},
    "claim": {"name": str},
    "sit": {"name": str, "face": str, "instead_of": str},
    "leave": {},
    "rules": {},
    "hint": {},
    "review": {},
    "rematch": {"ready": bool},
    "move": {"seat": int, "decision": int, "move": str},
    "proceed": {"moment": int},
    "take_back": {"moment": int},
    "line": {"moment": int, "line": str},
    "resign": {"moment": int},
    "say": {"moment": int, "stance": str, "target": int},
}


class Answer(NamedTuple):
    """Its status is one of HTTP's, and travels inside the box."""

    status: int
    data: Data | Screen


class Api:
    def __init__(self, exchange: Exchange, channels: Channels) -> None:
        self._exchange = exchange
        self._channels = channels
        self._pace = Pace()
        self._guesses = Allowance(GUESSES_A_MINUTE / 60, GUESSES_A_MINUTE)
        self._claims = Allowance(CLAIM_RATE, CLAIM_BURST)
        self._changes: dict[str, asyncio.Event] = {}

    def app(self, hosts: Collection[str]) -> ASGIApp:
        routes = [
            Route("/api/box", self._box, methods=["POST"]),
            Route("/api/key", self._public_key),
            Route("/", self._page),
            Route("/{code}", self._page),
            Route("/{code}/", self._page),
            Route("/{path:path}", self._file),
        ]
        return Guards(Router(routes, redirect_slashes=False), hosts, self._pace)

    def wake(self, key: str) -> None:
        """Answer the polls that wait for this key's screen."""
        if change := self._changes.pop(key, None):
            change.set()

    # In the clear, and the same for everyone.

    async def _page(self, request: Request) -> Response:
        await self._pace.check(request)
        return _served(request, files.PAGE)

    async def _file(self, request: Request) -> Response:
        await self._pace.check(request)
        return _served(request, request.scope["path"])

    async def _public_key(self, request: Request) -> Response:
        await self._pace.check(request)
        return PlainTextResponse(self._channels.public_key)

    # Sealed.

    async def _box(self, request: Request) -> Response:
        channel, message = self._channels.open(await read_body(request))
        try:
            answer = await self._answer(request, channel, message)
        except Refusal as refusal:
            answer = Answer(refusal.status, {"error": refusal.reason})
        return Response(_sealed(answer, channel, message), media_type="application/octet-stream")

    async def _answer(self, request: Request, channel: Channel, message: Message) -> Answer:
        if message.session != channel.session:
            await self._pace.slow_down(request)
            return Answer(NEW_SESSION, {"session": channel.session})
        key = self._identify(message.secret)
        await self._pace.check(request, key)
        if message.command not in _COMMANDS:
            raise Refusal(404, Phrase("phones.refused.not_found"))
        fields = checked_fields(message.fields, _COMMANDS[message.command])
        if message.command == "join":
            return self._join(fields["code"])
        if key is None:
            return self._no_token(key_of(message.secret) if message.secret.isascii() else GUEST)
        self._exchange.heard.add(key)
        if message.command == "screen":
            return await self._poll(key, fields["seen"], _language(message))
        if message.command in ("claim", "sit") and not self._claims.take(address_of(request)):
            raise Refusal(429, Phrase("phones.refused.too_often"))
        return await self._queue(Command(key, message.command, fields, Future[Data]()))

    def _join(self, typed: str) -> Answer:
        """Exchange the typed code, or the QR code's, for the join code."""
        exchange = self._exchange
        if not _same(typed, exchange.code):
            if self._guesses.left() < 1:
                raise Refusal(429, Phrase("phones.refused.too_many_guesses"))
            if not _same(as_code(typed), exchange.typed_code):
                self._guesses.take()
                raise Refusal(403, Phrase("phones.refused.wrong_code"))
        return Answer(200, {"code": exchange.code})

    async def _poll(self, key: str, seen: str, language: str) -> Answer:
        """Give the phone's whole screen as soon as it differs from the one that the phone has."""
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_WAIT):
                while screen := self._exchange.screens.get(key):
                    tag, _ = screen.body(language)
                    if tag != seen:
                        return Answer(200, screen)
                    await self._changes.setdefault(key, asyncio.Event()).wait()
                return self._no_token(key)
        return Answer(204, {})

    async def _queue(self, command: Command) -> Answer:
        self._exchange.commands.append(command)
        try:
            return Answer(200, await asyncio.wait_for(asyncio.wrap_future(command.reply), _COMMAND_WAIT))
        except TimeoutError as error:
            raise Refusal(503, Phrase("phones.refused.busy")) from error

    def _no_token(self, key: str) -> Answer:
        data = {"error": Phrase("phones.refused.no_token")}
        if farewell := self._exchange.farewells.get(key):
            data["farewell"] = farewell
        return Answer(401, data)

    def _identify(self, secret: str) -> str | None:
        """Give the key of a live token, GUEST for the join code, and None for anything else."""
        if not secret.isascii():
            return None
        key = GUEST if _same(secret, self._exchange.code) else key_of(secret)
        return key if key in self._exchange.screens else None


def _same(given: str, secret: str) -> bool:
    return given.isascii() and compare_digest(given, secret)


def _language(message: Message) -> str:
    return message.language if message.language in LANGUAGES else LANGUAGES[0]


def _sealed(answer: Answer, channel: Channel, message: Message) -> bytes:
    language = _language(message)
    head: Data = {"answers": message.number, "status": answer.status}
    if not isinstance(answer.data, Screen):
        text = encode({**head, "data": answer.data}, language)
        return channel.seal(text, padding.short_size(text))
    tag, body = answer.data.body(language)
    # The screen is JSON already.
    text = encode({**head, "tag": tag}, language).removesuffix(b"}") + b',"data":' + body + b"}"
    return channel.seal(text, padding.screen_size(text, answer.data, language))


def _served(request: Request, path: str) -> Response:
    file = files.find(path)
    if not file:
        raise Refusal(404, Phrase("phones.refused.not_found"))
    headers = {"cache-control": "max-age=3600" if file.lasting else "no-store", "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.gzipped, headers={**headers, "content-encoding": "gzip"}, media_type=file.media_type)
    return Response(file.plain, headers=headers, media_type=file.media_type)
