"""Every game's scenes, in the order of the title screen."""

from scenes.getaway.client import GetawayClient
from scenes.mayday.client import MaydayClient
from scenes.shell.client import AnyClient

CLIENTS: dict[str, AnyClient] = {client.id: client for client in (GetawayClient(), MaydayClient())}
