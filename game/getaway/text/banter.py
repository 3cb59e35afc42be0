"""What is said across the street: the bots' quips, and in their place anybody's pitch or reply.

The quips are worked out afresh from the public events, so they give no secret away, need no place in the record, and
are the same after a resume and in a replay.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count, takewhile
from random import Random
from typing import NamedTuple

from assets.phrases import Phrase, chapter
from game.core.model import TABLE, Event, Remark, Seat, View
from game.core.setup import PORTRAITS, Player
from game.getaway import events as ev
from game.getaway.pieces import SIDES, deck
from game.getaway.talk import Patter, heard
from game.getaway.text import talk
from game.getaway.text.banter_topics import Topic, topics, winner
from game.getaway.view import GetawayView, Secrets, Table
from game.session.description import Fact, Section
from game.session.snapshot import Snapshot

CHARACTERS = ("gruff", "smooth", "nervous")
# Whose lines a rival goes on with once it has said its own, if not the smooth one's.
_BORROWED = {"bruno": "gruff", "frost": "gruff", "amos": "nervous", "pip": "nervous"}

# After one of these, whatever was said before is out of date.
_NEW_SUBJECT = (ev.Offered, ev.Opened, ev.Outburst, ev.Continued)


class Speech(NamedTuple):
    seat: Seat
    line: Phrase


def character(player: Player) -> str:
    """Give a bot's character. It goes with the portrait, so a bot keeps it when a rematch swaps the sides."""
    if player.rival:
        return _BORROWED.get(player.rival, "smooth")
    return CHARACTERS[PORTRAITS.index(player.portrait) % len(CHARACTERS)]


def speeches(snapshot: Snapshot[GetawayView]) -> list[Speech]:
    """List what each player is saying. An event that is still being animated is left out, so no reveal is spoilt."""
    return [
        Speech(seat, line)
        for seat, player in enumerate(snapshot.players, 1)
        if (line := _latest_line(snapshot.before, seat, player, snapshot.started))
    ]


def sections(snapshot: Snapshot[GetawayView]) -> tuple[Section, ...]:
    """Describe the speech bubbles, if there are any."""
    facts = tuple(said(snapshot, seat, line) for seat, line in speeches(snapshot))
    return (Section("banter", Phrase("getaway_banter.title"), facts),) if facts else ()


def said(snapshot: Snapshot[GetawayView], seat: Seat, line: Phrase) -> Fact:
    return Fact(f"banter.{seat}", Phrase("getaway_banter.said", name=snapshot.name(seat), line=line))


@lru_cache(maxsize=4)  # Every redraw asks, and a long game takes milliseconds to go through.
def _latest_line(seen: GetawayView, seat: Seat, player: Player, started: str) -> Phrase | None:
    if not player.bot and Remark not in map(type, seen.events):
        return None
    script = _Script(player, SIDES[seat - 1], seed=started)
    line = None
    pitched = False  # A pitch stands until its offer is declared, even through an outburst.
    for event, view in _public_steps(seen):
        if side := winner(event, view.table):
            return script.next_line(Topic("won" if side == SIDES[seat - 1] else "lost")) if player.bot else None
        if isinstance(event, Remark):
            said = heard(event, view.events[:-1]) if event.speaker == seat else None
            fresh = talk.words(said) if said else None
            pitched |= isinstance(said, Patter) and said.pitch is not None
        else:
            fresh = next(filter(None, map(script.next_line, topics(seat, event, view) if player.bot else ())), None)
            pitched &= not isinstance(event, ev.Opened)
            if pitched:
                continue
        if fresh or isinstance(event, _NEW_SUBJECT):
            line = fresh
    return line


def _public_steps(view: GetawayView) -> Iterator[tuple[Event, GetawayView]]:
    """Replay any view's public events, each with the table's view just after it."""
    tenth = view.table.tenth
    public = View(TABLE, Table(tenth, len(deck(tenth)), anytime=view.table.anytime), Secrets())
    for event in view.events:
        if event.audience is None:
            public = public.after(event)
            yield event, public


class _Script:
    """One speaker's lines, each topic's shuffled once for the game and dealt out in turn."""

    def __init__(self, speaker: Player, side: str, seed: str) -> None:
        self._speaker = speaker
        self._side = side
        self._seed = seed
        self._dealt = Counter[str]()

    def next_line(self, topic: Topic) -> Phrase | None:
        """Deal the topic's next line, or None once all have been said."""
        own = self._deal(f"getaway_voices.{self._speaker.rival}.{self._side}.{topic.name}", topic)
        return own or self._deal(f"getaway_banter.{character(self._speaker)}.{self._side}.{topic.name}", topic)

    def _deal(self, key: str, topic: Topic) -> Phrase | None:
        numbers = _line_numbers(key)
        dealt = self._dealt[key]
        if dealt == len(numbers):
            return None
        self._dealt[key] += 1
        number = Random(f"{self._seed}/{key}").sample(numbers, len(numbers))[dealt]
        return Phrase(f"{key}.{number}", card=topic.card) if topic.card else Phrase(f"{key}.{number}")


@cache
def _line_numbers(key: str) -> tuple[int, ...]:
    lines = chapter("en", key.partition(".")[0])
    return tuple(takewhile(lambda number: f"{key}.{number}" in lines, count(1)))
