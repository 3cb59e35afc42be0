"""The screens that a game may show next, for the stage to rehearse. None of them is ever shown or heard."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from game.core.host import Host
from game.core.match import AnyView, Match
from game.core.model import Event, Mode
from scenes.kit.rehearsal import Draw
from scenes.kit.sound import Silence
from scenes.kit.stage import Stage
from scenes.shell.booth import Booth
from scenes.shell.client import AnyClient
from scenes.shell.curtain import Curtain
from scenes.shell.sitting import Acts, Cue, Sitting

_GUESSES = 4  # How many of a human's legal moves are tried.
_MOMENTS = (0.05, 0.35, 0.65, 0.95)


def forecast(client: AnyClient, host: Host, shown: Sitting[Any]) -> Iterator[Draw]:
    backstage = Stage(shown.stage.studio.viewport.size, shown.stage.language, Silence(), Random(0))
    sitting, match = replace(shown, stage=backstage, acts=Acts()), host.match
    view = host.view(shown.view.viewer)
    yield from _events(client, sitting, shown.view, view.events[len(shown.view.events) :])
    yield from _decision(client, sitting, match, view)
    if match.decision and match.decision.seat in host.humans:
        legal = match.legal
        public = match.decision.mode is not Mode.PRIVATE
        for move in legal[:: max(1, len(legal) // _GUESSES)][: _GUESSES if public else 1]:
            then = match.play(move)
            for _ in match.decision.waiting[1:]:
                then = then.play(move)
            after = then.view(view.viewer)
            yield from _events(client, sitting, view, after.events[len(view.events) :])
            yield from _decision(client, sitting, then, after)


def _events(client: AnyClient, sitting: Sitting[Any], view: AnyView, events: tuple[Event, ...]) -> Iterator[Draw]:
    for event in events:
        before, view = view, view.after(event)
        playing = replace(sitting, before=before, view=view, event=event, cue=Cue.PLAYING)
        table = client.table(playing)
        if table.beat(event):
            for playing.t in _MOMENTS:
                yield table.draw


def _decision(client: AnyClient, sitting: Sitting[Any], match: Match, view: AnyView) -> Iterator[Draw]:
    decision, players = match.decision, sitting.players
    if not decision or not {decision.seat, *decision.waiting} & set(sitting.humans):
        return  # The table offers no choices for a bot.
    private = decision.mode is Mode.PRIVATE and decision.seat in sitting.humans
    resting = replace(sitting, before=view, view=view, event=None, cue=Cue.HANDING if private else Cue.DECIDING)
    if private:
        own = match.view(decision.seat)
        for face_up in (False, True):
            screen = client.private(replace(resting, before=own, view=own, face_up=face_up), decision)
            yield Booth(screen, decision.seat, client.role(decision.seat)).draw
    if private and not sitting.lone:
        nothing, errand = sitting.acts.proceed, client.errand(view, decision, players)
        latest = next(reversed(client.log(view, players)), None)
        yield Curtain(players, decision.seat, nothing, errand, nothing, latest).draw
        yield Curtain(players, None, nothing).draw
    voters = tuple(seat for seat in decision.waiting if seat in sitting.humans)
    table = client.table(replace(resting, voters=voters))
    yield table.draw
    yield from table.dialogs()
