"""What the screens outside a game have in common."""

from assets.phrases import LANGUAGES, Phrase
from scenes.app.game_box import GameBox
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Action
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene, wanted_art
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_XL
from scenes.ui.theme import CREAM, DEEP_PLUM, Colour, Shadow, mixed
from scenes.ui.typeset import Text
from scenes.ui.widgets import PLAIN, Segment, Style, button, lettering

BACKDROP = "app/backdrop-menu"
BOX_SIZE = (740, 556)
ON_PLUM = Style(DEEP_PLUM, CREAM)


def languages() -> list[tuple[str, Segment]]:
    """Each under its own name for itself."""
    return [(code, Segment(code, Phrase("title.language").say(code))) for code in LANGUAGES]


def header(ui: Canvas, title: Text, back: Action, width: float = 640) -> None:
    """The backdrop, a way back and the screen's name. The rest of the strip above y=120 is free."""
    ui.backdrop(BACKDROP)
    button(ui, "back", Box(40, 30, 190, 68), Phrase("title.back"), back, PLAIN, "icon/arrow-left")
    words = Box(264, 18, width, 88)
    size = 66 if ui.language == "en" else 52  # Kana and kanji fill their squares, and so look larger.
    lettering(ui, title, words, size, CREAM, [(DEEP_PLUM, 3, 4)])


def panel(ui: Canvas, box: Box, colour: Colour) -> None:
    ui.rect(box, colour, ROUND_XL, edge=mixed(colour, CREAM, 0.25), shadow=Shadow.DEEP)


def game_box(ui: Canvas, game: GameBox, box: Box) -> None:
    """The game's box with its lettering, shrunk to the width of `box`."""
    ui.piece(_lettered_box, Box.around(box.centre, *BOX_SIZE), game, pose=Pose(zoom=box.w / BOX_SIZE[0]))


def _lettered_box(ui: Canvas, box: Box, game: GameBox) -> None:
    ui.art(f"{game.id}/box", box)
    game.logo().place(ui, box)


def art_beneath(stack: SceneStack, scene: Scene) -> list[str]:
    """What the scenes under this one need, so that going back to them is quick."""
    return wanted_art(stack.scenes[: stack.scenes.index(scene)])
