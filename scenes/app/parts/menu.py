"""What the screens outside a game have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from assets.phrases import LANGUAGES, Phrase
from scenes.app.game_box import GameBox
from scenes.app.navigator import Navigator
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    END,
    Art,
    Backdrop,
    Child,
    Column,
    Grid,
    Lettering,
    Node,
    Paragraph,
    Piece,
    Pose,
    Responsive,
    Row,
    Stack,
    Title,
    two_lines,
)
from scenes.ui.scene import Scene, wanted_art
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import TEXT_M, TITLE_L
from scenes.ui.text.typeset import Text
from scenes.ui.theme import CREAM, DEEP_PLUM, LAMPLIGHT, NIGHT, Colour, mixed
from scenes.ui.widgets import MAIN, PLAIN, Button, Segment, Style, panel, segmented

if TYPE_CHECKING:  # The title imports this file, and needs no game's screens.
    from scenes.app.game_ui import AnyGameUI

BACKDROP = "app/backdrop-menu"
BOX_SIZE = (740, 556)
ON_PLUM = Style(DEEP_PLUM, CREAM)
_HEADER_HEIGHT = 92
_TITLE_SIZES = {"en": 66, "ja": 52}  # Kana and kanji fill their squares, and so look larger.


def languages() -> list[tuple[str, Segment]]:
    """List each language under its own name for itself."""
    return [(code, Segment(code, Phrase("title.language").say(code))) for code in LANGUAGES]


class Menu(Scene):
    """A screen with a name and a way back: to the scene beneath it or, with none, to the title."""

    def __init__(self, app: Navigator) -> None:
        self.app = app
        self.stack = app.stack

    def back(self) -> None:
        if self is self.stack.scenes[0]:
            self.app.go_home()
        else:
            self.stack.pop()

    def screen(self, title: Text, body: Node, beside_title: Child = None) -> Node:
        """Put the backdrop, the way back and the screen's name round its `body`."""
        header = Row(
            Button("back", Phrase("title.back"), self.back, style=PLAIN, icon="icon/arrow-left").sized(h=68),
            Lettering(title, _TITLE_SIZES[self.stack.language], CREAM, shadows=[(DEEP_PLUM, 3, 4)]),
            beside_title.grow() if beside_title else None,
            gap=34,
        )
        page = Column(header.sized(h=_HEADER_HEIGHT), body.grow(), gap=12)
        return Stack(Backdrop(BACKDROP), page.margin(40, 0, top=18, bottom=28))


def tabs(id: str, segments: Sequence[Segment], chosen: str, choose: Callable[[str], object]) -> Node:
    """Make the tabs beside a menu's title, each known by its segment's id."""
    options = [(segment.id, segment) for segment in segments]
    return segmented(id, options, chosen, choose=choose, track=ON_PLUM, thumb=MAIN).sized(h=72).aligned(END)


def track_on(dark: Colour) -> Style:
    """Give the colours of a choice's track on a game's panel."""
    return Style(mixed(dark, NIGHT, 0.6), CREAM)


@dataclass(eq=False, kw_only=True)
class FootButton(Button):
    """One of the ways on from a result. It is guarded, so that the result is seen, and the default one stands out."""

    size: float = 38
    guarded: bool = True

    def __post_init__(self) -> None:
        self.style = MAIN if self.default else PLAIN


def foot(*buttons: Node) -> Node:
    return Grid(*buttons, columns=len(buttons), gap=28).sized(h=84)


def game_shelf(game_ui: "AnyGameUI", title: Text, about: Text, *contents: Node) -> Node:
    """Make one game's part of a menu: its box beside a title, over the contents."""
    words = two_lines(Title(title, TITLE_L, LAMPLIGHT), Paragraph(about, TEXT_M, CREAM))
    head = Row(game_box(game_ui.box).sized(220), words.grow(), gap=26)
    return panel(game_ui.dark, Column(head.sized(h=170), *contents, gap=16).margin(28, 24))


def game_box(game: GameBox) -> Node:
    """Make the game's box with its lettering, as large as its cell allows."""

    def zoomed(box: Box) -> Node:
        full_size = Box.around(box.centre, *BOX_SIZE)
        return Piece(_lettered_box, game).posed(Pose(zoom=box.w / full_size.w)).at(full_size)

    return Responsive(zoomed).shaped(BOX_SIZE[0] / BOX_SIZE[1])


def _lettered_box(game: GameBox) -> Node:
    return Stack(Art(f"{game.id}/box"), game.logo())


def art_beneath(stack: SceneStack, scene: Scene) -> list[str]:
    """List what the scenes under this one need, so that going back to them is quick."""
    return wanted_art(stack.scenes[: stack.scenes.index(scene)])
