"""The server's routes. They read published screens and queue commands, and never touch the match."""

import asyncio
from collections.abc import Collection
from concurrent.futures import Future
from contextlib import suppress
from hmac import compare_digest

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from assets.phrases import Phrase
from scenes.phones import files
from scenes.phones.exchange import GUEST, Command, Data, Exchange, Refusal, key_of
from scenes.phones.guards import Allowance, Guards, language_of, read_fields, reply

# Seconds before an unchanged screen is answered with 204, which tells both ends that the other is still there.
POLL_WAIT = 8.0
GUESSES_A_MINUTE = 10  # At the typed code, from all devices together.
# From each address, a second and at one go. Each claim costs the window a save, and comes with a fresh allowance.
CLAIM_RATE, CLAIM_BURST = 0.5, 40
_COMMAND_WAIT = 5.0
_COMMANDS: dict[str, dict[str, type]] = {
    "claim": {"name": str},
    "leave": {},
    "move": {"seat": int, "decision": int, "move": str},
    "proceed": {"moment": int},
    "take_back": {"moment": int},
    "resign": {"moment": int},
    "say": {"moment": int, "stance": str, "target": int},
}


class Api:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._guesses = Allowance(GUESSES_A_MINUTE / 60, GUESSES_A_MINUTE)
        self._claims = Allowance(CLAIM_RATE, CLAIM_BURST)
        self._changes: dict[str, asyncio.Event] = {}

    def app(self, hosts: Collection[str]) -> ASGIApp:
        routes = [
            Route("/api/screen", self._poll),
            Route("/api/join", self._join, methods=["POST"]),
            Route("/api/{command}", self._command, methods=["POST"]),
            Route("/", self._page),
            Route("/{code}", self._page),
            Route("/{path:path}", self._file),
        ]
        return Guards(Router(routes, redirect_slashes=False), hosts, self._identify)

    def wake(self, key: str) -> None:
        """Answer the polls that wait for this key's screen."""
        if change := self._changes.pop(key, None):
            change.set()

    async def _page(self, request: Request) -> Response:
        # The same for any code, so that loading it is no way to guess.
        return _served(request, files.PAGE)

    async def _file(self, request: Request) -> Response:
        return _served(request, request.scope["path"])

    async def _join(self, request: Request) -> Response:
        """Exchange the typed code, or the QR code's, for the join code."""
        typed, exchange = (await read_fields(request, {"code": str}))["code"], self._exchange
        if not _same(typed, exchange.code):
            if self._guesses.left() < 1:
                raise Refusal(429, Phrase("phones.refused.too_many_guesses"))
            if not _same(typed.strip().upper(), exchange.typed_code):
                self._guesses.take()
                raise Refusal(403, Phrase("phones.refused.wrong_code"))
        return reply({"code": exchange.code}, request)

    async def _poll(self, request: Request) -> Response:
        """Give the phone's whole screen as soon as it differs from the one that the phone has."""
        language, seen = language_of(request), request.headers.get("x-seen")
        key = self._admit(request)
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_WAIT):
                while screen := self._exchange.screens.get(key):
                    tag, body = screen.body(language)
                    if tag != seen:
                        return Response(body, headers={"x-screen": tag}, media_type="application/json")
                    await self._changes.setdefault(key, asyncio.Event()).wait()
                raise Refusal(401, Phrase("phones.refused.no_token"))
        return Response(status_code=204)

    async def _command(self, request: Request) -> Response:
        name = request.path_params["command"]
        if name not in _COMMANDS:
            raise Refusal(404, Phrase("phones.refused.not_found"))
        key = self._admit(request)
        if name == "claim" and not self._claims.take(request.client and request.client.host):
            raise Refusal(429, Phrase("phones.refused.too_often"))
        command = Command(key, name, await read_fields(request, _COMMANDS[name]), Future[Data]())
        self._exchange.commands.append(command)
        try:
            return reply(await asyncio.wait_for(asyncio.wrap_future(command.reply), _COMMAND_WAIT), request)
        except TimeoutError as error:
            raise Refusal(503, Phrase("phones.refused.busy")) from error

    def _identify(self, request: Request) -> str | None:
        """Give the key of a live token, GUEST for the join code, and None for anything else."""
        secret = request.headers.get("authorization", "").removeprefix("Bearer ")
        key = GUEST if _same(secret, self._exchange.code) else key_of(secret)
        return key if key in self._exchange.screens else None

    def _admit(self, request: Request) -> str:
        key = self._identify(request)
        if key is None:
            raise Refusal(401, Phrase("phones.refused.no_token"))
        self._exchange.heard.add(key)
        return key


def _same(given: str, secret: str) -> bool:
    return given.isascii() and compare_digest(given, secret)


def _served(request: Request, path: str) -> Response:
    file = files.find(path)
    if not file:
        raise Refusal(404, Phrase("phones.refused.not_found"))
    headers = {"cache-control": "max-age=3600" if file.lasting else "no-store", "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.gzipped, headers={**headers, "content-encoding": "gzip"}, media_type=file.media_type)
    return Response(file.plain, headers=headers, media_type=file.media_type)
