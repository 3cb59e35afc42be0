"""What a voice says of a match, taken from the descriptions of its screens."""

from itertools import takewhile

from assets.phrases import Phrase
from game.session.description import Description
from game.session.log import told
from game.session.match_flow import MatchFlow
from game.session.snapshot import AnySnapshot, Cue


class Narrator:
    """It reads the table's snapshot, and a seat's only in the two methods that say so."""

    def __init__(self, flow: MatchFlow) -> None:
        self.flow = flow
        self._view: object = None
        self._told = self._log(flow.snapshot())

    def events(self) -> list[Phrase]:
        """List the public events that the table has shown since the last call."""
        snapshot = self.flow.snapshot()
        if snapshot.before is self._view:
            return []
        old = self._told
        self._told = self._log(snapshot)
        self._view = snapshot.before
        # After a take-back the log is shorter, and then goes on differently.
        same = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, self._told, strict=False))))
        return self._told[same:]

    def headline(self) -> list[Phrase]:
        """Say who does what now, unless the table is in the middle of something."""
        snapshot = self.flow.snapshot()
        if snapshot.cue in (Cue.PLAYING, Cue.THINKING):
            return []
        headline = self.flow.text.headline(snapshot)
        return [headline.title, *headline.lines]

    def table(self, aids: bool) -> list[Phrase]:
        """Read out the whole table."""
        return _whole(self.flow.text.describe(self.flow.snapshot()), aids)

    def secrets(self) -> list[Phrase]:
        """Read out what the open private screen asks, and the secrets on it."""
        description = self._private()
        secret = (section for section in description.sections if section.secret)
        # A player's own role comes before a first look at anyone else's card.
        parts = sorted(secret, key=lambda section: section.folded or not section.apart)
        return _whole(description._replace(sections=tuple(parts), events=()), aids=False)

    def private_screen(self, aids: bool) -> list[Phrase]:
        """Read out the whole of the open private screen, secrets included."""
        return _whole(self._private(), aids)

    def _private(self) -> Description:
        return self.flow.text.describe(self.flow.private_snapshot())

    def _log(self, snapshot: AnySnapshot) -> list[Phrase]:
        return list(map(told, self.flow.text.log(snapshot.before, snapshot.players)))


def _whole(description: Description, aids: bool) -> list[Phrase]:
    """Read out a description. Without memory `aids`, it has none of them and only the latest event."""
    lines = [description.headline.title, *description.headline.lines]
    for section in description.sections:
        if section.facts and (aids or not section.aid):
            lines += [section.title, *(fact.text for fact in section.facts)]
    if events := description.events if aids else description.events[-1:]:
        lines += [Phrase("table.describe.events"), *(event.text for event in events)]
    return lines
