"""How to play: the words of each page, with the numbers in force."""

from collections.abc import Mapping
from typing import Any

from assets.phrases import Phrase
from game.mayday.pieces import RELIABLE, TILES
from game.mayday.rules import RULES
from game.session.game_text import RulePage

# Each page's name, paragraphs, rulings and pieces.
_PAGES = (
    ("teams", ("story", "cards", "goal"), ("veterans",), ("id-honest", "id-back", "id-infiltrator")),
    ("looks", ("look", "truth", "neighbours"), (), ("tile-honest", "id-back", "tile-infiltrator")),
    ("skirmish", ("trial", "arrow"), ("arrows", "no_looker"), ("skirmish",)),
    ("vote", ("vote", "hands", "tie_{tie}"), ("tie",), ("vote-protect", "vote-punch")),
    ("phases", ("places", "ending"), ("order", "out"), ("status-doubt", "status-reliable", "status-captain")),
    ("cockpit", ("enter", "onward", "win"), ("ask",), ("door-closed", "key", "door-open")),
)


def pages(options: Mapping[str, Any], seats: int) -> list[RulePage]:
    table, _ = RULES.blank(seats, RULES.read_options(options, seats))
    numbers = {
        **table.counts._asdict(),
        "arrows": table.arrows,
        "seats": seats,
        "tiles": TILES,
        "reliable": RELIABLE,
    }

    def said(page: str, *keys: str) -> tuple[Phrase, ...]:
        return tuple(Phrase(f"mayday_help.{page}.{key.format(tie=table.tie)}", **numbers) for key in keys)

    return [
        RulePage(
            name=page,
            title=said(page, "title")[0],
            paragraphs=said(page, *paragraphs),
            rulings=said(page, *rulings),
            pieces=tuple(f"mayday/{piece}" for piece in pieces),
        )
        for page, paragraphs, rulings, pieces in _PAGES
    ]
