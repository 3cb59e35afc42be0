"""The pages of How to play that belong to no one game: sharing the computer, the keys and the credits."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.phrases import Phrase
from game.core.setup import PORTRAITS, Player
from game.session.timing import IDLE
from scenes.app.game_ui import AnyGameUI, Page
from scenes.app.parts.faces import portrait
from scenes.app.parts.menu import game_box
from scenes.ui.layout import CENTRE, Art, Caption, Column, Grid, Label, Node, Panel, Row, Spread, Stack, Title
from scenes.ui.sizes import EDGE_L, EDGE_M, ROUND_L, ROUND_S, TEXT_M, TITLE_XL, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, CREAM, CRIMSON, DEEP_PLUM, INK, LOGO, NIGHT, SAND, Shadow, mixed
from scenes.ui.widgets import MAIN, button_face, disc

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
_FOLDS = 14
_SAFEGUARDS = {"secrets": "eye", "hide": "eye-closed", "deal_again": "dice", "saved": "check"}


def passing() -> list[Page]:
    curtain = (
        Phrase("help.curtain.pass"),
        Phrase("help.curtain.after"),
        Phrase("help.curtain.hide", seconds=round(IDLE)),
        Phrase("help.curtain.alone"),
    )
    return [
        Page(Phrase("help.curtain.title"), curtain, _curtain),
        _page("safe", ("secrets", "deal_again", "saved", "debrief"), _safeguards),
        _page("keys", ("all", "focus", "skip", "names"), partial(_keys, _KEYS)),
        _page("pads", ("pad", "names", "touch", "drag"), partial(_keys, _PAD_BUTTONS)),
    ]


def credits(game_uis: Sequence[AnyGameUI]) -> list[Page]:
    games = (game_ui.credit for game_ui in game_uis)
    words = (*games, *(Phrase(f"help.credits.{key}") for key in ("unofficial", "fonts", "music", "licence")))
    return [Page(Phrase("help.tabs.credits"), words, partial(_shelf, game_uis))]


def _page(name: str, paragraphs: Sequence[str], picture: Callable[[], Node]) -> Page:
    return Page(
        Phrase(f"help.{name}.title"),
        tuple(Phrase(f"help.{name}.{key}") for key in paragraphs),
        picture,
    )


def _curtain() -> Node:
    folds = (
        Panel(fill=mixed(CRIMSON, DEEP_PLUM, 0.3 * (index % 2)), fade_to=mixed(CRIMSON, DEEP_PLUM, 0.6)).margin(-1, 0)
        for index in range(_FOLDS)
    )
    name = Phrase(f"set_up.names.{PORTRAITS[1]}")
    show = button_face(Caption(Phrase("curtain.open", name=name), TEXT_M, icon="icon/eye").margin(20, 0), MAIN)
    call = Column(Title(Phrase("curtain.pass", name=name), TITLE_XL, align="centre"), show.sized(h=64), gap=26)
    sign = Panel(
        call.margin(40, 0, top=78),
        portrait(Player("", PORTRAITS[1])).square(140).pinned(0.5, 0),
        fill=CREAM,
        radius=ROUND_L,
        edge=AMBER,
        edge_width=10,
        shadow=Shadow.CARD,
    )
    screen = Panel(
        Grid(*folds, columns=_FOLDS).margin(16),
        sign.margin(110, 50, top=60),
        fill=NIGHT,
        radius=ROUND_L,
        edge=SAND,
        edge_width=EDGE_M,
        shadow=Shadow.CARD,
    )
    return Column(
        screen.margin(10, 0).sized(h=430),
        Spread(*map(_looking_away, (PORTRAITS[0], *PORTRAITS[2:5])), gap=44).margin(top=12),
        Title(Phrase("curtain.look_away"), TITLE_XS, CREAM, align="centre").grow(),
        gap=14,
    )


def _looking_away(face: str) -> Node:
    eye = disc("icon/eye-closed", CREAM, INK, shadow=Shadow.SMALL).square(54).pinned(0.86, 0.83)
    return Stack(portrait(Player("", face)), eye).square(124)


def _safeguards() -> Node:
    def tile(name: str, icon: str) -> Node:
        sign = disc(f"icon/{icon}", AMBER, INK, edge=INK, edge_width=EDGE_L).square(168)
        words = Title(Phrase(f"help.safe.tiles.{name}"), TITLE_XS, align="centre", lines=2)
        column = Column(sign, words.grow(), gap=12).margin(16, 14, top=18)
        return Panel(column, fill=CREAM, radius=ROUND_L, shadow=Shadow.CARD)

    return Grid(*(tile(name, icon) for name, icon in _SAFEGUARDS.items()), columns=2, gap=24).margin(10, 0)


def _keys(table: dict[str, tuple[str, ...]]) -> Node:
    def line(name: str, keys: Sequence[str]) -> Node:
        meaning = Label(Phrase(f"help.keys.list.{name}"), TEXT_M, CREAM, face=BOLD, lines=2)
        return Row(Row(*map(_key_cap, keys), gap=10).sized(314).margin(left=6), meaning.grow())

    return Grid(*(line(name, keys) for name, keys in table.items()), columns=1, gap=14)


def _key_cap(key: str) -> Node:
    pictured = key.startswith("icon/")
    sign = Art(key, INK).margin(13) if pictured else Title(key, TEXT_M, align="centre", grows=False).margin(15, 0)
    top = Panel(sign, fill=CREAM, radius=ROUND_S).margin(bottom=7)
    cap = Panel(top, fill=mixed(SAND, INK, 0.3), radius=ROUND_S, shadow=Shadow.SMALL)
    return cap.square() if pictured else cap.at_least(72)


def _shelf(game_uis: Sequence[AnyGameUI]) -> Node:
    name = Label(Phrase("title.name"), 116, CREAM, face=LOGO)
    logo = Row(Art("app/chair").sized(h=246), name, gap=18, justify=CENTRE)
    boxes = Spread(*(game_box(game_ui.box).sized(370) for game_ui in game_uis), gap=16)
    return Column(logo, boxes, gap=64, justify=CENTRE)
