"""The watch over a match's file: it retries a failed save, and lets nobody leave unsaved moves behind unasked."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from assets.phrases import Phrase
from game.core.host import Host
from game.core.match import Match
from game.records import disk_problem, write_save
from game.records.errors import printable
from game.storage import GameFile, atomic_write
from game.storage.disk import token
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Action
from scenes.ui.layout import Caption, Node, Panel
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_L, TEXT_XS
from scenes.ui.theme import BOLD, CRIMSON, PAPER, Shadow
from scenes.ui.widgets import DANGER, OUTLINE, Pressable
from scenes.ui.widgets.dialog import Answer, Dialog

CHECK_EVERY = 1.0  # Seconds.
# On a table the warning takes the place of the game's name. Other screens have room only along their top edge.
_WARNING = Box(8, 2, 452, 44)
_WARNING_OVER_NAME = Box(8, 10, 452, 84)


def spare_folders() -> Iterator[Path]:
    """List where a copy may go when the data folder refuses, easiest to find first."""
    yield from (platformdirs.user_documents_path(), platformdirs.user_desktop_path(), Path.home())
    yield Path(tempfile.gettempdir())


class SaveWatch:
    def __init__(self, stack: SceneStack, host: Host, file: GameFile) -> None:
        self._stack = stack
        self.host = host
        self.file = file
        self._due = stack.now + CHECK_EVERY
        self._copied: Match | None = None
        self._question: Dialog | None = None
        self._refusal: Dialog | None = None

    @property
    def at_risk(self) -> bool:
        """Whether there are moves that no file holds."""
        return bool(self.host.save_error) and self._copied != self.host.to_save

    def check(self) -> bool:
        """Retry a failed save and hear from the game's other copies, now and then. Returns False once one is closed."""
        if not self.host.save_error and self._stack.top in (self._question, self._refusal):
            self._stack.pop()
        if self._stack.now < self._due:
            return True
        self._due = self._stack.now + CHECK_EVERY
        if not self.host.match.closed and self.file.closed_elsewhere():
            self.host.save()  # A branch of that game is stored as abandoned, so Continue stops offering it.
            return False
        self.host.catch_up()
        if self.host.save_error or not os.path.isfile(self.file.path):  # noqa: PTH113 (never raises)
            self.host.save()
            self._stack.refresh()
        return True

    def unsaved(self) -> bool:
        """Tell whether the last save failed. If its file has been lost since, it is made again first."""
        if self.file.lost():
            self.host.save()
        return bool(self.host.save_error)

    def before_leaving(self, leave: Action) -> Dialog | None:
        """Leave if every move is safe after one more try. Otherwise give the question to ask, unless it is in sight."""
        if self.unsaved():
            self.host.save()
        if not self.at_risk:
            leave()
            return None
        return self.question(leave)

    def question(self, leave: Action | None = None) -> Dialog | None:
        if not self.host.save_error or self._question in self._stack.scenes:
            return None
        answers = [
            Answer("no", Phrase("saving.stay")),
            Answer("elsewhere", Phrase("saving.elsewhere"), partial(self.copy, None, leave), OUTLINE),
            *([Answer("yes", Phrase("saving.lose"), leave, DANGER)] if leave else []),
        ]
        text = Phrase("saving.text", cause=disk_problem(self.host.save_error))
        self._question = Dialog(self._stack, Phrase("saving.title"), text, answers)
        return self._question

    def copy(self, folder: Path | None, then: Action | None = None) -> None:
        """Write the match to that folder or else the first spare one that takes it, and say where it went."""
        match = self.host.to_save
        stack = self._stack
        for place in [folder] if folder else spare_folders():
            path = place / f"hotseat-{match.rules.id}-{token()}.yaml"
            with suppress(OSError):
                if place.is_dir():
                    atomic_write(path, write_save(match))
                    self._copied = match
                    text = Phrase("saving.copy_at", file=printable(str(path)))
                    done = Answer("ok", Phrase("table.ok"), then)
                    stack.push(Dialog(stack, Phrase("saving.copied"), text, [done], "icon/check"))
                    return
        self._refusal = Dialog(stack, Phrase("saving.title"), Phrase("saving.nowhere"))
        stack.push(self._refusal)


def save_warning(error: OSError, offer_copy: Action, on_table: bool = False) -> Node:
    text = Phrase("saving.warning")
    caption = Caption(text, TEXT_XS, PAPER, face=BOLD, icon="icon/warning").margin(14, 0)
    look = Panel(caption, fill=CRIMSON, radius=ROUND_L, edge=PAPER, shadow=Shadow.SMALL)
    hint = Phrase("saving.cause", cause=disk_problem(error))
    warning = Pressable("save_warning", text, offer_copy, look=look, hint=hint, radius=ROUND_L)
    return warning.at(_WARNING_OVER_NAME if on_table else _WARNING)
