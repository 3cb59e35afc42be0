"""How to play: the picture that goes with each page."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.mayday.rules import RULES
from scenes.mayday.dialogs import help_pictures
from scenes.ui.layout import Node

_PICTURES = {
    "teams": help_pictures.teams,
    "looks": help_pictures.looks,
    "skirmish": help_pictures.skirmish,
    "vote": help_pictures.vote,
    "phases": help_pictures.phases,
    "cockpit": help_pictures.cockpit,
}


def pictures(options: Mapping[str, Any], seats: int) -> dict[str, Callable[[], Node]]:
    table, _ = RULES.blank(seats, RULES.read_options(options, seats))
    return {page: partial(picture, table) for page, picture in _PICTURES.items()}
