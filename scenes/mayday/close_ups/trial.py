"""The trial: the accused, their three cards, what has been claimed of each, and what is at stake."""

from assets.phrases import Phrase
from game.mayday import events as ev
from game.mayday.pieces import Phase, Vote
from game.mayday.rules import EARNED
from game.mayday.text import facts, shots, words
from game.mayday.view import Step
from scenes.mayday import pieces
from scenes.mayday.close_ups import cockpit, evidence, layout
from scenes.mayday.close_ups.stage import Stage
from scenes.ui.layout import CENTRE, Art, Column, Grid, Kept, Node, Row, Stack, Title
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.theme import AQUA, CREAM, Shadow


def close_up(stage: Stage) -> Node:
    seat = shots.examined(stage.snapshot.view.table)
    # Nobody on trial looks at ease, whatever their team.
    mood = None if seat in stage.moods else "sheepish"
    content: Node = Stack(stage.subject(seat, mood=mood), evidence.cards(stage, seat))
    match stage.context.event:
        case ev.SkirmishBegan():
            content = stage.arriving(seat, content, origin=stage.crew_face(seat), seconds=0.6)
        case ev.LookCalled(asker=int()):
            content = stage.arriving(seat, content, origin=cockpit.face_place(stage, seat), seconds=0.25)
    if not stage.table.holder:
        return stage.frame(content, cockpit.aboard(stage).at(layout.FOOT))
    skirmish = pieces.skirmish_card().shows(facts.skirmish(stage.players, seat))
    return stage.frame(content, skirmish.at(layout.SKIRMISH), _foot(stage).at(layout.FOOT))


def _foot(stage: Stage) -> Node:
    """Make the only human voter's tokens, far from the bar's button, or else the card that the accused may win."""
    if stage.controls and stage.controls.choices.step is Step.VOTE:
        return Grid(*map(stage.controls.choices.vote_choice, Vote), columns=2, gap=12)
    return Kept(_prize, stage.table.phase).shows(facts.phase(stage.table)).keyed("track")


def _prize(phase: Phase) -> Node:
    status = EARNED[phase]
    prize = Column(
        Title(Phrase("mayday.close_up.wins"), TEXT_SOFA, AQUA, grows=False),
        Title(words.status(status), TEXT_SOFA, CREAM, grows=False),
        justify=CENTRE,
    )
    card = Art(f"mayday/status-{status}").shadowed(Shadow.SMALL).shaped(pieces.CARD).margin(0, 6)
    return Row(card, prize, gap=16, justify=CENTRE)
