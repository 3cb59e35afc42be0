"""How to play: each game's pages, then the app's own."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from assets.phrases import Phrase
from game.core.setup import PORTRAITS
from scenes.app import menu_parts
from scenes.app.game_ui import AnyGameUI, Page
from scenes.app.menus import help_pages
from scenes.app.navigator import Navigator
from scenes.ui import art, typeset
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_L, ROUND_M, ROUND_S, ROUND_XL, TEXT_M, TEXT_S, TEXT_XL, TITLE_XL, TITLE_XS
from scenes.ui.theme import AMBER, BODY, BRASS, CREAM, HEAD, INK, LAMPLIGHT, PLUM, SAND, Colour, Shadow, mixed
from scenes.ui.widgets import MAIN, PLAIN, Segment, button, caption, segmented

_SIZES = (34, 32, 30, 28, 26, 24, 22)
_RULINGS_HEAD = 56
_RULINGS_MARGIN = 22

_TITLE_WIDTH = 350
_TABS = Box(630, 28, 1250, 72)
_SHEET = Box(40, 122, 1840, 822)
_PLATE = _SHEET.inset(22)._replace(w=820)
_PICTURE = Box.around(_PLATE.centre, 760, 640)
_COLUMN = _SHEET.trimmed(left=_PLATE.w + 66, right=44).inset(0, 26)
_PAGE_TITLE = _COLUMN._replace(h=72)
_UNDERLINE = Box(_COLUMN.x, _PAGE_TITLE.bottom + 6, 120, 8)
_WORDS = _COLUMN.trimmed(top=112)
_LEARN = Box(40, 972, 480, 80)
_PAGE_NUMBERS = Box(560, 982, 700, 60)
_PREVIOUS, _NEXT = Box(1300, 972, 580, 80).columns(2, 20)


class Chapter(NamedTuple):
    tab: Segment
    pages: Sequence[Page]
    dark: Colour = PLUM
    game_ui: AnyGameUI | None = None


class Help(Scene):
    def __init__(
        self, app: Navigator, game_ui: AnyGameUI | None, options: Mapping[str, Any] | None, seats: int | None
    ) -> None:
        self._app = app
        self._over_game = app.in_match
        game_uis = list(app.game_uis.values())
        self._chapters = [_rules(each, options, seats) if each is game_ui else _rules(each) for each in game_uis]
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
        pieces = [name for name in art.in_folder(game_ui.id) if not art.is_backdrop(name)] if game_ui else []
        return [*(f"crew/{name}" for name in PORTRAITS), *pieces, *menu_parts.art_beneath(self._app.stack, self)]

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Canvas) -> None:
        chapter = self._chapters[self._at[0]]
        page = chapter.pages[self._at[1]]
        menu_parts.header(ui, Phrase("title.help"), self.back, _TITLE_WIDTH)
        tabs = [((at, 0), each.tab) for at, each in enumerate(self._chapters)]
        segmented(ui, "tab", _TABS, tabs, (self._at[0], 0), self._open, menu_parts.ON_PLUM, MAIN)
        ui.rect(_SHEET, CREAM, ROUND_XL, shadow=Shadow.DEEP)
        ui.rect(_PLATE, chapter.dark, ROUND_L, fade_to=mixed(chapter.dark, INK, 0.15))
        ui.rect(_PLATE.inset(10), None, ROUND_S, edge=mixed(chapter.dark, CREAM, 0.2))
        page.picture().place(ui, _PICTURE)
        ui.text(page.title, _PAGE_TITLE, TITLE_XL, INK, HEAD)
        ui.pill(_UNDERLINE, AMBER)
        _draw_words(ui, _WORDS, page)
        self._draw_foot(ui, chapter)
        ui.scrolls(_SHEET, self._turn, paged=True)

    def _draw_foot(self, ui: Canvas, chapter: Chapter) -> None:
        if chapter.game_ui and not self._over_game:
            teach = partial(self._app.teach, chapter.game_ui)
            button(ui, "learn", _LEARN, Phrase("help.learn"), teach, PLAIN, "icon/cap", size=TITLE_XS)
        spots = _PAGE_NUMBERS.spread(len(chapter.pages), _PAGE_NUMBERS.h, 14)
        for index, (page, spot) in enumerate(zip(chapter.pages, spots, strict=True) if len(spots) > 1 else ()):
            on, press = index == self._at[1], partial(self._open, (self._at[0], index))
            lit = ui.add(Widget(f"page.{index + 1}", spot, page.title, press, page.title, chosen=on, radius=30))
            style = MAIN if on else PLAIN if lit else menu_parts.ON_PLUM
            ui.pill(spot, style.fill, edge=CREAM, width=4 if on else 2)
            ui.text(str(index + 1), spot.inset(8), TEXT_XL, style.text, HEAD, "centre")
        why_not = Phrase("help.first") if self._at == self._order[0] else None
        turn_back, text = partial(self._turn, -1), Phrase("help.previous")
        button(ui, "previous", _PREVIOUS, text, turn_back, PLAIN, "icon/arrow-left", why_not=why_not, size=TITLE_XS)
        if self._at == self._order[-1]:
            button(ui, "next", _NEXT, Phrase("table.close"), self.back, icon="icon/check", default=True, size=TITLE_XS)
        else:
            turn = partial(self._turn, 1)
            button(ui, "next", _NEXT, Phrase("help.next"), turn, icon="icon/arrow-right", default=True, size=TITLE_XS)

    def _open(self, at: tuple[int, int]) -> None:
        self._at = at

    def _turn(self, way: int) -> None:
        index = self._order.index(self._at) + (1 if way > 0 else -1)
        self._at = self._order[min(max(index, 0), len(self._order) - 1)]


def _rules(game_ui: AnyGameUI, options: Mapping[str, Any] | None = None, seats: int | None = None) -> Chapter:
    rules = game_ui.game.rules
    seats = seats or rules.seat_counts[0]
    pages = game_ui.pages(rules.read_options(game_ui.new_game_options if options is None else options, seats), seats)
    return Chapter(Segment(game_ui.id, game_ui.title), pages, game_ui.dark, game_ui)


def _draw_words(ui: Canvas, box: Box, page: Page) -> None:
    """Draw the paragraphs and then the rulings, as large as they fit."""
    narrow = box.inset(_RULINGS_MARGIN, 0)
    for size in (*range(int(ui.text_size(_SIZES[0])), _SIZES[0], -2), *_SIZES):
        small = min(ui.text_size(TEXT_M), max(_SIZES[-1], size - 4))
        body = [_height(ui, text, box.w, size) for text in page.paragraphs]
        ours = [_height(ui, text, narrow.w, small) for text in page.rulings]
        framed = _RULINGS_HEAD + sum(ours) if ours else 0
        if sum(body) + framed <= box.h:
            break
    squeeze = min(1, box.h / (sum(body) + framed))
    air = min(20, max(0, box.h - sum(body) - framed) / max(len(body), 1))
    _draw_paragraphs(ui, box, page.paragraphs, [h * squeeze + air for h in body], size)
    if ours:
        frame = box.trimmed(top=box.h - framed * squeeze)
        ui.rect(frame, mixed(SAND, LAMPLIGHT, 0.5), ROUND_M, edge=BRASS)
        caption(ui, Phrase("help.rulings"), Box(narrow.x, frame.y + 10, narrow.w, 36), TEXT_S, INK, "icon/star", "left")
        words = narrow._replace(y=frame.y + _RULINGS_HEAD)
        _draw_paragraphs(ui, words, page.rulings, [h * squeeze for h in ours], small)


def _height(ui: Canvas, text: Phrase, width: float, size: float) -> float:
    """Measure a paragraph and the gap after it."""
    room = ui.viewport.pixels(width, 4000)
    lines = typeset.fit(text, ui.language, BODY, size, 0, *room, 99, ui.viewport.scale).lines
    return size * (len(lines) * typeset.LEADING + 0.6)


def _draw_paragraphs(ui: Canvas, box: Box, texts: Sequence[Phrase], heights: Sequence[float], size: float) -> None:
    y = box.y
    for text, h in zip(texts, heights, strict=True):
        ui.text(text, Box(box.x, y, box.w, h - size * 0.4), size, INK, lines=99, top=True, grows=False)
        y += h
