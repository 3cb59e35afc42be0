"""The hotel at close range, for the searchlight, the camera and the raid."""

from game.core.model import Ended, Move
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Laid
from game.getaway.text.words import phrase
from game.getaway.view import Step
from scenes.getaway.board.animations import interruption
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.prompt_bar import extra
from scenes.getaway.board.rooms import hotel_front
from scenes.getaway.board.seats import shown_standing, unplated_face
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.board.street import verdict
from scenes.getaway.close_ups import layout, parts
from scenes.getaway.pieces.cards import RATIO, explaining, thumb, upright
from scenes.ui.layout import CENTRE, Art, Backdrop, Column, Node, Row, Stack
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.theme import AMBER, CREAM, NIGHT
from scenes.ui.widgets import tag

_CARD = 220  # Wide.
_NEXT_CARD = 130  # One that waits its turn.


def hotel(shown: ShownTable, choice: Choice | None) -> Node:
    keep_talking = extra(Move("continue"), choice) if choice and shown.step == Step.RAID else None
    rooms = phrase("close_up.rooms_left", count=len(shown.table.possible_rooms))
    tags = shown_standing(shown, CRIMINAL, TEXT_SOFA), tag(rooms, NIGHT, AMBER, size=TEXT_SOFA)
    return Stack(
        Backdrop("getaway/backdrop-hotel"),
        hotel_front(shown, layout.HOTEL, choice),
        parts.foot(shown, choice, keep_talking),
        parts.player(shown, NEGOTIATOR, layout.HUNTER),
        _means(shown).at(layout.MEANS),
        Row(*tags, gap=16, justify=CENTRE).at(layout.HOTEL_TAGS),
        _quarry(shown).at(layout.QUARRY),
        parts.loot(shown).at(layout.QUARRY_LOOT),
        parts.bubbles(shown, layout.HOTEL_LANES, {NEGOTIATOR: layout.HUNTER, CRIMINAL: layout.QUARRY}),
        parts.top(shown),
        interruption(shown, layout.HOTEL_ROAD),
    )


def _means(shown: ShownTable) -> Node:
    """Make the opened card that is at work, with any that waits its turn, or else the raid's team."""
    if not shown.table.pending:
        return Stack(None if isinstance(shown.event, ev.Raided | Ended) else Art("getaway/raid"))

    def card(laid: Laid, look: Node, width: float) -> Node:
        explained = explaining(f"slot.{laid.slot}", laid.card, look)
        return explained.sized(width, width / RATIO).shows(shown.offer.get(laid.slot))

    first, *others = shown.table.pending
    waiting = (card(laid, thumb(laid.card), _NEXT_CARD) for laid in others)
    cards = Row(card(first, upright(first.card), _CARD), *waiting, gap=20, justify=CENTRE)
    return Column(cards.sized(h=_CARD / RATIO), verdict(shown, first, TEXT_SOFA).grow(), gap=8)


def _quarry(shown: ShownTable) -> Node:
    robot = parts.robot(shown, CRIMINAL)
    name = tag(shown.context.name(CRIMINAL), NIGHT, CREAM, icon=robot, size=TEXT_SOFA).at_most(300, 66)
    return Stack(unplated_face(shown, CRIMINAL, layout.QUARRY.w, badged=False), name.pinned(0.5, 1).moved(0, -6))
