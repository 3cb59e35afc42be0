"""What the screens outside a game have in common."""

from assets.phrases import LANGUAGES, Phrase
from scenes.app.game_box import GameBox
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Action
from scenes.ui.layout import Art, Backdrop, Child, Column, Lettering, Node, Panel, Piece, Pose, Responsive, Row, Stack
from scenes.ui.scene import Scene, wanted_art
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_XL
from scenes.ui.text.typeset import Text
from scenes.ui.theme import CREAM, DEEP_PLUM, Colour, Shadow, mixed
from scenes.ui.widgets import PLAIN, Button, Segment, Style

BACKDROP = "app/backdrop-menu"
BOX_SIZE = (740, 556)
ON_PLUM = Style(DEEP_PLUM, CREAM)
_HEADER_HEIGHT = 92
_TITLE_SIZES = {"en": 66, "ja": 52}  # Kana and kanji fill their squares, and so look larger.


def languages() -> list[tuple[str, Segment]]:
    """List each language under its own name for itself."""
    return [(code, Segment(code, Phrase("title.language").say(code))) for code in LANGUAGES]


def menu_screen(stack: SceneStack, title: Text, body: Node, *, back: Action, beside_title: Child = None) -> Node:
    """Make a whole screen: the backdrop, a way back and the screen's name, above its `body`."""
    header = Row(
        Button("back", Phrase("title.back"), back, style=PLAIN, icon="icon/arrow-left").sized(h=68),
        Lettering(title, _TITLE_SIZES[stack.language], CREAM, shadows=[(DEEP_PLUM, 3, 4)]),
        beside_title.grow() if beside_title else None,
        gap=34,
    )
    page = Column(header.sized(h=_HEADER_HEIGHT), body.grow(), gap=12)
    return Stack(Backdrop(BACKDROP), page.margin(40, 0, top=18, bottom=28))


def panel(colour: Colour, *children: Child) -> Node:
    return Panel(*children, fill=colour, radius=ROUND_XL, edge=mixed(colour, CREAM, 0.25), shadow=Shadow.DEEP)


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
