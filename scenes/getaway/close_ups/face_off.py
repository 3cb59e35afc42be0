"""The offer as a face-off: two faces across two large cards, which are the criminal's buttons."""

from functools import partial

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import Card, Slot, in_order
from game.getaway.text.shots import Shot, shot_before
from game.getaway.text.words import explained
from game.getaway.view import Step
from scenes.getaway.board import answers, street
from scenes.getaway.board.animations import animation
from scenes.getaway.board.boards import boards
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.close_ups import layout, parts, stakes
from scenes.getaway.pieces.cards import ANGLE, RATIO, card_at, upright
from scenes.getaway.pieces.lines import line_row
from scenes.getaway.pieces.marks import highlighted, tick
from scenes.ui.geometry import Box
from scenes.ui.layout import CENTRE, Art, Backdrop, Child, Node, Pose, Row, Stack
from scenes.ui.motion import flip, glide, span
from scenes.ui.sizes import TEXT_SOFA

BACKDROP = "getaway/backdrop-face-off"
_LOOT_CARD = 250  # The most width of a card that may be seized.
_CHIP = 88


def face_off(shown: ShownTable, choice: Choice | None, secrets: bool) -> Node:
    """Make the shot. With `secrets`, a lone player's own are in it."""
    return Stack(
        Backdrop(BACKDROP),
        _middle(shown, choice, secrets),
        parts.foot(shown, choice),
        stakes.sides(shown, secrets),
        boards(shown, layout.BOARDS, ruled=False),
        stakes.strip(shown).at(layout.STRIP),
        parts.bubbles(shown, layout.LANES, layout.FACES),
        *(Stack(line_row(shown.context, seat)).at(box) for seat, box in layout.LINES.items()),
        parts.top(shown, choice),
        _animation(shown),
    )


def _middle(shown: ShownTable, choice: Choice | None, secrets: bool) -> Node:
    if choice and shown.step == Step.WINDOW:
        return answers.ways(shown, choice, scale=1.5).at(layout.WAYS)
    if choice and shown.step == Step.TAKE:
        held = dict.fromkeys(in_order(shown.table.loot))
        return Row(*(_seizable(choice, card) for card in held), gap=22, justify=CENTRE).at(layout.MIDDLE)
    captions = (
        Stack(street.caption(shown, slot, TEXT_SOFA, secrets)).at(box) for slot, box in layout.UNDER_SLOTS.items()
    )
    both = answers.both(choice, TEXT_SOFA) if choice else None
    return Stack(street.offer(shown, choice, layout.PLACES), *captions, Stack(both).at(layout.BOTH))


def _seizable(choice: Choice, card: Card) -> Node:
    move = Move.of("take", card)
    look = partial(highlighted, upright(card), chosen=move == choice.move, mark=tick(64).pinned(1, 0))
    width = min(_LOOT_CARD, layout.MIDDLE.w / (len(choice.legal) - 1) - 22)
    option = choice.option(move, look, hint=explained(card), default=move == choice.legal[0])
    return option.sized(width, width / RATIO)


def _animation(shown: ShownTable) -> Child:
    event = shown.event
    if isinstance(event, ev.Offered) and shot_before(shown.snapshot) is Shot.HAND:
        return shown.moving(partial(_turn_down, shown))
    if isinstance(event, ev.Distrusted):
        return shown.moving(partial(_chips, shown))
    return animation(shown, layout.PLACES)


def _turn_down(shown: ShownTable, t: float) -> Node:
    """Turn a lone negotiator's cards face down where they lie."""
    squeeze, turned_over = flip(span(t, 0.1, 0.7))

    def card(slot: Slot, own: Card) -> Node:
        pose = Pose(ANGLE[slot], squeeze=squeeze)
        return card_at(layout.SLOTS[slot].centre, None if turned_over else own, pose, scale=layout.SCALE)

    return Stack(*(card(*laid) for laid in shown.context.view.known.offer))


def _chips(shown: ShownTable, t: float) -> Child:
    """Throw a chip from each card in the wrong slot to the distrust board."""
    along = span(t, 0, 0.55)
    board = layout.BOARDS["distrust"].centre
    starts = (layout.SLOTS[laid.slot].centre for laid in shown.table.opened if laid.lie)
    chips = (Art("getaway/chip-distrust").at(Box.around(glide(start, board, along, 120), _CHIP)) for start in starts)
    return Stack(*chips) if along < 1 else None
