"""Pick, then confirm: how presses become the answer to a prompt. What may be picked comes from the prompt alone."""

from collections.abc import Callable

from assets.phrases import Phrase
from game.core.model import Move
from game.core.prompts import Prompt

Words = tuple[str, ...]  # A move's verb and words, or the first few of them.


class MovePicker:
    """The answer being given to one prompt. Each method that takes a press returns the move to play now, if any.

    A move that is played `at_once`, since it can be taken back, needs no confirming. One that earns a `warning` is
    confirmed in that warning. Any other waits for `confirm`.
    """

    def __init__(
        self,
        prompt: Prompt,
        at_once: Callable[[Move], bool] = lambda move: False,
        warning: Callable[[Move], Phrase | None] = lambda move: None,
    ) -> None:
        self.prompt = prompt
        self.at_once = at_once
        self._warning = warning
        self._legal = {words_of(move): move for move in prompt.legal}
        self.words: Words = ()

    @property
    def move(self) -> Move | None:
        """The move that is picked, once its words are complete."""
        return self._legal.get(self.words)

    @property
    def warning(self) -> Phrase | None:
        return self._warning(self.move) if self.move else None

    @property
    def needs_confirming(self) -> bool:
        """Whether any move that is still within reach would wait for `confirm`."""
        start = self.words[:-1] if self.move else self.words
        return not all(self.at_once(move) for move in self._legal.values() if _begins(move, start))

    def why_not(self, words: Words) -> Phrase | None:
        """Say why no move that begins with these words can be made."""
        reasons = [barred for move, barred in self.prompt.options if _begins(move, words)]
        return reasons[0] if reasons and all(reasons) else None

    def with_word(self, verb: str, word: str) -> Words:
        """Give the words with one more or, if they are complete, with another in place of the last."""
        start = self.words[:-1] if self.move else self.words
        return (*(start or (verb,)), word)

    def pick(self, words: Words) -> Move | None:
        """Pick a move, or the start of one. A move played at once leaves the pick as it was, in case it is refused."""
        before = self.words
        self.words = words
        move = self.move
        if move and self.at_once(move) and not self.warning:
            self.words = before
            return move
        return None

    def mark(self, words: Words) -> None:
        """Pick a move without playing it, even if it could be played at once."""
        self.words = words

    def confirm(self) -> Move | None:
        move = self.move
        if move:
            self.clear()
        return move

    def clear(self) -> bool:
        """Forget the pick. Returns whether there was one."""
        picked = bool(self.words)
        self.words = ()
        return picked


def words_of(move: Move) -> Words:
    return (move.verb, *move.words)


def _begins(move: Move, start: Words) -> bool:
    return words_of(move)[: len(start)] == start
