"""What a phone is sent, built from snapshots and descriptions alone."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from game.core.model import Mode, Seat
from game.core.setup import Player
from scenes.flow.description import Choice, Headline, Section
from scenes.flow.game_text import AnyGameText, Poster
from scenes.flow.snapshot import AnySnapshot, Cue
from scenes.phones.exchange import Data


class Look(NamedTuple):
    """How the window pictures a game, so that the phones match it."""

    colour: str
    face: Callable[[Player, Seat], list[str]]  # The art of a portrait, from back to front.


def game(text: AnyGameText, look: Look) -> Data:
    return {"title": text.title, "art": f"{text.id}/box", "colour": look.colour}


def player(text: AnyGameText, look: Look, seat: Seat, who: Player) -> Data:
    return {"seat": seat, "name": who.name, "role": text.role(seat), "face": look.face(who, seat), "bot": bool(who.bot)}


def table(text: AnyGameText, snapshot: AnySnapshot, poster: Poster | None, with_log: bool) -> Data:
    """Give what every seat's phone shows, from the table's snapshot."""
    shown = _still(snapshot)
    return {
        "headline": _headline(text.headline(shown)),
        "progress": text.progress(shown.view),
        "sections": _sections(part for part in text.sections(shown) if not part.secret and (with_log or not part.aid)),
        "log": _log(text, shown) if with_log else None,
        "poster": poster and {"art": poster.art, "title": poster.headline, "story": poster.story},
    }


def hand(text: AnyGameText, own: AnySnapshot, public: AnySnapshot) -> Data:
    """Give a seat's secrets and its prompt. A prompt that shows without a cover is worded from the table's view."""
    own = _still(own)
    data: Data = {"secrets": _sections(text.secret_sections(own)), "prompt": None}
    if prompt := own.prompt:
        secret, decision = prompt.mode is Mode.PRIVATE, own.view.table.decision
        asking = own if secret else replace(_still(public), cue=Cue.DECIDING, prompts=own.prompts, visitor=None)
        data["prompt"] = {
            "decision": prompt.number,
            "secret": secret,
            "locked": own.locked,
            "wait": text.thinking_time(decision) if secret else 0,
            "errand": text.errand(public.before, decision, public.players) if secret else None,
            "headline": _headline(text.headline(asking)),
            "options": [_option(Choice(move, text.wording(asking, move), barred)) for move, barred in prompt.options],
        }
    return data


def _still(snapshot: AnySnapshot) -> AnySnapshot:
    """Leave out the event that is being animated, which a phone would spoil."""
    return replace(snapshot, view=snapshot.before, event=None)


def _headline(headline: Headline) -> Data:
    return {"seat": headline.seat, "title": headline.title, "lines": headline.lines}


def _sections(sections: Iterable[Section]) -> list[Data]:
    return [
        {"title": section.title, "facts": [{"text": fact.text, "art": fact.art} for fact in section.facts]}
        for section in sections
        if section.facts
    ]


def _log(text: AnyGameText, shown: AnySnapshot) -> list[Data]:
    entries = text.log(shown.view, shown.players)
    return [{"text": entry.text, "detail": entry.detail, "art": entry.art, "seat": entry.seat} for entry in entries]


def _option(choice: Choice) -> Data:
    label, picks, note, warning = choice.wording
    return {
        "move": str(choice.move),
        "label": label,
        "barred": choice.barred,
        "note": note,
        "warning": warning,
        "picks": [pick._asdict() for pick in picks],
    }
