"""Settings that make glibc hand freed pictures back to the system. Left alone, it keeps tens of megabytes of them."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "malloc_trim") else None


def tune(hurrying: bool) -> None:
    """Set the thresholds, first before any thread starts.

    While `hurrying` to the first picture at a size, freed memory is kept, since fresh pages are slow.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 4 << 20 if hurrying else 512 << 10)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 64 << 20 if hurrying else 2 << 20)


def trim() -> None:
    """Hand back the free pages in the middle of the heap too, which takes a millisecond or two."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
