"""The hotel at close range, for the searchlight, the camera and the raid."""

from assets.phrases import Phrase
from game.core.model import Ended, Move
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR
from game.getaway.text.headline import call
from game.getaway.text.recent import last_aside
from game.getaway.text.words import phrase
from game.getaway.view import Step
from scenes.getaway.board.animations import interruption
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.prompt_bar import buttons, extra
from scenes.getaway.board.rooms import hotel_front
from scenes.getaway.board.seats import shown_face, shown_loot, shown_standing
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.close_ups import layout, parts
from scenes.getaway.pieces.cards import RATIO, explaining, upright
from scenes.getaway.pieces.slots import seal
from scenes.ui.layout import CENTRE, Art, Backdrop, Column, Node, Row, Stack
from scenes.ui.sizes import TEXT_M, TITLE_M
from scenes.ui.theme import AMBER, CREAM, NIGHT
from scenes.ui.widgets import tag

_CARD = 210  # Wide.
_NEXT_CARD = 110  # One that waits its turn.


def hotel(shown: ShownTable, choice: Choice | None) -> Node:
    raid = choice and shown.step == Step.RAID
    row = [extra(Move("continue"), choice) if choice and raid else None, *buttons(shown.context, choice)]
    return Stack(
        Backdrop("getaway/backdrop-hotel"),
        hotel_front(shown, layout.HOTEL, choice),
        parts.button_row(row).at(layout.HOTEL_BUTTONS),
        parts.player(shown, NEGOTIATOR, layout.HUNTER),
        _means(shown).at(layout.MEANS),
        _quarry(shown).at(layout.QUARRY),
        shown_loot(shown).at(layout.QUARRY_LOOT),
        parts.advice(shown, _advice(shown, choice)).at(layout.ADVICE),
        parts.bubbles(shown, layout.HOTEL_LANES, {NEGOTIATOR: layout.HUNTER, CRIMINAL: layout.QUARRY}),
        Stack(parts.take_back(shown)).at(layout.HOTEL_TAKE_BACK),
        parts.top(shown),
        interruption(shown, layout.HOTEL_ROAD),
    )


def _advice(shown: ShownTable, choice: Choice | None) -> tuple[Phrase, ...]:
    if choice and choice.move:
        return (phrase("bar.chosen", move=choice.label(choice.move)),)
    lines = call(shown.source).lines
    if last_aside(shown.view) and lines[1:]:
        return lines
    return (phrase("close_up.raid"),) if shown.step == Step.RAID else lines[:1]


def _means(shown: ShownTable) -> Node:
    """Make the opened cards that are at work, or else the raid's team, above the count of rooms."""
    cards = [
        explaining(f"slot.{laid.slot}", laid.card, upright(laid.card))
        .sized(width, width / RATIO)
        .shows(shown.offer.get(laid.slot))
        for laid, width in zip(shown.table.pending, (_CARD, _NEXT_CARD), strict=False)
    ]
    picture: Node = Stack(None if isinstance(shown.event, ev.Raided | Ended) else Art("getaway/raid"))
    if cards:
        stamp = seal(shown.honesty(shown.table.pending[0])).square(92).pinned(0, 0.3)
        picture = Row(Stack(cards[0], stamp), *cards[1:], gap=10, justify=CENTRE)
    left = phrase("close_up.rooms_left", count=len(shown.table.possible_rooms))
    return Column(picture.sized(h=_CARD / RATIO), tag(left, NIGHT, AMBER, size=TITLE_M).margin(-30, 0).grow(), gap=8)


def _quarry(shown: ShownTable) -> Node:
    robot = parts.robot(shown, CRIMINAL)
    name = tag(shown.context.name(CRIMINAL), NIGHT, CREAM, icon=robot, size=parts.BODY).at_most(230, 66)
    standing = shown_standing(shown, CRIMINAL, TEXT_M)
    return Stack(
        shown_face(shown, CRIMINAL, layout.QUARRY.w, badged=False),
        name.pinned(0.5, 1).moved(0, -18),
        standing.pinned(0.5, 0).moved(0, 38) if standing else None,
    )
