"""What a scene may ask of the app. Scenes import this and never `App`, which imports them."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import Executor
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from assets.phrases import Phrase
from game.core.match import Match
from game.core.settings import Settings
from game.core.setup import Setup
from game.storage import Library
from scenes.app.game_list import GameList
from scenes.ui.layout import Child
from scenes.ui.scene_stack import SceneStack

if TYPE_CHECKING:
    from game.core.host import Host
    from game.session.match_flow import MatchFlow
    from scenes.app.game_ui import AnyGameUI
    from scenes.app.match.match_scene import MatchScene


class PhoneLink(Protocol):
    """The phones, as the scenes that show a table see them."""

    @property
    def on(self) -> bool: ...

    def update(self) -> None: ...

    def after_frame(self) -> None: ...

    def follow(self, game_ui: AnyGameUI, flow: MatchFlow, dealing: bool) -> None: ...

    def open_lobby(self) -> None: ...

    def summary(self) -> Phrase: ...

    def rematch_label(self) -> Phrase | None: ...

    def notices(self) -> Child: ...


class Navigator(Protocol):
    stack: SceneStack
    game_uis: GameList
    home: Path
    library: Library
    settings: Settings
    background: Executor | None
    phones: PhoneLink | None

    @property
    def match_scene(self) -> MatchScene | None: ...

    def change(self, **settings: Any) -> None: ...

    def tell(self, title: Phrase, text: Phrase) -> None: ...

    def go_home(self) -> None: ...

    def quit(self) -> None: ...

    def game_id(self, host: Host) -> str: ...

    def watch_save(self) -> None: ...

    def offer_copy(self) -> None: ...

    def set_up(self, game_ui: AnyGameUI) -> None: ...

    def start(self, game_ui: AnyGameUI, setup: Setup) -> None: ...

    def teach(self, game_ui: AnyGameUI) -> None: ...

    def open_game(self, id: str) -> None: ...

    def practise(self, match: Match, number: int) -> None: ...

    def open_debrief(self, match: Match, review: bool = False) -> None: ...

    def open_past_games(self) -> None: ...

    def open_puzzles(self) -> None: ...

    def open_nights(self) -> None: ...

    def today(self) -> date: ...

    def open_rivals(self, game_ui: AnyGameUI) -> None: ...

    def open_phones(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_help(
        self, game_ui: AnyGameUI | None = None, options: Mapping[str, Any] | None = None, seats: int | None = None
    ) -> None: ...
