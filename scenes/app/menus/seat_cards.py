"""The set-up screen's card for each seat, and the choice of a portrait."""

from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.setup import PORTRAITS, Level, Player
from scenes.app.menus.seating import Place, Seating
from scenes.app.portraits import emblem, portrait
from scenes.ui.canvas import Align, Canvas
from scenes.ui.controls import Widget
from scenes.ui.dialog import Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import EDGE_M, EDGE_S, ROUND_L, TEXT_L, TEXT_S, TEXT_XL, TEXT_XS
from scenes.ui.text_field import field
from scenes.ui.theme import AMBER, CREAM, CREW, HEAD, INK, PAPER, SAND, UMBER, Colour, Shadow, mixed
from scenes.ui.widgets import MAIN, Segment, Style, caption, choice_card, group, icon_button, segmented

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
_BLEED = 12  # Room for shadows.
_BAND_BUTTON = 48
_LEVELS_TALLEST, _LEVEL_GAP = 220, 4
_ADD_DISC = 110

_PICKER = Box.around(STAGE.centre, 1320, 840)
_TILE_GAP, _TILE_FACE = 20, 200


class _Metrics(NamedTuple):
    """The sizes within a seat's card."""

    band: float
    row: float
    margin: float
    levels: float  # The width of the bot's levels.
    title_size: float
    name_size: float
    title_align: Align


_LARGE = _Metrics(band=88, row=76, margin=28, levels=150, title_size=46, name_size=40, title_align="centre")
_SMALL = _Metrics(band=60, row=56, margin=10, levels=112, title_size=28, name_size=30, title_align="left")
_LARGE_FROM = 400  # A card's width.


def _portrait_button(ui: Canvas, box: Box, player: Player, costume: str | None, lit: bool) -> None:
    box = box.inset(_BLEED)
    portrait(ui, player, box, costume=costume)
    pin = max(40, box.w * 0.22)
    emblem(ui, player, Box(box.x, box.y, pin, pin))
    disc = Box(box.right - pin, box.bottom - pin, pin, pin)
    ui.pill(disc, AMBER if lit else PAPER, edge=INK, shadow=Shadow.SMALL)
    ui.art("icon/pencil", disc.inset(pin * 0.24), INK)


class SeatCard:
    """One seat's controls. Its widgets are called `seat.<number>.<part>`."""

    def __init__(
        self, stack: SceneStack, seating: Seating, seat: int, role: Phrase | None, costume: str | None
    ) -> None:
        self._stack, self._seating, self._costume = stack, seating, costume
        self._title = role or Phrase("set_up.seat", seat=seat)
        self._place = seating.places[seat - 1]
        self._id = f"seat.{seat}"

    def draw(self, ui: Canvas, box: Box) -> None:
        with group(ui, self._title):
            self._draw(ui, box, _LARGE if box.w > _LARGE_FROM else _SMALL)

    def _draw(self, ui: Canvas, box: Box, metrics: _Metrics) -> None:
        place, band, row, margin = self._place, metrics.band, metrics.row, metrics.margin
        livery = CREW[place.portrait]
        ui.rect(box, CREAM, ROUND_L, edge=livery.fill, width=EDGE_M, shadow=Shadow.CARD)
        ui.rect(box._replace(h=band), livery.fill, (ROUND_L, ROUND_L, 0, 0))
        inside = box.trimmed(top=band).inset(margin)
        kind = Box(inside.x, inside.bottom - row, inside.w, row)
        name = kind.moved(0, -row - margin * 0.7)
        picture = inside.trimmed(bottom=inside.bottom - name.y + margin)
        wrong = self._seating.problem(place) is not None
        field(ui, f"{self._id}.name", name, place.entry, Phrase("set_up.name"), wrong, metrics.name_size)
        human = Segment("human", Phrase("set_up.human"), "icon/person")
        bot = Segment("bot", Phrase("set_up.bot"), "icon/robot", Phrase("set_up.bot_hint"))
        segmented(ui, self._id, kind, [(False, human), (True, bot)], place.bot is not None, self._choose_kind)
        if place.bot:
            levels = picture.trimmed(left=picture.w - metrics.levels)
            self._draw_levels(ui, Box.around(levels.centre, levels.w, min(levels.h, _LEVELS_TALLEST)))
            picture = picture.trimmed(right=levels.w + margin)
        self._draw_portrait(ui, Box.around(picture.centre, min(picture.w, picture.h)))
        self._draw_band(ui, box._replace(h=band).inset(margin, 8), metrics)

    def _draw_band(self, ui: Canvas, box: Box, metrics: _Metrics) -> None:
        seating, place = self._seating, self._place
        livery, counts = CREW[place.portrait], seating.rules.seat_counts
        style = Style(mixed(livery.fill, INK if livery.text == PAPER else PAPER, 0.4), livery.text)
        buttons = []
        if seating.count > 2:
            buttons += [("earlier", "chevron-left", partial(self._move, -1, "earlier"))]
            buttons += [("later", "chevron-right", partial(self._move, 1, "later"))]
        if seating.count > counts[0]:
            buttons += [("remove", "cross", partial(seating.remove, place))]
        x = box.right - _BAND_BUTTON * len(buttons)
        words = Box(box.x + 4, box.y, x - box.x - 8, box.h)
        ui.text(self._title, words, metrics.title_size, livery.text, HEAD, metrics.title_align)
        for index, (name, icon, press) in enumerate(buttons):
            disc = Box.around((x + _BAND_BUTTON * (index + 0.5), box.cy), _BAND_BUTTON - 4)
            icon_button(ui, f"{self._id}.{name}", disc, f"icon/{icon}", Phrase(f"set_up.{name}"), press, style)

    def _draw_portrait(self, ui: Canvas, box: Box) -> None:
        # Without the name, so that typing one draws no new piece.
        player, text = Player("", self._place.portrait, self._place.bot), Phrase("set_up.portrait")
        picker = partial(self._stack.push, PortraitPicker(self._stack, self._seating, self._place, self._costume))
        lit = ui.add(Widget(f"{self._id}.portrait", box, text, picker, text, radius=box.w / 2))
        ui.piece(_portrait_button, box.inset(-_BLEED), player, self._costume, lit)

    def _draw_levels(self, ui: Canvas, box: Box) -> None:
        for level, row in zip(LEVELS, box.rows(len(LEVELS), _LEVEL_GAP), strict=True):
            text, hint = Phrase(f"set_up.level.{level}"), Phrase(f"set_up.level_hint.{level}")
            on, press = self._place.bot == level, partial(setattr, self._place, "bot", level)
            lit = ui.add(Widget(f"{self._id}.{level}", row, text, press, hint, chosen=on, radius=row.h / 2))
            ui.pill(row, INK if on else SAND, edge=INK if lit else None)
            ui.text(text, row.inset(10, 0), TEXT_L if row.h > 60 else TEXT_S, CREAM if on else INK, HEAD, "centre")

    def _choose_kind(self, bot: bool) -> None:
        self._place.bot = (self._place.bot or Level.NORMAL) if bot else None

    def _move(self, way: int, name: str) -> None:
        self._seating.move(self._place, way)
        self._stack.focus(f"seat.{self._seating.places.index(self._place) + 1}.{name}")


def draw_empty_seat(ui: Canvas, box: Box, seating: Seating, seat: int, ground: Colour) -> None:
    """Draw a seat that nobody has. Only the first such seat can be pressed."""
    faint = mixed(ground, CREAM, 0.3)
    ui.rect(box, mixed(ground, INK, 0.3), ROUND_L, edge=faint, width=EDGE_S, dashed=True)
    disc = Box.around((box.cx, box.cy - 30), _ADD_DISC)
    if seat > seating.count + 1:
        ui.art("icon/person", disc, faint)
        return
    text = Phrase("set_up.add")
    lit = ui.add(Widget("seat.add", box, text, partial(seating.resize, seat), radius=ROUND_L))
    ui.pill(disc, AMBER if lit else CREAM, shadow=Shadow.CARD)
    ui.art("icon/plus", disc.inset(26), INK)
    ui.text(text, Box(box.x + 12, disc.bottom + 20, box.w - 24, 44), TEXT_XL, CREAM, HEAD, "centre")


class PortraitPicker(Overlay):
    def __init__(self, stack: SceneStack, seating: Seating, place: Place, costume: str | None) -> None:
        super().__init__(stack)
        self._seating, self._place, self._costume = seating, place, costume

    def draw(self, ui: Canvas) -> None:
        seating, place = self._seating, self._place
        inside = card(ui, _PICKER, Phrase("set_up.portrait"), "icon/person", self.back)
        tiles = [tile for row in inside.rows(2, _TILE_GAP) for tile in row.columns(len(PORTRAITS) // 2, _TILE_GAP)]
        for name, tile in zip(PORTRAITS, tiles, strict=True):
            text, wearer, look = Phrase(f"table.crew.{name}"), seating.wearer(name), Player("", name)
            on, press = wearer is place, partial(self.close_then, partial(seating.dress, place, name))
            choice_card(ui, Widget(f"portrait.{name}", tile, text, press, default=on, chosen=on, radius=ROUND_L))
            face = Box(tile.cx - _TILE_FACE / 2, tile.y + 18, _TILE_FACE, _TILE_FACE)
            portrait(ui, look, face, costume=self._costume)
            emblem(ui, look, Box(face.right - 54, face.bottom - 58, 60, 60))
            label, note = tile.trimmed(top=face.bottom - tile.y).inset(16, 10).rows(2, 6)
            ui.text(text, label, TEXT_L, INK, HEAD, "centre")
            if on:
                ui.pill(note, MAIN.fill)
                caption(ui, Phrase("set_up.chosen"), note.inset(12, 0), TEXT_XS, INK, "icon/check")
            elif wearer in seating.places:
                swap = Phrase("set_up.swap_with", seat=seating.places.index(wearer) + 1)
                caption(ui, swap, note, TEXT_XS, UMBER, "icon/swap")
