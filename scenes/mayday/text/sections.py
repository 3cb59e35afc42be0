"""The table in words, and what its viewer knows besides."""

from collections.abc import Iterable, Iterator

from assets.phrases import Phrase
from game.core.model import HINDSIGHT, Remark, Seat
from game.mayday.pieces import POSITIONS, TRIALS, Phase, Position, Status, Team
from game.mayday.view import MaydayView, Step, Table
from scenes.flow.description import Fact, Section
from scenes.flow.log import Players, aside_entry
from scenes.flow.snapshot import Snapshot
from scenes.mayday.text import log, reactions, recent, secrets, words

_STANDING_ART = {
    "candidate": "veteran",
    "out": "status-out",
    "punched": "vote-punch",
    "inside": "status-access",
    **{str(status): f"status-{status}" for status in (Status.DOUBT, Status.RELIABLE, Status.CAPTAIN)},
}


def sections(snapshot: Snapshot[MaydayView]) -> tuple[Section, ...]:
    """Put the secrets first, since a phone shows little at a time. Empty sections are left out."""
    parts = (*secret_sections(snapshot), *_public_sections(snapshot))
    return tuple(section for section in parts if section.facts)


def _section(id: str, title: Phrase, facts: Iterable[Fact], secret: bool = False) -> Section:
    return Section(id, title, tuple(facts), secret)


def _public_sections(snapshot: Snapshot[MaydayView]) -> Iterator[Section]:
    view, players = snapshot.view, snapshot.players
    yield _section("talk", Phrase("mayday.describe.talk"), _asides(view, players))
    yield from _votes(snapshot)
    yield _section("flight", Phrase("mayday.describe.flight"), _flight(view.table, players))
    moods = reactions.moods(view)
    for seat in view.table.seats:
        yield _section(f"seat.{seat}", _seat_title(snapshot, seat), seat_facts(view, players, seat, moods.get(seat)))
    yield _section("cockpit", Phrase("mayday.describe.cockpit"), _cockpit(view.table, players))


def _asides(view: MaydayView, players: Players) -> Iterator[Fact]:
    for seat, event in recent.asides(view):
        if isinstance(event, Remark):
            said = Phrase("mayday.describe.said", name=words.name(players, seat), words=words.speech(event, players))
            yield Fact(f"remark.{seat}", said, f"crew/{players[seat - 1].portrait}")
        elif entry := aside_entry(event, players):
            yield Fact(f"aside.{seat}", entry.text, f"crew/{players[seat - 1].portrait}")


def _votes(snapshot: Snapshot[MaydayView]) -> Iterator[Section]:
    """Tell the votes that lie in the aisle: who has voted while they are covered, and how once they are not."""
    view, table = snapshot.view, snapshot.view.table
    cast, tally = recent.cast(view, snapshot.answered), recent.tally(view)
    if cast and table.holder:
        holder, facts = table.holder, []
        for seat in (seat for seat in table.seats if seat != holder):
            key, art = ("voted", "mayday/veteran-back") if seat in cast else ("not_voted", None)
            facts.append(Fact(f"vote.{seat}", Phrase(f"mayday.describe.{key}", name=snapshot.name(seat)), art))
    elif tally:
        holder, facts = tally.holder, []
        for seat, vote in tally.votes:
            text = Phrase("mayday.describe.vote", name=snapshot.name(seat), vote=words.vote(vote))
            facts.append(Fact(f"vote.{seat}", text, f"mayday/vote-{vote}"))
    else:
        return
    yield _section("votes", Phrase("mayday.describe.votes", name=snapshot.name(holder)), facts)


def _flight(table: Table, players: Players) -> Iterator[Fact]:
    counts = table.counts
    yield Fact(
        "phase", Phrase("mayday.describe.phase", phase=words.phase(table.phase), aim=log.aim(table, table.phase))
    )
    teams = Phrase("mayday.prompt.teams", honest=counts.honest, infiltrators=counts.infiltrators)
    yield Fact("teams", teams, "mayday/id-back")
    if table.phase is not Phase.COCKPIT:
        yield Fact("tie", Phrase(f"mayday.ballot.tie_{table.tie}"), f"mayday/vote-{table.tie}")
    if table.holder:
        holder = words.name(players, table.holder)
        yield Fact("skirmish", Phrase("mayday.describe.skirmish", name=holder), "mayday/skirmish")
    if table.phase in TRIALS:
        yield Fact("arrow", Phrase("mayday.describe.arrow", count=table.arrow))
    if look := table.look:
        looker, target = words.name(players, look.looker), words.name(players, look.target)
        text = Phrase("mayday.describe.looker", name=looker, target=target)
        if look.position:
            card = words.card(table, players, look.target, look.position)
            text = Phrase("mayday.prompt.looks_how", name=looker, card=card)
        yield Fact("looker", text, f"crew/{players[look.looker - 1].portrait}")


def _seat_title(snapshot: Snapshot[MaydayView], seat: Seat) -> Phrase:
    name = snapshot.name(seat)
    if snapshot.player(seat).bot:
        return Phrase("mayday.describe.bot", name=name)
    if seat in snapshot.own_screens:
        return Phrase("mayday.describe.phone", name=name)
    return Phrase("mayday.notebook.names", names=name)


def seat_facts(view: MaydayView, players: Players, seat: Seat, mood: str | None = None) -> Iterator[Fact]:
    """Tell a seat's status, its cards with their tiles, and the votes on it."""
    table, id = view.table, f"seat.{seat}"
    if standing := words.standing(table, seat):
        yield Fact(f"{id}.status", words.status(standing), f"mayday/{_STANDING_ART[standing]}")
    left = Phrase("mayday.seat.tiles_left", count=table.tiles_left(seat))
    yield Fact(f"{id}.tiles", left, f"crew/{players[seat - 1].portrait}")
    for position in POSITIONS if table.first else ():
        yield _card(table, players, seat, position)
    if table.status(seat) is Status.PUNCHED and seat not in table.cockpit:
        yield Fact(f"{id}.sideways", Phrase("mayday.describe.sideways"))
    for tally in (tally for tally in table.tallies if tally.holder == seat):
        text = Phrase("mayday.describe.trial", result=log.outcome_of(tally), votes=log.sides(tally, players))
        yield Fact(f"{id}.trial.{tally.phase}", text, f"mayday/vote-{tally.won}")
    if count := reactions.peeks(view)[seat]:
        yield Fact(f"{id}.peeks", Phrase("mayday.describe.peeks", count=count))
    if mood:
        yield Fact(f"{id}.mood", Phrase(f"mayday.mood.{mood}", name=words.name(players, seat)))


def _card(table: Table, players: Players, seat: Seat, position: Position) -> Fact:
    """Picture a card by its tiles where they agree, and else by its back."""
    card = table, players, seat, position
    claims = {tile.claim for tile in table.tiles_on(seat, position)}
    art = f"mayday/tile-{claims.pop()}" if len(claims) == 1 else "mayday/id-back"
    text = Phrase("mayday.describe.card", place=words.place(*card), tiles=words.tiles_on(*card))
    return Fact(f"seat.{seat}.card.{position}", text, art)


def _cockpit(table: Table, players: Players) -> Iterator[Fact]:
    yield Fact("aboard", words.aboard(table), "mayday/alarm" if table.intruder else "mayday/status-access")
    for seat in table.cockpit:
        team = Team.INFILTRATOR if seat == table.intruder else Team.HONEST
        text = Phrase(f"mayday.explain.shown_{team}", name=words.name(players, seat))
        yield Fact(f"shown.{seat}", text, f"mayday/id-{team}")
    if table.at_door:
        yield Fact("door", Phrase("mayday.prompt.door", name=words.name(players, table.at_door)), "mayday/door-closed")


def secret_sections(snapshot: Snapshot[MaydayView]) -> Iterator[Section]:
    view, players, seat = snapshot.view, snapshot.players, snapshot.view.viewer
    if seat is HINDSIGHT:
        yield _section("hindsight", Phrase("mayday.describe.hindsight"), _everything(view, players), secret=True)
    if not isinstance(seat, int) or not (team := view.known.team(seat)):
        return
    look = view.table.look
    if snapshot.prompt and snapshot.prompt.kind == Step.CLAIM and look and look.position:
        facts = _faces(view, players, "look", [(look.target, look.position)])
        yield _section("look", Phrase("mayday.describe.look"), facts, secret=True)
    role = (
        Fact("role", Phrase(f"mayday.role.{team}"), f"mayday/id-{team}"),
        Fact("role.company", secrets.company(view, players, seat)),
        Fact("role.goal", Phrase(f"mayday.role.goal_{team}")),
    )
    later = view.table.phase is not Phase.NEIGHBOURS
    yield Section("role", Phrase("mayday.describe.role"), role, secret=True, folded=later, apart=True)
    yield Section("seen", Phrase("mayday.describe.seen"), tuple(_seen(view, players)), secret=True, folded=True)
    own = (Fact("own_vote", words.vote(vote), f"mayday/vote-{vote}") for _, vote in view.known.votes)
    yield _section("own_vote", Phrase("mayday.describe.own_vote"), own, secret=True)


def _faces(view: MaydayView, players: Players, id: str, cards: Iterable[tuple[Seat, Position]]) -> Iterator[Fact]:
    for seat, position in cards:
        if face := view.known.face(seat, position):
            card = words.card(view.table, players, seat, position)
            text = Phrase("mayday.describe.face", card=card, face=words.team(face))
            yield Fact(f"{id}.{seat}.{position}", text, f"mayday/id-{face}")


def _seen(view: MaydayView, players: Players) -> Iterator[Fact]:
    for tile in view.table.tiles:
        if tile.looker == view.viewer and (face := view.known.face(tile.target, tile.position)):
            card = words.card(view.table, players, tile.target, tile.position)
            text = Phrase("mayday.describe.seen_marked", card=card, face=words.team(face), claim=words.team(tile.claim))
            yield Fact(f"seen.{tile.target}", text, f"mayday/id-{face}")


def _everything(view: MaydayView, players: Players) -> Iterator[Fact]:
    for seat in view.table.seats:
        if team := view.known.team(seat):
            text = Phrase(f"mayday.log.entered_{team}", name=words.name(players, seat))
            yield Fact(f"team.{seat}", text, f"mayday/id-{team}")
        yield from _faces(view, players, "face", ((seat, position) for position in POSITIONS))
    for seat, vote in view.known.votes:
        text = Phrase("mayday.describe.vote", name=words.name(players, seat), vote=words.vote(vote))
        yield Fact(f"covered.{seat}", text, f"mayday/vote-{vote}")
