"""Who does what now, in words."""

from functools import lru_cache

from assets.phrases import Phrase
from game.core.model import Decision, Ended, Event, Mode, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Laid, Slot, escapes
from game.getaway.talk import exchanges
from game.getaway.text import aids, log, recent
from game.getaway.text.honesty import worst
from game.getaway.text.progress import progress
from game.getaway.text.words import line_name, phrase, slot_name, the, told
from game.getaway.view import GetawayView, Step
from game.session.description import Headline
from game.session.log import LogEntry, Players
from game.session.snapshot import Cue, Snapshot

_TITLES = {Cue.DECIDING: "decides", Cue.THINKING: "thinks", Cue.WAITING: "waiting"}
_FORCED: dict[str, str] = {Step.OFFER: "forced", Step.LIGHT: "too_late", Step.TAKE: "idle_take"}
# Decisions that the last offer has led to.
_AFTER_A_CLAIM = (Step.WINDOW, Step.REACT, Step.LIGHT, Step.CAMERA, Step.TAKE, Step.REMOVE, Step.RAID)
# Their close-ups have a caption for the card at work alone.
_ONE_CARD_SHOWN = (Step.LIGHT, Step.CAMERA, Step.TAKE)
_IN_THE_CLAIM = (ev.Offered, ev.Opened, ev.Looted, ev.Distrusted)  # Their news would only say it again.


def headline(snapshot: Snapshot[GetawayView]) -> Headline:
    view = snapshot.before
    players = snapshot.players
    table = view.table
    decision = view.table.decision
    if snapshot.event:
        return _commentary(snapshot, snapshot.event)
    if table.outcome:
        verdict = log.verdict(view, players)
        return Headline(log.winner(table.outcome), verdict.headline, (verdict.story,))
    if snapshot.cue is Cue.PLAYING or not decision:
        # Between two events of one move, the table's decision is not yet the real one.
        return Headline(None, progress(table), news(snapshot))
    name = snapshot.name(decision.seat)
    step = decision.kind
    if snapshot.prompt and decision.mode is Mode.PRIVATE:
        how = told(players, f"{step}.text", count=min(2, table.hand_size))
        return Headline(decision.seat, phrase(f"{step}.title"), (how,))
    title = phrase(f"headline.{'next' if decision.forced else _TITLES.get(snapshot.cue, 'next')}", name=name)
    task = told(players, f"ask.{step}" if snapshot.prompt else f"await.{_FORCED[step] if decision.forced else step}")
    return Headline(decision.seat, title, (task, *_status(snapshot, decision)))


def call(snapshot: Snapshot[GetawayView]) -> Headline:
    """Give the table's large words: who does what now, over what was claimed and what comes of it.

    Where there is room for one line only, it is the first.
    """
    said = headline(snapshot)
    view = snapshot.before
    players = snapshot.players
    decision = view.table.decision
    if snapshot.event:
        return _shown_event(snapshot, said)
    if snapshot.cue is Cue.PLAYING or not decision:
        return said
    step = decision.kind
    cards = len(view.table.slots) or min(2, view.table.hand_size)
    title = told(players, f"{'call' if snapshot.prompt else 'now'}.{step}", count=cards)
    if snapshot.cue is Cue.THINKING and not decision.forced:
        title = said.title
    if step == Step.OFFER and not snapshot.prompt and (caught := recent.just_caught(view)):
        title = _judged(caught, snapshot)
    return Headline(said.seat, title, _lines(snapshot, said.lines))


def _lines(snapshot: Snapshot[GetawayView], said: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    task, *status = said
    view = snapshot.before
    claimed = claim(view, snapshot.players)
    if recent.last_aside(view):
        return *news(snapshot), task
    if not claimed:
        return said
    latest = _latest(view, snapshot.players)
    retold = latest.text if latest and isinstance(latest.event, _IN_THE_CLAIM) else None
    fresh = next((line for line in status or news(snapshot) if line != retold), None)
    if not snapshot.prompt:
        return claimed, fresh or task
    last_chance = snapshot.prompt.kind == Step.TAKE and escapes(view.table.loot)  # Its warning matters more.
    return task, claimed if snapshot.prompt.kind in _AFTER_A_CLAIM and not last_chance else fresh or claimed


def _shown_event(snapshot: Snapshot[GetawayView], said: Headline) -> Headline:
    before = snapshot.before
    # Only these two events have no result to give away.
    view = snapshot.view if isinstance(snapshot.event, ev.Offered | ev.Continued) else before
    claimed = claim(view, snapshot.players) or progress(view.table)
    match snapshot.event:
        case ev.Distrusted():
            return Headline(NEGOTIATOR, _judged(before.table.opened, snapshot), (claimed, said.title))
        case ev.Opened(cards) if cards and aids.could_end(before, len(cards)):
            return Headline(CRIMINAL, phrase("call.could_end"), (said.title,))
        case ev.Raided() | Ended():
            return said
    return said._replace(lines=(claimed,))


def claim(view: GetawayView, players: Players) -> Phrase | None:
    """Say what this turn's latest offer claimed and, of its opened cards, whether that was so."""
    declared = recent.last_offer(view)
    opened = tuple(filter(None, declared.values()))
    if not opened:
        if len(declared) == len(Slot) and (pitch := exchanges(view.events)[-1].pitch):
            return told(players, "claim.pitched", pitch=Phrase(f"getaway_talk.label.{pitch}"))
        count = len(declared or view.table.slots)
        return told(players, "claim.unopened" if declared else "claim.face_down", count=count) if count else None
    telling = view.table.pending[:1] or tuple(laid for laid in opened if laid.lie) or opened
    if len(opened) > 1 and view.table.decision and view.table.decision.kind in _ONE_CARD_SHOWN:
        others = tuple(laid for laid in opened if laid not in telling)
        telling = opened if opened[0].lie == opened[1].lie else others
    if len(telling) > 1:
        return told(players, "claim.lies" if telling[0].lie else "claim.truths")
    slot, card = telling[0]
    return told(players, f"claim.{worst(telling, view)}", card=the(card), slot=slot_name(slot))


def result(snapshot: Snapshot[GetawayView]) -> Phrase | None:
    """Give the headline that takes over once a reveal has shown its result."""
    match snapshot.event:
        case ev.Opened(cards) if cards:
            return _judged(cards, snapshot)
        case ev.Lit() | ev.Filmed() | ev.Raided() as event:
            entry = log.entry(event, snapshot.before, snapshot.players)
            return entry.text if entry else None
    return None


def all_clear(view: GetawayView, seat: Seat, players: Players) -> Headline | None:
    """Call the other of two people back and, if an offer waits for its answer, say what its slots claim."""
    if any(player.bot for player in players):
        return None
    other = CRIMINAL if seat == NEGOTIATOR else NEGOTIATOR
    title = phrase("all_clear.look", name=players[other - 1].name)
    decision = view.table.decision
    if decision and decision.kind == Step.DECLARE:
        lines = (told(players, f"all_clear.{line}", count=len(view.table.slots)) for line in ("sell", "slots"))
        return Headline(other, title, tuple(lines))
    return Headline(other, title, (Phrase("curtain.safe"),))


def _judged(cards: tuple[Laid, ...], snapshot: Snapshot[GetawayView]) -> Phrase:
    lies = sum(laid.lie for laid in cards)
    return told(snapshot.players, f"call.{worst(cards, snapshot.view)}", count=lies)


def _status(snapshot: Snapshot[GetawayView], decision: Decision) -> tuple[Phrase, ...]:
    """Give the one thing most worth adding: an aside, a player on a phone, match point, or else the latest news."""
    view = snapshot.before
    players = snapshot.players
    if recent.last_aside(view):
        return news(snapshot)
    if snapshot.cue is Cue.WAITING and decision.seat in snapshot.own_screens:
        return (phrase("headline.on_phone", name=snapshot.name(decision.seat)),)
    # If both are at match point it is the negotiator's, since the loot says what the criminal needs.
    return tuple(aids.outlook(view, aids.table_worlds(view), players).values())[-1:] or news(snapshot)


def news(snapshot: Snapshot[GetawayView]) -> tuple[Phrase, ...]:
    latest = _latest(snapshot.before, snapshot.players)
    return (latest.text,) if latest else ()


@lru_cache(maxsize=2)  # A headline asks several times.
def _latest(view: GetawayView, players: Players) -> LogEntry | None:
    return next((entry for entry in log.latest_first(view, players) if not isinstance(entry.event, ev.Cleared)), None)


def _commentary(snapshot: Snapshot[GetawayView], event: Event) -> Headline:
    """Announce the event being shown. A reveal is announced without its result."""

    def say(seat: Seat, key: str, **values: object) -> Headline:
        return Headline(seat, told(snapshot.players, key, **values))

    match event:
        case ev.Opened(cards) if cards:
            return say(CRIMINAL, "suspense.open", count=len(cards))
        case ev.Lit(_, line):
            return say(NEGOTIATOR, "suspense.light", line=line_name(line))
        case ev.Filmed(_, room):
            return say(NEGOTIATOR, "suspense.camera", room=room)
        case ev.Raided(room):
            return say(NEGOTIATOR, "suspense.raid", room=room)
        case Ended(outcome):
            verdict = log.verdict(snapshot.view, snapshot.players)
            return Headline(log.winner(outcome), verdict.headline, (verdict.story,))
    entry = log.entry(event, snapshot.before, snapshot.players)
    if not entry:
        return Headline(None, progress(snapshot.before.table))
    return Headline(entry.seat, entry.text)
