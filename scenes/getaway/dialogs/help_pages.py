"""How to play, pictured with the game's own pieces."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.getaway.pieces import LOOT, OUTBURST_AT, ROOMS, TURNS, Card, Laid, Outbursts, Slot, deck
from scenes.app.game_ui import Page
from scenes.getaway import pieces
from scenes.getaway.table.boards import draw_board
from scenes.getaway.table.hotel import CLOSED, HOSTAGE
from scenes.getaway.text.honesty import Honesty
from scenes.getaway.text.words import phrase, title
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.layout.containers import Painted
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_XS
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, MIST, NIGHT, Shadow
from scenes.ui.widgets import tag

_GETAWAY = (Card.MONEY, Card.RED_CAR, Card.RED_KEY)
_MARGIN = 20
# Within half of the first picture.
_SIDE_FACE = Box(24, 34, 170, 170)
_SIDE_NAME = Box(10, 214, 198, 44)
_SIDE_GOAL = Box(230, 16, 470, 44)
_SIDE_PIECES = Box(230, 76, 470, 190)
# Within the picture of set-up, and within its foot.
_DECK = Box(20, 20, 720, 388)
_BOXING = Box(20, 430, 720, 190)
_KEYS = Box(26, 36, 180, 118)
_ARROW = Box(218, 73, 44, 44)
_LID = Box(274, 16, 206, 158)
_BOXING_TEXT = Box(500, 16, 204, 158)
# Within the picture of an offer, and then measured from the centre of a slot.
_EXAMPLES = Box(20, 404, 720, 216)
_SLOT_CENTRES = {Slot.SAFETY: (190, 216), Slot.TRAP: (520, 216)}
_CHEVRON = Box(-24, 158, 48, 48)
_FACE_UP = Box(-134, 220, 110, 154)
_SEAL = Box(24, 208, 92, 92)
_VERDICT = Box(-14, 304, 180, 90)
# Within the pictures of an outburst and of a turn's end.
_DISTRUST_BOARD = Box(24, 50, 438, 210)
_FURY = Box(474, 20, 270, 270)
_SHOWN_HAND = Box(20, 326, 720, pieces.H)
_TURN_BOARD = Box(161, 24, 438, 210)
_WAYS = Box(20, 260, 720, 360)
_WAY_PICTURE = Box(14, 14, 322, 220)
_WAY_NAME = Box(10, 244, 330, 50)
_WAY_TEXT = Box(12, 304, 326, 40)
_TAKEN_UP = Box(40, 40, 270, 168)


def _help(key: str, **values: object) -> Phrase:
    return Phrase(f"getaway_help.{key}", turns=TURNS, rooms=len(ROOMS), peak=OUTBURST_AT, **values)


def pages(tenth: Card, outbursts: Outbursts) -> list[Page]:
    values = {"tenth": title(tenth), "cards": len(deck(tenth)), "hand": len(deck(tenth)) - 1}

    def page(key: str, paragraphs: int, picture: Callable[[Canvas, Box], None], *rulings: str) -> Page:
        texts = tuple(_help(f"{key}.text{number + 1}", **values) for number in range(paragraphs))
        ours = tuple(_help(f"ruling.{ruling}", **values) for ruling in rulings)
        return Page(_help(f"{key}.title"), texts, partial(Painted, picture), ours)

    return [
        page("goal", 3, _draw_goal),
        page("set_up", 2, partial(_draw_deck, tenth), "tenth"),
        page("offer", 3, _draw_offer, "order"),
        page("effects", 2, _draw_effects, "infiltration", "escape"),
        page("outburst", 2, _draw_outburst, "peak", outbursts),
        page("turn", 3, _draw_turn, "raid"),
    ]


def _draw_titled(ui: Canvas, id: str, box: Box, card: Card) -> None:
    ui.piece(pieces.titled, box, card, shadow=Shadow.CARD)
    pieces.explain(ui, f"picture.{id}", box, card)


def _draw_goal(ui: Canvas, box: Box) -> None:
    for side, half in zip(("criminal", "negotiator"), box.inset(_MARGIN).rows(2, _MARGIN), strict=True):
        ui.rect(half, NIGHT, ROUND_L)
        ui.art(f"getaway/{side}", half.part(*_SIDE_FACE), shadow=Shadow.CARD)
        ui.text(phrase(f"side.{side}"), half.part(*_SIDE_NAME), TITLE_XS, CREAM, HEAD, "centre")
        ui.text(_help(f"goal.{side}"), half.part(*_SIDE_GOAL), TEXT_L, AMBER, HEAD, "centre")
        places = half.part(*_SIDE_PIECES).spread(3, 136, 30)
        if side == "criminal":
            for card, place in zip(_GETAWAY, places, strict=True):
                _draw_titled(ui, card, place, card)
                if card is not _GETAWAY[0]:
                    ui.art("icon/plus", Box.around((place.x - 15, place.cy), 24), CREAM)
        else:
            for art, place in zip((CLOSED, HOSTAGE, CLOSED), places, strict=True):
                ui.art(art, place, shadow=Shadow.CARD)


def _draw_deck(tenth: Card, ui: Canvas, box: Box) -> None:
    every = deck(tenth)
    half = len(every) // 2
    places = [place for row in box.part(*_DECK).rows(2, 16) for place in row.columns(half, 12)]
    for index, (card, place) in enumerate(zip(every, places, strict=True)):
        _draw_titled(ui, str(index), place, card)
    foot = box.part(*_BOXING)
    ui.rect(foot, NIGHT, ROUND_L)
    pieces.draw_row(ui, "picture.keys", foot.part(*_KEYS), (Card.RED_KEY, Card.BLUE_KEY))
    ui.art("icon/arrow-right", foot.part(*_ARROW), AMBER)
    ui.art("getaway/box-lid", foot.part(*_LID))
    ui.text(_help("set_up.box"), foot.part(*_BOXING_TEXT), TEXT_M, CREAM, HEAD, lines=4)


def _draw_offer(ui: Canvas, box: Box) -> None:
    ui.rect(box.part(*_EXAMPLES), NIGHT, ROUND_L)
    for slot, card in ((Slot.SAFETY, Card.CAMERA), (Slot.TRAP, Card.LIGHT)):
        centre, laid = box.part(*_SLOT_CENTRES[slot], 0, 0).centre, Laid(slot, card)
        pieces.draw_slot(ui, centre, slot, filled=True)
        pieces.draw_card(ui, centre, None, Pose(pieces.ANGLE[slot]))
        ui.art("icon/chevron-down", _CHEVRON.moved(*centre), AMBER)
        pieces.draw_row(ui, f"picture.{slot}", _FACE_UP.moved(*centre), [card])
        ui.piece(pieces.seal, _SEAL.moved(*centre), Honesty.LIE if laid.lie else Honesty.TRUTH, pose=Pose(-8))
        words = _VERDICT.moved(*centre)
        ui.text(_help("offer.lie" if laid.lie else "offer.truth"), words, TEXT_XS, CREAM, align="centre", lines=3)


def _draw_effects(ui: Canvas, box: Box) -> None:
    rows = (Card.MONEY, Card.BLUE_CAR, Card.FOOD), tuple(card for card in Card if card not in (*LOOT, Card.FOOD))
    for row, strip in zip(rows, box.inset(20, 30).rows(2, 30), strict=True):
        for card, place in zip(row, strip.spread(len(row), pieces.W, 36), strict=True):
            pieces.draw_card(ui, place.centre, card)
            pieces.explain(ui, f"picture.{card}", place, card)


def _draw_outburst(ui: Canvas, box: Box) -> None:
    draw_board(ui, box.part(*_DISTRUST_BOARD), "distrust", _help("outburst.board"), OUTBURST_AT)
    ui.art("getaway/outburst", box.part(*_FURY))
    hand = (Card.BLUE_KEY, Card.FOOD, Card.CAMERA)
    for card, place in zip(hand, box.part(*_SHOWN_HAND).spread(len(hand), pieces.W, 30), strict=True):
        if card is hand[-1]:
            pieces.draw_glow(ui, place, chosen=True)
        pieces.draw_card(ui, place.centre, card)
        pieces.explain(ui, f"picture.{card}", place, card)
    pieces.draw_tick(ui, (place.right, place.y), 56, "icon/trash")


def _draw_turn(ui: Canvas, box: Box) -> None:
    draw_board(ui, box.part(*_TURN_BOARD), "turn", _help("turn.board"), 1)
    left, right = box.part(*_WAYS).columns(2, _MARGIN)
    for verb, half in (("raid", left), ("continue", right)):
        ui.rect(half, NIGHT, ROUND_L)
        tag(ui, phrase(f"way.{verb}.title"), half.part(*_WAY_NAME), AMBER, INK)
        ui.text(_help(f"turn.{verb}"), half.part(*_WAY_TEXT), TEXT_S, MIST, align="centre")
    ui.art("getaway/raid", left.part(*_WAY_PICTURE))
    for index, place in enumerate(right.part(*_TAKEN_UP).spread(5, 120)):
        pieces.draw_thumb(ui, place.moved(0, 4 * (index - 2) ** 2), None, Pose(12 - 6 * index))
