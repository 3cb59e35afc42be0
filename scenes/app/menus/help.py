"""How to play: each game's pages, then the app's own."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from assets.phrases import Phrase
from game.core.setup import PORTRAITS
from scenes.app.game_ui import AnyGameUI, Page
from scenes.app.menus import help_pages
from scenes.app.navigator import Navigator
from scenes.app.parts.menu import ON_PLUM, Menu, art_beneath, tabs
from scenes.app.review.ideas import ideas_page
from scenes.ui.art import masters
from scenes.ui.layout import (
    PILL,
    START,
    Caption,
    Child,
    Column,
    FirstFit,
    Node,
    Panel,
    Paragraph,
    Row,
    Space,
    Spread,
    Stack,
    Title,
)
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_M, ROUND_L, ROUND_M, ROUND_S, TEXT_S, TEXT_XL, TEXT_XS, TITLE_S, TITLE_XL, TITLE_XS
from scenes.ui.text.typeset import ACROSS_A_ROOM
from scenes.ui.theme import AMBER, BRASS, CREAM, INK, LAMPLIGHT, PLUM, SAND, Colour, mixed
from scenes.ui.widgets import MAIN, PLAIN, Button, Pressable, Scrolling, Segment, sheet

_SIZES = range(TITLE_S, TEXT_XS - 1, -2)  # Of a page's words, which are as large as fits.
_LARGE_SIZES = range(round(ACROSS_A_ROOM), TEXT_XS - 1, -2)
_PLATE_WIDTH = 820
_PICTURE = (760, 640)


class Chapter(NamedTuple):
    tab: Segment
    pages: Sequence[Page]
    dark: Colour = PLUM
    game_ui: AnyGameUI | None = None


class Help(Menu):
    def __init__(
        self, app: Navigator, game_ui: AnyGameUI | None, options: Mapping[str, Any] | None, seats: int | None
    ) -> None:
        super().__init__(app)
        self._over_game = bool(app.match_scene)
        game_uis = list(app.game_uis.values())
        self._chapters = [
            _rules(app.stack, each, options, seats) if each is game_ui else _rules(app.stack, each) for each in game_uis
        ]
        self._chapters += [
            Chapter(Segment("passing", Phrase("help.tabs.passing")), help_pages.passing()),
            Chapter(Segment("credits", Phrase("help.tabs.credits")), help_pages.credits(game_uis)),
        ]
        # Every page in reading order, as the numbers of its chapter and of its place there.
        self._order = [(at, page) for at, each in enumerate(self._chapters) for page in range(len(each.pages))]
        self._at = (game_uis.index(game_ui) if game_ui in game_uis else 0, 0)

    def art(self) -> Iterable[str] | None:
        if self._over_game:
            return None
        game_ui = self._chapters[self._at[0]].game_ui
        pieces = [name for name in masters.in_folder(game_ui.id) if not masters.is_backdrop(name)] if game_ui else []
        return [*(f"crew/{name}" for name in PORTRAITS), *pieces, *art_beneath(self.stack, self)]

    def build(self) -> Node:
        chapter = self._chapters[self._at[0]]
        page = chapter.pages[self._at[1]]
        names = tabs("tab", [each.tab for each in self._chapters], chapter.tab.id, self._open_chapter)
        plate = Panel(
            Panel(radius=ROUND_S, edge=mixed(chapter.dark, CREAM, 0.2)).margin(10),
            page.picture().sized(*_PICTURE),
            fill=chapter.dark,
            radius=ROUND_L,
            fade_to=mixed(chapter.dark, INK, 0.15),
        )
        sizes = _LARGE_SIZES if self.stack.large_text else _SIZES
        words = Column(
            Title(page.title, TITLE_XL),
            Panel(fill=AMBER, radius=PILL).sized(120, 8).aligned(START).margin(top=8, bottom=26),
            FirstFit(*(_words(page, size) for size in sizes), wraps=True).grow(),
        )
        inside = Row(plate.sized(_PLATE_WIDTH), words.margin(right=22, top=4).grow(), gap=44)
        leaf = Scrolling(sheet(inside, margin=(22, 22)), self._turn, paged=True)
        body = Column(leaf.grow(), self._foot(chapter).sized(h=80), gap=28)
        return self.screen(Phrase("title.help"), body, beside_title=names.sized(1250))

    def _foot(self, chapter: Chapter) -> Node:
        button = partial(Button, size=TITLE_XS)
        learn: Child = None
        if chapter.game_ui and not self._over_game:
            teach = partial(self.app.teach, chapter.game_ui)
            learn = button("learn", Phrase("help.learn"), teach, style=PLAIN, icon="icon/cap")
        numbers = [self._page_number(index, page) for index, page in enumerate(chapter.pages)]
        why_not = Phrase("help.first") if self._at == self._order[0] else None
        turn_back = partial(self._turn, -1)
        previous = button(
            "previous", Phrase("help.previous"), turn_back, style=PLAIN, icon="icon/arrow-left", why_not=why_not
        )
        if self._at == self._order[-1]:
            onward = button("next", Phrase("table.close"), self.back, icon="icon/check", default=True)
        else:
            onward = button("next", Phrase("help.next"), partial(self._turn, 1), icon="icon/arrow-right", default=True)
        return Row(
            Stack(learn).sized(480),
            Spread(*(numbers if len(numbers) > 1 else ()), gap=14).grow(),
            previous.sized(280),
            onward.sized(280),
            gap=20,
        )

    def _page_number(self, index: int, page: Page) -> Node:
        on = index == self._at[1]

        def look(lit: bool) -> Node:
            style = MAIN if on else PLAIN if lit else ON_PLUM
            number = Title(str(index + 1), TEXT_XL, style.text, align="centre").margin(8)
            return Panel(number, fill=style.fill, radius=PILL, edge=CREAM, edge_width=EDGE_M if on else 2)

        press = partial(self._open, (self._at[0], index))
        button = Pressable(f"page.{index + 1}", page.title, press, look=look, hint=page.title, chosen=on, radius=PILL)
        return button.square(60)

    def _open_chapter(self, id: str) -> None:
        self._at = [each.tab.id for each in self._chapters].index(id), 0

    def _open(self, at: tuple[int, int]) -> None:
        self._at = at

    def _turn(self, way: int) -> None:
        index = self._order.index(self._at) + (1 if way > 0 else -1)
        self._at = self._order[min(max(index, 0), len(self._order) - 1)]


def _rules(
    stack: SceneStack, game_ui: AnyGameUI, options: Mapping[str, Any] | None = None, seats: int | None = None
) -> Chapter:
    rules = game_ui.game.rules
    seats = seats or rules.seat_counts[0]
    pages = game_ui.pages(rules.read_options(game_ui.new_game_options if options is None else options, seats), seats)
    pages += [ideas_page(stack, game_ui)] if game_ui.game.make_analyst else []
    return Chapter(Segment(game_ui.id, game_ui.title), pages, game_ui.dark, game_ui)


def _words(page: Page, size: float) -> Node:
    """Set the paragraphs at that size, and the rulings in a frame at the foot."""
    small = max(TEXT_XS, min(size - 4, size * 0.8 + 2))
    ours = Column(
        Caption(Phrase("help.rulings"), TEXT_S, icon="icon/star", align="left"),
        *(Paragraph(text, small, grows=False) for text in page.rulings),
        gap=small * 0.4,
    )
    frame = Panel(ours.margin(22, 12), fill=mixed(SAND, LAMPLIGHT, 0.5), radius=ROUND_M, edge=BRASS)
    paragraphs = Column(*(Paragraph(text, size, grows=False) for text in page.paragraphs), gap=size * 0.7)
    return Column(paragraphs, Space(), frame if page.rulings else None, gap=8)
