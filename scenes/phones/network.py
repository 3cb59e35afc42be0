"""The computer's addresses on its networks, and the socket that phones connect to."""

import errno
import re
import socket
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr
import psutil

from assets.phrases import Phrase
from game.core.errors import GameError

PORT = 8737  # Fixed, since a browser keeps its token by address and port.
EVERY_ADDRESS = "0.0.0.0"
# Adapters of VPNs, containers and virtual machines, by their names on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|anyconnect|cscotun|nordlynx|tailscale|wireguard|wintun|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Adapter(NamedTuple):
    name: str
    address: str
    virtual: bool = False  # A VPN, or a network of containers or virtual machines.


class CannotListen(GameError):
    """The server could not start."""


class PortInUse(CannotListen):
    """Another program has the port."""


def adapters() -> list[Adapter]:
    """List the IPv4 addresses that a phone might reach, the likeliest first."""
    links = psutil.net_if_stats()  # ifaddr also lists adapters that are not connected, and cannot tell which.
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            link = links.get(ip.nice_name)
            if not isinstance(ip.ip, str) or IPv4Address(ip.ip).is_loopback or (link and not link.isup):
                continue
            # A tunnel gives itself away whatever its name, by having no room for a neighbour.
            tunnel = ip.network_prefix > 30 or bool(link and "pointopoint" in link.flags)
            found.append(Adapter(adapter.nice_name, ip.ip, tunnel or bool(_VIRTUAL.search(adapter.nice_name))))
    return sorted(found, key=_rank)


def _rank(adapter: Adapter) -> tuple[bool, bool, bool, bool, bool, int]:
    address = IPv4Address(adapter.address)
    home = next((index for index, network in enumerate(_HOME_NETWORKS) if address in network), None)
    own_network = adapter.address.endswith(".1")  # A router's address: the computer runs it, as for virtual machines.
    wired = not _WIRELESS.search(adapter.name)
    return address.is_link_local, adapter.virtual, home is None, own_network, wired, home or 0


def better_address(current: str, remembered: str, present: Sequence[Adapter]) -> str | None:
    """Give the address to move to, if the one in use has gone, or stood in while there was no real network."""
    by_address = {adapter.address: adapter for adapter in present}
    if not present or (current in by_address and (current == remembered or not _is_stopgap(by_address[current]))):
        return None
    best = remembered if remembered in by_address else present[0].address
    return best if best != current else None


def _is_stopgap(adapter: Adapter) -> bool:
    return adapter.virtual or IPv4Address(adapter.address).is_link_local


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
