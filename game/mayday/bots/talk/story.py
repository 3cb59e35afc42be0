"""What a player's own tiles commit them to, whether or not those tiles are true."""

from collections.abc import Iterator, Sequence

from game.core.model import Seat
from game.mayday.pieces import Tile


def clashes(seat: Seat, tiles: Sequence[Tile]) -> Iterator[tuple[Tile, Seat]]:
    """Yield each of the player's tiles with anyone who marked the same card the other way."""
    for mine in tiles:
        if mine.looker == seat:
            for other in tiles:
                if (other.target, other.position) == (mine.target, mine.position) and other.claim is not mine.claim:
                    yield mine, other.looker


def liars(seat: Seat, tiles: Sequence[Tile]) -> set[Seat]:
    """Return those whom the player's own tiles call liars."""
    return {other for _, other in clashes(seat, tiles)}


def believed(seat: Seat, tiles: Sequence[Tile]) -> list[Tile]:
    """List the tiles that the player can cite without going back on their own."""
    doubted = liars(seat, tiles)
    return [tile for tile in tiles if tile.looker not in doubted]
