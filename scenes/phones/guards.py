"""What a request must pass before it is looked at, and the limits on what any one device can use."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from socket import IPPROTO_TCP, TCP_NODELAY
from time import monotonic

from cachetools import LRUCache
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from assets.phrases import LANGUAGES, Phrase
from scenes.phones.exchange import Data, Refusal

LARGEST_BODY = 16_000
MOST_CONNECTIONS = 64
# Requests a second and at one go. Eight phones that share an address and load the page together stay below them.
RATE = 50
BURST = 600
_BODY_WAIT = 5.0
# A refusal that came at once would be asked for again at once, at the window's cost.
_PAUSE_WHEN_OVER_RATE = 0.25
_HEADERS = {
    # No picture can be fetched, so that none can tell the network what a phone shows.
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src blob: data:; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: float, burst: float, clock: Callable[[], float] = monotonic) -> None:
        self._rate = rate
        self._burst = burst
        self._clock = clock
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(1024)

    def left(self, key: Hashable = None) -> float:
        tokens, since = self._buckets.get(key, (self._burst, self._clock()))
        return min(self._burst, tokens + (self._clock() - since) * self._rate)

    def take(self, key: Hashable = None) -> bool:
        left = self.left(key)
        if left >= 1:
            self._buckets[key] = left - 1, self._clock()
        return left >= 1


class Pace:
    """The rate of requests. A seated phone has an allowance of its own, which nothing else can use up."""

    def __init__(self) -> None:
        self._allowance = Allowance(RATE, BURST)

    async def slow_down(self, request: Request, key: str | None = None) -> bool:
        """Count a request, and hold it back if it is over the rate. Say whether it was."""
        if self._allowance.take((address_of(request), key)):
            return False
        await asyncio.sleep(_PAUSE_WHEN_OVER_RATE)
        return True

    async def check(self, request: Request, key: str | None = None) -> None:
        if await self.slow_down(request, key):
            raise Refusal(429, Phrase("phones.refused.too_often"))


class Guards:
    """ASGI middleware that checks Host and Origin, adds the security headers, and answers what no box could."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], pace: Pace) -> None:
        self._app = app
        self._hosts = hosts
        self._pace = pace

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("cache-control", "no-store")
            await send(message)

        request = Request(scope)
        try:
            self._check(request)
            await self._app(scope, receive, send_with_headers)
        except Refusal as refusal:
            if refusal.status != 429:
                await self._pace.slow_down(request)
            response = PlainTextResponse("\n".join(map(refusal.reason.say, LANGUAGES)), refusal.status)
            if refusal.status in (408, 413):
                response.headers["connection"] = "close"
            await response(scope, receive, send_with_headers)

    def _check(self, request: Request) -> None:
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
        # Or a body waits 40 ms behind its headers. asyncio sets this only if the listener names its protocol.
        with suppress(OSError):  # The phone has hung up already.
            transport.get_extra_info("socket").setsockopt(IPPROTO_TCP, TCP_NODELAY, True)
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


def address_of(request: Request) -> str | None:
    return request.client.host if request.client else None


async def read_body(request: Request) -> bytes:
    """Raises Refusal."""
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_WAIT):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise Refusal(413, Phrase("phones.refused.too_large"))
    except (TimeoutError, ClientDisconnect) as error:
        raise Refusal(408, Phrase("phones.refused.malformed")) from error
    return bytes(body)


def checked_fields(fields: object, types: dict[str, type]) -> Data:
    """Give a JSON object back if it has exactly these fields. Raises Refusal."""
    if not isinstance(fields, dict) or {name: type(value) for name, value in fields.items()} != types:
        raise Refusal(400, Phrase("phones.refused.malformed"))
    return fields
