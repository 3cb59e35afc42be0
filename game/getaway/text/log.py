"""The game in sentences: its log, its lies and its verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import RESIGNED, Corrected, Ended, Event, Outcome, Remark, Seat, View
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, SIDES, TURNS, Card, Cards, Laid, deck
from game.getaway.text import talk
from game.getaway.text.honesty import Honesty, honesty, public_honesty, worst
from game.getaway.text.words import BACK, line_name, phrase, picture, slot_name, the, titles, told
from game.getaway.view import GetawayView, Secrets, Table
from game.session.game_text import Lie, Poster
from game.session.log import LogEntry, Players, aside_entry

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
    scene = _ENDINGS[outcome]
    sound = f"sting-{scene}"
    if scene == "escape" and _drives_blue(view.table.loot):
        scene = "escape-blue"
    return Poster(f"getaway/ending-{scene}", headline(outcome, players), reason(outcome, players), sound)


def _drives_blue(loot: Cards) -> bool:
    """Tell which car the criminal leaves in: the one whose key is held or, after a resignation, whichever is held."""
    if Card.BLUE_KEY in loot or Card.RED_KEY in loot:
        return Card.BLUE_KEY in loot
    return Card.BLUE_CAR in loot and Card.RED_CAR not in loot


def log(view: GetawayView, players: Players) -> list[LogEntry]:
    return [line for event, before in history(view) if (line := entry(event, before, players))]


def latest_first(view: GetawayView, players: Players) -> Iterator[LogEntry]:
    """Give the log backwards, wording only as much as is read."""
    return filter(None, (entry(event, before, players) for event, before in reversed([*history(view)])))


def history(view: GetawayView) -> Iterator[tuple[Event, GetawayView]]:
    """List each event with the view as it was before it."""
    tenth = view.table.tenth
    before = View(view.viewer, Table(tenth, len(deck(tenth)), anytime=view.table.anytime), Secrets())
    for event in view.events:
        yield event, before
        before = before.after(event)


def entry(event: Event, view: GetawayView, players: Players) -> LogEntry | None:
    """Word one public event, given the view before it. The entry's `seat` is whoever acted."""
    before = view.table

    def line(seat: Seat, key: str, art: str | None, detail: Phrase | None = None, **values: object) -> LogEntry:
        return LogEntry(event, told(players, f"log.{key}", **values), detail, art, seat)

    def effect(seat: Seat, key: str, laid: Laid, **values: object) -> LogEntry:
        detail = phrase(f"log.{public_honesty(laid, view)}", slot=slot_name(laid.slot))
        return line(seat, key, picture(laid.card), detail, **values)

    match event:
        case ev.Hid():
            return line(CRIMINAL, "hid", "getaway/room-closed")
        case ev.Boxed():
            return line(NEGOTIATOR, "boxed", "getaway/box-lid")
        case ev.Offered(slots):
            return line(NEGOTIATOR, "offered", BACK, count=len(slots))
        case ev.Waited():
            return line(CRIMINAL, "let_resolve" if before.reacting else "waited", "getaway/hat-criminal")
        case ev.Outburst(hand):
            shown = phrase("log.shown", cards=titles(hand)) if hand else phrase("log.shown_none")
            return line(CRIMINAL, "outburst", "getaway/outburst", shown)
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
            return effect(
                CRIMINAL, "fed" if before.distrust else "fed_calm", laid, before=before.distrust, level=distrust
            )
        case ev.Infiltrated(laid, taken):
            return effect(NEGOTIATOR, "took" if taken else "took_none", laid, card=taken and the(taken))
        case ev.Lit(laid, lit, found):
            return effect(NEGOTIATOR, "lit_found" if found else "lit_clear", laid, line=line_name(lit))
        case ev.Filmed(laid, room, found):
            return effect(NEGOTIATOR, "filmed_found" if found else "filmed_empty", laid, room=room)
        case ev.Distrusted(count, distrust):
            key = "distrusted" if worst(before.opened, view) is Honesty.LIE else "distrusted_misplaced"
            return line(CRIMINAL, key, "getaway/chip-distrust", count=count, level=distrust)
        case ev.Cleared(slots) if slots:
            return line(NEGOTIATOR, "cleared", BACK, count=len(slots))
        case ev.Raided(room, found):
            return line(NEGOTIATOR, "raid_found" if found else "raid_empty", "getaway/raid", room=room)
        case ev.Continued(turn):
            return line(NEGOTIATOR, "continued", "getaway/chip-turn", turn=turn)
        case Ended(outcome):
            return LogEntry(event, headline(outcome, players), None, None, winner(outcome))
        case Remark():
            return talk.entry(event, view, players)
        case Corrected():
            return LogEntry(event, phrase("log.corrected"))
    return aside_entry(event, players)


class Offer(NamedTuple):
    event: ev.OfferChosen
    turn: int
    hand: Cards  # That it was chosen from.
    opened: tuple[Laid, ...] = ()

    def honesty(self, laid: Laid) -> Honesty:
        return honesty(laid, self.hand)


def offers(view: GetawayView) -> list[Offer]:
    """List every offer whose cards this viewer knows."""
    made: list[Offer] = []
    for event, before in history(view):
        if isinstance(event, ev.OfferChosen):
            made.append(Offer(event, before.table.turn, before.known.hand))
        elif isinstance(event, ev.Opened) and made:
            made[-1] = made[-1]._replace(opened=event.cards)
    return made


def account(offer: Offer, laid: Laid, players: Players) -> Phrase:
    """Say what was laid where, and whether it was opened."""
    key = f"account.{offer.honesty(laid)}_{'opened' if laid in offer.opened else 'unopened'}"
    return told(players, key, card=the(laid.card), slot=slot_name(laid.slot))


def lies(view: GetawayView, players: Players) -> list[Lie]:
    """List the cards that were laid as lies, and the false pitches."""
    said = (talk.false_pitch(event, before) for event, before in history(view) if isinstance(event, Remark))
    places = {id(event): place for place, event in enumerate(view.events)}
    return sorted([*_laid_lies(view, players), *filter(None, said)], key=lambda lie: places[id(lie.event)])


def _laid_lies(view: GetawayView, players: Players) -> list[Lie]:
    return [
        Lie(offer.event, NEGOTIATOR, account(offer, laid, players))
        for offer in offers(view)
        for laid in offer.event.offer
        if offer.honesty(laid) is Honesty.LIE
    ]
