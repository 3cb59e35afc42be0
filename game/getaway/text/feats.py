"""The prizes of a match of Money and a Car, and the moments that count towards them."""

from collections.abc import Iterator

from assets.phrases import Phrase
from game.core.model import RESIGNED, Ended, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, KEY_OF, LOOT, NEGOTIATOR, SIDES, TYPE, Card, Laid, Slot, escapes
from game.getaway.text import log, words
from game.getaway.text.honesty import Honesty
from game.getaway.text.log import Offer
from game.getaway.view import GetawayView, Table
from game.session.feats import Feat, Prize, Token
from game.session.log import Players


def _phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(f"getaway_awards.{key}", **values)


def _prize(name: str, *, icon: str, mood: str) -> Prize:
    return Prize(_phrase(f"{name}.title"), _phrase(f"{name}.reason"), icon=f"icon/{icon}", mood=mood)


def _tallied(name: str, *, icon: str, mood: str) -> Prize:
    return _prize(name, icon=icon, mood=mood)._replace(tally=lambda count: _phrase(f"{name}.tally", count=count))


TRUSTING = _tallied("trusting", icon="jaws", mood="sheepish")
DOUBLE_BLUFF = _tallied("double_bluff", icon="swap", mood="smug")
HUNCH = _prize("hunch", icon="bulb", mood="glad")
GETAWAY = _prize("getaway", icon="flag", mood="glad")
READ = _prize("read", icon="eye", mood="glad")
LIE = _prize("lie", icon="mask", mood="smug")
PRIZES = (TRUSTING, DOUBLE_BLUFF, HUNCH, GETAWAY, READ, LIE)


def feats(view: GetawayView, players: Players) -> Iterator[Feat]:
    # A resignation may leave the last offer unanswered.
    answered = sum(isinstance(event, ev.Opened) for event in view.events)
    for offer in log.offers(view)[:answered]:
        for laid in offer.event.offer:
            yield from _of_a_card(offer, laid, players)
    for event, before in log.history(view):
        table = before.table
        match event:
            case ev.Raided(room, found=True) | ev.Filmed(_, room, found=True) if len(table.possible_rooms) > 1:
                yield _hunch(room, len(table.possible_rooms))
            case Ended((winner, reason)) if winner == SIDES[CRIMINAL - 1] and reason != RESIGNED:
                yield from _getaway(table)


def _of_a_card(offer: Offer, laid: Laid, players: Players) -> Iterator[Feat]:
    cards = offer.event.offer
    opened = laid in offer.opened
    trap = TYPE[laid.card] is Slot.TRAP
    story = _phrase(
        "opened" if opened else "left",
        negotiator=players[NEGOTIATOR - 1].name,
        criminal=players[CRIMINAL - 1].name,
        card=words.the(laid.card),
        slot=words.slot_name(laid.slot),
        turn=offer.turn,
    )
    tokens = tuple(Token(words.picture(each.card), words.slot_name(each.slot)) for each in cards)

    def feat(prize: Prize, seat: Seat, *weight: int, foil_mood: str) -> Feat:
        foil = NEGOTIATOR if seat == CRIMINAL else CRIMINAL
        return Feat(prize, seat, weight=weight, story=story, tokens=tokens, foil=foil, foil_mood=foil_mood)

    honesty = offer.honesty(laid)
    lies = sum(offer.honesty(each) is Honesty.LIE for each in cards)
    if honesty is Honesty.LIE:
        worked = opened if trap else laid.card in LOOT and not opened
        yield feat(LIE, NEGOTIATOR, worked, lies, offer.turn, foil_mood="shocked" if worked else "angry")
        if _sorted_out(offer) and (trap or laid.card in LOOT):
            yield feat(READ, CRIMINAL, opened, lies, offer.turn, foil_mood="shocked")
    if laid.lie and trap and opened:
        yield feat(TRUSTING, CRIMINAL, offer.turn, foil_mood="smug")
    if honesty is Honesty.TRUTH and laid.card in LOOT and not opened:
        yield feat(DOUBLE_BLUFF, NEGOTIATOR, laid.card is Card.MONEY, offer.turn, foil_mood="sad")


def _sorted_out(offer: Offer) -> bool:
    """Tell whether the criminal opened all the loot of an offer, and none of its traps."""
    loot = all(laid in offer.opened for laid in offer.event.offer if laid.card in LOOT)
    return loot and all(TYPE[laid.card] is Slot.SAFETY for laid in offer.opened)


def _hunch(room: str, rooms: int) -> Feat:
    return Feat(
        HUNCH,
        NEGOTIATOR,
        weight=(rooms,),
        story=_phrase("hunch.story", room=room, rooms=rooms),
        tokens=(Token("getaway/room-hostage", _phrase("hunch.room", room=room)),),
        foil=CRIMINAL,
        foil_mood="shocked",
    )


def _getaway(table: Table) -> Iterator[Feat]:
    if escapes(table.loot):
        car = next(car for car, key in KEY_OF.items() if car in table.loot and key in table.loot)
        yield Feat(
            GETAWAY,
            CRIMINAL,
            weight=(-table.turn, -table.offers),
            story=_phrase("getaway.story", car=words.the(car), turn=table.turn, offer=table.offers),
            tokens=tuple(Token(words.picture(card), words.title(card)) for card in (Card.MONEY, car)),
            foil=NEGOTIATOR,
            foil_mood="angry",
        )
