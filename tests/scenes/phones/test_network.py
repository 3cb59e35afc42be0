"""The choice of adapter, on made-up adapters, and the reasons that a socket cannot be opened."""

import errno
import socket

import ifaddr
import pytest

from scenes.phones import network
from scenes.phones.network import CannotListen, PortInUse


def having(monkeypatch, adapters):
    made = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)


@pytest.mark.parametrize(
    "best_first",
    [
        {"wlp3s0": "10.0.0.7", "enp2s0": "192.168.1.4", "docker0": "172.17.0.1", "tailscale0": "100.64.0.2"},
        {"en0": "172.20.10.2", "en5": "192.168.0.9", "utun3": "10.8.0.2", "en7": "169.254.3.3"},
        {
            "Intel(R) Wi-Fi 6 AX201": "192.168.11.5",
            "Realtek PCIe GbE Family Controller": "203.0.113.9",
            "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
            "Hyper-V Virtual Ethernet Adapter": "172.29.0.1",
        },
    ],
    ids=["linux", "macos", "windows"],
)
def test_the_likeliest_adapter_comes_first(best_first, monkeypatch):
    having(monkeypatch, {"lo": "127.0.0.1", "six": ("fe80::1", 0, 0)} | dict(reversed(best_first.items())))
    assert network.adapters() == list(best_first.items())
    first, second, *_ = best_first.values()
    assert [network.choose_address(last) for last in ("", second, "192.168.99.9")] == [first, second, first]


def test_no_network_is_said(monkeypatch):
    having(monkeypatch, {"lo": "127.0.0.1"})
    with pytest.raises(CannotListen, match="on no network"):
        network.choose_address()


def test_a_port_in_use_is_named():
    with network.listen("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(PortInUse, match=f"Port {port} is in use"):
            network.listen("127.0.0.1", port)


@pytest.mark.parametrize(
    ("code", "said"),
    [(errno.EADDRNOTAVAIL, "does not have the address"), (errno.EACCES, "does not let"), (errno.EMFILE, "the cause")],
)
def test_each_other_failure_is_named(code, said, monkeypatch):
    def fail(address):
        raise OSError(code, "the cause")

    monkeypatch.setattr(socket, "create_server", fail)
    with pytest.raises(CannotListen, match=said):
        network.listen("127.0.0.1", 80)
