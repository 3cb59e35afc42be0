"""The app: its settings, its games on disk, and the ways from one scene to another."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any

from assets.phrases import LANGUAGES, Phrase
from game.core.errors import GameError
from game.core.host import Host, seat_bots
from game.core.match import Match
from game.core.records import disk_problem
from game.core.setup import Setup
from game.core.storage import GameFile, Library, SettingsFile
from scenes.kit.stage import Stage
from scenes.shell.client import AnyClient
from scenes.shell.debrief import Debrief
from scenes.shell.dialog import Dialog
from scenes.shell.director import Director
from scenes.shell.help import Help
from scenes.shell.past_games import PastGames
from scenes.shell.set_up import SetUp
from scenes.shell.settings import SettingsScene
from scenes.shell.title import Title
from scenes.shell.tutorial import Tutorial


class App:
    """The stage's language is the system's until the settings name one. `chance` deals, and seeds the bots."""

    def __init__(
        self, stage: Stage, clients: Mapping[str, AnyClient], home: Path, chance: Random, clock: Callable[[], datetime]
    ) -> None:
        self.stage, self.clients, self.home = stage, clients, home
        games = {name: client.game for name, client in clients.items()}
        self.library = Library(home, games)
        self._settings_file = SettingsFile(home, games)
        self._chance, self._clock = chance, clock
        self._system_language = stage.language
        self._warned_of_settings = False
        self.settings, problem = self._settings_file.load()
        self._apply_settings()
        self.go_home()
        if problem:
            self.tell(Phrase("app.bad_settings"), problem)

    def change(self, **settings: Any) -> None:
        """They take effect even where they cannot be saved."""
        self.settings = replace(self.settings, **settings)
        self._apply_settings()
        try:
            self._settings_file.save(self.settings)
        except OSError as error:
            if not self._warned_of_settings:
                self._warned_of_settings = True
                cause = Phrase("app.settings_cause", cause=disk_problem(error))
                self.tell(Phrase("app.settings_unsaved"), cause)

    def switch_language(self) -> None:
        self.change(language=LANGUAGES[(LANGUAGES.index(self.stage.language) + 1) % len(LANGUAGES)])

    def toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)

    def tell(self, title: Phrase, text: Phrase) -> None:
        self.stage.away()  # No dialog may lie over a secret, where the idle timer would not reach it.
        self.stage.push(Dialog(self.stage, title, text))

    def go_home(self) -> None:
        self.stage.show(Title(self))

    def set_up(self, client: AnyClient) -> None:
        self.stage.show(SetUp(self, client))

    def start(self, client: AnyClient, setup: Setup) -> None:
        """A new game at that table, freshly dealt and in a file of its own."""
        rules = client.game.rules
        chance = rules.deal(len(setup.players), self._chance)
        started = self._clock().isoformat(timespec="seconds")
        match = Match.begin(
            rules, replace(setup, chance=chance, bot_seed=self._chance.getrandbits(48), started=started)
        )
        host = Host(match, seat_bots(client.game, match), self.library.new_file().save)
        host.save()
        self.stage.show(Director(self, client, host))

    def open_game(self, id: str) -> None:
        """Resume a game of the library's or, if it is over, replay it."""
        self._open(lambda: self.library.open(id))

    def open_file(self, path: Path) -> None:
        self._open(lambda: self.library.take_in(path))

    def open_debrief(self, match: Match) -> None:
        self.stage.away()
        self.stage.push(Debrief(self, self.clients[match.rules.id], match))

    def open_past_games(self) -> None:
        self.stage.push(PastGames(self))

    def open_settings(self) -> None:
        self.stage.push(SettingsScene(self))

    def open_help(
        self, client: AnyClient | None = None, options: Mapping[str, Any] | None = None, seats: int | None = None
    ) -> None:
        """With a game's options and size of table, where one is being set up or played."""
        self.stage.push(Help(self, client, options, seats))

    def ask_for_help(self) -> None:
        """From anywhere: about the game in progress, if there is one."""
        if not any(isinstance(scene, Help) for scene in self.stage.scenes):
            base = self.stage.scenes[0]
            (base if isinstance(base, Director | SetUp) else self).open_help()

    def teach(self, client: AnyClient) -> None:
        self.stage.show(Tutorial.first(self, client))

    def _open(self, load: Callable[[], tuple[Match, GameFile]]) -> None:
        playing = self.stage.scenes[0]
        if isinstance(playing, Director) and playing.host.save_error:
            playing.host.save()
            if not playing.saved:
                self.tell(Phrase("app.bad_record"), Phrase("app.unsaved_game"))
                return
        try:
            match, file = load()
        except GameError as error:
            self.tell(Phrase("app.bad_record"), error.cause)
            return
        client = self.clients[match.rules.id]
        if match.closed:
            self.open_debrief(match)
        else:
            host = Host(match, seat_bots(client.game, match), file.save)
            self.stage.show(Director(self, client, host, resumed=True))

    def _apply_settings(self) -> None:
        self.stage.language = self.settings.language or self._system_language
        self.stage.volume = self.settings.volume / 100
        self.stage.refresh()
