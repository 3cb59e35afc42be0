"""The game's words and timing."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from assets.phrases import Phrase
from game.core.model import Decision, Event, Move, Seat
from game.mayday.bots.talk.answers import Topic
from game.mayday.game import GAME
from game.mayday.text import curtain, feats, headline, how_to_play, lesson, log, music, props, sections, timing, wording
from game.mayday.text.progress import progress
from game.mayday.text.review import MaydayReview
from game.mayday.view import MaydayView, Step, Table
from game.session.description import Headline, Props, Section, Wording
from game.session.feats import Feat
from game.session.game_review import GameReview
from game.session.game_text import GameText, Lie, Poster, RulePage
from game.session.lesson import Lesson
from game.session.log import LogEntry, Players
from game.session.snapshot import Snapshot
from game.session.timing import Beat, Rest


class MaydayText(GameText[MaydayView]):
    game = GAME
    title = Phrase("mayday_box.title")
    card_back = "mayday/id-back"
    prizes = feats.PRIZES
    questions = MappingProxyType({topic: Phrase(f"mayday.put_to_a_bot.{topic}") for topic in Topic})

    def side(self, side: str) -> Phrase:
        return Phrase(f"mayday.side.{side}")

    def opening(self, view: MaydayView, players: Players) -> Poster:
        counts = view.table.counts
        headline = Phrase("mayday.opening.headline", infiltrators=counts.infiltrators, seats=view.table.size)
        return Poster("mayday/opening", headline, Phrase("mayday.opening.story", honest=counts.honest), "suspense")

    def errand(self, view: MaydayView, decision: Decision, players: Players) -> Phrase:
        return curtain.errand(view.table, decision, players)

    def at_issue(self, view: MaydayView, players: Players) -> Phrase | None:
        return curtain.at_issue(view.table, players)

    def up_next(self, shown: Snapshot[MaydayView], mover: Seat | None) -> Headline:
        return curtain.up_next(shown, mover)

    def log(self, view: MaydayView, players: Players) -> list[LogEntry]:
        return log.log(view, players)

    def latest_first(self, view: MaydayView, players: Players) -> Iterable[LogEntry]:
        return log.latest_first(view, players)

    def progress(self, view: MaydayView) -> Phrase:
        return progress(view.table)

    def verdict(self, view: MaydayView, players: Players) -> Poster:
        return log.verdict(view, players)

    def lies(self, view: MaydayView, players: Players) -> list[Lie]:
        return log.lies(view, players)

    def feats(self, view: MaydayView, players: Players) -> Iterable[Feat]:
        return feats.feats(view, players)

    def review(self) -> GameReview:
        return MaydayReview()

    def how_to_play(self, options: Mapping[str, Any], seats: int) -> list[RulePage]:
        return how_to_play.pages(options, seats)

    def lessons(self, you: str, language: str = "en") -> tuple[Lesson, ...]:
        return lesson.lessons(you, language)

    def headline(self, snapshot: Snapshot[MaydayView]) -> Headline:
        return headline.headline(snapshot, snapshot.view)

    def onward(self, view: MaydayView) -> Phrase | None:
        return Phrase("mayday.button.enter") if view.table.at_door else None

    def sections(self, snapshot: Snapshot[MaydayView]) -> tuple[Section, ...]:
        return sections.sections(snapshot)

    def secret_sections(self, snapshot: Snapshot[MaydayView]) -> tuple[Section, ...]:
        return tuple(section for section in sections.secret_sections(snapshot) if section.facts)

    def wording(self, snapshot: Snapshot[MaydayView], move: Move) -> Wording:
        return wording.wording(snapshot, move)

    def props(self, snapshot: Snapshot[MaydayView]) -> Props:
        assert snapshot.prompt
        return props.props(snapshot.view.table, snapshot.players, snapshot.prompt.kind)

    def beat(self, event: Event, snapshot: Snapshot[MaydayView]) -> Beat | None:
        return timing.beat(event, snapshot)

    def rest(self, event: Event, snapshot: Snapshot[MaydayView]) -> Rest:
        return timing.rest(event, snapshot)

    def thinking_time(self, decision: Decision) -> float:
        return timing.THINKING_TIME if decision.kind == Step.CLAIM else 0

    def intensity(self, table: Table) -> int:
        return music.intensity(table)

    def undoable(self, snapshot: Snapshot[MaydayView], move: Move) -> bool:
        return timing.undoable(snapshot, move)
