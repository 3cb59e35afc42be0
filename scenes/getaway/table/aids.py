"""The memory aids, and the rule cards that take their places when they are off."""

from game.getaway import events as ev
from game.getaway.deduction.worlds import Whereabouts
from game.getaway.pieces import CRIMINAL, LOOT, NEGOTIATOR, TURNS, Card
from scenes.app.match.log_dialog import draw_mark
from scenes.flow.log import LogEntry
from scenes.getaway import pieces
from scenes.getaway.table.layout import STRIP
from scenes.getaway.table.seats import draw_panel
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text.aids import tracked, tracker
from scenes.getaway.text.words import explained, phrase, picture, title, told
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box, Point
from scenes.ui.sizes import ROUND_L, ROUND_XS, TEXT_S, TEXT_XS
from scenes.ui.theme import AMBER, BOLD, CORAL, CREAM, HEAD, INK, LAMPLIGHT, MINT, MIST, NIGHT, SLATE
from scenes.ui.typeset import Text
from scenes.ui.widgets import caption, heading

_HEADER, _ROW, _MARK = 62, 78, 60
_MARGIN = 22
_PICTURES = {picture(card) for card in Card}
_BADGES = {NEGOTIATOR: "getaway/headset", CRIMINAL: "getaway/hat-criminal"}

_TRACKER_TITLE = STRIP.part(_MARGIN, 10, 708, 36)
_TRACKER_CARDS = STRIP.part(20, 50, 714, 92)
_TRACKER_LEGEND = STRIP.part(14, 168, 726, 32)
_TRACKER_MARK, _LEGEND_MARK = 34, 28
_MARKS = {
    Whereabouts.TO_COME: ("icon/play", MINT),
    Whereabouts.OPENED: ("icon/eye", CREAM),
    Whereabouts.DISCARD: ("icon/chevron-down", MIST),
    Whereabouts.REMOVED: ("icon/cross", CORAL),
    Whereabouts.BOX: ("icon/cross", CORAL),
}
_MAY_COME = (Whereabouts.TO_COME, Whereabouts.UNKNOWN, Whereabouts.OPENED)
_LEGEND = (*_MAY_COME, Whereabouts.DISCARD, Whereabouts.LOOT, Whereabouts.REMOVED)


def draw_tracker(ui: Canvas, shown: ShownTable) -> None:
    """Draw the whole deck, each card marked with where the table can tell that it is."""
    draw_panel(ui, STRIP)
    ui.add(Widget("tracker", STRIP, phrase("tracker.name"), radius=ROUND_L))
    heading(ui, phrase("tracker.title"), _TRACKER_TITLE, size=TEXT_S)
    cards = tracker(shown.worlds)
    for index, ((card, where), place) in enumerate(zip(cards, _TRACKER_CARDS.columns(len(cards), 6), strict=True)):
        pieces.draw_thumb(ui, place, card, Pose(opacity=1 if where in _MAY_COME else 0.38))
        hint = phrase("tracker.hint", where=tracked(card, where), card=explained(card))
        ui.add(Widget(f"tracker.{index}", place, tracked(card, where), hint=hint, radius=ROUND_XS))
        _draw_whereabouts(ui, (place.cx, place.bottom), where, _TRACKER_MARK)
    # A boxed card and a removed one share a mark: both are out of play.
    used = {Whereabouts.REMOVED if where is Whereabouts.BOX else where for _, where in cards}
    names = {where: phrase(f"tracker.legend.{where}") for where in _LEGEND if where in used}
    widths = [_LEGEND_MARK + 4 + ui.measure(name, TEXT_XS) for name in names.values()]
    x, gap = _TRACKER_LEGEND.x, min(26, (_TRACKER_LEGEND.w - sum(widths)) / len(widths))
    for (where, name), width in zip(names.items(), widths, strict=True):
        cell = _TRACKER_LEGEND._replace(x=x + gap / 2, w=width)
        _draw_whereabouts(ui, (cell.x + _LEGEND_MARK / 2, cell.cy), where, _LEGEND_MARK)
        ui.text(name, cell.trimmed(left=_LEGEND_MARK + 4), TEXT_XS, MIST)
        x += width + gap


def _draw_whereabouts(ui: Canvas, centre: Point, where: Whereabouts, size: float) -> None:
    disc = Box.around(centre, size)
    if where is Whereabouts.LOOT:
        ui.art(_BADGES[CRIMINAL], disc)
    elif where is Whereabouts.UNKNOWN:
        ui.pill(disc, AMBER, edge=NIGHT)
        ui.text("?", disc, TEXT_XS, INK, HEAD, "centre")
    else:
        pieces.draw_tick(ui, centre, size, *_MARKS[where])


def _worth_a_row(entry: LogEntry) -> bool:
    """Tell whether an entry still says anything once later ones have followed it."""
    event = entry.event
    return not (isinstance(event, ev.Offered | ev.Cleared) or (isinstance(event, ev.Opened) and event.cards))


def draw_radio(ui: Canvas, shown: ShownTable, box: Box) -> None:
    """Draw the last lines of the log."""
    context, name = shown.context, phrase("radio.title")
    body = _draw_header(ui, box, name)
    if shown.live:
        lit = ui.add(Widget("log", box, name, context.commands.open_log, phrase("radio.hint"), radius=ROUND_L))
        ui.art("icon/list", Box.around((box.right - 40, box.y + _HEADER / 2), 32), AMBER if lit else MIST)
    every = shown.entries
    entries = [*filter(_worth_a_row, every[:-1]), *every[-1:]][-int((box.h - _HEADER) // _ROW) :]
    if not entries:
        ui.art("getaway/police-car", Box.around((box.cx, box.cy + 4), 240, min(120, box.h - 130)))
        caption(ui, phrase("radio.quiet"), body.trimmed(top=body.h - 56), TEXT_S, MIST)
    for index, entry in enumerate(entries):
        row = body.part(0, index * _ROW, body.w, _ROW - 8)
        mark, detail = _mark_of(row), None if isinstance(entry.event, ev.Outburst) else entry.detail
        _draw_entry(ui, row, entry.text, detail, latest=entry is entries[-1])
        if entry.art in _PICTURES:
            ui.rect(mark.inset(-3, 1), CREAM, 6)
        draw_mark(ui, entry, mark, shown.players)


def _draw_header(ui: Canvas, box: Box, text: Text) -> Box:
    """Draw a panel with a ruled heading. Returns the room below it."""
    draw_panel(ui, box)
    head = box._replace(h=_HEADER).trimmed(_MARGIN, 14, _MARGIN, 10)
    heading(ui, text, head.trimmed(right=44), size=TEXT_S)
    ui.rect(head._replace(y=box.y + _HEADER - 4, h=2), SLATE)
    return box.trimmed(_MARGIN, _HEADER + 4, 14, 8)


def _mark_of(row: Box) -> Box:
    return Box.around((row.x + _MARK / 2, row.cy), _MARK)


def _draw_entry(ui: Canvas, row: Box, text: Text, detail: Text | None, latest: bool = False) -> None:
    words, colour = row.trimmed(left=_MARK + 14), LAMPLIGHT if latest else CREAM
    if detail:
        upper, lower = Box.around(words.centre, words.w, 58).rows(2)
        ui.text(text, upper, TEXT_XS, colour, BOLD)
        ui.text(detail, lower, TEXT_XS, MIST)
    else:
        ui.text(text, words, TEXT_XS, colour, BOLD, lines=2)


def draw_goals(ui: Canvas, shown: ShownTable) -> None:
    rows = _draw_header(ui, STRIP, phrase("goals.title")).rows(2)
    for seat, key, row in zip((NEGOTIATOR, CRIMINAL), ("negotiator", "criminal"), rows, strict=True):
        ui.art(_BADGES[seat], _mark_of(row).inset(2))
        _draw_entry(ui, row, told(shown.players, f"goals.{key}", turns=TURNS), None)


def draw_effects(ui: Canvas, box: Box) -> None:
    body = _draw_header(ui, box, phrase("goals.effects"))
    effects = [card for card in Card if card not in LOOT]
    if body.h < _MARK * len(effects):
        pieces.draw_row(ui, "effect", body._replace(h=min(110, body.h)), effects)
        return
    for card, row in zip(effects, body.rows(len(effects)), strict=True):
        pieces.draw_row(ui, f"effect.{card}", row._replace(w=_MARK).inset(0, 3), [card], centred=True)
        _draw_entry(ui, row, title(card), phrase(f"card.{card}.rule"))
