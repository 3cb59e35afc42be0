"""What a phone is sent, built from snapshots and descriptions alone."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from game.core.model import Event, Mode, Seat
from game.core.prompts import Option
from game.core.setup import Player
from game.session.description import Place, Props, Section, Wording
from game.session.game_text import AnyGameText, Poster
from game.session.lines import Line
from game.session.log import LogEntry
from game.session.snapshot import AnySnapshot, Cue
from scenes.phones.exchange import Data, Shared
from scenes.phones.steps import steps


class Look(NamedTuple):
    """How the window pictures a game, so that the phones match it."""

    colour: str
    face: Callable[[Player, Seat], list[str]]  # The art of a portrait, from back to front.


def game(text: AnyGameText, look: Look) -> Data:
    return {"title": text.title, "art": f"{text.id}/box", "colour": look.colour, "back": text.card_back}


def player(text: AnyGameText, look: Look, seat: Seat, who: Player) -> Data:
    return {"seat": seat, "name": who.name, "role": text.role(seat), "face": look.face(who, seat), "bot": bool(who.bot)}


class TableScreen:
    """What every seat's phone shows. Its parts are kept while they stay the same, and so are translated only once."""

    def __init__(self, text: AnyGameText) -> None:
        self._text = text
        self._source: object = None
        self._whole = Shared({})
        self._sections: list[Shared] = []
        self._events: tuple[Event, ...] = ()  # Those that the log covers.
        self._log: list[Shared] = []

    def of(self, snapshot: AnySnapshot, poster: Poster | None, with_aids: bool) -> Shared:
        """Give it for the table's snapshot."""
        # Without the prompts that the computer also takes, whose orders are for one player and not for every phone.
        text = self._text
        shown = replace(_still(snapshot), prompts=())
        if (shown, poster, with_aids) != self._source:
            self._source = shown, poster, with_aids
            public = (part for part in text.sections(shown) if not part.secret)
            sections = _sections(part for part in public if with_aids or not part.aid)
            self._sections = [_kept(section, self._sections) for section in sections]
            data = {
                "headline": text.headline(shown)._asdict(),
                "onward": text.onward(shown.view),
                "progress": text.progress(shown.view),
                "sections": self._sections,
                "log": self._extended_log(shown) if with_aids else None,
                "poster": poster and {"art": poster.art, "title": poster.headline, "story": poster.story},
            }
            self._whole = _kept(data, [self._whole])
        return self._whole

    def _extended_log(self, shown: AnySnapshot) -> list[Shared]:
        events = shown.view.events
        if events[: len(self._events)] != self._events:  # A move was taken back.
            self._events = ()
            self._log = []
        unlogged = set(map(id, events[len(self._events) :]))
        new = takewhile(lambda entry: id(entry.event) in unlogged, self._text.latest_first(shown.view, shown.players))
        self._events, self._log = events, [*self._log, *reversed([Shared(_entry(entry)) for entry in new])]
        return self._log


def hand(text: AnyGameText, own: AnySnapshot, public: AnySnapshot) -> Data:
    """Give a seat's secrets and its prompt. A question that shows without a cover is worded from the table's view."""
    own = _still(own)
    data: Data = {"secrets": _sections(text.secret_sections(own)), "prompt": None}
    if prompt := own.prompt:
        private = prompt.mode is Mode.PRIVATE
        decision = own.view.table.decision
        asking = own if private else replace(_still(public), cue=Cue.DECIDING, prompts=own.prompts, visitor=None)
        wordings = {move: text.wording(asking, move) for move, _ in prompt.options}
        data["prompt"] = {
            "decision": prompt.number,
            "secret": prompt.mode is not Mode.PUBLIC,  # A vote's question is public, and its answer is not.
            "locked": own.locked,
            "wait": text.thinking_time(decision) if private else 0,
            "errand": text.errand(public.before, decision, public.players) if private else None,
            # Without the table's words about waiting for this very phone.
            "headline": text.headline(replace(asking, own_screens=()))._asdict(),
            "options": [_option(option, wordings[option.move]) for option in prompt.options],
            "step": steps(prompt, wordings),
            "props": _props(text.props(asking)),
        }
    return data


def line(line: Line) -> Data:
    return {"id": line.id, "label": line.label, "with_move": line.with_move, "ready": line.ready}


def _still(snapshot: AnySnapshot) -> AnySnapshot:
    """Leave out the event that is being animated, which a phone would spoil."""
    return replace(snapshot, view=snapshot.before, event=None)


def _sections(sections: Iterable[Section]) -> list[Data]:
    return [
        {
            "title": section.title,
            "facts": [{"text": fact.text, "art": fact.art} for fact in section.facts],
            "folded": section.folded,
            "apart": section.apart,
        }
        for section in sections
        if section.facts
    ]


def _kept(data: Data, old: list[Shared]) -> Shared:
    return next((part for part in old if part.data == data), None) or Shared(data)


def _entry(entry: LogEntry) -> Data:
    return {"text": entry.text, "detail": entry.detail, "art": entry.art, "seat": entry.seat}


def _option(option: Option, wording: Wording) -> Data:
    label, _, note, warning = wording
    return {"move": str(option.move), "label": label, "barred": option.barred, "note": note, "warning": warning}


def _props(props: Props) -> Data:
    return props._asdict() | {"places": list(map(_place, props.places))}


def _place(place: Place) -> Data:
    band = place.band and place.band._asdict()
    return place._asdict() | {"band": band, "marks": [mark._asdict() for mark in place.marks]}
