"""The web server, on a thread of its own."""

import asyncio
from contextlib import suppress
from ipaddress import IPv4Address
from socket import socket
from threading import Thread

import uvicorn
from nacl.public import PrivateKey

from scenes.phones import network
from scenes.phones.api import Api
from scenes.phones.channel import Channels
from scenes.phones.exchange import Exchange
from scenes.phones.guards import LimitedConnections


class Server:
    """It serves from the moment it is made. `name` is a host name for the listener's address.

    Without a `key` it makes one, and no phone of an earlier server can return.
    """

    def __init__(
        self, exchange: Exchange, listener: socket, name: str | None = None, key: PrivateKey | None = None
    ) -> None:
        self._socket = listener
        self.address, self.port = self._socket.getsockname()
        self._exchange = exchange
        self._channels = Channels(key or PrivateKey.generate())
        self._api = Api(exchange, self._channels)
        self._hosts = [self._host(each) for each in _names(self.address, name)]
        config = uvicorn.Config(
            self._api.app(self._hosts),
            http=LimitedConnections,
            ws="none",
            lifespan="off",
            interface="asgi3",
            proxy_headers=False,
            server_header=False,
            date_header=False,
            access_log=False,
            log_config=None,
            log_level="critical",
            timeout_graceful_shutdown=0,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    # A code comes after the #, which a browser never sends.

    @property
    def typed_address(self) -> str:
        return f"{self._hosts[0]}/#{self._exchange.typed_code}"

    @property
    def qr_address(self) -> str:
        return f"http://{self._hosts[0]}/#{self._exchange.code}.{self._channels.public_key}"

    def stop(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()

    def _run(self) -> None:
        # Windows' default loop closes the listener for good after one failed accept (cpython#93821).
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        loop = asyncio.get_running_loop()

        def published(key: str) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._api.wake, key)

        self._exchange.published = published
        await self._uvicorn.serve([self._socket])

    def _host(self, name: str) -> str:
        return name if self.port == 80 else f"{name}:{self.port}"


def _names(address: str, name: str | None) -> list[str]:
    """List what a request's Host may name, beginning with the one to show."""
    names = [name.lower()] if name else []
    if address == network.EVERY_ADDRESS:
        return [*names, *(adapter.address for adapter in network.adapters()), "127.0.0.1", "localhost"]
    return [*names, address, *(["localhost"] if IPv4Address(address).is_loopback else [])]
