"""How to play: the words of each page, with the numbers in force."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from assets.phrases import Phrase
from game.mayday.pieces import RELIABLE, TILES
from game.mayday.rules import RULES
from scenes.app.game_ui import Page
from scenes.mayday.dialogs import help_pictures

# Each page's name, picture, paragraphs and rulings.
_PAGES = (
    ("teams", help_pictures.teams, ("story", "cards", "goal"), ("veterans",)),
    ("looks", help_pictures.looks, ("look", "truth", "neighbours"), ()),
    ("skirmish", help_pictures.skirmish, ("trial", "arrow"), ("arrows", "no_looker")),
    ("vote", help_pictures.vote, ("vote", "hands", "tie_{tie}"), ("tie",)),
    ("phases", help_pictures.phases, ("places", "ending"), ("order", "out")),
    ("cockpit", help_pictures.cockpit, ("enter", "onward", "win"), ("ask",)),
)


def pages(options: Mapping[str, Any], seats: int) -> list[Page]:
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
        Page(
            title=said(page, "title")[0],
            paragraphs=said(page, *paragraphs),
            picture=partial(picture, table),
            rulings=said(page, *rulings),
        )
        for page, picture, paragraphs, rulings in _PAGES
    ]
