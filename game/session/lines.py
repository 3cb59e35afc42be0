"""Set lines that a player can say with one press."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Remark


class Line(NamedTuple):
    remark: Remark
    label: Phrase
    hint: Phrase
    with_move: bool = False  # It is kept ready, and said once its speaker's move is made.
    ready: bool = False

    @property
    def id(self) -> str:
        return self.remark.reason
