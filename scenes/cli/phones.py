"""`hotseat --phones`: listen before the window opens, so that a port in use is one line and an exit status."""

from socket import socket
from typing import TYPE_CHECKING

from game.storage.home import data_home
from scenes.cli.console import say
from scenes.phones import network
from scenes.phones.store import PhoneStore

if TYPE_CHECKING:
    from scenes.app.app import App


def listen(address: str | None, port: int | None) -> socket:
    """Raises CannotListen."""
    store = PhoneStore(data_home())
    usual_port = store.port or network.PORT
    return network.listen(address or network.choose_address(store.address), usual_port if port is None else port)


def serve(listener: socket, name: str | None, pinned: bool, app: "App") -> None:
    from scenes.app.phones.switch import phones_of

    say(f"http://{phones_of(app).serve(listener, name, pinned).typed_address}")
