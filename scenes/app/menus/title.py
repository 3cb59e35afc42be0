"""The title screen: where its buttons lead, and the game that Continue resumes."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import TABLE
from game.core.records import RecordError
from game.core.setup import PORTRAITS
from scenes.app import menu_parts
from scenes.app.menus.title_picture import TitlePicture, draw_continue
from scenes.app.navigator import Navigator
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import TEXT_M, TEXT_S
from scenes.ui.theme import AMBER, HEAD, INK, SAND, UMBER
from scenes.ui.widgets import MAIN, button_face


class Unfinished(NamedTuple):
    id: str
    title: Phrase
    progress: Phrase


class Title(TitlePicture):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app.game_uis.boxes)
        self._app = app
        self._unfinished: Unfinished | None = None
        self._stale = True

    def art(self) -> Iterable[str]:
        return [*super().art(), menu_parts.BACKDROP, *(f"crew/{name}" for name in PORTRAITS)]

    def away(self) -> None:
        # A dropped record, or another copy of the app, may change what there is to continue.
        self._stale = True

    def draw(self, ui: Canvas) -> None:
        if self._stale:
            self._unfinished, self._stale = self._find_unfinished(), False
            self.continues = bool(self._unfinished)
        super().draw(ui)

    def choose(self, entry: str, which: str = "") -> None:
        app = self._app
        match entry:
            case "play":
                app.set_up(app.game_uis[which])
            case "learn":
                app.teach(app.game_uis[which])
            case "language":
                app.change(language=which)
            case "help":
                app.open_help()
            case "past_games":
                self._stale = True
                app.open_past_games()
            case "settings":
                app.open_settings()
            case "quit":
                app.quit()

    def _draw_continue(self, ui: Canvas, box: Box) -> None:
        game, text = self._unfinished, Phrase("title.continue")
        why_not = None if game else Phrase("title.nothing_hint")
        press = partial(self._app.open_game, game.id) if game else None
        lit = ui.add(Widget("continue", box, text, press, why_not=why_not, default=bool(game), radius=box.h / 2))
        if game:
            rest, below = draw_continue(ui, button_face(ui, box, MAIN, lit), "icon/play", INK, AMBER)
            ui.text(game.title, rest, TEXT_S, INK, HEAD)
            ui.text(game.progress, below, TEXT_M, INK)
        else:
            ui.pill(box, SAND)
            _, below = draw_continue(ui, box, "icon/lock", UMBER, SAND)
            ui.text(Phrase("title.nothing"), below, TEXT_M, UMBER)

    def _find_unfinished(self) -> Unfinished | None:
        library = self._app.library
        if entry := library.latest_unfinished():
            game_ui = self._app.game_uis[entry.game]
            with suppress(RecordError):
                progress = game_ui.progress(library.open(entry.id)[0].view(TABLE))
                return Unfinished(entry.id, game_ui.title, progress)
        return None
