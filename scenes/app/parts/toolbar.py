"""The round buttons in the corner of every table and private screen."""

from typing import Any

from assets.phrases import Phrase
from game.session.snapshot import Cue
from scenes.app.replay.mark import replay_mark
from scenes.app.screen_context import Commands, ScreenContext
from scenes.ui.layout import END, Child, Kept, Node, Row
from scenes.ui.widgets import IconButton, Style

_GAP = 12


def toolbar(context: ScreenContext[Any], style: Style, *tools: Child) -> Node:
    """Make a table's buttons: the game's own `tools`, and those of every game. A replay has its mark instead."""
    if context.snapshot.replay:
        return Row(replay_mark(), *tools, gap=_GAP, justify=END)
    busy = context.cue in (Cue.PLAYING, Cue.THINKING)
    usual = Kept(_usual_tools, context.commands, style, bool(context.snapshot.humans), busy)
    return Row(*tools, hint_button(context, style), usual, gap=_GAP, justify=END)


def _usual_tools(commands: Commands, style: Style, with_secrets: bool, busy: bool) -> Node:
    why_not = Phrase("table.not_now") if busy else None
    secrets = IconButton(
        "secrets", Phrase("table.secrets"), commands.ask_secrets, icon="icon/eye", style=style, why_not=why_not
    )
    menu = IconButton("menu", Phrase("table.menu"), commands.open_menu, icon="icon/menu", style=style)
    return Row(secrets if with_secrets else None, help_button(commands, style), menu, gap=_GAP)


def shot_switch(context: ScreenContext[Any], style: Style) -> Node:
    """Make the tool that goes from a close-up to the board and back. Give it only while there is a close-up."""
    if context.on_board:
        return IconButton("shot", Phrase("table.close_up"), context.switch_shot, icon="icon/zoom-in", style=style)
    return IconButton("shot", Phrase("table.board"), context.switch_shot, icon="icon/zoom-out", style=style)


def help_button(commands: Commands, style: Style) -> Node:
    return IconButton("help", Phrase("table.help"), commands.open_help, icon="icon/book", style=style)


def hint_button(context: ScreenContext[Any], style: Style) -> Child:
    commands = context.commands
    if not commands.offers_hints():
        return None
    why_not = None if context.prompt else Phrase("table.hint_later")
    return IconButton("hint", Phrase("table.hint"), commands.ask_hint, icon="icon/bulb", style=style, why_not=why_not)
