"""Which seat at the set-up screen goes to a player who types their name on a phone."""

import sys
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from assets.phrases import LANGUAGES, Phrase
from game.core.setup import LONGEST_NAME, PORTRAITS, Player
from game.records import name_problem
from scenes.app.menus.seating import Place, Seating
from scenes.app.parts.faces import stand_in
from scenes.phones.exchange import Refusal
from scenes.phones.newcomers import TableFull
from scenes.ui.input.editing import TextEditor
from scenes.ui.text import fonts

# Phone keyboards curl quotes and lengthen dashes unasked.
_PLAIN_PUNCTUATION = str.maketrans("‘’“”‐–—", "''\"\"---")


@dataclass(frozen=True)
class SetUpUsher:
    seating: Seating

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(place.player for place in self.seating.places)

    def seat(self, typed: str, portrait: str, *, instead_of: str, reserved: Collection[str]) -> str:
        seating = self.seating
        name = _as_if_typed_here(typed)
        held = [place for place in seating.places if place.player.name in reserved]
        free = [place for place in seating.places if place not in held]
        place = _named(instead_of, free) if instead_of else _place_for(name, free)
        others = [other.player.name for other in seating.places if other is not place]
        # Someone who types a seated name a little differently has lost their seat, and must not get a second one.
        namesake = next((other for other in reserved if _folded(other) == _folded(name)), None)
        if problem := name_problem(namesake or name, others):
            raise Refusal(422, problem)
        if portrait not in PORTRAITS or seating.wearer(portrait) in held:
            raise Refusal(409, Phrase("evening.refused.face_taken"))
        place = place or self._add_place()
        place.entry = TextEditor(name, LONGEST_NAME)
        place.suggested = None
        place.bot = None
        seating.dress(place, portrait)
        return name

    def caution(self, name: str) -> Phrase | None:
        missing = fonts.undrawable(name)
        return Phrase("set_up.undrawable", count=len(missing)) if missing else None

    def _add_place(self) -> Place:
        seating = self.seating
        if seating.count == seating.rules.seat_counts[-1]:
            raise TableFull
        seating.resize(seating.count + 1)
        return seating.places[-1]


def _named(name: str, free: list[Place]) -> Place:
    for place in free:
        if place.player.name == name:
            return place
    raise Refusal(409, Phrase("phones.refused.taken"))


def _place_for(name: str, free: list[Place]) -> Place | None:
    """Find the human's seat that has this name already, or else the first that nobody has named."""
    stand_ins = {stand_in(face, language).name for face in PORTRAITS for language in LANGUAGES}
    humans = [place for place in free if not place.bot]
    same = [place for place in humans if place.player.name == name]
    alike = [place for place in humans if _folded(place.player.name) == _folded(name)]
    unnamed = [place for place in humans if place.player.name in {"", *stand_ins}]
    return next(iter([*same, *alike, *unnamed]), None)


def _as_if_typed_here(typed: str) -> str:
    """Clean a name as the computer's own field does. One that is too long is left so, to be refused."""
    field = TextEditor("", sys.maxsize)
    field.type(typed)
    return field.text.strip()


def _folded(name: str) -> str:
    """Leave out what a keyboard changes by itself: width, capitals, spacing and the shape of punctuation."""
    plain = unicodedata.normalize("NFKC", name).casefold().translate(_PLAIN_PUNCTUATION)
    return " ".join(plain.split())
