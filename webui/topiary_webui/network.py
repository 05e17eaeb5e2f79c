"""Reaching the companion from a phone: this computer's addresses, and the key."""

from __future__ import annotations

import re
import secrets
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

from topiary.storage.files import save

_KEY_BYTES = 16
_KEY = re.compile(r"[0-9a-f]{32}")
_NOT_THE_HOME_NETWORK = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtual|tun|tap|wg|tailscale|vpn", re.I
)


def home_key(folder: Path, renew: bool = False) -> str:
    """The key kept in the data folder. One is made if there is none, or if it is damaged."""
    path = folder / "lan.key"
    with suppress(FileNotFoundError):
        kept = path.read_text(errors="replace").strip()
        if _KEY.fullmatch(kept) and not renew:
            return kept
    folder.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)
    key = secrets.token_hex(_KEY_BYTES)
    save(path, f"{key}\n".encode())
    return key


def home_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be on the home network first."""
    found = [
        (IPv4Address(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]

    def unlikeliness(entry: tuple[IPv4Address, str]) -> tuple[bool, bool, bool]:
        address, adapter = entry
        virtual = bool(_NOT_THE_HOME_NETWORK.search(adapter))
        return virtual, not address.is_private, not str(address).startswith("192.168.")

    ranked = (address for address, _ in sorted(found, key=unlikeliness))
    return [str(each) for each in ranked if not each.is_loopback and not each.is_link_local]
