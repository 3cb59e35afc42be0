"""The table in words, and what its viewer knows besides."""

from collections.abc import Iterable, Iterator

from assets.phrases import Phrase
from game.core.model import HINDSIGHT, Seat
from game.mayday.pieces import POSITIONS, TRIALS, Phase, Position, Status
from game.mayday.text import facts, reactions, recent, secrets, unmasking, words
from game.mayday.view import MaydayView, Step, Table
from game.session.description import Fact, Section
from game.session.log import Players
from game.session.snapshot import Snapshot


def sections(snapshot: Snapshot[MaydayView]) -> tuple[Section, ...]:
    """Put the secrets first, since a phone shows little at a time. Empty sections are left out."""
    parts = (*secret_sections(snapshot), *_public_sections(snapshot))
    return tuple(section for section in parts if section.facts)


def _section(id: str, title: Phrase, told: Iterable[Fact], secret: bool = False) -> Section:
    return Section(id, title, tuple(told), secret)


def _public_sections(snapshot: Snapshot[MaydayView]) -> Iterator[Section]:
    view = snapshot.view
    players = snapshot.players
    asides = (facts.aside(players, seat, event) for seat, event in recent.asides(view))
    gang = (each.fact(players) for each in unmasking.unmasked(snapshot))
    yield _section("unmasked", Phrase("mayday.unmasking.title"), gang)
    yield _section("talk", Phrase("mayday.describe.talk"), asides)
    yield from _votes(snapshot)
    yield _section("flight", Phrase("mayday.describe.flight"), _flight(view.table, players))
    for seat in view.table.seats:
        yield _section(f"seat.{seat}", _seat_title(snapshot, seat), _seat(snapshot, seat))
    yield _section("cockpit", Phrase("mayday.describe.cockpit"), _cockpit(snapshot))


def _votes(snapshot: Snapshot[MaydayView]) -> Iterator[Section]:
    """Tell the votes that lie in the aisle: who has voted while they are covered, and how once they are not."""
    view = snapshot.view
    players = snapshot.players
    cast = recent.cast(view, snapshot.answered)
    if (cast or recent.awaited(snapshot, view)) and (holder := view.table.holder):
        voters = (seat for seat in view.table.seats if seat != holder)
        votes = [(facts.covered_vote if seat in cast else facts.awaited_vote)(players, seat) for seat in voters]
    elif tally := recent.face_up(view):
        holder = tally.holder
        votes = [facts.open_vote(players, seat, vote) for seat, vote in tally.votes]
    else:
        return
    yield _section("votes", Phrase("mayday.describe.votes", name=snapshot.name(holder)), votes)


def _flight(table: Table, players: Players) -> Iterator[Fact]:
    yield facts.phase(table)
    teams = Phrase("mayday.prompt.teams", honest=table.counts.honest, infiltrators=table.counts.infiltrators)
    yield Fact("teams", teams, "mayday/id-back")
    if table.phase is not Phase.COCKPIT:
        yield Fact("tie", Phrase(f"mayday.ballot.tie_{table.tie}"), f"mayday/vote-{table.tie}")
    if table.holder:
        yield facts.skirmish(players, table.holder)
    if table.phase in TRIALS:
        yield facts.arrow(table)
    if table.look:
        yield facts.looker(table, players, table.look)


def _seat_title(snapshot: Snapshot[MaydayView], seat: Seat) -> Phrase:
    name = snapshot.name(seat)
    if snapshot.player(seat).bot:
        return Phrase("mayday.describe.bot", name=name)
    if seat in snapshot.own_screens:
        return Phrase("mayday.describe.phone", name=name)
    return Phrase("mayday.notebook.names", names=name)


def _seat(snapshot: Snapshot[MaydayView], seat: Seat) -> Iterator[Fact]:
    """Tell a seat's status, its cards with their tiles, and the votes on it."""
    view = snapshot.view
    players = snapshot.players
    table = view.table
    if standing := words.standing(table, seat):
        yield facts.status(seat, standing)
    yield facts.tiles_left(table, players, seat)
    if table.first:
        yield from (facts.card(table, players, seat, position) for position in words.across(table, seat))
    if table.status(seat) is Status.PUNCHED and seat not in table.cockpit:
        yield facts.sideways(seat)
    yield from (facts.trial(players, tally) for tally in table.tallies if tally.holder == seat)
    if count := reactions.peeks(view)[seat]:
        yield facts.peeks(seat, count)
    if mood := reactions.moods(view, snapshot.memory_aids).get(seat):
        yield facts.mood(players, seat, mood)


def _cockpit(snapshot: Snapshot[MaydayView]) -> Iterator[Fact]:
    table = snapshot.view.table
    players = snapshot.players
    yield facts.aboard(table)
    yield from (facts.shown(table, players, seat) for seat in table.cockpit)
    yield from (facts.lie(players, tile) for tile in reactions.known_lies(snapshot, table))
    if table.at_door:
        yield facts.door(players, table.at_door)


def secret_sections(snapshot: Snapshot[MaydayView]) -> Iterator[Section]:
    view = snapshot.view
    players = snapshot.players
    seat = view.viewer
    if seat is HINDSIGHT:
        yield _section("hindsight", Phrase("mayday.describe.hindsight"), _everything(view, players), secret=True)
    if not isinstance(seat, int) or not (team := view.known.team(seat)):
        return
    look = view.table.look
    if snapshot.prompt and snapshot.prompt.kind == Step.CLAIM and look and look.position:
        card = _faces(view, players, id="look", cards=[(look.target, look.position)])
        yield _section("look", Phrase("mayday.describe.look"), card, secret=True)
    role = facts.role(team), facts.company(view, players, seat), facts.goal(team)
    later = view.table.phase is not Phase.NEIGHBOURS
    yield Section("role", Phrase("mayday.describe.role"), role, secret=True, folded=later, apart=True)
    seen = tuple(facts.seen(view.table, players, *saw) for saw in secrets.seen(view))
    yield Section("seen", Phrase("mayday.describe.seen"), seen, secret=True, folded=True)
    own = (Fact("own_vote", words.vote(vote), f"mayday/vote-{vote}") for _, vote in view.known.votes)
    yield _section("own_vote", Phrase("mayday.describe.own_vote"), own, secret=True)


def _faces(view: MaydayView, players: Players, id: str, cards: Iterable[tuple[Seat, Position]]) -> Iterator[Fact]:
    for seat, position in cards:
        if face := view.known.face(seat, position):
            card = words.card(view.table, players, seat, position)
            text = Phrase("mayday.describe.face", card=card, face=words.team(face))
            yield Fact(f"{id}.{seat}.{position}", text, f"mayday/id-{face}")


def _everything(view: MaydayView, players: Players) -> Iterator[Fact]:
    for seat in view.table.seats:
        if team := view.known.team(seat):
            text = Phrase(f"mayday.log.entered_{team}", name=words.name(players, seat))
            yield Fact(f"team.{seat}", text, f"mayday/id-{team}")
        yield from _faces(view, players, id="face", cards=[(seat, position) for position in POSITIONS])
    for seat, vote in view.known.votes:
        yield facts.open_vote(players, seat, vote, id="covered")
