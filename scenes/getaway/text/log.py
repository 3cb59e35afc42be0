"""The game in sentences: its log, its lies and its verdict."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import RESIGNED, Ended, Event, Outcome, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, SIDES, TURNS, Laid
from game.getaway.view import GetawayView
from scenes.flow.game_text import Lie, Poster
from scenes.flow.log import LogEntry, Players, aside_entry
from scenes.getaway.text.words import BACK, line_name, phrase, picture, slot_name, the, titles, told

_ENDINGS = {
    Outcome("negotiator", "camera"): "rescue",
    Outcome("negotiator", "raid"): "rescue",
    Outcome("negotiator", "time"): "time",
    Outcome("negotiator", RESIGNED): "rescue",
    Outcome("criminal", RESIGNED): "escape",
    Outcome("criminal", "escape"): "escape",
    Outcome("criminal", "raid"): "wrong-room",
}


def winner(outcome: Outcome) -> Seat:
    return SIDES.index(outcome.winner) + 1


def headline(outcome: Outcome, players: Players) -> Phrase:
    return phrase("verdict.headline", name=players[winner(outcome) - 1].name)


def reason(outcome: Outcome, players: Players) -> Phrase:
    return told(players, f"verdict.{outcome.winner}_{outcome.reason}", turns=TURNS)


def verdict(view: GetawayView, players: Players) -> Poster:
    outcome = view.table.outcome
    assert outcome
    sound = "ending" if winner(outcome) == NEGOTIATOR else "ending-dark"
    return Poster(f"getaway/ending-{_ENDINGS[outcome]}", headline(outcome, players), reason(outcome, players), sound)


def log(view: GetawayView, players: Players) -> list[LogEntry]:
    return [line for event in view.events if (line := line_of(event, players))]


def line_of(event: Event, players: Players) -> LogEntry | None:
    """Its `seat` is whoever acted."""

    def line(seat: Seat, key: str, art: str | None, detail: Phrase | None = None, **values: object) -> LogEntry:
        return LogEntry(event, told(players, f"log.{key}", **values), detail, art, seat)

    def effect(seat: Seat, key: str, laid: Laid, **values: object) -> LogEntry:
        detail = phrase("log.lie" if laid.lie else "log.truth", slot=slot_name(laid.slot))
        return line(seat, key, picture(laid.card), detail, **values)

    match event:
        case ev.Hid():
            return line(CRIMINAL, "hid", "getaway/room-closed")
        case ev.Boxed():
            return line(NEGOTIATOR, "boxed", "getaway/box-lid")
        case ev.Offered(slots):
            return line(NEGOTIATOR, "offered", BACK, count=len(slots))
        case ev.Waited():
            return line(CRIMINAL, "waited", "getaway/hat-criminal")
        case ev.Outburst(hand):
            return line(CRIMINAL, "outburst", "getaway/outburst", phrase("log.shown", cards=titles(hand)))
        case ev.Removed(card):
            if card:
                return line(CRIMINAL, "removed", picture(card), card=the(card))
            return line(CRIMINAL, "removed_none", "getaway/hat-criminal")
        case ev.Opened(cards):
            opened = tuple(the(laid.card) for laid in cards)
            return line(CRIMINAL, "opened" if cards else "opened_none", "getaway/hat-criminal", cards=opened)
        case ev.Looted(laid):
            return effect(CRIMINAL, "looted", laid, card=the(laid.card))
        case ev.Fed(laid, distrust):
            return effect(CRIMINAL, "fed", laid, level=distrust)
        case ev.Infiltrated(laid, taken):
            return effect(NEGOTIATOR, "took" if taken else "took_none", laid, card=taken and the(taken))
        case ev.Lit(laid, lit, found):
            return effect(NEGOTIATOR, "lit_found" if found else "lit_clear", laid, line=line_name(lit))
        case ev.Filmed(laid, room, found):
            return effect(NEGOTIATOR, "filmed_found" if found else "filmed_empty", laid, room=room)
        case ev.Distrusted(count, distrust):
            return line(CRIMINAL, "distrusted", "getaway/chip-distrust", count=count, level=distrust)
        case ev.Cleared(slots) if slots:
            return line(NEGOTIATOR, "cleared", BACK, count=len(slots))
        case ev.Raided(room, found):
            return line(NEGOTIATOR, "raid_found" if found else "raid_empty", "getaway/raid", room=room)
        case ev.Continued(turn):
            return line(NEGOTIATOR, "continued", "getaway/chip-turn", turn=turn)
        case Ended(outcome):
            return LogEntry(event, headline(outcome, players), None, None, winner(outcome))
    return aside_entry(event, players)


class Offer(NamedTuple):
    event: ev.OfferChosen
    turn: int
    opened: tuple[Laid, ...] = ()


def offers(view: GetawayView) -> list[Offer]:
    """Every offer whose cards this viewer knows."""
    made: list[Offer] = []
    turn = 1
    for event in view.events:
        if isinstance(event, ev.Continued):
            turn = event.turn
        elif isinstance(event, ev.OfferChosen):
            made.append(Offer(event, turn))
        elif isinstance(event, ev.Opened) and made:
            made[-1] = made[-1]._replace(opened=event.cards)
    return made


def account(offer: Offer, laid: Laid, players: Players) -> Phrase:
    """What was laid where, and whether it was opened."""
    key = f"account.{'lie' if laid.lie else 'truth'}_{'opened' if laid in offer.opened else 'unopened'}"
    return told(players, key, card=the(laid.card), slot=slot_name(laid.slot))


def lies(view: GetawayView, players: Players) -> list[Lie]:
    return [
        Lie(offer.event, NEGOTIATOR, account(offer, laid, players))
        for offer in offers(view)
        for laid in offer.event.offer
        if laid.lie
    ]
