"""The table's large words: the headline at the top of every shot, and the two lines at its foot."""

from collections.abc import Sequence

from assets.phrases import Phrase
from game.core.model import Move
from game.getaway import events as ev
from game.getaway.text.banter import speeches
from game.getaway.text.headline import claim, result
from game.getaway.text.recent import last_aside
from game.getaway.text.timing import ANSWER, TURN_UP
from game.getaway.text.words import phrase, told
from game.getaway.view import Step
from scenes.app.parts.prompt_bar import coach_task
from scenes.getaway.board.choices import Choice
from scenes.getaway.board.shown_table import ShownTable
from scenes.ui.layout import CENTRE, Column, FirstFit, Kept, Label, Node, Stack, Title
from scenes.ui.sizes import TEXT_SOFA
from scenes.ui.theme import AMBER, BOLD, CREAM, Colour

_ROW = 48  # High.
_SHOWS = 0.07  # The share of a beat from a reveal's moment until its result can be read.


def headline(shown: ShownTable, choice: Choice | None, size: float, *, indent: float = 0) -> Node:
    """Make the headline. It keeps clear of the first `indent` of its box for as long as it fits in the rest."""

    def line(text: Phrase, colour: Colour) -> Node:
        return Kept(_headline, text, size, colour, indent)

    question = told(shown.players, "call.outburst") if _bursting(shown, choice) else shown.call.title
    event = shown.source.event
    news = result(shown.source)
    if not news:
        return line(question, AMBER if isinstance(event, ev.Distrusted) else CREAM)
    moment = (TURN_UP if isinstance(event, ev.Opened) else ANSWER) + _SHOWS
    return shown.moving(lambda t: line(question, CREAM) if t < moment else line(news, AMBER))


def _headline(text: Phrase, size: float, colour: Colour, indent: float) -> Node:
    short, long = (Title(text, size, colour, align="centre", grows=False) for _ in range(2))
    return FirstFit(short.margin(left=indent), long, across_only=True)


def advice(shown: ShownTable, choice: Choice | None, inks: tuple[Colour, Colour]) -> Node:
    """Make the lines on what was claimed and what to do, or else the coach's task. The second needs room to spare."""
    if task := shown.context.commands.task():
        return coach_task(task, TEXT_SOFA)
    lines = _lines(shown, choice)
    return Kept(_set_in_rows, tuple(lines), inks) if lines else Stack()


def _set_in_rows(lines: tuple[Phrase, ...], inks: tuple[Colour, Colour]) -> Node:
    def rows(grows: bool) -> Node:
        labels = (Label(line, TEXT_SOFA, ink, face=BOLD, grows=grows) for line, ink in zip(lines, inks, strict=False))
        return Column(*(label.sized(h=_ROW) for label in labels), justify=CENTRE)

    alone = Label(lines[0], TEXT_SOFA, inks[0], face=BOLD, lines=2, grows=False)
    return FirstFit(rows(grows=True), rows(grows=False), alone, across_only=True)


def _lines(shown: ShownTable, choice: Choice | None) -> Sequence[Phrase]:
    lines = shown.call.lines
    if not choice:
        return lines
    if _bursting(shown, choice):
        return phrase("close_up.outburst"), phrase("close_up.offer_waits")
    if choice.move and not choice.slots:  # Confirm itself names the cards that are picked.
        chosen = phrase("bar.chosen", move=choice.label(choice.move))
        return chosen, phrase("close_up.raid") if choice.move.verb == "raid" else lines[-1]
    if choice.raiding:
        return phrase("need.raid_room"), phrase("close_up.raid")
    if last_aside(shown.view):
        return lines
    if shown.step == Step.RAID:
        return phrase("close_up.press_room"), lines[-1]
    if shown.step == Step.DECLARE:
        press = phrase("close_up.press", count=len(shown.table.slots))
        if shown.context.on_board and (claimed := claim(shown.view, shown.players)):
            return claimed, press  # The cards have no captions there, so a crowded bar must keep the claim.
        return press, _invitation(shown) or lines[-1]
    return lines


def _bursting(shown: ShownTable, choice: Choice | None) -> bool:
    return bool(choice and choice.move == Move("outburst") and shown.step == Step.DECLARE)


def _invitation(shown: ShownTable) -> Phrase | None:
    """Invite two people to talk, if no news matters more."""
    people = not any(player.bot for player in shown.players)
    quiet = not (speeches(shown.snapshot) or shown.outlook)
    return told(shown.players, "close_up.sell") if people and quiet else None
