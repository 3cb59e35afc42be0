"""A night in the window: its game, its records, and the way on to its next game."""

from dataclasses import dataclass
from functools import cached_property

from assets.phrases import Phrase
from game.core.match import Match
from game.core.setup import NightRound
from game.night.awards import Award, awards, finished_matches
from game.night.series import Night
from game.records import RecordError
from scenes.app.game_ui import AnyGameUI
from scenes.app.menus.past_rows import date_of
from scenes.app.navigator import Navigator


def round_name(round: NightRound) -> Phrase:
    return Phrase("night.round", number=round.number, games=round.games)


@dataclass
class Evening:
    """`in_window` is the night's game that has just ended, if the night was reached from there."""

    app: Navigator
    night: Night
    in_window: Match | None = None

    @property
    def game_ui(self) -> AnyGameUI:
        return self.app.game_uis[self.night.latest.game]

    @cached_property
    def awards(self) -> list[Award]:
        return awards(self.game_ui, finished_matches(self.night, self.app.library, self.in_window))

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.night.latest.players]

    @property
    def date(self) -> Phrase:
        return date_of(self.night.latest._replace(started=self.night.started))

    @property
    def progress(self) -> Phrase:
        night = self.night
        if night.over:
            return Phrase("night.progress.over", count=night.round.games)
        return Phrase("night.progress.under_way", played=night.upcoming.number - 1, games=night.round.games)

    @property
    def verdict(self) -> Phrase:
        """Say who has won the night, or who leads it."""
        leaders = tuple(player.name for player in self.night.leaders())
        stage = "over" if self.night.over else "under_way"
        if len(leaders) in (0, len(self.names)):
            return Phrase(f"night.level.{stage}")
        if len(leaders) > 2:
            return Phrase(f"night.many_lead.{stage}", count=len(leaders))
        return Phrase(f"night.lead.{stage}", names=leaders, count=len(leaders))

    def play_on(self) -> None:
        """Resume the night's unfinished game, or else deal the next."""
        latest = self.night.latest
        if latest.resumable:
            self.app.open_game(latest.id)
            return
        try:
            match = self.in_window if self.in_window and not latest.id else self.app.library.open(latest.id)[0]
        except RecordError as error:
            self.app.tell(Phrase("app.bad_record"), error.cause)
        else:
            self.app.start(self.game_ui, self.night.next_setup(self.game_ui, match.setup))
