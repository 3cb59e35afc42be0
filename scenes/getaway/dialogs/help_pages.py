"""How to play, pictured with the game's own pieces."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.getaway.pieces import LOOT, OUTBURST_AT, ROOMS, TURNS, Card, Laid, Outbursts, Slot, deck
from scenes.app.game_ui import Page
from scenes.getaway import pieces
from scenes.getaway.table.boards import draw_board
from scenes.getaway.table.hotel import CLOSED, HOSTAGE
from scenes.getaway.text.recent import honesty
from scenes.getaway.text.words import phrase, title
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, MIST, NIGHT, Shadow
from scenes.ui.widgets import tag

_GETAWAY = (Card.MONEY, Card.RED_CAR, Card.RED_KEY)


def _help(key: str, **values: object) -> Phrase:
    return Phrase(f"getaway_help.{key}", turns=TURNS, rooms=len(ROOMS), peak=OUTBURST_AT, **values)


def pages(tenth: Card, outbursts: Outbursts) -> list[Page]:
    values = {"tenth": title(tenth), "cards": len(deck(tenth)), "hand": len(deck(tenth)) - 1}

    def page(key: str, paragraphs: int, picture: Callable[[Canvas, Box], None], *rulings: str) -> Page:
        texts = tuple(_help(f"{key}.text{number + 1}", **values) for number in range(paragraphs))
        ours = tuple(_help(f"ruling.{ruling}", **values) for ruling in rulings)
        return Page(_help(f"{key}.title"), texts, picture, ours)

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
    for side, half in zip(("criminal", "negotiator"), box.inset(20).rows(2, 20), strict=True):
        ui.rect(half, NIGHT, 18)
        ui.art(f"getaway/{side}", half.part(24, 34, 170, 170), shadow=Shadow.CARD)
        ui.text(phrase(f"side.{side}"), half.part(10, 214, 198, 44), 32, CREAM, HEAD, "centre")
        ui.text(_help(f"goal.{side}"), half.part(230, 16, 470, 44), 28, AMBER, HEAD, "centre")
        places = half.part(230, 76, 470, 190).spread(3, 136, 30)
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
    places = [place for row in box.part(20, 20, 720, 388).rows(2, 16) for place in row.columns(half, 12)]
    for index, (card, place) in enumerate(zip(every, places, strict=True)):
        _draw_titled(ui, str(index), place, card)
    foot = box.part(20, 430, 720, 190)
    ui.rect(foot, NIGHT, 18)
    pieces.draw_row(ui, "picture.keys", foot.part(26, 36, 180, 118), (Card.RED_KEY, Card.BLUE_KEY))
    ui.art("icon/arrow-right", Box.around((foot.x + 240, foot.cy), 44), AMBER)
    ui.art("getaway/box-lid", foot.part(274, 16, 206, 158))
    ui.text(_help("set_up.box"), foot.trimmed(500, 16, 16, 16), 26, CREAM, HEAD, lines=4)


def _draw_offer(ui: Canvas, box: Box) -> None:
    ui.rect(box.part(20, 404, 720, 216), NIGHT, 18)
    for slot, card, x in ((Slot.SAFETY, Card.CAMERA, 190), (Slot.TRAP, Card.LIGHT, 520)):
        centre, laid = (box.x + x, box.y + 216), Laid(slot, card)
        pieces.draw_slot(ui, centre, slot, filled=True)
        pieces.draw_card(ui, centre, None, Pose(pieces.ANGLE[slot]))
        ui.art("icon/chevron-down", Box.around((centre[0], box.y + 398), 48), AMBER)
        pieces.draw_row(ui, f"picture.{slot}", Box(centre[0] - 134, box.y + 436, 110, 154), [card])
        ui.piece(pieces.seal, Box.around((centre[0] + 70, box.y + 470), 92), honesty(laid, forced=False), pose=Pose(-8))
        words = Box(centre[0] - 14, box.y + 520, 180, 90)
        ui.text(_help("offer.lie" if laid.lie else "offer.truth"), words, 22, CREAM, align="centre", lines=3)


def _draw_effects(ui: Canvas, box: Box) -> None:
    rows = (Card.MONEY, Card.BLUE_CAR, Card.FOOD), tuple(card for card in Card if card not in (*LOOT, Card.FOOD))
    for row, strip in zip(rows, box.inset(20, 30).rows(2, 30), strict=True):
        for card, place in zip(row, strip.spread(len(row), pieces.W, 36), strict=True):
            pieces.draw_card(ui, place.centre, card)
            pieces.explain(ui, f"picture.{card}", place, card)


def _draw_outburst(ui: Canvas, box: Box) -> None:
    draw_board(ui, box.part(24, 50, 438, 210), "distrust", _help("outburst.board"), OUTBURST_AT)
    ui.art("getaway/outburst", box.part(474, 20, 270, 270))
    hand = (Card.BLUE_KEY, Card.FOOD, Card.CAMERA)
    for card, place in zip(hand, box.part(20, 326, 720, pieces.H).spread(len(hand), pieces.W, 30), strict=True):
        if card is hand[-1]:
            pieces.draw_glow(ui, place, chosen=True)
        pieces.draw_card(ui, place.centre, card)
        pieces.explain(ui, f"picture.{card}", place, card)
    pieces.draw_tick(ui, (place.right, place.y), 56, "icon/trash")


def _draw_turn(ui: Canvas, box: Box) -> None:
    draw_board(ui, box.part(161, 24, 438, 210), "turn", _help("turn.board"), 1)
    left, right = box.trimmed(20, 260, 20, 20).columns(2, 20)
    for verb, half in (("raid", left), ("continue", right)):
        ui.rect(half, NIGHT, 18)
        tag(ui, phrase(f"way.{verb}.title"), half.part(10, 244, half.w - 20, 50), AMBER, INK)
        ui.text(_help(f"turn.{verb}"), half.part(12, 304, half.w - 24, 40), 23, MIST, align="centre")
    ui.art("getaway/raid", left.part(14, 14, left.w - 28, 220))
    for index, place in enumerate(right.part(40, 40, right.w - 80, 168).spread(5, 120)):
        pieces.draw_thumb(ui, place.moved(0, 4 * (index - 2) ** 2), None, Pose(12 - 6 * index))
