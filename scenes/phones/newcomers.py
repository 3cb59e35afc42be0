"""Joining a table that is being set up, by typing a name and picking a face."""

from collections.abc import Collection, Mapping
from typing import Protocol

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import PORTRAITS, Player
from scenes.phones.exchange import Data


class TableFull(Exception):
    """There is no seat to spare, so the newcomer must say whose to take."""


class Usher(Protocol):
    """Seats newcomers at the set-up screen."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    def seat(self, typed: str, portrait: str, *, instead_of: str, reserved: Collection[str]) -> str:
        """Seat a player, and give their name as the table has it. Raises TableFull or Refusal, and changes nothing.

        They take the place of the player called `instead_of`, if any. The `reserved` names are on other phones.
        """

    def caution(self, name: str) -> Phrase | None:
        """Give the warning that the computer has for a name which it accepts."""


def faces_on_offer(wearers: Mapping[str, Seat]) -> list[Data]:
    """List every face, with the seat that has it on a phone, if any."""
    return [{"face": face, "label": Phrase(f"table.crew.{face}"), "wearer": wearers.get(face)} for face in PORTRAITS]
