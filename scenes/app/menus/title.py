"""The title screen: the games' boxes on a table, and the game that Continue resumes."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import TABLE
from game.core.setup import PORTRAITS
from game.records import RecordError
from scenes.app.game_box import GameBox
from scenes.app.menus.title_art import TITLE_BACKDROP, title_art
from scenes.app.navigator import Navigator
from scenes.app.parts.menu import BACKDROP, BOX_SIZE, ON_PLUM, game_box, languages
from scenes.ui.input.controls import Action
from scenes.ui.layout import (
    CENTRE,
    END,
    PILL,
    START,
    Art,
    Backdrop,
    Caption,
    Child,
    Column,
    Grid,
    Label,
    Lettering,
    Node,
    Panel,
    Row,
    Space,
    Stack,
    Title,
    heading,
    two_lines,
)
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_XS, TEXT_L, TEXT_M, TEXT_XL, TITLE_M, TITLE_S, TITLE_XS
from scenes.ui.sound.band import MENU_THEME, Music
from scenes.ui.theme import AMBER, CORAL, CREAM, DEEP_PLUM, INK, LAMPLIGHT, SAND, UMBER, Shadow
from scenes.ui.widgets import MAIN, PLAIN, Button, IconButton, Pressable, Style, button_face, disc, segmented

_BOXES_IN_SIGHT = 2
_BOX_TOP = 26  # The art of a box shows this much of its top, and of its side.
_BOX_SIDE = 40
_LAMP = Style(DEEP_PLUM, LAMPLIGHT, edge=AMBER)


class Unfinished(NamedTuple):
    id: str
    title: Phrase
    progress: Phrase


class TitleScreen(Scene):
    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._games = app.game_uis.boxes
        self._first = 0  # Of the games in sight.
        self._unfinished: Unfinished | None = None
        self._stale = True

    def art(self) -> Iterable[str]:
        return [*title_art(), BACKDROP, *(f"crew/{name}" for name in PORTRAITS)]

    def music(self) -> Music:
        return Music(MENU_THEME, 1)

    def away(self) -> None:
        # A dropped record, or another copy of the app, may change what there is to continue.
        self._stale = True

    def build(self) -> Node:
        app = self._app
        if self._stale:
            self._unfinished = self._find_unfinished()
            self._stale = False
        button = partial(Button, style=PLAIN, size=TITLE_S)
        entries = (
            button("help", Phrase("title.help"), app.open_help, icon="icon/book"),
            button("past_games", Phrase("title.past_games"), self._open_past_games, icon="icon/trophy"),
            button("settings", Phrase("title.settings"), app.open_settings, icon="icon/gear"),
        )
        foot = Row(self._continue().sized(540), Grid(*entries, columns=len(entries), gap=24).sized(h=80).grow(), gap=32)
        page = Column(_name().margin(top=14), Space(), self._shelf(), foot.sized(1580, 104).margin(top=22, bottom=34))
        top = Column(self._corners().sized(h=60), self._pastimes().aligned(END), gap=14)
        return Stack(Backdrop(TITLE_BACKDROP), page, top.aligned(y=START).margin(34))

    def _pastimes(self) -> Node:
        """Make the ways to play other than a plain game, out of a newcomer's way. There is room for three."""
        app = self._app
        buttons = [
            _pastime("rivals", Phrase("rivals.title"), self._open_rivals, icon="icon/flag"),
            _pastime("puzzles", Phrase("puzzles.title"), app.open_puzzles, icon="icon/puzzle"),
            _pastime("night", Phrase("night.title"), app.open_nights, icon="icon/star"),
        ]
        return Column(*buttons, gap=6).at_least(322)

    def _shelf(self) -> Node:
        """Show as many boxes as fit at full size. Arrows turn the shelf round if there are more."""
        games = self._games
        shown = (games[self._first :] + games[: self._first])[:_BOXES_IN_SIGHT]
        boxes = [self._box(game, default=game is shown[0] and not self._unfinished) for game in shown]

        def arrow(side: str, way: int) -> Child:
            turn = partial(self._turn_shelf, way)
            button = IconButton(f"shelf.{side}", Phrase("title.more"), turn, icon=f"icon/chevron-{side}", style=PLAIN)
            return button.square(96) if len(games) > len(shown) else None

        return Row(arrow("left", -1), Row(*boxes, gap=100), arrow("right", 1), gap=36, justify=CENTRE)

    def _turn_shelf(self, way: int) -> None:
        self._first = (self._first + way) % len(self._games)

    def _box(self, game: GameBox, default: bool) -> Node:
        app = self._app
        look = partial(_box_art, game)
        play = Pressable(
            f"play.{game.id}", game.title, lambda: app.set_up(app.game_uis[game.id]), look=look, default=default
        )
        text = Phrase("title.learn")
        learn = Pressable(
            f"learn.{game.id}",
            text,
            lambda: app.teach(app.game_uis[game.id]),
            look=lambda lit: _flat(text, "icon/cap", MAIN if lit else _LAMP),
            hint=Phrase("title.learn_hint", game=game.title),
            radius=PILL,
        )
        face = play.sized(BOX_SIZE[0] - _BOX_SIDE, BOX_SIZE[1] - _BOX_TOP)
        return Column(face, learn.at_least(500).sized(h=54).centred(), gap=14).margin(right=_BOX_SIDE)

    def _continue(self) -> Node:
        game = self._unfinished
        text = Phrase("title.continue")
        size = TITLE_M if self._app.stack.language == "en" else TITLE_XS
        if not game:
            words = two_lines(Title(text, size, UMBER, grows=False), Label(Phrase("title.nothing"), TEXT_M, UMBER))
            locked = Panel(_after_disc(disc("icon/lock", UMBER, SAND), words), fill=SAND, radius=PILL)
            return Pressable("continue", text, look=locked, why_not=Phrase("title.nothing_hint"), radius=PILL)

        def look(lit: bool) -> Node:
            first = Row(Title(text, size, grows=False), Title(game.title).margin(top=6).grow(), gap=16)
            words = two_lines(first, Label(game.progress, TEXT_M))
            return button_face(_after_disc(disc("icon/play", INK, AMBER), words), MAIN, lit=lit)

        return Pressable("continue", text, partial(self._app.open_game, game.id), look=look, default=True, radius=PILL)

    def _corners(self) -> Node:
        app = self._app
        text = Phrase("title.quit")
        leave = Pressable(
            "quit", text, app.quit, look=lambda lit: _flat(text, "icon/power", PLAIN if lit else ON_PLUM), radius=PILL
        )
        switch = segmented(
            "language",
            languages(),
            app.stack.language,
            choose=lambda language: app.change(language=language),
            track=ON_PLUM,
            thumb=PLAIN,
        )
        language = Row(Art("icon/globe", CREAM).square(36).margin(left=18, right=6), switch.at_least(266))
        return Row(leave.at_least(170), Space(), Panel(language, fill=DEEP_PLUM, radius=PILL))

    def _open_rivals(self) -> None:
        game_uis = self._app.game_uis
        self._app.open_rivals(next(game_uis[id] for id, game in game_uis.games.items() if game.rivals))

    def _open_past_games(self) -> None:
        self._stale = True
        self._app.open_past_games()

    def _find_unfinished(self) -> Unfinished | None:
        library = self._app.library
        if entry := library.latest_unfinished():
            box = next(box for box in self._games if box.id == entry.game)
            with suppress(RecordError):
                match, _ = library.open(entry.id)
                return Unfinished(entry.id, box.title, box.progress(match.view(TABLE).table))
        return None


def _name() -> Node:
    name = Lettering(Phrase("title.name"), 176, CREAM, align="centre", shadows=[(DEEP_PLUM, 9, 9), (CORAL, 4, 4)])
    tagline = heading(Phrase("title.tagline"), LAMPLIGHT, TEXT_L, align="centre")
    words = Column(name.sized(h=190), tagline.sized(h=36), gap=-6).margin(top=16).sized(620)
    return Row(Art("app/chair").sized(162, 246), words, gap=19, justify=CENTRE)


def _box_art(game: GameBox, lit: bool) -> Node:
    """Picture a box round its front, with what is printed along its foot."""
    counts = game.players
    players = Phrase("title.players", least=counts[0], most=counts[-1])
    if len(counts) == 1:
        players = Phrase("title.exactly", seats=counts[0])
    play = Caption(Phrase("title.play"), TEXT_XL, game.style.text, icon="icon/play").margin(16, 0)
    foot = Row(
        Caption(players, TEXT_XL, icon="icon/people", align="left").grow(),
        Caption(game.minutes, TEXT_XL, icon="icon/clock", align="left").grow(),
        button_face(play, game.style, lit=lit).sized(168),
        gap=12,
    )
    return Stack(
        Panel(fill=DEEP_PLUM, radius=ROUND_XS, shadow=Shadow.DEEP).margin(4, 2, top=2),
        game_box(game).margin(top=-_BOX_TOP, right=-_BOX_SIDE),
        foot.sized(h=60).aligned(y=END).margin(22, 12, left=6),
    ).moved(0, -8 if lit else 0)


def _pastime(id: str, text: Phrase, press: Action, *, icon: str) -> Node:
    return Pressable(id, text, press, look=lambda lit: _flat(text, icon, MAIN if lit else _LAMP), radius=PILL).sized(
        h=54
    )


def _after_disc(sign: Node, words: Node) -> Node:
    return Row(sign.square(76), words.grow(), gap=16).margin(16, 6, right=8)


def _flat(text: Phrase, icon: str, style: Style) -> Node:
    caption = Caption(text, TEXT_L, style.text, icon=icon).margin(20, 0)
    return Panel(caption, fill=style.fill, radius=PILL, edge=style.edge)
