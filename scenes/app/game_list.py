"""The games on offer. A game's screens are imported when it is first looked up."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING

from game.core.bots import Game
from scenes.app.game_box import GameBox

if TYPE_CHECKING:
    from scenes.app.game_ui import AnyGameUI


class GameList(Mapping[str, "AnyGameUI"]):
    """Each game's screens by its id, with its `boxes` and its rules and bots, `games`."""

    def __init__(self, loaders: Mapping[GameBox, Callable[[], AnyGameUI]], games: Mapping[str, Game]) -> None:
        self._loaders = {box.id: cache(load) for box, load in loaders.items()}
        self.boxes = tuple(loaders)
        self.games = games

    def __getitem__(self, id: str) -> AnyGameUI:
        return self._loaders[id]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)
