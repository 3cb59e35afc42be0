"""The games on offer. A game's code is imported when it is first looked up, so each costs a launch only its box."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from scenes.app.game_box import GameBox

if TYPE_CHECKING:
    from game.core.bots import Game
    from scenes.app.game_ui import AnyGameUI

T = TypeVar("T")


class _Lazy(Mapping[str, T]):
    def __init__(self, loaders: Mapping[str, Callable[[], T]]) -> None:
        self._loaders = {id: cache(load) for id, load in loaders.items()}

    def __getitem__(self, id: str) -> T:
        return self._loaders[id]()

    def __contains__(self, id: object) -> bool:
        return id in self._loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)


class Shelf(_Lazy["AnyGameUI"]):
    """Each game's scenes by its id, with its `boxes` and its rules and bots, `games`."""

    def __init__(self, loaders: Mapping[GameBox, Callable[[], "AnyGameUI"]]) -> None:
        super().__init__({box.id: load for box, load in loaders.items()})
        self.boxes = tuple(loaders)
        self.games: Mapping[str, Game] = _Lazy({id: partial(self._game, id) for id in self})

    def _game(self, id: str) -> "Game":
        return self[id].game
