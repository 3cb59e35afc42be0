"""Which moves are legal, and what each one does."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import Any

from assets.phrases import Phrase
from game.core.model import Ended, Move, Outcome, Seat, only
from game.core.rules import Play, Rules, read_choice
from game.getaway import events as ev
from game.getaway import prompts
from game.getaway.objections import objection
from game.getaway.pieces import (
    CRIMINAL,
    KEYS,
    LINES,
    LOOT,
    NEGOTIATOR,
    OUTBURST_AT,
    RANK,
    ROOMS,
    SIDES,
    TENTHS,
    TURNS,
    Card,
    Laid,
    Outbursts,
    Slot,
    deck,
    escapes,
    in_order,
    named,
    offer_of,
)
from game.getaway.view import Secrets, Step, Table

DECLARATIONS = {"none": (), "safety": (Slot.SAFETY,), "trap": (Slot.TRAP,), "both": (Slot.SAFETY, Slot.TRAP)}

_CHOICES = {"tenth": TENTHS, "outburst": tuple(Outbursts)}

_Play = Play[Table, Secrets]


class Getaway(Rules[Table, Secrets]):
    id = "getaway"
    seat_counts = range(2, 3)
    sides = SIDES
    optional_options = ("outburst",)
    objection = staticmethod(objection)
    candidates = staticmethod(prompts.candidates)

    def reveals(self, move: Move) -> bool:
        if move.verb == "open":
            return bool(DECLARATIONS[move.words[0]])
        return move.verb in ("outburst", "light", "camera", "raid")

    def default_options(self, seats: int) -> dict[str, Any]:
        return {"tenth": str(TENTHS[0])}

    def read_option(self, name: str, value: Any, seats: int) -> str:
        return read_choice(name, value, _CHOICES[name])

    def blank(self, seats: int, options: Mapping[str, Any]) -> tuple[Table, Secrets]:
        tenth = Card(options["tenth"])
        anytime = options.get("outburst") == Outbursts.ANYTIME
        return Table(tenth, hand_size=len(deck(tenth)), anytime=anytime), Secrets()

    def side(self, known: Secrets, seat: Seat) -> str:
        return SIDES[seat - 1]

    def spell(self, word: str) -> str:
        return word.upper() if word.upper() in ROOMS + LINES else word

    def why_barred(self, table: Table, known: Secrets, move: Move, names: Sequence[str]) -> Phrase:
        return prompts.why_barred(table, move)

    def legal(self, table: Table, known: Secrets) -> tuple[Move, ...]:
        decision = table.decision
        closed = [room for room in ROOMS if room not in table.open_rooms]
        match decision and decision.kind:
            case Step.HIDE:
                return _each("hide", *ROOMS)
            case Step.BOX:
                return _each("box", *KEYS)
            case Step.WINDOW | Step.REACT:
                return Move("outburst"), Move("wait")
            case Step.OFFER:
                offers = permutations(map(str, known.hand), min(len(Slot), table.hand_size))
                return tuple(Move("offer", cards) for cards in dict.fromkeys(offers))
            case Step.DECLARE:
                words = [word for word, slots in DECLARATIONS.items() if set(slots) <= set(table.slots)]
                return _each("open", *words) + ((Move("outburst"),) if table.may_burst else ())
            case Step.REMOVE:
                return _each("remove", *table.shown, "none")
            case Step.TAKE:
                return _each("take", *in_order(table.loot), "none")
            case Step.LIGHT:
                return _each("light", *LINES)
            case Step.CAMERA:
                return _each("camera", *closed)
            case Step.RAID:
                return (*_each("raid", *closed), Move("continue"))
        return ()

    def resolve(self, play: _Play, move: Move) -> None:
        table = play.table
        secrets = play.secrets
        word = move.words[0] if move.words else ""
        match move.verb:
            case "hide":
                play.emit(ev.RoomChosen(word, audience=only(CRIMINAL)), ev.Hid())
            case "box":
                play.emit(ev.KeyChosen(Card(word), audience=only(NEGOTIATOR)), ev.Boxed())
            case "wait":
                play.emit(ev.Waited())
            case "outburst":
                play.emit(ev.Outburst(secrets.hand))
            case "remove":
                play.emit(ev.Removed(named(move)))
            case "offer":
                offer = offer_of(move)
                slots = tuple(laid.slot for laid in offer)
                play.emit(ev.OfferChosen(offer, audience=only(NEGOTIATOR)), ev.Offered(slots))
            case "open":
                cards = [laid for laid in secrets.offer if laid.slot in DECLARATIONS[word]]
                play.emit(ev.Opened(tuple(sorted(cards, key=lambda laid: RANK[laid.card]))))
                if not play.table.reacting:
                    _effects(play)
            case "take":
                play.emit(ev.Infiltrated(table.pending[0], named(move)))
                _effects(play)
            case "light":
                play.emit(ev.Lit(table.pending[0], word, word in str(secrets.hostage)))
                _effects(play)
            case "camera":
                play.emit(ev.Filmed(table.pending[0], word, word == secrets.hostage))
                if play.table.found:
                    _end(play, NEGOTIATOR, "camera")
                else:
                    _effects(play)
            case "raid":
                play.emit(ev.Raided(word, word == secrets.hostage))
                _end(play, NEGOTIATOR if play.table.found else CRIMINAL, "raid")
            case "continue":
                play.emit(ev.Continued(table.turn + 1))
        if move.verb in ("wait", "outburst", "remove") and play.table.pending and not play.table.shown:
            _effects(play)  # They waited for the criminal's reaction.
        table = play.table
        if not table.outcome and table.turn == TURNS and not table.hand_size and not table.slots:
            _end(play, NEGOTIATOR, "time")


def _effects(play: _Play) -> None:
    """Resolve opened cards until one needs the negotiator's choice, or the offer is over."""
    while play.table.pending:
        laid = play.table.pending[0]
        if laid.card in LOOT:
            play.emit(ev.Looted(laid))
        elif laid.card is Card.FOOD:
            play.emit(ev.Fed(laid, max(0, play.table.distrust - 1)))
        elif laid.card is Card.INFILTRATION and not play.table.loot:
            play.emit(ev.Infiltrated(laid, None))
        else:
            return
    if lies := sum(laid.lie for laid in play.table.opened):
        play.emit(ev.Distrusted(lies, min(OUTBURST_AT, play.table.distrust + lies)))
    if escapes(play.table.loot):
        _end(play, CRIMINAL, "escape")
    else:
        play.emit(ev.Cleared(play.table.slots))


def distrust_after(distrust: int, opened: Sequence[Laid]) -> int:
    """Give the distrust once these cards have been opened and have resolved."""
    meals = sum(laid.card is Card.FOOD for laid in opened)
    return min(OUTBURST_AT, max(0, distrust - meals) + sum(laid.lie for laid in opened))


def _end(play: _Play, winner: Seat, reason: str) -> None:
    play.emit(Ended(Outcome(SIDES[winner - 1], reason)))


def _each(verb: str, *words: str) -> tuple[Move, ...]:
    return tuple(Move(verb, (str(word),)) for word in dict.fromkeys(words))


RULES = Getaway()
