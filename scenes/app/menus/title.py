"""The title screen: the games' boxes on a table."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import TABLE
from game.core.records import RecordError
from game.core.setup import PORTRAITS
from scenes.app import menu_parts
from scenes.app.bootstrap import TITLE_BACKDROP
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene
from scenes.ui.theme import AMBER, CORAL, CREAM, DEEP_PLUM, HEAD, INK, LAMPLIGHT, SAND, UMBER, Shadow
from scenes.ui.widgets import (
    MAIN,
    PLAIN,
    Style,
    button,
    button_face,
    caption,
    heading,
    icon_button,
    lettering,
    segmented,
)

_SHELF = Box(170, 296, 1580, menu_parts.BOX_SIZE[1])
_BOXES_IN_SIGHT = 2
_CONTINUE = Box(_SHELF.x, 942, 540, 104)
_ENTRIES = Box(742, 954, 1008, 80)
_LANGUAGE = Box(1560, 34, 326, 60)
_QUIT = Box(34, 34, 170, 60)
_LAMP = Style(DEEP_PLUM, LAMPLIGHT, edge=AMBER)


class Unfinished(NamedTuple):
    id: str
    title: Phrase
    progress: Phrase


class Title(Scene):
    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._unfinished: Unfinished | None = None
        self._stale = True
        self._first = 0  # Of the games in sight.

    def art(self) -> Iterable[str]:
        boxes = (f"{id}/box" for id in self._app.game_uis)
        return [TITLE_BACKDROP, "app/chair", *boxes, menu_parts.BACKDROP, *(f"crew/{name}" for name in PORTRAITS)]

    def away(self) -> None:
        # A dropped record, or another copy of the app, may change what there is to continue.
        self._stale = True

    def draw(self, ui: Canvas) -> None:
        app = self._app
        if self._stale:
            self._unfinished, self._stale = self._find_unfinished(), False
        ui.backdrop(TITLE_BACKDROP)
        _draw_name(ui)
        self._draw_shelf(ui)
        self._draw_continue(ui, _CONTINUE)
        entries = (
            ("help", "book", app.open_help),
            ("past_games", "trophy", self._open_past_games),
            ("settings", "gear", app.open_settings),
        )
        for (name, icon, press), box in zip(entries, _ENTRIES.columns(len(entries), 24), strict=True):
            button(ui, name, box, Phrase(f"title.{name}"), press, PLAIN, f"icon/{icon}", size=34)
        self._draw_corners(ui)

    def _draw_shelf(self, ui: Canvas) -> None:
        """Draw as many boxes as fit at full size. Arrows turn the shelf round if there are more."""
        games = list(self._app.game_uis.values())
        shown = (games[self._first :] + games[: self._first])[:_BOXES_IN_SIGHT]
        boxes = _SHELF.spread(len(shown), menu_parts.BOX_SIZE[0], 100)
        for game_ui, box in zip(shown, boxes, strict=True):
            self._draw_box(ui, game_ui, box, default=game_ui is shown[0] and not self._unfinished)
        if len(games) > len(shown):
            for way, side, x in ((-1, "left", _SHELF.x / 2), (1, "right", _SHELF.right + _SHELF.x / 2)):
                turn, disc = partial(self._turn_shelf, way), Box.around((x, _SHELF.cy), 96)
                icon_button(ui, f"shelf.{side}", disc, f"icon/chevron-{side}", Phrase("title.more"), turn, PLAIN)

    def _turn_shelf(self, way: int) -> None:
        self._first = (self._first + way) % len(self._app.game_uis)

    def _draw_box(self, ui: Canvas, game_ui: AnyGameUI, box: Box, default: bool) -> None:
        app, counts = self._app, game_ui.game.rules.seat_counts
        face = box.trimmed(top=26, right=40)
        lit = ui.add(Widget(f"play.{game_ui.id}", face, game_ui.title, partial(app.set_up, game_ui), default=default))
        shelf = Box(face.cx - 250, face.bottom + 14, 500, 54)
        box = box.moved(0, -8 if lit else 0)
        ui.rect(box.trimmed(4, 30, 44, 2), DEEP_PLUM, 8, shadow=Shadow.DEEP)
        ui.art(f"{game_ui.id}/box", box)
        game_ui.draw_logo(ui, box)
        players = Phrase("title.players", least=counts[0], most=counts[-1])
        if len(counts) == 1:
            players = Phrase("title.exactly", seats=counts[0])
        caption(ui, players, box.part(28, 486, 240, 56), 31, INK, "icon/people", "left")
        caption(ui, game_ui.minutes, box.part(280, 486, 220, 56), 31, INK, "icon/clock", "left")
        top = button_face(ui, box.part(510, 484, 168, 60), game_ui.style, lit)
        caption(ui, Phrase("title.play"), top.inset(16, 0), 31, game_ui.style.text, "icon/play")
        learn, hint = Phrase("title.learn"), Phrase("title.learn_hint", game=game_ui.title)
        lit = ui.add(Widget(f"learn.{game_ui.id}", shelf, learn, partial(app.teach, game_ui), hint, radius=27))
        _draw_flat(ui, shelf, learn, "icon/cap", MAIN if lit else _LAMP)

    def _draw_continue(self, ui: Canvas, box: Box) -> None:
        game, text = self._unfinished, Phrase("title.continue")
        why_not = None if game else Phrase("title.nothing_hint")
        press = partial(self._app.open_game, game.id) if game else None
        lit = ui.add(Widget("continue", box, text, press, why_not=why_not, default=bool(game), radius=box.h / 2))
        if game:
            box = button_face(ui, box, MAIN, lit)
        else:
            ui.pill(box, SAND)
        ink = INK if game else UMBER
        disc = Box.around((box.x + 54, box.cy), 76)
        ui.pill(disc, ink)
        ui.art("icon/play" if game else "icon/lock", disc.inset(17), AMBER if game else SAND)
        first, second = Box(box.x + 108, box.cy - 40, 408, 46), Box(box.x + 108, box.cy + 6, 408, 34)
        end = ui.text(text, first, 42 if ui.language == "en" else 32, ink, HEAD).right
        if game:
            ui.text(game.title, first.trimmed(left=end + 16 - first.x, top=6), 24, ink, HEAD)
        ui.text(game.progress if game else Phrase("title.nothing"), second, 25, ink)

    def _draw_corners(self, ui: Canvas) -> None:
        app = self._app
        pill = _LANGUAGE
        ui.pill(pill, DEEP_PLUM)
        ui.art("icon/globe", pill.part(18, 12, 36, 36), CREAM)
        choices, room = menu_parts.languages(), pill.trimmed(left=60)
        segmented(
            ui,
            "language",
            room,
            choices,
            ui.language,
            lambda code: app.change(language=code),
            menu_parts.ON_PLUM,
            PLAIN,
        )
        corner, text = _QUIT, Phrase("title.quit")
        lit = ui.add(Widget("quit", corner, text, app.quit, radius=30))
        _draw_flat(ui, corner, text, "icon/power", PLAIN if lit else menu_parts.ON_PLUM)

    def _find_unfinished(self) -> Unfinished | None:
        library = self._app.library
        if entry := library.latest_unfinished():
            game_ui = self._app.game_uis[entry.game]
            with suppress(RecordError):
                progress = game_ui.progress(library.open(entry.id)[0].view(TABLE))
                return Unfinished(entry.id, game_ui.title, progress)
        return None

    def _open_past_games(self) -> None:
        self._stale = True
        self._app.open_past_games()


def _draw_name(ui: Canvas) -> None:
    ui.art("app/chair", Box(559, 14, 162, 246))
    name, words = Phrase("title.name"), Box(740, 30, 620, 190)
    lettering(ui, name, words, 176, CREAM, [(DEEP_PLUM, 9, 9), (CORAL, 4, 4)], align="centre")
    heading(ui, Phrase("title.tagline"), Box(740, 214, 620, 36), LAMPLIGHT, 28, "centre")


def _draw_flat(ui: Canvas, box: Box, text: Phrase, icon: str, style: Style) -> None:
    ui.pill(box, style.fill, edge=style.edge)
    caption(ui, text, box.inset(20, 0), 27, style.text, icon)
