"""Writes down what a player reads on a screen, and what each control is seen to do.

Words and controls are sorted, and lines are joined, so that a change of layout changes no transcript.
"""

import re
from contextlib import contextmanager
from dataclasses import fields
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import pygame

from assets.phrases import say
from game.session.translation import as_lines
from tests.playing import NAMES
from tests.screens.catalogue import SCREENS
from tests.screens.visit import visiting

FOLDER = Path(__file__).parent / "transcripts"
_NEW_WORDS = 2  # How many of the lines that a press brings up are quoted.
_QUESTION = (2, 3)  # How many controls a curtain or a question has.
_AFTER_A_PRESS = 2  # Seconds, since some moves linger before they are made.
_first_sights = {}


class Sight(NamedTuple):
    """All that is observed at one moment."""

    words: frozenset[str]
    controls: dict[str, str]  # How each reads, by id.
    marks: frozenset[str]  # The ids and text keys by which a screen is recognised.
    match: object
    facts: dict[str, object]


def path_of(kind):
    return FOLDER / f"{kind}.txt"


def transcript_of(kind):
    return "\n".join(_transcript(screen) for screen in SCREENS if screen.kind == kind)


def _transcript(screen):
    sight, description, pressable = _first_sight(screen)
    lines = [f"# {screen.name}", "", "Reads", *_listed(_gathered(sight.words)), "", "Controls"]
    untried = []
    for id, reading in sorted(sight.controls.items(), key=lambda control: (control[1], control[0])):
        if id in pressable and not any(fnmatchcase(id, pattern) for pattern in screen.untried.split()):
            lines.append(f"  {reading} -> {_effect(screen, id)}")
        else:
            untried.append(reading)
    if screen.untried != "*":
        lines.append(f"  (Esc) -> {_effect(screen, None)}")
    if untried:
        lines += ["", "Not pressed", *_listed(dict.fromkeys(untried))]
    if description:
        lines += ["", "Description", *_listed(description)]
    return "\n".join(lines) + "\n"


@contextmanager
def arriving(screen):
    """Visit a screen, and keep the first sight of it, so that its transcript need not reach it again."""
    with visiting(screen) as visitor:
        pressable = {
            id for id, widget in visitor.widgets.items() if not widget.why_not and (widget.press or widget.drag)
        }
        _first_sights[screen] = _look(visitor), _description(visitor), pressable
        yield visitor


def _first_sight(screen):
    if screen not in _first_sights:
        with arriving(screen):
            pass
    return _first_sights[screen]


# What is in sight.


def _look(visitor):
    canvas = visitor.stack.canvas
    controls = {widget.id: _reading(visitor, widget) for widget in canvas.widgets}
    words = {_said(visitor, text) for text, _ in canvas.texts}
    # The words on a piece, such as a card's title, are known only as they were set in lines.
    whole = {_squashed(say(text, "en")) for text, _ in canvas.texts}
    printed = (" ".join(label.lines) for label in canvas.labels)
    words |= {_said(visitor, text) for text in printed if _squashed(text) not in whole and not text.endswith("…")}
    words -= {"", *(_said(visitor, widget.text) for widget in canvas.widgets)}
    marks = {*controls, *(label.key for label in canvas.labels)}
    match = visitor.match if visitor.match_scene else None
    return Sight(frozenset(words), controls, frozenset(marks), match, _facts(visitor))


def _reading(visitor, widget):
    label = _said(visitor, widget.text)
    parts = [f"{_said(visitor, widget.group)}: [{label}]" if widget.group else f"[{label}]"]
    if widget.value:
        parts.append(f"= {_said(visitor, widget.value)}")
    if widget.chosen:
        parts.append("(chosen)")
    if widget.guarded:
        parts.append("(guarded)")
    if widget.why_not:
        parts.append(f"(barred: {_said(visitor, widget.why_not)})")
    elif widget.hint and widget.hint != widget.text:
        parts.append(f"(hint: {_said(visitor, widget.hint)})")
    return " ".join(parts)


def _facts(visitor):
    """Collect what a press can change beyond the screen and the match."""
    app = visitor.app
    facts = {field.name: getattr(app.settings, field.name) for field in fields(app.settings)}
    facts["tables"] = " ".join(app.settings.tables)
    entries = list(app.library.entries())
    facts["saved games"] = len(entries)
    facts["games to resume"] = sum(entry.resumable for entry in entries)
    facts["phones on"] = bool(app.phones and app.phones.on)
    facts["running"] = visitor.stack.running
    return facts


def _description(visitor):
    """Give what phones and speech are told of a table or a private screen, or else the scene's spoken words."""
    scene = visitor.match_scene
    if scene is visitor.stack.top and (visitor.in_private or not scene.front):
        flow = scene.flow
        snapshot = flow.seat_snapshot(flow.running.visit.seat) if visitor.in_private else flow.snapshot()
        return list(filter(None, as_lines(flow.text.describe(snapshot), "en")))
    return [_said(visitor, text) for text in visitor.stack.top.words() or ()]


def _said(visitor, text):
    """Put a text in English on one line, without the paths and addresses that differ from run to run."""
    line = " ".join(say(text, "en").split())
    line = re.sub(re.escape(str(visitor.app.home.parent)) + r"\S*", "PATH", line)
    return re.sub(r"127\.0\.0\.1:\S+", "ADDRESS", line)


def _squashed(text):
    return "".join(text.split())


def _gathered(words):
    """Sort the words, with the very short ones on one line."""
    short = sorted(word for word in words if len(word) <= 4)
    return [*sorted(words.difference(short)), *([" | ".join(short)] if short else [])]


def _listed(lines):
    return [f"  {line}" for line in lines]


# What a press does.


def _effect(screen, id):
    """Reach the screen afresh, press the control of that id or else Esc, and tell what changed."""
    before = _first_sight(screen)[0]
    with visiting(screen) as visitor:
        scene = visitor.match_scene
        if id:
            visitor.activate(id)
        else:
            visitor.key(pygame.K_ESCAPE)
        visitor.wait(0)
        visitor.wait(_AFTER_A_PRESS)
        played = list(_played(before.match, scene.host)) if scene else []
        visitor.settle()
        visitor.look_away()
        after = _look(visitor)
    changes = played + [f"{name} = {value}" for name, value in after.facts.items() if value != before.facts[name]]
    kind = _recognised(after)
    if kind != screen.kind:
        changes.append(f"goes to {kind}{_about_whom(after)}")
    elif not changes:
        changes += _news(before, after)
    return "; ".join(changes) or "nothing"


def _played(before, host):
    """Tell the moves and asides that people made. What bots then do is no part of a screen."""
    match = host.match
    if len(match.moves) < len(before.moves):
        yield "takes back " + ", ".join(map(str, before.moves[len(match.moves) :]))
    moves = []
    replay = before
    for move in match.moves[len(before.moves) :]:
        if not replay.players[replay.decision.seat - 1].bot:
            moves.append(move)
        replay = replay.play(move)
    if moves := [*moves, *host.held.values()]:
        yield "plays " + ", ".join(map(str, moves))
    for _, aside in list(match.asides)[len(list(before.asides)) :]:
        seat = getattr(aside, "seat", None)
        if not (seat and before.setup.players[seat - 1].bot):
            values = (getattr(aside, field.name) for field in fields(aside))
            yield " ".join(["notes", type(aside).__name__.lower(), *(str(value) for value in values if value)])
    if match.abandoned and not before.abandoned:
        yield "abandons the game"


def _news(before, after):
    """Tell what is new on a screen that has stayed."""
    changed = {reading for id, reading in after.controls.items() if reading != before.controls.get(id)}
    if chosen := sorted(reading.partition(" (chosen)")[0] for reading in changed if " (chosen)" in reading):
        yield "chooses " + ", ".join(chosen)
    if new := sorted(after.words - before.words) or ([] if chosen else sorted(changed)):
        yield "shows " + " | ".join(map(_shortened, new[:_NEW_WORDS])) + " ..." * (len(new) > _NEW_WORDS)
    elif not chosen and (gone := sorted(before.words - after.words)):
        yield "hides " + " | ".join(map(_shortened, gone[:_NEW_WORDS]))


def _about_whom(sight):
    """Give the player whom a curtain calls or a question names most, since it looks alike for every seat."""
    text = " ".join([*sight.words, *sight.controls.values()])
    called = " ".join(reading for id, reading in sight.controls.items() if id == "curtain.open")
    name = max(NAMES, key=(called or text).count)
    return f" (about {name})" if name in text and len(sight.controls) in _QUESTION else ""


def _shortened(text):
    return text if len(text) <= 60 else f"{text[:57]}..."


def _recognised(sight):
    """Name the kind of the catalogue's screen that is most like this one."""

    def likeness(screen):
        marks = _first_sight(screen)[0].marks
        return len(marks & sight.marks) / len(marks | sight.marks)

    # A night's table and ending are the usual ones with a little more, so only its own marks tell them apart.
    at_night = any(mark.startswith("night") for mark in sight.marks)
    return max((screen for screen in SCREENS if at_night or not screen.name.startswith("night/")), key=likeness).kind
