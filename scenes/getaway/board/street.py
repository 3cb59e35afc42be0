"""Under the lamp: the offer in its slots, or the two ways of a plain decision."""

from functools import partial

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import Laid, Slot
from game.getaway.rules import DECLARATIONS
from game.getaway.text.recent import last_offer
from game.getaway.text.words import phrase, picture, slot_name, title, told
from game.getaway.view import Step
from scenes.getaway.board import answers, layout
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import ICON, explaining
from scenes.getaway.pieces.marks import tick
from scenes.getaway.pieces.slots import HONESTY, NAME_ABOVE, RIM, laid_card, slot_frame
from scenes.ui.layout import CENTRE, Art, Child, Column, Label, Node, Panel, Stack, Title
from scenes.ui.sizes import ROUND_L, ROUND_M, ROUND_XS, TEXT_L, TEXT_M, TEXT_XS
from scenes.ui.theme import AMBER, CREAM, INK, MIST, NIGHT, faded
from scenes.ui.widgets import Pressable, tag

_WORDS = {slots: word for word, slots in DECLARATIONS.items()}


def street(shown: ShownTable, choice: Choice | None) -> Node:
    lamp = Art("getaway/street-lamp").at(layout.STREET_LAMP)
    if choice and shown.step in (Step.WINDOW, Step.RAID):
        return Stack(lamp, answers.ways(shown, choice).at(layout.STREET))
    slots = [_slot(shown, slot) for slot in Slot]
    if choice and shown.step == Step.DECLARE:
        toggles = (_toggle(shown, choice, slot) for slot in shown.table.slots)
        return Stack(lamp, *slots, answers.declarations(shown, choice).at(layout.ANSWERS), *toggles)
    if choice and shown.step == Step.REACT:
        return Stack(lamp, *slots, answers.reactions(shown, choice).at(layout.ANSWERS))
    return Stack(lamp, *slots, *(Stack(_caption(shown, slot)).at(layout.UNDER_SLOTS[slot]) for slot in Slot))


def _in_flight(shown: ShownTable) -> tuple[Slot, ...]:
    match shown.event:
        case ev.Opened(opened):
            return tuple(laid.slot for laid in opened)
        case ev.Resolved(laid):
            return (laid.slot,)
        case ev.Cleared(slots):
            return slots
    return ()


def _gone(shown: ShownTable) -> dict[Slot, Laid | None]:
    """Give the slots whose cards have left, each with its card if that was opened."""
    past = {} if isinstance(shown.event, ev.Offered | ev.Continued) else last_offer(shown.view)
    return {slot: laid for slot, laid in past.items() if slot not in shown.table.slots}


def _slot(shown: ShownTable, slot: Slot) -> Node:
    filled = slot in shown.table.slots
    gone = _gone(shown)
    inside: Child = None
    if slot in gone:
        inside = _trace(shown, slot, gone[slot])
    elif not filled:
        inside = Art(ICON[slot], faded(RIM[slot], 0.45)).square(92)
    elif slot not in _in_flight(shown):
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
    if past := _gone(shown).get(slot):
        honesty = shown.honesty(past)
        fill, icon = HONESTY[honesty]
        return tag(phrase(f"street.{honesty}"), fill, NIGHT, icon=icon, size=TEXT_M)
    laid = shown.laid(slot)
    if not laid or slot not in shown.table.slots or slot in _in_flight(shown):
        return None
    return tag(
        title(laid.card), CREAM, INK, icon="icon/eye" if laid in shown.table.opened else "icon/eye-closed", size=TEXT_L
    )


def _toggle(shown: ShownTable, choice: Choice, slot: Slot) -> Node:
    """Let a press on a card itself pick the declaration that opens it, or leaves it again."""
    picked = DECLARATIONS[choice.move.words[0]] if choice.move and choice.move.verb == "open" else ()
    toggled = tuple(other for other in shown.table.slots if (other in picked) != (other is slot))
    outline = Stack(
        Panel(radius=ROUND_M, edge=AMBER, edge_width=7).margin(9),
        tick(52, "icon/eye").pinned(1, 1).moved(-12, -24),
    )
    return Pressable(
        f"slot.{slot}",
        slot_name(slot),
        partial(choice.mark, Move.of("open", _WORDS[toggled])),
        look=outline.margin(top=NAME_ABOVE) if slot in picked else None,
        hint=told(shown.players, f"street.claim_{slot}"),
        chosen=slot in picked,
        radius=ROUND_L,
    ).at(layout.SLOTS[slot].trimmed(top=-NAME_ABOVE))
