"""Moves in words: whole, and as the picks that lead to them on a small screen."""

from collections import Counter

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway.pieces import KEY_OF, ROOMS, ROWS, TYPE, Card, Cards, Laid, Slot
from game.getaway.rules import DECLARATIONS
from game.getaway.text import aids
from game.getaway.text.honesty import Honesty, honesty
from game.getaway.text.props import band
from game.getaway.text.words import BACK, line_name, phrase, picture, the, title, told
from game.getaway.view import GetawayView, Table
from game.session.description import Pick, Piece, Wording
from game.session.snapshot import Snapshot


def label(table: Table, move: Move) -> Phrase:
    verb = move.verb
    word = "".join(move.words[:1])
    match verb:
        case "offer":
            cards = {str(slot): the(Card(card)) for slot, card in zip(Slot, move.words, strict=False)}
            return phrase("move.offer" if len(cards) > 1 else "move.offer_single", **cards)
        case "open" if table.single and Slot.TRAP not in DECLARATIONS[word]:
            return phrase("move.single_safety" if DECLARATIONS[word] else "move.single_none")
        case "open":
            return phrase(f"move.open_{word}")
        case "remove" | "take" if word == "none":
            return phrase(f"move.{verb}_none")
        case "box" | "remove" | "take":
            return phrase(f"move.{verb}", card=the(Card(word)))
        case "light":
            return phrase("move.light", line=line_name(word))
        case "wait" if table.reacting:
            return phrase("move.let_resolve")
    return phrase(f"move.{verb}", room=word)


def wording(snapshot: Snapshot[GetawayView], move: Move) -> Wording:
    prompt = snapshot.prompt
    view = snapshot.view
    assert prompt
    warning = aids.warning(aids.table_worlds(view), prompt, move, snapshot.players)
    picks = _offer_picks(view.known.hand, move) if move.verb == "offer" else _picks(view.table, prompt.kind, move)
    return Wording(label(view.table, move), picks, _note(snapshot, move), warning)


def offer_verdict(offer: tuple[Laid, ...], hand: Cards) -> tuple[Honesty, Phrase]:
    """Tell the negotiator what an offer from this hand would be."""
    judged = [honesty(laid, hand) for laid in offer]
    if Honesty.LIE in judged:
        return Honesty.LIE, phrase("offer.lies", count=judged.count(Honesty.LIE))
    if Honesty.FORCED in judged:
        return Honesty.FORCED, phrase("offer.forced")
    return Honesty.TRUTH, phrase("offer.truth")


def laid_by(move: Move) -> tuple[Laid, ...]:
    return tuple(Laid(slot, Card(card)) for slot, card in zip(Slot, move.words, strict=False))


def _offer_picks(hand: Cards, move: Move) -> tuple[Pick, ...]:
    picks = []
    left = Counter(hand)
    for slot, card in laid_by(move):
        picks.append(_card(phrase(f"question.{slot}"), card)._replace(held=left[card]))
        left[card] -= 1
    return tuple(picks)


def _picks(table: Table, step: str, move: Move) -> tuple[Pick, ...]:
    question = phrase(f"question.{step}")
    word = move.words[0] if move.words else ""
    match move.verb:
        case "hide" | "camera":
            return (_room(question, table, word),)
        case "raid":
            raid = Pick(question, phrase("way.raid.title"), "getaway/raid")
            return raid, _room(phrase("question.raid_room"), table, word)
        case "light":
            line = phrase("move.row" if word in ROWS else "move.column", line=word)
            return (Pick(question, line, piece=Piece.ROOMS, covers=tuple(room for room in ROOMS if word in room)),)
        case "box" | "remove" | "take" if word != "none":
            return (_card(question, Card(word)),)
        case "open":
            slots = DECLARATIONS[word]
            return (Pick(question, label(table, move), BACK if slots else None, piece=Piece.CARDS, covers=slots),)
    art = {"outburst": "getaway/outburst", "wait": "getaway/criminal", "continue": "getaway/negotiator"}
    piece = Piece.TOKENS if move.verb in art else Piece.BUTTON
    return (Pick(question, label(table, move), art.get(move.verb), piece=piece),)


def _card(question: Phrase, card: Card) -> Pick:
    return Pick(question, title(card), picture(card), piece=Piece.HAND, band=band(TYPE[card]))


def _room(question: Phrase, table: Table, room: str) -> Pick:
    art = aids.room_art(aids.room_state(table, room))
    return Pick(question, phrase("hide.room", room=room), art, piece=Piece.ROOMS, covers=(room,))


def _note(snapshot: Snapshot[GetawayView], move: Move) -> Phrase | None:
    table = snapshot.view.table
    match move.verb:
        case "offer":
            return offer_verdict(laid_by(move), snapshot.view.known.hand)[1]
        case "box":
            return phrase("box.useless", car=the(next(car for car, key in KEY_OF.items() if key == move.words[0])))
        case "outburst" if not table.hand_size:
            return phrase("way.outburst.empty_hand")
        case "wait" if table.reacting:
            return None
        case "outburst" | "wait" | "raid" | "continue":
            return told(snapshot.players, f"way.{move.verb}.text", turn=table.turn + 1)
    return None
