"""Says which scores made which files, so that the tests need not render them again."""

import hashlib
from pathlib import Path

from .arranging import Piece

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "music"
DIGESTS = Path(__file__).with_name("digests.json")


def digest(piece: Piece) -> str:
    """Hash a piece's notes together with its file."""
    return hashlib.sha256(repr(piece).encode() + (FOLDER / f"{piece.name}.ogg").read_bytes()).hexdigest()
