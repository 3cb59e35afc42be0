"""The computer's addresses on its networks, and the socket that phones connect to."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from assets.phrases import Phrase
from game.core.errors import GameError

PORT = 8737  # Fixed, since a browser keeps its token by address and port.
EVERY_ADDRESS = "0.0.0.0"
# Adapters of VPNs, containers and virtual machines, by their names on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual(box| ethernet)|vmware|hyper-v|vpn|tailscale|wireguard|wintun|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Adapter(NamedTuple):
    name: str
    address: str


class CannotListen(GameError):
    """The server could not start."""


class PortInUse(CannotListen):
    """Another program has the port."""


def adapters() -> list[Adapter]:
    """List the IPv4 addresses that a phone might reach, the likeliest first."""
    found = [
        Adapter(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=_rank)


def _rank(adapter: Adapter) -> tuple[bool, bool, bool, bool, int]:
    address = IPv4Address(adapter.address)
    home = next((index for index, network in enumerate(_HOME_NETWORKS) if address in network), None)
    virtual, wired = bool(_VIRTUAL.search(adapter.name)), not _WIRELESS.search(adapter.name)
    return address.is_link_local, virtual, home is None, wired, home or 0


def choose_address(remembered: str = "") -> str:
    """Give the address that was chosen last time, if the computer still has it, or else the likeliest.

    Raises CannotListen.
    """
    addresses = [adapter.address for adapter in adapters()]
    if not addresses:
        raise CannotListen(Phrase("phones.error.no_network"))
    return remembered if remembered in addresses else addresses[0]


def listen(address: str, port: int) -> socket.socket:
    """Open the listening socket. Raises CannotListen."""
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(Phrase("phones.error.port_in_use", port=port)) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise CannotListen(Phrase("phones.error.no_such_address", address=address)) from error
        if isinstance(error, PermissionError):
            raise PortInUse(Phrase("phones.error.port_refused", port=port)) from error
        raise CannotListen(Phrase("phones.error.other", cause=error.strerror)) from error
