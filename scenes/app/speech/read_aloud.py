"""Decides what is spoken: the table's events, each new screen, and the focused control.

The room hears it. So a private screen gets one fixed line, unless its player wears headphones or plays alone.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from assets.phrases import Phrase, say
from game.session.narration import Narrator
from game.session.states import InPrivate
from scenes.app.match.match_scene import MatchScene
from scenes.app.speech.voice_thread import VoiceThread
from scenes.ui.input.controls import Widget
from scenes.ui.scene_stack import SceneStack
from scenes.ui.text.typeset import Text


class _Heard(NamedTuple):
    """The screen as it was last spoken of."""

    screen: object = None
    snapshot: object = None
    story: Sequence[Text] = ()
    prose: Sequence[Text] = ()
    control: Sequence[Text] = ()
    secret: bool = False


class ReadAloud:
    def __init__(self, stack: SceneStack, voice: VoiceThread) -> None:
        self._stack = stack
        self._voice = voice
        self._narrator: Narrator | None = None
        self._heard = _Heard()
        self._seen: object = None
        self._attended: str | None = None  # Tells two controls with the same words apart.
        self._last_input = stack.last_input

    def update(self) -> None:
        """Say what has changed since the last frame."""
        stack = self._stack
        old = self._heard
        if stack.canvas is self._seen:
            return
        self._seen = stack.canvas
        events = self._events()
        new = self._heard = self._listen()
        arrived = new.screen != old.screen
        lines = [*events, *(new.story if arrived or new.story != old.story else ())]
        if not arrived and new.snapshot is old.snapshot:
            lines += (text for text in new.prose if text not in old.prose and text not in lines)
        attended = self._attended
        self._attended = stack.attention.current
        if arrived or new.control != old.control or (new.control and attended != self._attended):
            lines += new.control
        pressed = stack.last_input != self._last_input
        self._last_input = stack.last_input
        # A secret that is still being read must not reach whoever takes the headphones next.
        if old.secret and not new.secret:
            self._speak(lines or [Phrase("speech.secrets_hidden")], interrupt=True)
        else:
            self._speak(lines, interrupt=pressed)

    def read_screen(self) -> None:
        """Read out all that is in sight."""
        self.update()
        scene = self._match_scene
        narrator = self._narrator
        lines = self._heard.story
        if scene and narrator and self._stack.top is scene:
            aids = scene.app.settings.memory_aids
            if self._heard.secret:
                lines = narrator.private_screen(aids)
            elif not scene.front:
                lines = narrator.table(aids)
        self._speak([*lines, *self._heard.control], interrupt=True)

    def close(self) -> None:
        """Cut off whatever is being said."""
        self._speak([Phrase("speech.off")], interrupt=True)

    @property
    def _match_scene(self) -> MatchScene | None:
        base = self._stack.scenes[0]
        return base if isinstance(base, MatchScene) else None

    def _events(self) -> list[Phrase]:
        """Give the match's news, even in the frame in which its ending takes over."""
        events = self._narrator.events() if self._narrator else []
        scene = self._match_scene
        if not scene:
            self._narrator = None
        elif not self._narrator or self._narrator.flow is not scene.flow:
            self._narrator = Narrator(scene.flow)
        return events

    def _listen(self) -> _Heard:
        stack = self._stack
        scene = self._match_scene
        narrator = self._narrator
        private = bool(scene and isinstance(scene.flow.running, InPrivate))
        if scene and private and scene.flow.access.watched and not scene.headphones:
            return _Heard(scene.flow.running, story=[Phrase("speech.private")])
        screen = (stack.screen_number, stack.language)
        control = _control(stack)
        if scene and narrator and stack.top is scene and (private or not scene.front):
            story = narrator.secrets() if private else narrator.headline()
            story += filter(None, [scene.task()])
            return _Heard(screen, scene.context.snapshot, story, stack.prose, control, private)
        if (words := stack.top.words()) is not None:
            return _Heard(screen, story=words, control=control, secret=private)
        # Of a menu or a dialog, only the lines that change are read a second time.
        story_so_far = self._heard.story if screen == self._heard.screen else stack.prose
        return _Heard(screen, None, story_so_far, stack.prose, control, private)

    def _speak(self, lines: Sequence[Text], interrupt: bool) -> None:
        language = self._stack.language
        said = list(filter(None, (say(line, language) for line in lines)))
        # A label is often the start of its own hint.
        if text := "\n".join(words for words, after in pairwise([*said, ""]) if not after.startswith(f"{words} ")):
            self._voice.speak(text, language, interrupt)


def _control(stack: SceneStack) -> list[Text]:
    widget = next((each for each in stack.canvas.widgets if each.id == stack.attention.current), None)
    if not widget:
        return []
    lines = [widget.group or "", _label(widget), widget.value or ""]
    if widget.why_not:
        return [*lines, Phrase("speech.barred", reason=widget.why_not)]
    return [*lines, widget.hint] if widget.hint and widget.hint != widget.text else lines


def _label(widget: Widget) -> Text:
    if not (widget.press or widget.drag or widget.entry):
        return widget.text
    kind = "slider" if widget.drag else "field" if widget.entry else "chosen" if widget.chosen else "button"
    return Phrase(f"speech.{kind}", label=widget.text)
