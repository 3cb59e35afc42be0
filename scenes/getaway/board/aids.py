"""The memory aids, and the rule cards that take their places when they are off."""

from itertools import islice

from game.getaway import events as ev
from game.getaway.deduction.worlds import Whereabouts
from game.getaway.pieces import CRIMINAL, LOOT, NEGOTIATOR, SIDES, TURNS, Card
from game.getaway.text import facts, log
from game.getaway.text.words import explained, phrase, picture, title, told
from game.session.log import LogEntry, Players
from scenes.app.parts.log_mark import log_mark
from scenes.getaway.board.shown_table import ShownTable
from scenes.getaway.pieces.cards import RATIO, card_row, thumb
from scenes.getaway.pieces.marks import panel, tick, tight_line
from scenes.ui.input.controls import Action
from scenes.ui.layout import (
    CENTRE,
    PILL,
    Art,
    Caption,
    Child,
    Column,
    FirstFit,
    Grid,
    Kept,
    Node,
    Panel,
    Paragraph,
    Piece,
    Pose,
    Row,
    Stack,
    Title,
    heading,
)
from scenes.ui.sizes import ROUND_L, ROUND_XS, TEXT_L, TEXT_S, TEXT_XS
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, BOLD, CORAL, CREAM, LAMPLIGHT, MINT, MIST, NIGHT, SLATE
from scenes.ui.widgets import Pressable

_MARK = 60
_MOST_ENTRIES = 4
_PICTURES = {picture(card) for card in Card}
_BADGES = {NEGOTIATOR: "getaway/headset", CRIMINAL: "getaway/hat-criminal"}
_MARKS = {
    Whereabouts.TO_COME: ("icon/play", MINT),
    Whereabouts.OPENED: ("icon/eye", CREAM),
    Whereabouts.DISCARD: ("icon/chevron-down", MIST),
    Whereabouts.REMOVED: ("icon/cross", CORAL),
    Whereabouts.BOX: ("icon/cross", CORAL),
}
_MAY_COME = (Whereabouts.TO_COME, Whereabouts.UNKNOWN, Whereabouts.OPENED)
_LEGEND = (*_MAY_COME, Whereabouts.DISCARD, Whereabouts.LOOT, Whereabouts.REMOVED)


def tracker(shown: ShownTable) -> Node:
    """Make the whole deck, each card marked with where the table can tell that it is."""
    return Kept(_tracker, shown.tracker, shown.large_text)


def _tracker(deck: tuple[tuple[Card, Whereabouts], ...], large_text: bool) -> Node:
    cards = (_tracked(index, card, where) for index, (card, where) in enumerate(deck))
    # A boxed card and a removed one share a mark: both are out of play.
    used = {Whereabouts.REMOVED if where is Whereabouts.BOX else where for _, where in deck}
    inside = Column(
        heading(phrase("tracker.title"), size=TEXT_S).sized(h=36),
        Grid(*cards, columns=len(deck), gap=6).margin(top=4, bottom=26).grow(),
        Kept(_legend, tuple(where for where in _LEGEND if where in used), 10 if large_text else 24).sized(h=32),
    )
    look = panel(inside.margin(20, 10))
    return Pressable("tracker", phrase("tracker.name"), look=look, radius=ROUND_L)


def _tracked(index: int, card: Card, where: Whereabouts) -> Node:
    fact = facts.tracked(index, card, where)
    look = Piece(_marked_card, card, where).margin(-6, bottom=-12)
    hint = phrase("tracker.hint", where=fact.text, card=explained(card))
    return Pressable(fact.id, fact.text, look=look, hint=hint, radius=ROUND_XS).shows(fact)


def _marked_card(card: Card, where: Whereabouts) -> Node:
    pose = Pose(opacity=1 if where in _MAY_COME else 0.38)
    return Stack(thumb(card).posed(pose), _whereabouts(where, 34).pinned(0.5, 1)).margin(6, bottom=12)


def _legend(used: tuple[Whereabouts, ...], gap: float) -> Node:
    keys = (Row(_whereabouts(where, 28), tight_line(phrase(f"tracker.legend.{where}"), MIST), gap=4) for where in used)
    return Row(*keys, gap=gap)


def _whereabouts(where: Whereabouts, size: float) -> Node:
    if where is Whereabouts.LOOT:
        return Art(_BADGES[CRIMINAL]).square(size)
    if where is Whereabouts.UNKNOWN:
        return Panel(Title("?", TEXT_XS, align="centre"), fill=AMBER, radius=PILL, edge=NIGHT).square(size)
    return tick(size, *_MARKS[where])


def radio(shown: ShownTable) -> Node:
    """Make a panel with as many of the log's last lines as fit."""
    earlier = log.latest_first(shown.view, shown.players)
    entries = (*islice(earlier, 1), *islice(filter(_worth_a_row, earlier), _MOST_ENTRIES - 1))[::-1]
    # Large text stops short of its full size, which would leave room for one entry.
    size = TEXT_L if shown.large_text else TEXT_XS
    return Kept(_radio, entries, shown.players, size, shown.context.commands.open_log if shown.live else None)


def _radio(entries: tuple[LogEntry, ...], players: Players, size: float, open_log: Action | None) -> Node:
    name = phrase("radio.title")
    body = Kept(_entries, entries, players, size).margin(left=-4) if entries else _all_quiet()
    if not open_log:
        return _ruled_panel(name, body)

    def look(lit: bool) -> Node:
        return _ruled_panel(name, body, Art("icon/list", AMBER if lit else MIST).square(32))

    return Pressable("log", name, open_log, look=look, hint=phrase("radio.hint"), radius=ROUND_L)


def _all_quiet() -> Node:
    car = Art("getaway/police-car").sized(240, 120)
    return Column(car.grow(), Caption(phrase("radio.quiet"), TEXT_S, MIST).sized(h=44))


def _entries(entries: tuple[LogEntry, ...], players: Players, size: float) -> Node:
    def row(entry: LogEntry, detailed: bool = True) -> Node:
        detail = entry.detail if detailed and not isinstance(entry.event, ev.Outburst) else None
        words = Column(
            Paragraph(entry.text, size, LAMPLIGHT if entry is entries[-1] else CREAM, face=BOLD, grows=False),
            Paragraph(detail, size, MIST, grows=False) if detail else None,
            justify=CENTRE,
        )
        frame = Panel(fill=CREAM, radius=6).margin(-3, 1) if entry.art in _PICTURES else None
        return Row(Stack(frame, log_mark(entry, players)).square(_MARK), words.grow(), gap=14).at_least(h=66)

    rows = [row(entry) for entry in entries]
    latest = (Column(*rows[first:], gap=12) for first in range(len(rows)))
    return FirstFit(*latest, Column(row(entries[-1], detailed=False)), Stack(), wraps=True).margin(left=4)


def _worth_a_row(entry: LogEntry) -> bool:
    """Tell whether an entry still says anything once later ones have followed it."""
    event = entry.event
    return not (isinstance(event, ev.Offered | ev.Cleared) or (isinstance(event, ev.Opened) and event.cards))


def goals(shown: ShownTable) -> Node:
    def goal(seat: int) -> Node:
        words = Paragraph(told(shown.players, f"goals.{SIDES[seat - 1]}", turns=TURNS), TEXT_XS, CREAM, face=BOLD)
        return Row(Art(_BADGES[seat]).square(_MARK - 4), words.grow(), gap=18).grow()

    return _ruled_panel(phrase("goals.title"), Column(goal(NEGOTIATOR), goal(CRIMINAL)))


def effects() -> Node:
    cards = [card for card in Card if card not in LOOT]

    def effect(card: Card) -> Node:
        words = Column(
            tight_line(title(card), face=BOLD), tight_line(phrase(f"card.{card}.rule"), MIST), justify=CENTRE
        )
        return Row(card_row(f"effect.{card}", [card]).sized(70 * RATIO, 70), words.grow(), gap=20)

    in_brief = Column(card_row("effect", cards).at_most(h=110))
    return _ruled_panel(phrase("goals.effects"), FirstFit(Column(*map(effect, cards), gap=6), in_brief, wraps=True))


def _ruled_panel(name: Text, body: Node, icon: Child = None) -> Node:
    head = Row(heading(name, size=TEXT_S).grow(), icon).sized(h=38)
    inside = Column(head, Panel(fill=SLATE).sized(h=2), body.margin(right=-8).grow(), gap=6)
    return panel(inside.margin(22, 0, top=14, bottom=6))
