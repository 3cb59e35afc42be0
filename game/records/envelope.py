"""An envelope that keeps secrets from a glance at a file. It is no lock: the text alone is enough to open it."""

import base64
import hashlib
from math import ceil

_BLOCK = 256
_DIGEST_SIZE = 16
_END = b"\x80"  # Ends the contents. Only zeros follow it.


class BrokenSeal(ValueError):
    """The text is not what `seal` wrote."""


def seal(contents: bytes, room: int = 0) -> str:
    """Turn bytes into lines of base64 that show nothing of them.

    All contents of up to `room` bytes give one length of text, so work `room` out from public facts alone.
    """
    size = ceil((max(room, len(contents)) + len(_END)) / _BLOCK) * _BLOCK
    padded = (contents + _END).ljust(size, b"\0")
    digest = _digest(padded)
    return base64.encodebytes(digest + _masked(padded, digest)).decode()


def unseal(text: str) -> bytes:
    """Give back what was sealed, however the text's lines have been broken or indented since. Raises BrokenSeal."""
    try:
        sealed = base64.b64decode("".join(text.split()), validate=True)
    except ValueError as error:
        raise BrokenSeal from error
    digest = sealed[:_DIGEST_SIZE]
    padded = _masked(sealed[_DIGEST_SIZE:], digest)
    if _digest(padded) != digest:
        raise BrokenSeal
    return padded.rstrip(b"\0").removesuffix(_END)


def _digest(padded: bytes) -> bytes:
    return hashlib.sha256(padded).digest()[:_DIGEST_SIZE]


def _masked(data: bytes, digest: bytes) -> bytes:
    """Mask or unmask. The mask follows from the digest, so no stretch of text stands for the same move twice."""
    mask = hashlib.shake_128(digest).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))
