"""What a computer player is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from game.core.analyst import Analyst
from game.core.model import Move, Remark, View
from game.core.rules import AnyRules
from game.core.setup import Level, Notes, Player


class Bot:
    """Sees one seat's view and nothing else. It keeps no memory of a game: the view holds every event it witnessed."""

    def move(self, view: View[Any, Any], legal: tuple[Move, ...], rng: Random) -> Move:
        raise NotImplementedError

    def remark(self, view: View[Any, Any], rng: Random) -> Remark | None:
        """What it says before a debated decision, if anything."""
        return None


class RandomBot(Bot):
    def move(self, view: View[Any, Any], legal: tuple[Move, ...], rng: Random) -> Move:
        return rng.choice(legal)


@dataclass(frozen=True)
class Game:
    """A line of the catalogue. `bots` makes a bot by name: every level, and any sparring partners for the arena.

    `make_analyst` is called once, when `analyst` is first read, so that start-up does not pay for it.
    """

    rules: AnyRules
    bots: Mapping[str, Callable[[], Bot]]
    make_analyst: Callable[[], Analyst] | None = None
    rivals: Mapping[str, Callable[[Notes], Bot]] = field(default_factory=dict)

    @cached_property
    def analyst(self) -> Analyst | None:
        return self.make_analyst() if self.make_analyst else None

    def bot(self, name: Level | str) -> Bot:
        return self.bots[name]()

    def bot_for(self, player: Player) -> Bot:
        assert player.bot
        return self.rivals[player.rival](player.notes) if player.rival else self.bot(player.bot)
