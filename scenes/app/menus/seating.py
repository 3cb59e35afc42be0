"""The table being set up: who sits where, and by which house rules."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from assets.phrases import Phrase
from game.core.errors import BadSetup
from game.core.rules import AnyRules
from game.core.settings import LastTable
from game.core.setup import LONGEST_NAME, PORTRAITS, Level, Player, Voting
from game.records import name_problem
from scenes.app.parts.faces import stand_in
from scenes.ui.input.editing import TextEditor

_name_problem = lru_cache(maxsize=32)(name_problem)  # Every draw asks about every seat.


@dataclass(eq=False)
class Place:
    entry: TextEditor
    portrait: str
    bot: Level | None = None
    suggested: str | None = None  # The name that it was given, which follows the language until it is edited.

    @property
    def player(self) -> Player:
        return Player(self.entry.with_composition[:LONGEST_NAME].strip(), self.portrait, self.bot)


class Seating:
    """The seats and options being edited. Places beyond `count` are kept, so that a smaller table loses no name."""

    def __init__(
        self, rules: AnyRules, last: LastTable | None, language: str, new_options: Mapping[str, Any] | None = None
    ) -> None:
        self.rules = rules
        known = last.players if last else ()
        self._places = [Place(TextEditor(player.name, LONGEST_NAME), player.portrait, player.bot) for player in known]
        taken = {player.portrait for player in known}
        self._places += [
            Place(TextEditor("", LONGEST_NAME), name, suggested="") for name in PORTRAITS if name not in taken
        ]
        self.count = len(known) or rules.seat_counts[0]
        self.options = rules.read_options(
            deepcopy({**(new_options or {}), **(last.options if last else {})}), self.count
        )
        self.voting = last.voting if last else Voting.HANDS
        self.rules_reset = False  # The last change of size overruled a house rule that the table had chosen.
        self._language = ""
        self.speak(language)

    @property
    def places(self) -> list[Place]:
        return self._places[: self.count]

    @property
    def table(self) -> LastTable:
        return LastTable(tuple(place.player for place in self.places), deepcopy(self.options), self.voting)

    def speak(self, language: str) -> None:
        if language != self._language:
            self._language = language
            self._suggest([place for place in self._places if place.entry.text == place.suggested])

    def resize(self, count: int) -> None:
        before = self.rules.default_options(self.count)
        after = self.rules.default_options(count)
        self.rules_reset = False
        for name in before:
            value = self.options[name]
            try:
                kept = value != before[name]
                self.options[name] = self.rules.read_option(name, value, count) if kept else after[name]
            except BadSetup:
                self.options[name] = after[name]
                self.rules_reset = True
        newcomers = self._places[self.count : count]
        self.count = count
        for place in newcomers:
            if place.entry.text == place.suggested and self.problem(place):
                self._suggest([place])

    def remove(self, place: Place) -> None:
        self._places.remove(place)
        self._places.insert(self.count - 1, place)
        self.resize(self.count - 1)

    def move(self, place: Place, way: int) -> None:
        """Change seats with a neighbour; the last seat is next to the first."""
        places = self._places
        here = self._places.index(place)
        there = (here + way) % self.count
        places[here], places[there] = places[there], places[here]

    def wearer(self, portrait: str) -> Place:
        return next(place for place in self._places if place.portrait == portrait)

    def dress(self, place: Place, portrait: str) -> None:
        """Give a place a portrait, and its old one to whoever had that."""
        other = self.wearer(portrait)
        other.portrait = place.portrait
        place.portrait = portrait

    def problem(self, place: Place) -> Phrase | None:
        others = tuple(other.player.name for other in self.places if other is not place)
        return _name_problem(place.player.name, others)

    def problems(self) -> Iterator[Phrase]:
        for seat, place in enumerate(self.places, 1):
            if problem := self.problem(place):
                yield Phrase("set_up.at_seat", seat=seat, problem=problem)

    def _suggest(self, places: list[Place]) -> None:
        taken = [place.player.name for place in self._places if place not in places]
        for place in places:
            names = (stand_in(face, self._language).name for face in (place.portrait, *PORTRAITS))
            place.suggested = next(name for name in names if not name_problem(name, taken))
            place.entry = TextEditor(place.suggested, LONGEST_NAME)
            taken.append(place.suggested)
