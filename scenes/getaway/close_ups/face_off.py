"""The offer as a face-off: two faces across two large cards, which are the criminal's buttons."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import Card, Slot, in_order
from game.getaway.text import facts
from game.getaway.text.banter import speeches
from game.getaway.text.headline import call
from game.getaway.text.recent import last_aside
from game.getaway.text.shots import Shot, shot_before
from game.getaway.text.words import explained, phrase, title, told
from game.getaway.view import Step
from scenes.getaway.board import answers
from scenes.getaway.board.animations import animation
from scenes.getaway.board.boards import boards
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.prompt_bar import buttons
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.board.street import gone_from, in_flight
from scenes.getaway.close_ups import layout, parts, stakes
from scenes.getaway.pieces.cards import ANGLE, ICON, RATIO, card_at, explaining, turned, upright
from scenes.getaway.pieces.lines import line_row
from scenes.getaway.pieces.marks import highlighted, tick
from scenes.getaway.pieces.slots import HONESTY, RIM, laid_card, slot_frame
from scenes.ui.geometry import Box
from scenes.ui.layout import CENTRE, Art, Backdrop, Child, Node, Pose, Row, Stack
from scenes.ui.motion import flip, glide, span
from scenes.ui.theme import AMBER, CREAM, INK, MIST, NIGHT, faded
from scenes.ui.widgets import tag

BACKDROP = "getaway/backdrop-face-off"
_LOOT_CARD = 250  # The most width of a card that may be seized.
_CHIP = 88


def face_off(shown: ShownTable, choice: Choice | None, secrets: bool) -> Node:
    """Make the shot. With `secrets`, a lone player's own are in it."""
    row = parts.button_row(buttons(shown.context, choice))
    bursting = choice and choice.move == Move("outburst") and shown.step == Step.DECLARE
    advice = (phrase("close_up.outburst"), phrase("close_up.offer_waits")) if bursting else _advice(shown)
    foot = Row(parts.take_back(shown), parts.advice(shown, advice).grow(), row, gap=24)
    return Stack(
        Backdrop(BACKDROP),
        _middle(shown, choice, secrets),
        foot.at(layout.FOOT),
        stakes.sides(shown, secrets),
        boards(shown, layout.BOARDS, ruled=False),
        stakes.strip(shown).at(layout.STRIP),
        parts.bubbles(shown, layout.LANES, layout.FACES),
        *(Stack(line_row(shown.context, seat)).at(box) for seat, box in layout.LINES.items()),
        parts.top(shown, told(shown.players, "call.outburst") if bursting else None),
        _animation(shown),
    )


def _advice(shown: ShownTable) -> tuple[Phrase, ...]:
    lines = call(shown.source).lines
    if shown.step == Step.DECLARE:
        status = (told(shown.players, "close_up.sell"),) if _invites_a_pitch(shown) else lines[1:]
        lines = phrase("close_up.press", count=len(shown.table.slots)), *status
    if shown.step == Step.REACT or (shown.snapshot.may_take_back and shown.table.may_burst):
        # The buttons leave room for one sentence.
        return lines[-1:] if last_aside(shown.view) else lines[:1]
    return lines


def _invites_a_pitch(shown: ShownTable) -> bool:
    """Tell whether two people face an offer over which nothing has been said, with no news that matters more."""
    people = not any(player.bot for player in shown.players)
    return people and not (speeches(shown.snapshot) or shown.outlook or last_aside(shown.view))


def _middle(shown: ShownTable, choice: Choice | None, secrets: bool) -> Node:
    if choice and shown.step == Step.WINDOW:
        return answers.ways(shown, choice, scale=1.42).at(layout.MIDDLE.trimmed(bottom=-50))
    if choice and shown.step == Step.TAKE:
        held = dict.fromkeys(in_order(shown.table.loot))
        return Row(*(_seizable(choice, card) for card in held), gap=22, justify=CENTRE).at(layout.MIDDLE)
    slots = [_slot(shown, slot).at(layout.SLOTS[slot]) for slot in Slot]
    captions = [Stack(_caption(shown, slot, choice, secrets=secrets)).at(layout.UNDER_SLOTS[slot]) for slot in Slot]
    if not (choice and shown.step == Step.DECLARE):
        return Stack(*slots, *captions)
    cards = (answers.card(choice, slot).at(layout.SLOTS[slot]) for slot in shown.table.slots)
    return Stack(*cards, *slots, *captions, Stack(answers.both(choice, parts.BODY)).at(layout.BOTH))


def _seizable(choice: Choice, card: Card) -> Node:
    move = Move.of("take", card)
    look = partial(highlighted, upright(card), chosen=move == choice.move, mark=tick(64).pinned(1, 0))
    width = min(_LOOT_CARD, layout.MIDDLE.w / (len(choice.legal) - 1) - 22)
    option = choice.option(move, look, hint=explained(card), default=move == choice.legal[0])
    return option.sized(width, width / RATIO)


def _slot(shown: ShownTable, slot: Slot) -> Node:
    scale = layout.SCALE
    filled = slot in shown.table.slots
    gone = gone_from(shown)
    inside: Child = None
    if past := gone.get(slot):  # Its ghost stays, for the table to talk over.
        inside = explaining(f"slot.{slot}", past.card, turned(past.card, Pose(ANGLE[slot], opacity=0.65), scale))
    elif not filled:
        inside = Art("icon/eye-closed" if slot in gone else ICON[slot], faded(RIM[slot], 0.45)).square(92 * scale)
    elif slot not in in_flight(shown):
        laid = shown.laid(slot)
        card = laid_card(slot, shown.card(slot), shown.honesty(laid) if laid else None, scale=scale)
        inside = explaining(f"slot.{slot}", shown.card(slot), card)
    return slot_frame(slot, inside, filled=filled, scale=scale).shows(shown.offer.get(slot))


def _caption(shown: ShownTable, slot: Slot, choice: Choice | None, *, secrets: bool) -> Child:
    """Say what is claimed of a card or, once it is face up, whether that was true."""
    size = parts.BODY
    if laid := shown.laid(slot) or gone_from(shown).get(slot):
        honesty = shown.honesty(laid)
        fill, icon = HONESTY[honesty]
        return tag(phrase(f"street.{honesty}"), fill, NIGHT, icon=icon, size=size)
    left = tag(phrase("street.unopened"), NIGHT, MIST, icon="icon/eye-closed", size=size)
    if slot not in shown.table.slots or slot in in_flight(shown):
        return left if slot in gone_from(shown) else None
    if choice and slot in choice.slots:
        return tag(phrase("close_up.to_open"), AMBER, INK, icon="icon/eye", size=size)
    if own := next((laid for laid in shown.view.known.offer if laid.slot is slot and secrets), None):
        return tag(title(own.card), CREAM, INK, icon="icon/lock", size=size).shows(facts.own_offer(shown.view)[slot])
    if slot in shown.offer and not facts.may_be(shown.view):
        return left
    return tag(told(shown.players, f"close_up.claim_{slot}"), NIGHT, RIM[slot], size=size)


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
