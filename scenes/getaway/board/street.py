"""Under the lamp: the offer in its slots, or the two ways of a plain decision."""

from game.getaway import events as ev
from game.getaway.pieces import Laid, Slot
from game.getaway.text.recent import last_offer
from game.getaway.text.words import phrase, picture, title
from game.getaway.view import Step
from scenes.getaway.board import answers, layout
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import ICON, explaining
from scenes.getaway.pieces.slots import HONESTY, RIM, laid_card, slot_frame
from scenes.ui.layout import CENTRE, Art, Child, Column, Label, Node, Panel, Stack, Title
from scenes.ui.sizes import ROUND_XS, TEXT_L, TEXT_M, TEXT_XS
from scenes.ui.theme import CREAM, INK, MIST, NIGHT, faded
from scenes.ui.widgets import tag


def street(shown: ShownTable, choice: Choice | None) -> Node:
    lamp = Art("getaway/street-lamp").at(layout.STREET_LAMP)
    if choice and shown.step in (Step.WINDOW, Step.RAID):
        return Stack(lamp, answers.ways(shown, choice).at(layout.STREET))
    slots = [_slot(shown, slot) for slot in Slot]
    if choice and shown.step == Step.DECLARE:
        cards = (answers.card(choice, slot).at(layout.SLOTS[slot]) for slot in shown.table.slots)
        return Stack(lamp, *cards, *slots, Stack(answers.both(choice, TEXT_L)).at(layout.BOTH))
    return Stack(lamp, *slots, *(Stack(_caption(shown, slot)).at(layout.UNDER_SLOTS[slot]) for slot in Slot))


def in_flight(shown: ShownTable) -> tuple[Slot, ...]:
    match shown.event:
        case ev.Opened(opened):
            return tuple(laid.slot for laid in opened)
        case ev.Resolved(laid):
            return (laid.slot,)
        case ev.Cleared(slots):
            return slots
    return ()


def gone_from(shown: ShownTable) -> dict[Slot, Laid | None]:
    """Give the slots whose cards have left, each with its card if that was opened."""
    past = {} if isinstance(shown.event, ev.Offered | ev.Continued) else last_offer(shown.view)
    return {slot: laid for slot, laid in past.items() if slot not in shown.table.slots}


def _slot(shown: ShownTable, slot: Slot) -> Node:
    filled = slot in shown.table.slots
    gone = gone_from(shown)
    inside: Child = None
    if slot in gone:
        inside = _trace(shown, slot, gone[slot])
    elif not filled:
        inside = Art(ICON[slot], faded(RIM[slot], 0.45)).square(92)
    elif slot not in in_flight(shown):
        laid = shown.laid(slot)
        card = laid_card(slot, laid.card, shown.honesty(laid)) if laid else laid_card(slot, None)
        inside = explaining(f"slot.{slot}", shown.card(slot), card)
    return slot_frame(slot, inside, filled=filled).at(layout.SLOTS[slot]).shows(shown.offer.get(slot))


def _trace(shown: ShownTable, slot: Slot, laid: Laid | None) -> Node:
    """Show what became of the card that lay here, for the table to talk over."""
    mark: Node = Art("icon/eye-closed", MIST).margin(18)
    if laid:
        framed = Panel(Art(picture(laid.card)).margin(4), fill=CREAM, radius=ROUND_XS)
        mark = explaining(f"slot.{slot}", laid.card, framed)
    when = phrase("street.this" if shown.table.slots else "street.last")
    name = title(laid.card) if laid else phrase("street.unopened")
    return Column(
        Label(when, TEXT_XS, MIST, align="centre").sized(h=34),
        Stack(mark).sized(120, 106),
        Title(name, TEXT_M, CREAM, align="centre").sized(h=36),
        gap=6,
        justify=CENTRE,
    ).margin(12, 0)


def _caption(shown: ShownTable, slot: Slot) -> Child:
    if past := gone_from(shown).get(slot):
        honesty = shown.honesty(past)
        fill, icon = HONESTY[honesty]
        return tag(phrase(f"street.{honesty}"), fill, NIGHT, icon=icon, size=TEXT_M)
    laid = shown.laid(slot)
    if not laid or slot not in shown.table.slots or slot in in_flight(shown):
        return None
    return tag(
        title(laid.card), CREAM, INK, icon="icon/eye" if laid in shown.table.opened else "icon/eye-closed", size=TEXT_L
    )
