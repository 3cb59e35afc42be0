"""What lies before each player: the negotiator's piles, the criminal's loot, and the cards out of play."""

from typing import NamedTuple

from game.core.model import Move, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, KEY_OF, KEYS, NEGOTIATOR, Card, Cards, without
from game.getaway.view import Step
from scenes.app.portraits import portrait
from scenes.getaway import pieces
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.layout import CRIMINAL_PANEL, DISCARD, HAND, NEGOTIATOR_PANEL, OUT_OF_PLAY, PILE_CARD
from scenes.getaway.table.moment import Moment
from scenes.getaway.text.words import explained, phrase, role, title, titles
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box, Point
from scenes.ui.theme import AMBER, BOLD, CREAM, HEAD, INK, MIST, NAVY, NIGHT, SLATE, Shadow
from scenes.ui.widgets import tag

BADGES: dict[Seat, str] = {NEGOTIATOR: "getaway/headset", CRIMINAL: "getaway/hat-criminal"}
_LOOT = CRIMINAL_PANEL.trimmed(168, 14, 16, 14)


def draw_panel(ui: Canvas, box: Box) -> None:
    ui.rect(box, NAVY, 18, edge=SLATE, shadow=Shadow.CARD)


def draw_negotiator(ui: Canvas, moment: Moment) -> None:
    box, table, event = NEGOTIATOR_PANEL, moment.table, moment.event
    player = moment.players[NEGOTIATOR - 1]
    draw_panel(ui, box)
    portrait(ui, player, box.part(16, 24, 104, 104), BADGES[NEGOTIATOR])
    ui.text(player.name, box.part(134, 36, 144, 44), 36, CREAM, HEAD)
    ui.text(role(NEGOTIATOR), box.part(134, 78, 152, 32), 23, MIST)
    held = min(table.hand_size, moment.after.hand_size)
    discarded = 0 if isinstance(event, ev.Continued) else table.discard_size
    hand, pile = box.part(290, 16, 188, 88), box.part(502, 16, 160, 88)
    if moment.exposed.boxed_key:
        faces = moment.exposed.hand, (table.discard_seen + moment.exposed.discard_unseen)[:discarded]
        share = min(max(len(faces[0]) / max(1, len(faces[0] + faces[1])) * 356, 116), 226)
        hand, pile = box.part(286, 26, share, 72), box.part(306 + share, 26, 356 - share, 72)
        pieces.draw_row(ui, "hand", hand, faces[0], centred=True)
        pieces.draw_row(ui, "discard", pile, faces[1], centred=True)
    else:
        spread = table.shown or isinstance(event, ev.Outburst)
        _draw_backs(ui, HAND, 0 if spread else held, 104, 24)
        _draw_backs(ui, DISCARD, discarded, 44, 14)
    ui.rect(Box((hand.right + pile.x) / 2 - 1, box.y + 20, 2, 112), SLATE)
    for key, count, place in (("hand", held, hand), ("discard", table.discard_size, pile)):
        label = Box(place.x - 6, box.y + 112, place.w + 12, 32)
        ui.text(phrase(f"seat.{key}", number=count), label, 22, CREAM, BOLD, "centre")
    if table.discard_seen and moment.context.settings.memory_aids and not moment.exposed.boxed_key:
        hint = phrase("seat.discard_hint", cards=titles(table.discard_seen))
        ui.add(Widget("discard", pile, phrase("seat.discard", number=table.discard_size), hint=hint))


def _draw_backs(ui: Canvas, centre: Point, count: int, reach: float, turn: float) -> None:
    if count:
        ui.piece(_backs, Box.around(centre, 210, 116), count, reach, turn)
    else:
        ui.rect(pieces.at(centre, PILE_CARD), None, 6, edge=SLATE, dashed=True)


def _backs(ui: Canvas, box: Box, count: int, reach: float, turn: float) -> None:
    step = min(reach / 2.6, reach / max(count - 1, 1))
    for index in range(count):
        aside = (index - (count - 1) / 2) * step / reach
        centre = box.cx + aside * reach, box.cy + 16 * aside**2
        pieces.draw_thumb(ui, pieces.at(centre, PILE_CARD), None, Pose(round(-aside * turn)))


def draw_out_of_play(ui: Canvas, moment: Moment) -> None:
    box, table = OUT_OF_PLAY, moment.table
    draw_panel(ui, box)
    ui.text(phrase("seat.out"), box.part(12, 4, 72, 60), 22, MIST, HEAD, lines=2)
    ui.add(Widget("out", box._replace(w=84), phrase("seat.out"), hint=phrase("seat.out_hint")))
    gone = (moment.exposed.boxed_key, *table.removed) if table.boxed else ()
    pieces.draw_row(ui, "out", box.trimmed(88, 6, 10, 6), gone)
    if not gone:
        ui.rect(box.part(88, 6, 40, 56), None, 5, edge=SLATE, dashed=True)


class Want(NamedTuple):
    """A place in the loot: a kind of card and how many of it are held. `card` is None where any colour would do."""

    kind: str
    card: Card | None
    held: int


def wants(loot: Cards) -> list[Want]:
    """The loot, with a gap for each thing that an escape still needs."""
    key = next((key for key in KEYS if key in loot), None)
    cars: list[Card | None] = [car for car in KEY_OF if car in loot or KEY_OF[car] is key]
    if not key and len(cars) == 1 and cars[0]:
        key = KEY_OF[cars[0]]
    wanted = [("money", Card.MONEY), *(("car", car) for car in cars or [None]), ("key", key)]
    return [Want(kind, card, loot.count(card)) for kind, card in wanted]


def _places(loot: Cards, box: Box) -> list[tuple[Want, Box]]:
    wanted = wants(loot)
    return list(zip(wanted, box.columns(len(wanted), 16 if len(wanted) < 4 else 8), strict=True))


def loot_place(loot: Cards, card: Card) -> Box:
    return next(box for want, box in _places(loot, _LOOT) if want.card is card)


def draw_criminal(ui: Canvas, moment: Moment, step: str | None, choice: Choice) -> None:
    box, event, player = CRIMINAL_PANEL, moment.event, moment.players[CRIMINAL - 1]
    draw_panel(ui, box)
    portrait(ui, player, box.part(30, 18, 104, 104), BADGES[CRIMINAL])
    ui.text(player.name, box.part(10, 128, 146, 42), 34, CREAM, HEAD, "centre")
    ui.text(role(CRIMINAL), box.part(10, 168, 146, 30), 23, MIST, align="centre")
    room_for = held = moment.table.loot
    if isinstance(event, ev.Looted):
        room_for = moment.after.loot
    elif isinstance(event, ev.Infiltrated) and event.taken:
        held = without(held, event.taken)
    for index, (want, place) in enumerate(_places(room_for, _LOOT)):
        want = want._replace(held=held.count(want.card))
        if want.card and want.held and step == Step.TAKE:
            move = Move.of("take", want.card)
            first = not any(other.held for other in wants(held)[:index])
            if choice.option(ui, move, place, title(want.card), explained(want.card), default=first):
                pieces.draw_glow(ui, place, move == choice.move, 10)
        elif want.card and want.held:
            pieces.explain(ui, f"loot.{want.card}", place, want.card)
        draw_want(ui, place, want)
        if choice.move == Move.of("take", want.card):
            pieces.draw_tick(ui, (place.x + 8, place.y + 8))


def draw_want(ui: Canvas, box: Box, want: Want) -> None:
    if want.card and want.held:
        if want.held > 1:
            ui.piece(pieces.titled, box.trimmed(right=8, bottom=8), want.card, shadow=Shadow.SMALL)
            box = box.trimmed(left=8, top=8)
        ui.piece(pieces.titled, box, want.card, shadow=Shadow.SMALL)
        if want.held > 1:
            tag(ui, phrase("seat.copies", number=want.held), box.part(0, 4, box.w - 4, 36), AMBER, INK, align="right")
        return
    ui.rect(box, NIGHT, 10, edge=MIST, dashed=True)
    ui.art(f"getaway/missing-{want.kind}", box.trimmed(8, 6, 8, 62))
    name = title(want.card) if want.card else phrase(f"seat.any_{want.kind}")
    ui.text(name, Box(box.x + 5, box.bottom - 64, box.w - 10, 30), 23, CREAM, HEAD, "centre")
    ui.text(phrase("seat.missing"), Box(box.x + 5, box.bottom - 37, box.w - 10, 28), 22, MIST, align="centre")
