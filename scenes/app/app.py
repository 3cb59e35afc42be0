"""The app: its settings, its games on disk, and the ways from one scene to another.

What the title does not need is imported where it is first used, to keep the launch short.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from copy import copy
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from assets.phrases import LANGUAGES, Phrase
from game.core.errors import GameError
from game.core.match import Match
from game.core.setup import Setup
from game.records import disk_problem
from game.records.errors import in_turn
from game.storage import GameFile, Library, SettingsFile
from game.storage.names import origin
from scenes.app.game_list import GameList
from scenes.app.menus.title import TitleScreen
from scenes.app.navigator import PhoneLink
from scenes.app.phones.switch import offer_phones_again, open_phones
from scenes.app.speech.switch import SpeechSwitch
from scenes.ui.input.controls import Action
from scenes.ui.scene import Scene
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sound.speaker import Silence
from scenes.ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from game.core.host import Host
    from scenes.app.game_ui import AnyGameUI
    from scenes.app.match.match_scene import MatchScene
    from scenes.app.saving import SaveWatch

_UNDER_SPEECH = 0.4  # Of the music's volume, while the app reads aloud.


class App:
    """The stage's language is the system's until the settings name one. `chance` deals, and seeds the bots."""

    def __init__(
        self,
        stack: SceneStack,
        game_uis: GameList,
        home: Path,
        chance: Random,
        clock: Callable[[], datetime],
    ) -> None:
        self.stack = stack
        self.game_uis = game_uis
        self.home = home
        self.library = Library(home, game_uis.games)
        self._settings_file = SettingsFile(home, game_uis.games)
        self._chance = chance
        self._clock = clock
        self._system_language = stack.language
        self._warned_of_settings = False
        self.background: Executor | None = None  # Where bots think. With none, they do so at once.
        self._save_watch: SaveWatch | None = None
        self.speech = SpeechSwitch(self)
        self.phones: PhoneLink | None = None  # Until they are first switched on.
        stack.after_tick = self._after_tick
        self.settings, problem = self._settings_file.load()
        self._apply_settings()
        self.show_title()
        if problem:
            self.tell(Phrase("app.bad_settings"), problem)

    @property
    def match_scene(self) -> MatchScene | None:
        """The match in the window, if there is one."""
        from scenes.app.match.match_scene import MatchScene

        base = self.stack.scenes[0]
        return base if isinstance(base, MatchScene) else None

    def off_stage(self) -> App:
        """Make a double of the app that nobody sees or hears, with no phones and no file to watch."""
        double = copy(self)
        double.stack = SceneStack(self.stack.sprite_cache.viewport.size, self.stack.language, Silence(), Random(0))
        double.phones = None
        double.background = None
        double._save_watch = None
        return double

    def change(self, **settings: Any) -> None:
        """They take effect even where they cannot be saved."""
        before = self.settings
        self.settings = replace(self.settings, **settings)
        self._apply_settings()
        try:
            self._settings_file.change(before, **settings)
        except OSError as error:
            if not self._warned_of_settings:
                self._warned_of_settings = True
                cause = Phrase("app.settings_cause", cause=disk_problem(error))
                self.tell(Phrase("app.settings_unsaved"), cause)

    def switch_language(self) -> None:
        self.change(language=LANGUAGES[(LANGUAGES.index(self.stack.language) + 1) % len(LANGUAGES)])

    def toggle_read_aloud(self) -> None:
        self.change(read_aloud=not self.settings.read_aloud)

    def toggle_fullscreen(self) -> None:
        self.change(fullscreen=not self.settings.fullscreen)

    def tell(self, title: Phrase, text: Phrase) -> None:
        self._cover(Dialog(self.stack, title, text))

    def show_title(self) -> None:
        """Go to the title with no question asked. Unsaved moves are still watched over."""
        self.stack.show(TitleScreen(self))

    def show_match(self, game_ui: AnyGameUI, host: Host, resumed: bool) -> None:
        from scenes.app.match.match_scene import MatchScene

        self.stack.show(MatchScene(self, game_ui, host, resumed))

    def go_home(self) -> None:
        self._leave(self.show_title)

    def quit(self) -> None:
        self._leave(partial(setattr, self.stack, "running", False))

    def start(self, game_ui: AnyGameUI, setup: Setup) -> None:
        """Deal a new game at that table, in a file of its own."""
        self._leave(partial(self._deal, game_ui, setup))

    def open_file(self, path: Path) -> None:
        """Open a dropped record or, while moves are unsaved, copy them to a dropped folder."""
        if self._save_watch and self._save_watch.at_risk and path.is_dir():
            self._pause()
            self._save_watch.copy(path)
        else:
            self._open(lambda: self.library.take_in(path))

    def practise(self, match: Match, number: int) -> None:
        """Play a closed match again from the move of that number, in its maker's seat, as a new game against bots."""
        from game.core.practice import practice_game

        game = self.game_uis[match.rules.id].game
        practice = practice_game(game, match, number, rng=self._chance, started=self._now())
        self._leave(lambda: self._play(practice, self.library.new_file(), resumed=True, saved=False))

    def open_debrief(self, match: Match, review: bool = False) -> None:
        from scenes.app.replay.debrief import Debrief

        debrief = Debrief(self, self.game_uis[match.rules.id], match)
        self._cover(debrief)
        if review:
            debrief.open_review()

    def game_id(self, host: Host) -> str:
        """Name the game in the window by its file, which tells apart games that look alike. Empty if it has none."""
        watch = self._save_watch
        return origin(watch.file.path.name) if watch and watch.host is host else ""

    def watch_save(self) -> None:
        if self._save_watch and not self._save_watch.check():
            self._save_watch = None
            self._pause()
            self.show_title()
            self.tell(Phrase("saving.closed"), Phrase("saving.closed_elsewhere"))

    def offer_copy(self) -> None:
        if self._save_watch and (question := self._save_watch.question()):
            self._cover(question)

    def set_up(self, game_ui: AnyGameUI) -> None:
        from scenes.app.menus.set_up import SetUp

        self.stack.show(SetUp(self, game_ui))

    def open_game(self, id: str) -> None:
        """Resume a game of the library's or, if it is over, replay it."""
        self._open(lambda: self.library.open(id))

    def open_past_games(self) -> None:
        from scenes.app.menus.past_games import PastGames

        self.stack.push(PastGames(self))

    def open_puzzles(self) -> None:
        from scenes.app.puzzles.menu import PuzzleMenu

        self.stack.show(PuzzleMenu(self))

    def open_nights(self) -> None:
        from scenes.app.night.menu import NightMenu

        self.stack.show(NightMenu(self))

    def today(self) -> date:
        return self._clock().date()

    def open_rivals(self, game_ui: AnyGameUI) -> None:
        from scenes.app.rivals.ladder_scene import LadderScene

        self._leave(lambda: self.stack.show(LadderScene(self, game_ui)))

    def open_phones(self) -> None:
        self._pause()
        open_phones(self)

    def open_settings(self) -> None:
        from scenes.app.menus.settings import SettingsScene

        self.stack.push(SettingsScene(self))

    def open_help(
        self, game_ui: AnyGameUI | None = None, options: Mapping[str, Any] | None = None, seats: int | None = None
    ) -> None:
        """With a game's options and size of table, where one is being set up or played."""
        from scenes.app.menus.help import Help

        self._cover(Help(self, game_ui, options, seats))

    def ask_for_help(self) -> None:
        """From anywhere: about the game in progress, if there is one."""
        from scenes.app.menus.help import Help
        from scenes.app.menus.set_up import SetUp

        if not any(isinstance(scene, Help) for scene in self.stack.scenes):
            base = self.stack.scenes[0]
            (base if isinstance(base, SetUp) else self.match_scene or self).open_help()

    def teach(self, game_ui: AnyGameUI) -> None:
        from scenes.app.match.tutorial import Tutorial

        self.stack.show(Tutorial.first(self, game_ui))

    def _after_tick(self) -> None:
        if self.phones:
            self.phones.update()
        self.speech.update()

    def _pause(self) -> None:
        """Stop the match, and close its private screen."""
        self.stack.away()
        if playing := self.match_scene:
            playing.flow.pause()

    def _cover(self, scene: Scene) -> None:
        """Show a scene over the others. A match runs on under a dialog, but not while its table is out of sight."""
        if scene.opaque:
            self._pause()
        else:
            self.stack.away()
        self.stack.push(scene)

    def _leave(self, go: Action) -> None:
        """Do something that ends the match in the window, asking first if that would lose moves."""

        def leave() -> None:
            self._save_watch = None
            go()

        if not self._save_watch:
            go()
        elif question := self._save_watch.before_leaving(leave):
            self._cover(question)

    def _deal(self, game_ui: AnyGameUI, setup: Setup) -> None:
        from scenes.app.rivals.climbing import briefed

        rules = game_ui.game.rules
        chance = rules.deal(len(setup.players), self._chance)
        seed = self._chance.getrandbits(48)
        setup = replace(setup, chance=chance, bot_seed=seed, started=self._now(), practice=False, first_try=None)
        setup = briefed(setup, game_ui, self.library)
        self._play(Match.begin(rules, setup), self.library.new_file(), resumed=False, saved=False)

    def _now(self) -> str:
        return self._clock().isoformat(timespec="seconds")

    def _play(self, match: Match, file: GameFile, resumed: bool, saved: bool = True) -> None:
        from game.core.host import Host, seat_bots
        from scenes.app.saving import SaveWatch

        game_ui = self.game_uis[match.rules.id]
        host = Host(match, seat_bots(game_ui.game, match), file.save, file.missed_looks)
        if not saved:
            host.save()
        self._save_watch = SaveWatch(self.stack, host, file)
        self._pause()
        self.show_match(game_ui, host, resumed)

    def _open(self, load: Callable[[], tuple[Match, GameFile]]) -> None:
        if self._save_watch and self._save_watch.unsaved():
            # First, since the file may be this very game's, which must not open at an earlier move.
            self._leave(partial(self._open_after_leaving, load))
            return
        try:
            match, file = load()
        except GameError as error:
            self.tell(Phrase("app.bad_record"), error.cause)
            return
        if match.closed:
            self.open_debrief(match)
        else:
            self._play(match, file, resumed=True)
            offer_phones_again(self)
        if file.warnings:
            self.tell(Phrase("storage.slips"), Phrase("storage.record", problem=in_turn(file.warnings)))

    def _open_after_leaving(self, load: Callable[[], tuple[Match, GameFile]]) -> None:
        self.show_title()
        self._open(load)

    def _apply_settings(self) -> None:
        self.stack.language = self.settings.language or self._system_language
        self.stack.large_text = self.settings.large_text
        self.stack.volume = self.settings.volume / 100
        self.stack.ambience_volume = self.settings.ambience_volume / 100
        self.stack.music_volume = self.settings.music_volume / 100 * (_UNDER_SPEECH if self.settings.read_aloud else 1)
        self.stack.refresh()
