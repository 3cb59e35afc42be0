"""The pages of How to play that belong to no one game: sharing the computer, the keys and the credits."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.phrases import Phrase
from game.core.setup import PORTRAITS, Player
from scenes.app import menu_parts
from scenes.app.game_ui import AnyGameUI, Page
from scenes.app.portraits import portrait
from scenes.flow.timing import IDLE
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.layout.containers import Painted
from scenes.ui.sizes import EDGE_L, EDGE_M, ROUND_L, ROUND_S, TEXT_M, TITLE_XL, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, CRIMSON, DEEP_PLUM, HEAD, INK, LOGO, NIGHT, SAND, Shadow, mixed
from scenes.ui.widgets import MAIN, button_face, caption

_KEYS = {
    "tab": ("Tab", "Shift+Tab"),
    "arrows": ("icon/chevron-left", "icon/chevron-up", "icon/chevron-down", "icon/chevron-right"),
    "enter": ("Enter", "Space"),
    "escape": ("Esc",),
    "pages": ("PageUp", "PageDown"),
    "help": ("F1",),
    "language": ("F2",),
    "speech": ("F3", "F4"),
    "fullscreen": ("F11", "Alt+Enter"),
}
_PAD_BUTTONS = {
    "arrows": _KEYS["arrows"],
    "tab": ("LB", "RB"),
    "enter": ("A", "icon/cross"),
    "escape": ("B", "○"),
    "help": ("Y", "△"),
    "menu": ("icon/menu",),
    "pages": ("LT", "RT"),
    "language": ("Select",),
}
_SAFEGUARDS = {"secrets": "eye", "hide": "eye-closed", "deal_again": "dice", "saved": "check"}


def passing() -> list[Page]:
    curtain = (
        Phrase("help.curtain.pass"),
        Phrase("help.curtain.after"),
        Phrase("help.curtain.hide", seconds=round(IDLE)),
        Phrase("help.curtain.alone"),
    )
    return [
        Page(Phrase("help.curtain.title"), curtain, partial(Painted, _draw_curtain)),
        _page("safe", ("secrets", "deal_again", "saved", "debrief"), _draw_safeguards),
        _page("keys", ("all", "focus", "skip", "names"), partial(_draw_keys, _KEYS)),
        _page("pads", ("pad", "names", "touch", "drag"), partial(_draw_keys, _PAD_BUTTONS)),
    ]


def credits(game_uis: Sequence[AnyGameUI]) -> list[Page]:
    games = (game_ui.credit for game_ui in game_uis)
    words = (*games, Phrase("help.credits.unofficial"), Phrase("help.credits.fonts"), Phrase("help.credits.licence"))
    return [Page(Phrase("help.tabs.credits"), words, partial(Painted, partial(_draw_shelf, game_uis)))]


def _page(name: str, paragraphs: Sequence[str], picture: Callable[[Canvas, Box], None]) -> Page:
    return Page(
        Phrase(f"help.{name}.title"),
        tuple(Phrase(f"help.{name}.{key}") for key in paragraphs),
        partial(Painted, picture),
    )


def _draw_curtain(ui: Canvas, box: Box) -> None:
    screen = box.part(10, 0, 740, 430)
    ui.rect(screen, NIGHT, ROUND_L, edge=SAND, width=EDGE_M, shadow=Shadow.CARD)
    for index, fold in enumerate(screen.inset(16).columns(14)):
        ui.rect(fold.inset(-1, 0), mixed(CRIMSON, DEEP_PLUM, 0.3 * (index % 2)), fade_to=mixed(CRIMSON, DEEP_PLUM, 0.6))
    sign = screen.trimmed(110, 110, 110, 50)
    ui.rect(sign, CREAM, ROUND_L, edge=AMBER, width=10, shadow=Shadow.CARD)
    name = Phrase(f"set_up.names.{PORTRAITS[1]}")
    portrait(ui, Player("", PORTRAITS[1]), Box.around((sign.cx, sign.y), 140))
    ui.text(Phrase("curtain.pass", name=name), sign.part(24, 78, sign.w - 48, 66), TITLE_XL, INK, HEAD, "centre")
    top = button_face(ui, sign.part(50, 172, sign.w - 100, 64), MAIN)
    caption(ui, Phrase("curtain.open", name=name), top.inset(20, 0), TEXT_M, INK, "icon/eye")
    others = (PORTRAITS[0], *PORTRAITS[2:5])
    for other, face in zip(others, box.part(0, 456, box.w, 124).spread(len(others), 124, 44), strict=True):
        portrait(ui, Player("", other), face)
        disc = Box(face.right - 44, face.bottom - 48, 54, 54)
        ui.pill(disc, CREAM, shadow=Shadow.SMALL)
        ui.art("icon/eye-closed", disc.inset(9), INK)
    ui.text(Phrase("curtain.look_away"), box.part(0, 596, box.w, 44), TITLE_XS, CREAM, HEAD, "centre")


def _draw_safeguards(ui: Canvas, box: Box) -> None:
    tiles = [tile for row in box.inset(10, 0).rows(2, 24) for tile in row.columns(2, 24)]
    for (name, icon), tile in zip(_SAFEGUARDS.items(), tiles, strict=True):
        ui.rect(tile, CREAM, ROUND_L, shadow=Shadow.CARD)
        disc = Box.around((tile.cx, tile.y + 116), 168)
        ui.pill(disc, AMBER, edge=INK, width=EDGE_L)
        ui.art(f"icon/{icon}", disc.inset(34), INK)
        words = tile.trimmed(16, 212, 16, 14)
        ui.text(Phrase(f"help.safe.tiles.{name}"), words, TITLE_XS, INK, HEAD, "centre", lines=2)


def _draw_keys(table: dict[str, tuple[str, ...]], ui: Canvas, box: Box) -> None:
    for (name, keys), row in zip(table.items(), box.rows(len(table), 14), strict=True):
        x = row.x + 6
        for key in keys:
            pictured = key.startswith("icon/")
            cap = Box(
                x, row.y, row.h if pictured else max(row.h + 14, ui.measure(key, TEXT_M, HEAD, grows=False) + 30), row.h
            )
            ui.rect(cap, mixed(SAND, INK, 0.3), ROUND_S, shadow=Shadow.SMALL)
            top = cap.trimmed(bottom=7)
            ui.rect(top, CREAM, ROUND_S)
            if pictured:
                ui.art(key, top.inset(13), INK)
            else:
                ui.text(key, top, TEXT_M, INK, HEAD, "centre", grows=False)
            x = cap.right + 10
        ui.text(Phrase(f"help.keys.list.{name}"), row.trimmed(left=320), TEXT_M, CREAM, BOLD, lines=2)


def _draw_shelf(game_uis: Sequence[AnyGameUI], ui: Canvas, box: Box) -> None:
    ui.art("app/chair", box.part(90, 20, 162, 246))
    ui.text(Phrase("title.name"), box.part(270, 70, 420, 150), 116, CREAM, LOGO)
    for game_ui, spot in zip(game_uis, box.part(0, 330, box.w, 280).spread(len(game_uis), 370, 16), strict=True):
        menu_parts.game_box(ui, game_ui.box, spot)
