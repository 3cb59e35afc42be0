"""The title screen as it looks: the games' boxes on a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial

from assets.phrases import Phrase
from scenes.app import menu_parts
from scenes.app.game_box import GameBox
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_XS, TEXT_L, TEXT_XL, TITLE_M, TITLE_S, TITLE_XS
from scenes.ui.theme import AMBER, CORAL, CREAM, DEEP_PLUM, HEAD, INK, LAMPLIGHT, Colour, Shadow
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

_BACKDROP = "app/backdrop-title"
_SHELF = Box(170, 296, 1580, menu_parts.BOX_SIZE[1])
_BOXES_IN_SIGHT = 2
_CONTINUE = Box(_SHELF.x, 942, 540, 104)
_ENTRIES = Box(742, 954, 1008, 80)
_ENTRY_ICONS = {"help": "book", "past_games": "trophy", "settings": "gear"}
_LANGUAGE = Box(1560, 34, 326, 60)
_QUIT = Box(34, 34, 170, 60)
_LAMP = Style(DEEP_PLUM, LAMPLIGHT, edge=AMBER)


class TitlePicture(Scene, ABC):
    def __init__(self, games: tuple[GameBox, ...]) -> None:
        self.continues = False  # Continue has the focus, and not the first box.
        self._games = games
        self._first = 0  # Of the games in sight.

    def art(self) -> Iterable[str]:
        return [_BACKDROP, *(f"{game.id}/box" for game in self._games), "app/chair"]

    @abstractmethod
    def choose(self, entry: str, which: str = "") -> None:
        """Act on a press. `which` is a game or a language."""

    def draw(self, ui: Canvas) -> None:
        ui.backdrop(_BACKDROP)
        _draw_name(ui)
        self._draw_shelf(ui)
        self._draw_continue(ui, _CONTINUE)
        for (name, icon), box in zip(_ENTRY_ICONS.items(), _ENTRIES.columns(len(_ENTRY_ICONS), 24), strict=True):
            button(
                ui, name, box, Phrase(f"title.{name}"), partial(self.choose, name), PLAIN, f"icon/{icon}", size=TITLE_S
            )
        self._draw_corners(ui)

    def _draw_shelf(self, ui: Canvas) -> None:
        """Draw as many boxes as fit at full size. Arrows turn the shelf round if there are more."""
        games = self._games
        shown = (games[self._first :] + games[: self._first])[:_BOXES_IN_SIGHT]
        boxes = _SHELF.spread(len(shown), menu_parts.BOX_SIZE[0], 100)
        for game, box in zip(shown, boxes, strict=True):
            self._draw_box(ui, game, box, default=game is shown[0] and not self.continues)
        if len(games) > len(shown):
            for way, side, x in ((-1, "left", _SHELF.x / 2), (1, "right", _SHELF.right + _SHELF.x / 2)):
                turn, disc = partial(self._turn_shelf, way), Box.around((x, _SHELF.cy), 96)
                icon_button(ui, f"shelf.{side}", disc, f"icon/chevron-{side}", Phrase("title.more"), turn, PLAIN)

    def _turn_shelf(self, way: int) -> None:
        self._first = (self._first + way) % len(self._games)

    def _draw_box(self, ui: Canvas, game: GameBox, box: Box, default: bool) -> None:
        counts = game.players
        face = box.trimmed(top=26, right=40)
        lit = ui.add(
            Widget(f"play.{game.id}", face, game.title, partial(self.choose, "play", game.id), default=default)
        )
        shelf = Box(face.cx - 250, face.bottom + 14, 500, 54)
        box = box.moved(0, -8 if lit else 0)
        ui.rect(box.trimmed(4, 30, 44, 2), DEEP_PLUM, ROUND_XS, shadow=Shadow.DEEP)
        ui.art(f"{game.id}/box", box)
        game.logo().place(ui, box)
        players = Phrase("title.players", least=counts[0], most=counts[-1])
        if len(counts) == 1:
            players = Phrase("title.exactly", seats=counts[0])
        caption(ui, players, box.part(28, 486, 240, 56), TEXT_XL, INK, "icon/people", "left")
        caption(ui, game.minutes, box.part(280, 486, 220, 56), TEXT_XL, INK, "icon/clock", "left")
        top = button_face(ui, box.part(510, 484, 168, 60), game.style, lit)
        caption(ui, Phrase("title.play"), top.inset(16, 0), TEXT_XL, game.style.text, "icon/play")
        learn, hint = Phrase("title.learn"), Phrase("title.learn_hint", game=game.title)
        lit = ui.add(Widget(f"learn.{game.id}", shelf, learn, partial(self.choose, "learn", game.id), hint, radius=27))
        _draw_flat(ui, shelf, learn, "icon/cap", MAIN if lit else _LAMP)

    @abstractmethod
    def _draw_continue(self, ui: Canvas, box: Box) -> None: ...

    def _draw_corners(self, ui: Canvas) -> None:
        ui.pill(_LANGUAGE, DEEP_PLUM)
        ui.art("icon/globe", _LANGUAGE.part(18, 12, 36, 36), CREAM)
        room, switch = _LANGUAGE.trimmed(left=60), partial(self.choose, "language")
        segmented(ui, "language", room, menu_parts.languages(), ui.language, switch, menu_parts.ON_PLUM, PLAIN)
        text = Phrase("title.quit")
        lit = ui.add(Widget("quit", _QUIT, text, partial(self.choose, "quit"), radius=30))
        _draw_flat(ui, _QUIT, text, "icon/power", PLAIN if lit else menu_parts.ON_PLUM)


def draw_continue(ui: Canvas, box: Box, icon: str, ink: Colour, ground: Colour) -> tuple[Box, Box]:
    """Draw Continue's icon and name. Returns the room beside the name, and the room below it."""
    disc = Box.around((box.x + 54, box.cy), 76)
    ui.pill(disc, ink)
    ui.art(icon, disc.inset(17), ground)
    first, second = Box(box.x + 108, box.cy - 40, 408, 46), Box(box.x + 108, box.cy + 6, 408, 34)
    end = ui.text(
        Phrase("title.continue"), first, TITLE_M if ui.language == "en" else TITLE_XS, ink, HEAD, grows=False
    ).right
    return first.trimmed(left=end + 16 - first.x, top=6), second


def _draw_name(ui: Canvas) -> None:
    ui.art("app/chair", Box(559, 14, 162, 246))
    name, words = Phrase("title.name"), Box(740, 30, 620, 190)
    lettering(ui, name, words, 176, CREAM, [(DEEP_PLUM, 9, 9), (CORAL, 4, 4)], align="centre")
    heading(ui, Phrase("title.tagline"), Box(740, 214, 620, 36), LAMPLIGHT, TEXT_L, "centre")


def _draw_flat(ui: Canvas, box: Box, text: Phrase, icon: str, style: Style) -> None:
    ui.pill(box, style.fill, edge=style.edge)
    caption(ui, text, box.inset(20, 0), TEXT_L, style.text, icon)
