"""What the private screens share: the public position, a note, the negotiator's cards and the prompt bar."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.model import Seat
from game.getaway.pieces import CRIMINAL, Card, Cards, in_order
from scenes.app.match.table_controls import PRIVATE_BAR, prompt_bar
from scenes.app.portraits import portrait
from scenes.getaway import pieces
from scenes.getaway.table.boards import SPACES, draw_chip
from scenes.getaway.table.hotel import draw_plan
from scenes.getaway.table.moment import GetawayContext
from scenes.getaway.table.seats import BADGES, draw_panel
from scenes.getaway.text.words import BACK, phrase, the, told
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.geometry import Box
from scenes.ui.theme import BOLD, CREAM, DEEP_PLUM, HEAD, INK, MAUVE, MIST, NIGHT, SAND, SLATE, Colour, Shadow, faded
from scenes.ui.widgets import caption, heading

PUBLIC = Box(52, 140, 478, 420)
MIDDLE = Box(560, 140, 740, 420)
NOTE = Box(1338, 144, 524, 352)
PLAIN_NOTE = "#7E90B4"
_CARDS = Box(52, 646, 1816, pieces.H)
_MOST_CARDS = 9


def draw_bar(
    ui: Canvas, context: GetawayContext, seat: Seat, key: str, buttons: Sequence[float], **values: object
) -> list[Box]:
    title, line = (told(context.players, f"{key}.{part}", **values) for part in ("title", "text"))
    return prompt_bar(
        ui, PRIVATE_BAR, context.player(seat), title, [line], buttons, BADGES[seat], context.commands.task()
    )


def draw_mat(ui: Canvas, box: Box = MIDDLE) -> None:
    ui.rect(box, DEEP_PLUM, 18, edge=MAUVE, shadow=Shadow.CARD)


def draw_public(ui: Canvas, context: GetawayContext, box: Box = PUBLIC) -> None:
    table = context.view.table
    draw_panel(ui, box)
    heading(ui, phrase("overview.table"), box.part(24, 14, 300, 38), size=24)
    ui.text(phrase("overview.public"), box.part(330, 14, box.w - 354, 38), 22, MIST, align="right")
    draw_plan(ui, box.part(18, 58, box.w - 36, 190), table)
    for kind, value, y in (("turn", table.turn, box.y + 280), ("distrust", table.distrust, box.y + 330)):
        ui.text(phrase(f"overview.{kind}"), Box(box.x + 24, y - 16, 104, 32), 23, CREAM, HEAD)
        for index, space in enumerate(SPACES[kind]):
            disc = Box.around((box.x + 154 + 50 * index, y), 36)
            if space == value:
                draw_chip(ui, disc.centre, kind, value, 48)
            else:
                ui.pill(disc, SLATE)
                ui.text(str(space), disc, 22, CREAM, HEAD, "centre")
    portrait(ui, context.player(CRIMINAL), Box(box.right - 112, box.y + 262, 86, 86), BADGES[CRIMINAL])
    foot = box.part(24, 358, box.w - 48, 54)
    if table.loot:
        ui.text(phrase("overview.loot"), foot._replace(w=104), 23, CREAM, HEAD)
        pieces.draw_row(ui, "loot", foot.part(106, 0, 190, 54), in_order(table.loot))
    else:
        ui.text(told(context.players, "overview.no_loot"), foot._replace(w=290), 22, MIST)
    ui.text(phrase("seat.discard", number=table.discard_size), foot.trimmed(left=300), 22, MIST, align="right")


def paper(ui: Canvas, box: Box, colour: Colour, icon: str, title: Phrase) -> None:
    ui.rect(box, CREAM, 8)
    ui.rect(box._replace(h=80), colour, (8, 8, 0, 0))
    caption(ui, title, box.part(24, 0, box.w - 48, 80), 38, NIGHT, icon, "left")


def _note(ui: Canvas, box: Box, icon: str, title: Phrase, lead: Phrase, text: Phrase) -> None:
    paper(ui, box, PLAIN_NOTE, icon, title)
    ui.text(lead, box.part(30, 92, box.w - 60, 86), 27, INK, BOLD, lines=2)
    ui.rect(box.part(30, 184, box.w - 60, 3), SAND)
    ui.text(text, box.trimmed(30, 196, 30, 14), 25, INK, lines=4)


def draw_note(ui: Canvas, context: GetawayContext, key: str, icon: str, box: Box = NOTE, **values: object) -> None:
    title, lead, text = (told(context.players, f"note.{key}.{part}", **values) for part in ("title", "lead", "text"))
    ui.piece(_note, box, icon, title, lead, text, shadow=Shadow.CARD, pose=Pose(-1))


def draw_boxed_key(ui: Canvas, key: Card) -> None:
    pieces.draw_row(ui, "boxed", Box(NOTE.x + 2, 512, 50, 64), [key])
    ui.text(phrase("overview.boxed", card=the(key)), Box(NOTE.x + 64, 512, 460, 64), 23, SAND, lines=2)


def lay_out(ui: Canvas, hand: Cards, unseen: Cards, advice: Phrase) -> list[Box]:
    """Returns the places of the hand's cards, having drawn the unopened discards beside them.

    Together they are the same cards whatever the secrets are, so the screen's glow says nothing of the hand.
    """
    places = _CARDS.spread(max(_MOST_CARDS, len(hand + unseen)), pieces.W, 11)
    first_spent = len(places) - len(unseen)
    line = Box(_CARDS.x, 592, _CARDS.w, 40)
    if unseen:
        heading(ui, phrase("overview.unseen"), line.trimmed(left=places[first_spent].x - line.x), SAND, 24)
        line = line._replace(w=places[first_spent].x - line.x - 20)
    if hand:
        end = heading(ui, phrase("overview.hand"), line).right
        if line.right - end > ui.measure(advice, 23) + 26:
            ui.text(advice, line.trimmed(left=end + 26 - line.x), 23, SAND)
    for place in places[len(hand) : first_spent]:
        ui.rect(place, faded(DEEP_PLUM, 0.6), 13, edge=faded(MAUVE, 0.6))
        ui.art(BACK, place.inset(8), pose=Pose(opacity=0.08))
    for index, (card, place) in enumerate(zip(unseen, places[first_spent:], strict=True)):
        ui.piece(pieces.face, place, card, True)
        pieces.explain(ui, f"unseen.{index}", place, card)
    return places[: len(hand)]


def draw_hand(ui: Canvas, hand: Cards, unseen: Cards, advice: Phrase) -> None:
    """To be read, not played."""
    for index, (card, place) in enumerate(zip(hand, lay_out(ui, hand, unseen, advice), strict=True)):
        pieces.draw_card(ui, place.centre, card)
        pieces.explain(ui, f"hand.{index}", place, card)
