"""Under the lamp: the offer in its slots with the answers to it, or the two ways of a plain decision."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Laid, Slot
from game.getaway.rules import DECLARATIONS
from game.getaway.view import Step
from scenes.app.portraits import portrait
from scenes.getaway import pieces
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.layout import ANSWERS, SLOTS, STREET, UNDER_SLOTS
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text.recent import last_offer
from scenes.getaway.text.words import costume, phrase, picture, slot_name, title, told
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_L, ROUND_M, ROUND_S, ROUND_XS, TEXT_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_S
from scenes.ui.theme import AMBER, CREAM, HEAD, INK, MIST, NAVY, NIGHT, SLATE, Shadow, faded
from scenes.ui.widgets import DANGER, MAIN, PLAIN, Style, caption, tag

_GAP = 10
_TRACE = 112, 98  # The picture of a card that has left its slot.
_SIGN = 26, 36  # A tiny card on an answer's button.
_WAY_PICTURE, _WAY_TITLE = 160, 46  # Heights.
_WORDS = {slots: word for word, slots in DECLARATIONS.items()}


def draw_street(ui: Canvas, shown: ShownTable, choice: Choice) -> None:
    step = choice.step
    left, right = STREET.columns(2, 28)
    if step == Step.WINDOW:
        place = _draw_way(ui, shown, choice, left, "outburst", default=True)
        pieces.draw_fury(ui, Box.around(place.centre, place.h), shown.players[CRIMINAL - 1])
        _draw_face(ui, shown, CRIMINAL, _draw_way(ui, shown, choice, right, "wait"))
    elif step == Step.RAID:
        ui.art("getaway/raid", _draw_way(ui, shown, choice, left, "raid"))
        _draw_face(ui, shown, NEGOTIATOR, _draw_way(ui, shown, choice, right, "continue", default=True))
    else:
        for slot in Slot:
            _draw_slot(ui, shown, slot, captioned=step not in (Step.DECLARE, Step.REACT))
        if step == Step.DECLARE:
            _draw_declarations(ui, shown, choice)
        elif step == Step.REACT:
            _draw_reactions(ui, shown, choice)


def _in_flight(shown: ShownTable) -> tuple[Slot, ...]:
    match shown.event:
        case ev.Opened(opened):
            return tuple(laid.slot for laid in opened)
        case ev.Resolved(laid):
            return (laid.slot,)
        case ev.Cleared(slots):
            return slots
    return ()


def _draw_slot(ui: Canvas, shown: ShownTable, slot: Slot, captioned: bool) -> None:
    centre, filled, laid = SLOTS[slot], slot in shown.table.slots, shown.laid(slot)
    box = pieces.draw_slot(ui, centre, slot, filled)
    past = {} if isinstance(shown.event, ev.Offered | ev.Continued) else last_offer(shown.view)
    if not filled and slot in past:
        _draw_trace(ui, shown, box, slot, past[slot])
    elif not filled:
        ui.art(pieces.ICON[slot], Box.around(centre, pieces.SLOT_ICON), faded(pieces.RIM[slot], 0.45))
    elif slot not in _in_flight(shown):
        pieces.draw_card(ui, centre, laid.card if laid else None, Pose(pieces.ANGLE[slot]))
        if laid:
            pieces.explain(ui, f"slot.{slot}", box, laid.card)
            pieces.draw_seal(ui, centre, slot, shown.honesty(laid))
        if laid and captioned:
            icon = "icon/eye" if laid in shown.table.opened else "icon/eye-closed"
            tag(ui, title(laid.card), UNDER_SLOTS[slot], CREAM, INK, icon)


def _draw_trace(ui: Canvas, shown: ShownTable, box: Box, slot: Slot, laid: Laid | None) -> None:
    """Show what became of the card that lay here, for the table to talk over."""
    mark, words = Box.around(box.centre, *_TRACE), box.inset(12)
    when = phrase("street.this" if shown.table.slots else "street.last")
    ui.text(when, words._replace(y=mark.y - 44, h=32), TEXT_XS, MIST, align="centre")
    name = title(laid.card) if laid else phrase("street.unopened")
    ui.text(name, words._replace(y=mark.bottom + _GAP, h=36), TEXT_M, CREAM, HEAD, "centre")
    if not laid:
        ui.art("icon/eye-closed", mark.inset(14), MIST)
        return
    ui.rect(mark.inset(-4), CREAM, ROUND_XS)
    ui.art(picture(laid.card), mark)
    pieces.explain(ui, f"slot.{slot}", mark, laid.card)
    honesty = shown.honesty(laid)
    fill, icon = pieces.HONESTY[honesty]
    tag(ui, phrase(f"street.{honesty}"), UNDER_SLOTS[slot], fill, NIGHT, icon)


def _draw_declarations(ui: Canvas, shown: ShownTable, choice: Choice) -> None:
    """Draw a button for each declaration. Pressing the cards themselves picks one too."""
    slots, moves = shown.table.slots, [move for move in choice.legal if move.verb == "open"]
    picked = DECLARATIONS[choice.move.words[0]] if choice.move and choice.move in moves else ()
    for move, box in zip(moves, ANSWERS.columns(len(moves), _GAP), strict=True):
        word = move.words[0]
        style = _draw_answer(ui, choice, move, box, PLAIN, default=word == "safety")
        signs, name = box.trimmed(top=7)._replace(h=_SIGN[1]), box.trimmed(6, 44, 6, 4)
        for slot, place in zip(slots, signs.spread(len(slots), _SIGN[1] + 2), strict=True):
            _draw_sign(ui, place, slot, opened=slot in DECLARATIONS[word])
        text = choice.label(move) if shown.table.single else phrase(f"street.answer.{word}")
        ui.text(text, name, TEXT_S, style.text, HEAD, "centre")
    for slot in slots:
        toggled = tuple(other for other in slots if (other in picked) != (other is slot))
        box, pick = pieces.slot_box(SLOTS[slot], slot), partial(choice.pick, Move.of("open", _WORDS[toggled]))
        hint = told(shown.players, f"street.claim_{slot}")
        with_name = box.trimmed(top=6 - pieces.SLOT_TAG)
        ui.add(Widget(f"slot.{slot}", with_name, slot_name(slot), pick, hint, chosen=slot in picked, radius=ROUND_L))
        if slot in picked:
            ui.rect(box.inset(9), None, ROUND_M, edge=AMBER, width=7)
            pieces.draw_tick(ui, (box.right - 12, box.bottom - 24), 52, "icon/eye")


def _draw_sign(ui: Canvas, place: Box, slot: Slot, opened: bool) -> None:
    w, h = _SIGN[::-1] if pieces.ANGLE[slot] else _SIGN
    sign = Box.around(place.centre, w, h)
    if opened:
        ui.rect(sign, pieces.BAND[slot], 4)
        ui.art("icon/eye", Box.around(sign.centre, 22), CREAM)
    else:
        ui.rect(sign, None, 4, edge=SLATE, dashed=True)


def _draw_reactions(ui: Canvas, shown: ShownTable, choice: Choice) -> None:
    for move, box in zip(choice.legal, ANSWERS.columns(len(choice.legal), _GAP), strict=True):
        burst = move.verb == "outburst"
        hint = phrase("way.outburst.text" if shown.table.hand_size else "way.outburst.empty_hand") if burst else None
        style = _draw_answer(ui, choice, move, box, DANGER if burst else PLAIN, hint, default=burst)
        caption(ui, choice.label(move), box.inset(14, 0), TEXT_L, style.text, "icon/burst" if burst else "icon/play")


def _draw_answer(
    ui: Canvas, choice: Choice, move: Move, box: Box, style: Style, hint: Phrase | None = None, default: bool = False
) -> Style:
    """Draw a blank button for a move. Returns the style in which to write on it."""
    chosen = move == choice.move
    if choice.option(ui, move, box, hint, default=default):
        pieces.draw_glow(ui, box.inset(1), chosen=False)
    style = MAIN if chosen else style
    ui.rect(box, style.fill, ROUND_S, shadow=Shadow.CARD)
    if chosen:
        pieces.draw_tick(ui, (box.right - 16, box.y + 8), 34)
    return style


def _draw_way(ui: Canvas, shown: ShownTable, choice: Choice, box: Box, verb: str, default: bool = False) -> Box:
    """Draw one of two large answers. Returns the place for its picture."""
    name, chosen = phrase(f"way.{verb}.title"), choice.move is not None and choice.move.verb == verb
    if verb == "raid":
        lit = (
            ui.add(Widget("raid", box, name, choice.plan_raid, phrase("way.raid.hint"), radius=ROUND_L))
            or choice.raiding
        )
    else:
        lit = choice.option(ui, Move(verb), box, default=default, radius=ROUND_L)
    if lit or chosen:
        pieces.draw_glow(ui, box, chosen, 20)
    ui.rect(box, NAVY, ROUND_L, edge=SLATE, shadow=Shadow.CARD)
    inside = box.inset(14, _GAP)
    ui.text(name, inside.trimmed(top=_WAY_PICTURE)._replace(h=_WAY_TITLE), TITLE_S, AMBER, HEAD, "centre")
    words = told(shown.players, f"way.{verb}.text", turn=shown.table.turn + 1)
    ui.text(words, inside.trimmed(top=_WAY_PICTURE + _WAY_TITLE), TEXT_S, CREAM, align="centre", lines=4, top=True)
    if chosen:
        pieces.draw_tick(ui, (box.right - _GAP, box.y + _GAP), 48)
    return inside._replace(h=_WAY_PICTURE)


def _draw_face(ui: Canvas, shown: ShownTable, seat: Seat, place: Box) -> None:
    portrait(ui, shown.players[seat - 1], Box.around(place.centre, place.h - _GAP), costume=costume(seat))
