"""The table's key pair, which is made once and kept, so that phones know the table after a restart."""

from contextlib import suppress
from pathlib import Path

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey

from game.storage import atomic_write

KEY_FILE = "phones.key"


def table_key(home: Path) -> PrivateKey:
    """Read the key. A missing or damaged one is replaced, and the phones then join again."""
    with suppress(OSError, CryptoError):
        return PrivateKey((home / KEY_FILE).read_bytes())
    key = PrivateKey.generate()
    with suppress(OSError):  # Then the seats cannot be saved either, and the table is told of that.
        atomic_write(home / KEY_FILE, bytes(key))
    return key
