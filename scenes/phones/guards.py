"""What a request must pass before it is looked at, and the limits on what any one device can use."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Collection, Hashable
from time import monotonic

from cachetools import LRUCache
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from assets.phrases import LANGUAGES, Phrase
from scenes.phones.exchange import Data, Refusal, encode

LARGEST_BODY = 16_000
MOST_CONNECTIONS = 64
# Requests a second and at one go. Eight phones that share an address and load the page together stay below them.
RATE, BURST = 50, 600
_BODY_WAIT = 5.0
# A refusal that came at once would be asked for again at once, at the window's cost.
_PAUSE_WHEN_OVER_RATE = 0.25
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: float, burst: float, clock: Callable[[], float] = monotonic) -> None:
        self._rate, self._burst, self._clock = rate, burst, clock
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(1024)

    def left(self, key: Hashable = None) -> float:
        tokens, since = self._buckets.get(key, (self._burst, self._clock()))
        return min(self._burst, tokens + (self._clock() - since) * self._rate)

    def take(self, key: Hashable = None) -> bool:
        left = self.left(key)
        if left >= 1:
            self._buckets[key] = left - 1, self._clock()
        return left >= 1


class Guards:
    """ASGI middleware that checks Host, Origin and the rate, answers every Refusal, and adds the security headers."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], identify: Callable[[Request], str | None]) -> None:
        self._app, self._hosts, self._identify = app, hosts, identify
        self._allowance = Allowance(RATE, BURST)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("cache-control", "no-store")
            await send(message)

        request = Request(scope)
        try:
            await self._check(request)
            await self._app(scope, receive, send_with_headers)
        except Refusal as refusal:
            response = reply({"error": refusal.reason}, request, refusal.status)
            if refusal.status in (408, 413):
                response.headers["connection"] = "close"
            await response(scope, receive, send_with_headers)

    async def _check(self, request: Request) -> None:
        # A seated phone has an allowance of its own, which nothing else at its address can use up.
        if not self._allowance.take((request.client and request.client.host, self._identify(request))):
            await asyncio.sleep(_PAUSE_WHEN_OVER_RATE)
            raise Refusal(429, Phrase("phones.refused.too_often"))
        host = request.headers.get("host", "").lower()
        if host not in self._hosts:
            raise Refusal(421, Phrase("phones.refused.wrong_address"))
        own = f"http://{host}"
        if request.headers.get("origin", own if request.method in ("GET", "HEAD") else None) != own:
            raise Refusal(403, Phrase("phones.refused.wrong_address"))
        if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
            raise Refusal(413, Phrase("phones.refused.too_large"))


class LimitedConnections(H11Protocol):
    """Past the limit, the address with the most connections loses its oldest, so that no device can shut others out."""

    opened = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.opened = monotonic()
        live = [each for each in self.connections if isinstance(each, LimitedConnections)]
        live = [each for each in live if not each.transport.is_closing()]
        if len(live) > MOST_CONNECTIONS:
            counts = Counter(each.address for each in live)
            max(live, key=lambda each: (counts[each.address], not each.cycle, -each.opened)).transport.abort()

    def shutdown(self) -> None:
        self.transport.abort()  # A poll would otherwise be waited for.

    @property
    def address(self) -> str | None:
        return self.client[0] if self.client else None


def language_of(request: Request) -> str:
    asked = request.query_params.get("lang")
    return asked if asked and asked in LANGUAGES else LANGUAGES[0]


def reply(data: Data, request: Request, status: int = 200) -> Response:
    return Response(encode(data, language_of(request)), status, media_type="application/json")


async def read_fields(request: Request, types: dict[str, type]) -> Data:
    """Read a JSON object that has exactly these fields. Raises Refusal."""
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_WAIT):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise Refusal(413, Phrase("phones.refused.too_large"))
        fields = json.loads(body)
    except (TimeoutError, ClientDisconnect) as error:
        raise Refusal(408, Phrase("phones.refused.malformed")) from error
    except (ValueError, RecursionError) as error:
        raise Refusal(400, Phrase("phones.refused.malformed")) from error
    if not isinstance(fields, dict) or {name: type(value) for name, value in fields.items()} != types:
        raise Refusal(400, Phrase("phones.refused.malformed"))
    return fields
