"""The pitch and the reply in words: what a player can say, what was said, and in hindsight whether it was true."""

from functools import cache

from assets.phrases import Phrase
from game.core.model import HINDSIGHT, Remark, Seat
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Slot
from game.getaway.talk import Manner, Patter, Pitch, Reply, awaited, exchanges, heard, pitching, replying
from game.getaway.text.words import the
from game.getaway.view import GetawayView, Step
from game.session.game_text import Lie
from game.session.lines import Line
from game.session.log import LogEntry, Players


def lines(view: GetawayView, seat: Seat) -> tuple[Line, ...]:
    """List what a seat may say now, by the public events alone. A pitch can be chosen while the offer is made."""
    decision = view.table.decision
    now = awaited(exchanges(view.events))
    laying = bool(decision and decision.kind == Step.OFFER and not decision.forced)
    facing = now if decision and decision.kind == Step.DECLARE else None
    if seat == NEGOTIATOR and (laying or (facing and not facing.patter)):
        return tuple(_pitch_line(pitch, laying) for pitch in Pitch)
    if seat == CRIMINAL and facing and not facing.reply:
        return tuple(map(_reply_line, Reply))
    return ()


@cache
def _pitch_line(pitch: Pitch, with_move: bool) -> Line:
    label = Phrase(f"getaway_talk.button.{pitch}")
    hint = Phrase("getaway_talk.hint.ready" if with_move else "getaway_talk.hint.pitch")
    return Line(pitching(pitch), label, hint=hint, with_move=with_move)


@cache
def _reply_line(reply: Reply) -> Line:
    return Line(replying(reply), words(reply), hint=Phrase("getaway_talk.hint.reply"))


def words(said: Patter | Reply) -> Phrase:
    if isinstance(said, Reply):
        return Phrase(f"getaway_talk.reply.{said}")
    if said.pitch:
        manner = "gush" if said.manner is Manner.GUSH else "pitch"
        return Phrase(f"getaway_talk.claim.{manner}.{said.pitch}")
    return Phrase("getaway_talk.noise.growl" if said.manner is Manner.GROWL else "getaway_talk.noise.hum")


def entry(remark: Remark, before: GetawayView, players: Players) -> LogEntry | None:
    """Word a remark for the log. Only hindsight is told whether a pitch was true."""
    said = heard(remark, before.events)
    if not said:
        return None
    text = Phrase("getaway_banter.said", name=players[remark.speaker - 1].name, line=words(said))
    detail = None
    if before.viewer is HINDSIGHT and isinstance(said, Patter) and said.pitch:
        true = said.pitch.fits(before.known.offer)
        detail = Phrase("getaway_talk.true" if true else "getaway_talk.false", **_cards(before))
    return LogEntry(remark, text, detail, seat=remark.speaker)


def false_pitch(remark: Remark, before: GetawayView) -> Lie | None:
    """Give the lie that a remark was, from hindsight's view before it."""
    said = heard(remark, before.events)
    if not isinstance(said, Patter) or not said.pitch or said.pitch.fits(before.known.offer):
        return None
    claim = Phrase(f"getaway_talk.label.{said.pitch}")
    return Lie(remark, NEGOTIATOR, Phrase("getaway_talk.lie", claim=claim, **_cards(before)))


def _cards(view: GetawayView) -> dict[str, Phrase]:
    offer = dict(view.known.offer)
    return {"safety": the(offer[Slot.SAFETY]), "trap": the(offer[Slot.TRAP])}
