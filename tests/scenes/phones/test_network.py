"""The choice of adapter, on made-up adapters, and the reasons that a socket cannot be opened."""

import errno
import socket
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from scenes.phones import network
from scenes.phones.network import CannotListen, PortInUse


def having(monkeypatch, adapters, down=(), flags=None, prefixes=None):
    """As on Windows, ifaddr names an adapter by its description, and psutil by the label that its address carries."""
    made, links = [], {}
    for number, (name, address) in enumerate(adapters.items()):
        label = f"Connection {number}"
        made.append(ifaddr.Adapter(name, name, [ifaddr.IP(address, (prefixes or {}).get(name, 24), label)]))
        links[label] = SimpleNamespace(isup=name not in down, flags=(flags or {}).get(name, ""))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: links)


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
    assert [adapter[:2] for adapter in network.adapters()] == list(best_first.items())
    first, second, *_ = best_first.values()
    assert [network.choose_address(last) for last in ("", second, "192.168.99.9")] == [first, second, first]


@pytest.mark.parametrize(
    ("name", "address", "how"),
    [
        ("bridge100", "192.168.64.7", {}),
        ("nordlynx", "10.5.0.2", {}),
        ("cscotun0", "192.168.200.8", {}),
        ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64", "192.168.200.8", {}),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.4", {}),
        ("work", "192.168.200.8", {"flags": {"work": "up,pointopoint,running"}}),
        ("work", "192.168.200.8", {"prefixes": {"work": 32}}),
        ("lab", "192.168.122.1", {}),
    ],
)
def test_no_vpn_or_virtual_network_outranks_a_cable(name, address, how, monkeypatch):
    having(monkeypatch, {name: address, "en5": "172.20.10.4"}, **how)
    assert [adapter.name for adapter in network.adapters()] == ["en5", name]


def test_an_adapter_that_is_not_connected_is_not_offered_even_if_it_was_chosen_last_time(monkeypatch):
    having(monkeypatch, {"Wi-Fi 6": "192.168.1.5", "Ethernet": "10.0.0.7"}, down={"Wi-Fi 6"})
    assert [adapter.name for adapter in network.adapters()] == ["Ethernet"]
    assert network.choose_address("192.168.1.5") == "10.0.0.7"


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
