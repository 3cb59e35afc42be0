"""The memory aids, and the rule cards that take their places when they are off."""

from collections import Counter

from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, KEYS, LOOT, NEGOTIATOR, TURNS, Card, deck
from scenes.app.match.log_dialog import draw_mark
from scenes.flow.log import LogEntry
from scenes.getaway import pieces
from scenes.getaway.table.layout import STRIP
from scenes.getaway.table.moment import Moment
from scenes.getaway.table.seats import BADGES, draw_panel
from scenes.getaway.text.log import log
from scenes.getaway.text.recent import this_turn
from scenes.getaway.text.words import explained, phrase, picture, title, told
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box
from scenes.ui.theme import AMBER, BOLD, CORAL, CREAM, LAMPLIGHT, MIST, SLATE
from scenes.ui.typeset import Text
from scenes.ui.widgets import caption, heading

_HEADER, _ROW = 62, 78
_PICTURES = {picture(card) for card in Card}


def draw_seen(ui: Canvas, moment: Moment) -> None:
    box, table = STRIP, moment.table
    draw_panel(ui, box)
    heading(ui, phrase("seen.title"), box.part(22, 14, 420, 36), size=24)
    offered = sum(len(event.slots) for event in this_turn(moment.view) if isinstance(event, ev.Offered))
    tally = phrase("seen.tally", seen=len(table.seen), total=offered + table.hand_size)
    ui.text(tally, box.part(450, 14, 280, 36), 22, MIST, align="right")
    seen = Counter(table.seen)
    earlier = Counter(table.loot + table.discard_seen + tuple(laid.card for laid in table.pending)) - seen
    marks = {"opened": seen, "looted": earlier, "removed": Counter(table.removed)}
    every = deck(table.tenth)
    places = box.part(20, 58, 714, 92).columns(len(every), 6)
    for index, (card, place) in enumerate(zip(every, places, strict=True)):
        mark = next((mark for mark, left in marks.items() if left[card] > 0), "unseen")
        marks.get(mark, Counter()).subtract([card])
        pieces.draw_thumb(ui, place, card, Pose(opacity=0.38 if mark == "unseen" else 1))
        hint = phrase(f"seen.{mark}", card=explained(card))
        ui.add(Widget(f"seen.{index}", place, title(card), hint=hint, radius=8))
        foot = place.cx, place.bottom
        if mark == "looted":
            ui.art(BADGES[CRIMINAL], Box.around(foot, 34))
        elif mark != "unseen":
            pieces.draw_tick(ui, foot, 34, *(("icon/check", AMBER) if mark == "opened" else ("icon/cross", CORAL)))
    if table.boxed:
        ui.rect(Box(places[0].x, box.y + 167, places[len(KEYS) - 1].right - places[0].x, 2), MIST)
        ui.text(phrase("seen.key"), box.part(22, 172, 370, 30), 22, MIST)
    legend = ui.text(told(moment.players, "seen.legend"), box.part(440, 172, 290, 30), 22, MIST, align="right")
    pieces.draw_tick(ui, (legend.x - 22, legend.cy), 28)


def _worth_a_row(line: LogEntry) -> bool:
    """Once later lines have told the same."""
    event = line.event
    return not (isinstance(event, ev.Offered | ev.Cleared) or (isinstance(event, ev.Opened) and event.cards))


def draw_radio(ui: Canvas, moment: Moment, box: Box) -> None:
    context = moment.context
    _draw_header(ui, box, phrase("radio.title"))
    if not context.snapshot.replay:
        lit = ui.add(
            Widget("log", box, phrase("radio.title"), context.commands.open_log, phrase("radio.hint"), radius=18)
        )
        ui.art("icon/list", Box(box.right - 56, box.y + 17, 32, 32), AMBER if lit else MIST)
    every = log(moment.view, moment.players)
    lines = [*filter(_worth_a_row, every[:-1]), *every[-1:]][-int((box.h - _HEADER) // _ROW) :]
    if not lines:
        ui.art("getaway/police-car", Box.around((box.cx, box.cy + 4), 240, min(120, box.h - 130)))
        caption(ui, phrase("radio.quiet"), Box(box.x + 20, box.bottom - 64, box.w - 40, 40), 24, MIST)
    for index, line in enumerate(lines):
        row = box.part(22, _HEADER + 4 + index * _ROW, box.w - 36, _ROW - 8)
        detail = None if isinstance(line.event, ev.Outburst) else line.detail
        _draw_entry(ui, row, line.text, detail, latest=line is lines[-1])
        if line.art in _PICTURES:
            ui.rect(row.part(-3, 6, 66, 58), CREAM, 6)
        draw_mark(ui, line, row.part(0, 5, 60, 60), moment.players)


def _draw_header(ui: Canvas, box: Box, text: Text) -> None:
    draw_panel(ui, box)
    heading(ui, text, box.part(24, 14, box.w - 90, 38), size=24)
    ui.rect(box.part(24, _HEADER - 4, box.w - 48, 2), SLATE)


def _draw_entry(ui: Canvas, row: Box, text: Text, detail: Text | None, latest: bool = False) -> None:
    words, colour = row.trimmed(left=74), LAMPLIGHT if latest else CREAM
    if detail:
        upper, lower = Box.around(words.centre, words.w, 58).rows(2)
        ui.text(text, upper, 22, colour, BOLD)
        ui.text(detail, lower, 22, MIST)
    else:
        ui.text(text, words, 22, colour, BOLD, lines=2)


def draw_goals(ui: Canvas, moment: Moment) -> None:
    _draw_header(ui, STRIP, phrase("goals.title"))
    rows = STRIP.trimmed(24, _HEADER + 4, 20, 8).rows(2)
    for seat, key, row in zip((NEGOTIATOR, CRIMINAL), ("negotiator", "criminal"), rows, strict=True):
        ui.art(BADGES[seat], row.part(0, 6, 56, 56))
        _draw_entry(ui, row, told(moment.players, f"goals.{key}", turns=TURNS), None)


def draw_effects(ui: Canvas, box: Box) -> None:
    _draw_header(ui, box, phrase("goals.effects"))
    effects = [card for card in Card if card not in LOOT]
    if box.h < _HEADER + 60 * len(effects):
        pieces.draw_row(ui, "effect", box.part(24, _HEADER + 6, box.w - 48, min(110, box.h - _HEADER - 16)), effects)
        return
    for card, row in zip(effects, box.trimmed(22, _HEADER + 2, 14, 6).rows(len(effects)), strict=True):
        pieces.draw_row(ui, f"effect.{card}", row._replace(w=60).inset(0, 3), [card], centred=True)
        _draw_entry(ui, row, title(card), phrase(f"card.{card}.rule"))
