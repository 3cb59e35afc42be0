"""How to play: the words of each page, with the house rules in force."""

from collections.abc import Mapping
from typing import Any

from assets.phrases import Phrase
from game.getaway.pieces import OUTBURST_AT, ROOMS, TENTHS, TURNS, Card, Outbursts, deck
from game.getaway.text.words import title
from game.session.game_text import RulePage

# Each page's name, number of paragraphs, rulings and pieces.
_PAGES = (
    ("goal", 3, (), ("criminal", "room-hostage", "negotiator")),
    ("set_up", 2, ("tenth",), ("card-red_key", "box-lid", "card-blue_key")),
    ("offer", 3, ("order",), ("card-money", "card-back", "card-light")),
    ("effects", 2, ("infiltration", "escape"), ("card-food", "card-camera", "card-infiltration")),
    ("outburst", 2, ("peak", "{outbursts}"), ("chip-distrust", "outburst")),
    ("turn", 3, ("raid",), ("chip-turn", "raid")),
)


def tenth_card(options: Mapping[str, Any]) -> Card:
    return Card(options.get("tenth", TENTHS[0]))


def help_phrase(key: str, **values: object) -> Phrase:
    return Phrase(f"getaway_help.{key}", turns=TURNS, rooms=len(ROOMS), peak=OUTBURST_AT, **values)


def pages(options: Mapping[str, Any]) -> list[RulePage]:
    tenth = tenth_card(options)
    outbursts = Outbursts(options.get("outburst", Outbursts.WINDOWS))
    values = {"tenth": title(tenth), "cards": len(deck(tenth)), "hand": len(deck(tenth)) - 1}
    return [
        RulePage(
            name=page,
            title=help_phrase(f"{page}.title"),
            paragraphs=tuple(help_phrase(f"{page}.text{number + 1}", **values) for number in range(paragraphs)),
            rulings=tuple(help_phrase(f"ruling.{key.format(outbursts=outbursts)}", **values) for key in rulings),
            pieces=tuple(f"getaway/{piece}" for piece in pieces),
        )
        for page, paragraphs, rulings, pieces in _PAGES
    ]
