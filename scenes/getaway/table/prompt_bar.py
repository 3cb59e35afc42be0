"""The table's prompt bar: who does what now."""

from collections.abc import Sequence
from functools import partial

from assets.phrases import Phrase
from game.core.model import Decision, Event, Move, Seat
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, Card
from game.getaway.view import Step
from scenes.app.match.table_controls import TABLE_BAR, hand_over_button, proceed_button, prompt_bar
from scenes.flow.snapshot import Cue
from scenes.getaway.table.choices import Choice, widget_id
from scenes.getaway.table.moment import GetawayContext, Moment
from scenes.getaway.table.seats import BADGES
from scenes.getaway.text import log
from scenes.getaway.text.recent import last_word
from scenes.getaway.text.words import line_name, phrase, the, told
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.widgets import DANGER, OUTLINE, THUMB, button


def draw_prompt(ui: Canvas, moment: Moment, choice: Choice) -> None:
    context, table, players = moment.context, moment.table, moment.players

    def bar(seat: Seat, title: Phrase, lines: Sequence[Phrase] = (), buttons: Sequence[float] = ()) -> list[Box]:
        return prompt_bar(
            ui, TABLE_BAR, context.player(seat), title, lines, buttons, BADGES[seat], context.commands.task()
        )

    decision, resting = table.decision, context.cue is Cue.RESTING
    if moment.event:
        bar(*_commentary(moment, moment.event))
    elif table.outcome:
        bar(log.winner(table.outcome), log.headline(table.outcome, players), [log.reason(table.outcome, players)])
    elif word := last_word(moment.view):
        seat = NEGOTIATOR if word in ("found", "time") else CRIMINAL
        (box,) = bar(seat, phrase(f"last.{word}.title"), [told(players, f"last.{word}.text")], [346])
        if resting:
            proceed_button(ui, context, box)
    elif decision and context.cue is Cue.DECIDING:
        other = _other_way(decision, table.may_burst)
        lines = [told(players, f"ask.{decision.kind}"), _chosen(choice.move, decision, len(table.slots))]
        boxes = bar(decision.seat, _title(context, decision, "decides"), lines, [300, 280] if other else [346])
        if other:
            _draw_other_way(ui, boxes[0], other, choice)
        draw_confirm(ui, context, boxes[-1], choice.move, phrase(f"need.{decision.kind}"))
    elif decision:
        waits = "forced" if decision.forced else decision.kind
        news = [line.text for line in log.log(moment.view, players) if not isinstance(line.event, ev.Cleared)]
        lines = [told(players, f"await.{waits}"), *news[-1:]]
        thinking, handing = context.cue is Cue.THINKING and not decision.forced, context.cue is Cue.HANDING
        title = _title(context, decision, "thinks" if thinking else "next")
        boxes = bar(decision.seat, title, lines, [400] if resting or handing else [])
        if boxes:
            (hand_over_button if handing else proceed_button)(ui, context, boxes[0])


def draw_confirm(
    ui: Canvas, context: GetawayContext, box: Box, move: Move | None, need: Phrase, text: Phrase | None = None
) -> None:
    def play() -> None:
        if move:
            context.commands.play(move)

    button(ui, "confirm", box, text or phrase("bar.confirm"), play, icon="icon/check", why_not=None if move else need)


def _title(context: GetawayContext, decision: Decision, key: str) -> Phrase:
    return phrase(f"bar.{key}", name=context.name(decision.seat))


def _commentary(moment: Moment, event: Event) -> tuple[Seat, Phrase]:
    """A reveal is announced without its result."""
    players = moment.players
    match event:
        case ev.Opened(cards):
            return CRIMINAL, told(players, "suspense.open", count=len(cards))
        case ev.Lit(_, line):
            return NEGOTIATOR, told(players, "suspense.light", line=line_name(line))
        case ev.Filmed(_, room):
            return NEGOTIATOR, told(players, "suspense.camera", room=room)
        case ev.Raided(room):
            return NEGOTIATOR, told(players, "suspense.raid", room=room)
    said = log.entry(event, moment.table, players)
    assert said and said.seat
    return said.seat, said.text


def _other_way(decision: Decision, may_burst: bool) -> Move | None:
    """The legal move that has no piece on the table to press."""
    if decision.kind in (Step.REMOVE, Step.TAKE):
        return Move.of(decision.kind, "none")
    return Move("outburst") if decision.kind == Step.DECLARE and may_burst else None


def _draw_other_way(ui: Canvas, box: Box, move: Move, choice: Choice) -> None:
    burst, chosen = move.verb == "outburst", move == choice.move
    style = THUMB if chosen else DANGER if burst else OUTLINE
    icon = "icon/check" if chosen else "icon/burst" if burst else None
    hint = phrase("bar.outburst_hint") if burst else None
    button(
        ui,
        widget_id(move),
        box,
        phrase(f"bar.{move.verb}"),
        partial(choice.pick, move),
        style,
        icon,
        hint=hint,
        size=30,
    )


def _chosen(move: Move | None, decision: Decision, offered: int) -> Phrase:
    if not move:
        return phrase(f"need.{decision.kind}")
    word = move.words[0] if move.words else ""
    if move.verb == "open":
        return phrase(f"chosen.{'single' if offered == 1 else 'open'}_{word}")
    if word == "none":
        return phrase(f"chosen.{move.verb}_none")
    if move.verb in ("remove", "take"):
        return phrase(f"chosen.{move.verb}", card=the(Card(word)))
    return phrase(f"chosen.{move.verb}", room=word, line=line_name(word))
