"""What the table can work out, ready to draw or to say. It all comes from game.getaway.deduction.worlds."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Move, Seat
from game.core.prompts import Prompt
from game.getaway.deduction.worlds import Place, Way, Whereabouts, Worlds, public, worlds
from game.getaway.pieces import CRIMINAL, KEY_OF, KEYS, NEGOTIATOR, TURNS, TYPE, Card, Cards, Room, Slot, escapes
from game.getaway.text.words import phrase, the, title, told
from game.getaway.view import GetawayView, Table
from game.session.log import Players

_FEW_ROOMS = 3  # With more, a camera is a long shot, and nearly every card of a game would turn slowly.


@lru_cache(maxsize=4)  # Several parts of a screen ask, and an animation does on every frame.
def table_worlds(view: GetawayView) -> Worlds:
    """Work out what everyone can tell. An ending is ignored, so that the aids stay as they were just before it."""
    return worlds(replace(public(view), table=view.table._replace(outcome=None)))


def room_state(table: Table, room: Room, hostage: Room | None = None) -> str:
    """Name a room's state, for someone who is shown the hostage in that room."""
    if room in (hostage, table.found):
        return "hostage"
    if room in table.open_rooms:
        return "empty"
    return "closed" if room in table.possible_rooms or table.found else "ruled_out"


def room_art(state: str) -> str:
    return f"getaway/room-{state.replace('_', '-')}"


def offer_count(table: Table) -> Phrase:
    total = table.offers + math.ceil(table.hand_size / len(Slot))
    another_is_due = not (table.slots or table.found or escapes(table.loot))
    return phrase("board.offer", number=min(total, table.offers + another_is_due), total=total)


def tracker(seen: Worlds) -> list[tuple[Card, Whereabouts]]:
    """List every card of the deck with where it is."""
    return [(card, where) for card in TYPE for where in seen.whereabouts(card)]


def tracked(card: Card, where: Whereabouts) -> Phrase:
    return phrase("tracker.copy", card=title(card), where=phrase(f"tracker.where.{where}"))


@lru_cache(maxsize=4)
def may_be_offered(view: GetawayView) -> Cards:
    """List each kind of card that may lie face down in a slot, as far as the table knows."""
    return tuple(dict.fromkeys(table_worlds(view).possible(Place.OFFER)))


@lru_cache(maxsize=4)
def may_be_held(view: GetawayView) -> Cards:
    """List each kind of card that may be in the hand, as far as the table knows."""
    return tuple(dict.fromkeys(table_worlds(view).possible(Place.HAND)))


def could_end(view: GetawayView, opening: int) -> bool:
    """Tell whether opening so many of the face-down cards could end the game, as far as the table knows."""
    table = view.table
    there = set(may_be_offered(view))
    escape = any(len(way.needs) <= opening and there >= set(way.needs) for way in table_worlds(view).ways)
    rescue = Card.CAMERA in there and len(table.possible_rooms) <= _FEW_ROOMS
    return escape or rescue or (table.turn == TURNS and not table.hand_size)


class LootPlace(NamedTuple):
    """A kind of card in the loot, or the gap for one. `card` is None where either colour would do."""

    kind: str
    card: Card | None
    held: int = 0
    useless: bool = False  # It is held, but no escape that is still possible uses it.

    @property
    def name(self) -> Phrase:
        return title(self.card) if self.card else phrase(f"seat.any_{self.kind}")


def loot_places(loot: Cards, ways: tuple[Way, ...]) -> list[LootPlace]:
    """Lay out the loot, with a gap for each thing that the shortest possible escape still needs."""
    shortest = [way for way in ways if len(way.needs) == len(ways[0].needs)]
    usable = {card for way in ways for card in (Card.MONEY, way.car, way.key)}
    places = []
    for kind, cards in (("money", (Card.MONEY,)), ("car", tuple(KEY_OF)), ("key", KEYS)):
        needed = {card for way in shortest for card in way.needs if card in cards}
        gaps = [LootPlace(kind, None)] if len(needed) > 1 else []
        for card in cards:
            if card in loot:
                places.append(LootPlace(kind, card, loot.count(card), card not in usable))
            elif needed == {card}:
                places.append(LootPlace(kind, card))
        places += gaps
    return places


def needs(ways: tuple[Way, ...]) -> Phrase:
    """Say how far the criminal is from the shortest escape, and name the card if only one will do."""
    if not ways:
        return phrase("seat.no_escape")
    shortest = {way.needs for way in ways if len(way.needs) == len(ways[0].needs)}
    match ways[0].needs:
        case ():
            return phrase("seat.needs_nothing")
        case (card,) if len(shortest) == 1:
            return phrase("seat.needs_card", card=the(card))
    return phrase("seat.needs", count=len(ways[0].needs))


def outlook(view: GetawayView, seen: Worlds, players: Players) -> dict[Seat, Phrase]:
    """Say who is at match point and why. For the criminal it may say instead that no escape is left."""
    table = view.table
    said = {}
    if table.outcome or table.found:
        return {}
    if table.escape_is_sure:
        return {CRIMINAL: told(players, "outlook.sure")}
    if seen.escape_impossible:
        said[CRIMINAL] = phrase("outlook.impossible")
    elif escapes(table.loot):
        said[CRIMINAL] = told(players, "outlook.complete")
    elif seen.match_point(CRIMINAL):
        first, *others = seen.winning_cards
        said[CRIMINAL] = told(players, "outlook.criminal_either" if others else "outlook.criminal", cards=the(first))
    if seen.match_point(NEGOTIATOR):
        known = len(table.possible_rooms) == 1 and (table.turn < TURNS or table.hand_size > 0)
        said[NEGOTIATOR] = told(
            players, "outlook.room_known" if known else "outlook.last_offer", room=table.possible_rooms[0]
        )
    return said


def own_outlook(view: GetawayView) -> Phrase | None:
    """Tell the negotiator that no escape is left, while the table cannot tell."""
    secret = view.known.boxed_key and worlds(view).escape_impossible and not table_worlds(view).escape_impossible
    return phrase("outlook.own_impossible") if secret else None


def warning(seen: Worlds, prompt: Prompt, move: Move, players: Players) -> Phrase | None:
    """Say why a move deserves a second thought: it loses on the spot, or names a room that is ruled out."""
    if move not in prompt.legal:
        return None
    if move.verb == "raid" and seen.ruled_out(move):
        return phrase("warning.raid", room=move.words[0])
    if seen.ruled_out(move):
        return phrase("warning.camera", room=move.words[0])
    if seen.throws_game(move, prompt.legal):
        return told(players, "warning.time" if prompt.seat == CRIMINAL else "warning.escape")
    return None
