"""Under the lamp: the offer in its slots, or the two ways of a plain decision."""

from functools import partial

from game.core.model import Move
from game.getaway import events as ev
from game.getaway.pieces import Laid, Slot
from game.getaway.view import Step
from scenes.getaway import pieces
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.layout import SLOTS, STREET, UNDER_SLOTS
from scenes.getaway.table.moment import Moment
from scenes.getaway.text.recent import last_offer
from scenes.getaway.text.words import phrase, picture, slot_name, title, told
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, CORAL, CREAM, HEAD, INK, MIST, NAVY, NIGHT, SLATE, Shadow, faded
from scenes.ui.widgets import Segment, Style, segmented, tag

_TRACK = Style(NIGHT, MIST, MIST)
_ANSWERS = (
    (True, Segment("open", phrase("street.open"), "icon/eye")),
    (False, Segment("leave", phrase("street.leave"), "icon/eye-closed")),
)


def draw_street(ui: Canvas, moment: Moment, step: str | None, choice: Choice) -> None:
    left, right = STREET.columns(2, 28)
    if step == Step.WINDOW:
        _draw_way(ui, moment, choice, left, "outburst", "getaway/outburst", default=True)
        _draw_way(ui, moment, choice, right, "wait", "getaway/criminal")
    elif step == Step.RAID:
        _draw_way(ui, moment, choice, left, "raid", "getaway/raid")
        _draw_way(ui, moment, choice, right, "continue", "getaway/negotiator", default=True)
    else:
        for slot in Slot:
            _draw_slot(ui, moment, slot)
        for slot in moment.table.slots if step == Step.DECLARE else ():
            _draw_answer(ui, moment, slot, choice)


def _in_flight(moment: Moment) -> tuple[Slot, ...]:
    match moment.event:
        case ev.Opened(opened):
            return tuple(laid.slot for laid in opened)
        case ev.Resolved(laid):
            return (laid.slot,)
        case ev.Cleared(slots):
            return slots
    return ()


def _draw_slot(ui: Canvas, moment: Moment, slot: Slot) -> None:
    centre, filled, laid = SLOTS[slot], slot in moment.table.slots, moment.laid(slot)
    box = pieces.draw_slot(ui, centre, slot, filled)
    past = {} if isinstance(moment.event, ev.Offered | ev.Continued) else last_offer(moment.view)
    if not filled and slot in past:
        _draw_trace(ui, box, slot, past[slot], "this" if moment.table.slots else "last")
    elif not filled:
        ui.art(pieces.ICON[slot], Box.around(centre, 92), faded(pieces.RIM[slot], 0.45))
    elif slot not in _in_flight(moment):
        pieces.draw_card(ui, centre, laid.card if laid else None, Pose(pieces.ANGLE[slot]))
        if laid:
            pieces.explain(ui, f"slot.{slot}", box, laid.card)
            pieces.draw_seal(ui, centre, laid)
            icon = "icon/eye" if laid in moment.table.opened else "icon/eye-closed"
            tag(ui, title(laid.card), UNDER_SLOTS[slot].inset(0, 6), CREAM, INK, icon)


def _draw_trace(ui: Canvas, box: Box, slot: Slot, laid: Laid | None, when: str) -> None:
    """What became of the card that lay here, for the table to talk over."""
    mark = Box.around((box.cx, box.cy - 2), 112, 98)
    ui.text(phrase(f"street.{when}"), Box(box.x + 12, mark.y - 44, box.w - 24, 32), 22, MIST, align="centre")
    name = Box(box.x + 12, mark.bottom + 10, box.w - 24, 36)
    ui.text(title(laid.card) if laid else phrase("street.unopened"), name, 26, CREAM, HEAD, "centre")
    if not laid:
        ui.art("icon/eye-closed", mark.inset(14), MIST)
        return
    ui.rect(mark.inset(-4), CREAM, 8)
    ui.art(picture(laid.card), mark)
    pieces.explain(ui, f"slot.{slot}", mark, laid.card)
    key, fill, icon = ("lie", CORAL, "icon/mask") if laid.lie else ("truth", pieces.TRUTH, "icon/check")
    tag(ui, phrase(f"street.{key}"), UNDER_SLOTS[slot].inset(0, 6), fill, NIGHT, icon)


def _draw_answer(ui: Canvas, moment: Moment, slot: Slot, choice: Choice) -> None:
    opens, declare = choice.opens.get(slot), partial(choice.declare, moment.table.slots, slot)
    box = pieces.lying(SLOTS[slot], slot).inset(-14)
    hint = told(moment.players, f"street.claim_{slot}")
    ui.add(Widget(f"declare.{slot}", box, slot_name(slot), partial(declare, not opens), hint, radius=20))
    if opens:
        ui.rect(box.inset(9), None, 16, edge=AMBER, width=7)
        pieces.draw_tick(ui, (box.right - 12, box.bottom - 12), 52, "icon/eye")
    thumb = Style(AMBER if opens else CREAM, INK)
    segmented(ui, f"declare.{slot}", UNDER_SLOTS[slot], _ANSWERS, opens, declare, _TRACK, thumb, slot is Slot.SAFETY)


def _draw_way(ui: Canvas, moment: Moment, choice: Choice, box: Box, verb: str, art: str, default: bool = False) -> None:
    name, chosen = phrase(f"way.{verb}.title"), choice.move is not None and choice.move.verb == verb
    if verb == "raid":
        plan = partial(choice.plan_raid, moment.table.possible_rooms[0])
        lit = ui.add(Widget("raid", box, name, plan, phrase("way.raid.hint"), radius=20)) or choice.raiding
    else:
        lit = choice.option(ui, Move(verb), box, name, default=default, radius=20)
    if lit or chosen:
        pieces.draw_glow(ui, box, chosen, 20)
    ui.rect(box, NAVY, 20, edge=SLATE, shadow=Shadow.CARD)
    ui.art(art, box.part(14, 16, box.w - 28, 190))
    ui.text(name, box.part(12, 214, box.w - 24, 46), 36, AMBER, HEAD, "centre")
    words = told(moment.players, f"way.{verb}.text", turn=moment.table.turn + 1)
    ui.text(words, box.trimmed(16, 264, 16, 12), 23, CREAM, align="centre", lines=4, top=True)
    if chosen:
        pieces.draw_tick(ui, (box.right - 10, box.y + 10), 48)
