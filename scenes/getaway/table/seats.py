"""What lies before each player: the negotiator's piles, the criminal's loot, and the cards out of play."""

from game.core.model import Move, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Card, Cards, without
from game.getaway.view import GetawayView
from scenes.app.portraits import portrait
from scenes.flow.log import Players
from scenes.getaway import pieces
from scenes.getaway.table.choices import Choice
from scenes.getaway.table.layout import CRIMINAL_PANEL, DISCARD, HAND, NEGOTIATOR_PANEL, OUT_OF_PLAY, PILE_CARD
from scenes.getaway.table.shown_table import ShownTable
from scenes.getaway.text import recent
from scenes.getaway.text.aids import LootPlace, loot_places, table_worlds
from scenes.getaway.text.words import costume, explained, phrase, role
from scenes.ui.canvas import Canvas, Pose
from scenes.ui.controls import Widget
from scenes.ui.geometry import Box, Point
from scenes.ui.sizes import ROUND_L, ROUND_XS, TEXT_M, TEXT_S, TEXT_XS, TITLE_S
from scenes.ui.theme import AMBER, BOLD, CORAL, CREAM, HEAD, INK, MIST, NAVY, NIGHT, SAND, SLATE, Colour, Shadow
from scenes.ui.widgets import tag

_NEGOTIATOR_FACE = NEGOTIATOR_PANEL.part(10, 18, 116, 116)
_NEGOTIATOR_NAME = NEGOTIATOR_PANEL.part(134, 22, 150, 44)
_NEGOTIATOR_ROLE = NEGOTIATOR_PANEL.part(134, 64, 150, 32)
_NEGOTIATOR_TAG = NEGOTIATOR_PANEL.part(128, 102, 160, 36)
_HAND_PILE = NEGOTIATOR_PANEL.part(296, 16, 182, 88)
_DISCARD_PILE = NEGOTIATOR_PANEL.part(502, 16, 160, 88)
_OPEN_PILES = NEGOTIATOR_PANEL.part(292, 26, 370, 72)  # Both piles, face up in a replay.
_NARROWEST_PILE, _PILE_GAP = 116, 20
_PILE_COUNTS = NEGOTIATOR_PANEL.part(0, 112, 0, 32)
_BACKS = 210, 116  # Room for a fan of backs.

_CRIMINAL_FACE = CRIMINAL_PANEL.part(25, 12, 116, 116)
_CRIMINAL_NAME = CRIMINAL_PANEL.part(10, 130, 146, 40)
_CRIMINAL_ROLE = CRIMINAL_PANEL.part(4, 168, 160, 36)
_LOOT = CRIMINAL_PANEL.trimmed(168, 14, 16, 14)
_USUAL_PLACES = 3
_GAP_WORDS = 60  # The height of the two lines at the foot of a gap in the loot.

_OUT_LABEL = OUT_OF_PLAY.part(12, 4, 72, 60)
_OUT_CARDS = OUT_OF_PLAY.trimmed(88, 6, 10, 6)


def draw_panel(ui: Canvas, box: Box) -> None:
    ui.rect(box, NAVY, ROUND_L, edge=SLATE, shadow=Shadow.CARD)


def draw_face(ui: Canvas, box: Box, view: GetawayView, players: Players, seat: Seat) -> None:
    portrait(ui, players[seat - 1], box, costume=costume(seat), mood=recent.mood(view, seat))


def _draw_standing(ui: Canvas, shown: ShownTable, seat: Seat, box: Box) -> None:
    """Tag a seat that is at match point, or the criminal once no escape is left."""
    hopeless = seat == CRIMINAL and shown.worlds.escape_impossible
    text = phrase("seat.no_escape" if hopeless else "seat.match_point")
    pill = tag(ui, text, box, SAND if hopeless else CORAL, NIGHT)
    ui.add(Widget(f"outlook.{seat}", pill, text, hint=shown.outlook[seat], radius=box.h / 2))


def draw_negotiator(ui: Canvas, shown: ShownTable) -> None:
    draw_panel(ui, NEGOTIATOR_PANEL)
    draw_face(ui, _NEGOTIATOR_FACE, shown.view, shown.players, NEGOTIATOR)
    ui.text(shown.context.name(NEGOTIATOR), _NEGOTIATOR_NAME, TITLE_S, CREAM, HEAD)
    ui.text(role(NEGOTIATOR), _NEGOTIATOR_ROLE, TEXT_S, MIST)
    if NEGOTIATOR in shown.outlook:
        _draw_standing(ui, shown, NEGOTIATOR, _NEGOTIATOR_TAG)
    _draw_piles(ui, shown)


def _draw_piles(ui: Canvas, shown: ShownTable) -> None:
    table, event, exposed = shown.table, shown.event, shown.exposed
    held = min(table.hand_size, shown.after.hand_size)
    discarded = 0 if isinstance(event, ev.Continued) else table.discard_size
    hand, pile = _HAND_PILE, _DISCARD_PILE
    if exposed.boxed_key:
        discards, room = (table.discard_seen + exposed.discard_unseen)[:discarded], _OPEN_PILES.w - _PILE_GAP
        share = room * len(exposed.hand) / max(1, len(exposed.hand + discards))
        hand = _OPEN_PILES._replace(w=min(max(share, _NARROWEST_PILE), room - _NARROWEST_PILE))
        pile = _OPEN_PILES.trimmed(left=hand.w + _PILE_GAP)
        pieces.draw_row(ui, "hand", hand, exposed.hand, centred=True)
        pieces.draw_row(ui, "discard", pile, discards, centred=True)
    else:
        spread = table.shown or isinstance(event, ev.Outburst)
        _draw_backs(ui, HAND, 0 if spread else held, reach=104, turn=24)
        _draw_backs(ui, DISCARD, discarded, reach=44, turn=14)
    ui.rect(Box.around(((hand.right + pile.x) / 2, NEGOTIATOR_PANEL.cy), 2, 112), SLATE)
    for key, count, place in (("hand", held, hand), ("discard", table.discard_size, pile)):
        label = _PILE_COUNTS._replace(x=place.x, w=place.w).inset(-6, 0)
        ui.text(phrase(f"seat.{key}", number=count), label, TEXT_XS, CREAM, BOLD, "centre")


def _draw_backs(ui: Canvas, centre: Point, count: int, reach: float, turn: float) -> None:
    if count:
        ui.piece(_backs, Box.around(centre, *_BACKS), count, reach, turn)
    else:
        ui.rect(pieces.at(centre, PILE_CARD), None, 6, edge=SLATE, dashed=True)


def _backs(ui: Canvas, box: Box, count: int, reach: float, turn: float) -> None:
    """Fan card backs over `reach` pixels and `turn` degrees."""
    step = min(reach / 2.6, reach / max(count - 1, 1))
    for index in range(count):
        aside = (index - (count - 1) / 2) * step / reach
        centre = box.cx + aside * reach, box.cy + 16 * aside**2
        pieces.draw_thumb(ui, pieces.at(centre, PILE_CARD), None, Pose(round(-aside * turn)))


def draw_out_of_play(ui: Canvas, shown: ShownTable) -> None:
    table, keys = shown.table, shown.worlds.boxed_keys
    draw_panel(ui, OUT_OF_PLAY)
    ui.text(phrase("seat.out"), _OUT_LABEL, TEXT_XS, MIST, HEAD, lines=2)
    ui.add(Widget("out", _OUT_LABEL, phrase("seat.out"), hint=phrase("seat.out_hint")))
    deduced = keys[0] if len(keys) == 1 and shown.context.settings.memory_aids else None
    gone = (shown.exposed.boxed_key or deduced, *table.removed) if table.boxed else ()
    pieces.draw_row(ui, "out", _OUT_CARDS, gone)
    if not gone:
        pieces.draw_empty_row(ui, _OUT_CARDS, SLATE)


def _placed_loot(view: GetawayView, box: Box) -> list[tuple[LootPlace, Box]]:
    places = loot_places(view.table.loot, table_worlds(view).ways)
    count = max(_USUAL_PLACES, len(places))
    return list(zip(places, box.columns(count, 14 if count == _USUAL_PLACES else 8), strict=False))


def loot_box(view: GetawayView, card: Card) -> Box:
    return next(box for place, box in _placed_loot(view, _LOOT) if place.card is card)


def draw_criminal(ui: Canvas, shown: ShownTable, choice: Choice) -> None:
    event, held = shown.event, shown.table.loot
    draw_panel(ui, CRIMINAL_PANEL)
    draw_face(ui, _CRIMINAL_FACE, shown.view, shown.players, CRIMINAL)
    ui.text(shown.context.name(CRIMINAL), _CRIMINAL_NAME, TITLE_S, CREAM, HEAD, "centre")
    if CRIMINAL in shown.outlook:
        _draw_standing(ui, shown, CRIMINAL, _CRIMINAL_ROLE)
    else:
        ui.text(role(CRIMINAL), _CRIMINAL_ROLE, TEXT_S, MIST, align="centre")
    if isinstance(event, ev.Infiltrated) and event.taken:
        held = without(held, event.taken)
    # A card on its way to the loot needs its place already.
    draw_loot(ui, _LOOT, shown.context.view if isinstance(event, ev.Looted) else shown.view, held, choice)


def draw_loot(ui: Canvas, box: Box, view: GetawayView, held: Cards, choice: Choice | None = None) -> None:
    """Draw the places of a view's loot, filled with the `held` cards."""
    placed = _placed_loot(view, box)
    last_gap = sum(not place.held for place, _ in placed) == 1
    for place, cell in placed:
        move, copies = Move.of("take", place.card), held.count(place.card)
        if not (place.card and copies):
            _draw_gap(ui, cell, place, AMBER if last_gap and not place.held else MIST)
            continue
        if not (choice and move in choice.legal):
            pieces.explain(ui, f"loot.{place.card}", cell, place.card)
        elif choice.option(ui, move, cell, explained(place.card), default=move == choice.legal[0]):
            pieces.draw_glow(ui, cell, move == choice.move, 10)
        _draw_held(ui, cell, place.card, copies, place.useless)
        if choice and move == choice.move:
            pieces.draw_tick(ui, (cell.x + 8, cell.y + 8))
    if not placed:
        ui.text(phrase("outlook.impossible"), box, TEXT_M, MIST, align="centre", lines=2)


def _draw_held(ui: Canvas, box: Box, card: Card, copies: int, useless: bool) -> None:
    if copies > 1:
        ui.piece(pieces.titled, box.trimmed(right=8, bottom=8), card, shadow=Shadow.SMALL)
        box = box.trimmed(left=8, top=8)
    ui.piece(pieces.titled, box, card, shadow=Shadow.SMALL)
    if copies > 1:
        tag(ui, phrase("seat.copies", number=copies), box.inset(4)._replace(h=36), AMBER, INK, align="right")
    if useless:
        tag(ui, phrase("seat.useless"), Box.around(box.centre, box.w + 6, 36), NIGHT, CREAM)


def _draw_gap(ui: Canvas, box: Box, place: LootPlace, edge: Colour) -> None:
    ui.add(
        Widget(f"missing.{place.card or place.kind}", box, phrase("describe.missing", card=place.name), radius=ROUND_XS)
    )
    ui.rect(box, NIGHT, ROUND_XS, edge=edge, width=2 if edge == MIST else 4, dashed=True)
    inside = box.inset(5, 6)
    ui.art(f"getaway/missing-{place.kind}", inside.trimmed(3, 0, 3, _GAP_WORDS - 4))
    name, missing = inside.trimmed(top=inside.h - _GAP_WORDS).rows(2)
    ui.text(place.name, name, TEXT_S, CREAM, HEAD, "centre")
    ui.text(phrase("seat.missing"), missing, TEXT_XS, edge, align="centre")
