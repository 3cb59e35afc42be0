"""Pictures of every kind of resting screen as a sofa sees it, and a key to what each should tell a newcomer.

Run: python -m tests.screens.sofa --out DIR
"""

import json
import os
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from assets.phrases import LANGUAGES
from game.catalogue import GAMES
from game.core.host import Host, seat_bots
from game.core.match import Match
from game.core.model import TABLE, Mode, Move, Remark
from game.core.setup import Voting
from game.getaway import talk
from game.getaway.pieces import CRIMINAL, NEGOTIATOR
from game.getaway.text import recent
from game.getaway.text.shots import shot_during
from game.mayday.pieces import Phase
from game.mayday.text import reactions, shots
from game.mayday.text.recent import asides
from game.session.snapshot import Cue
from game.session.states import AllClear, AtCurtain
from tests.playing import example
from tests.scenes import crowd
from tests.scenes.driver import Driver, players
from tests.scenes.mayday.hands import open_sheet

DRAWN = 1920, 1080
SEEN = 480, 270

DECISIONS = {
    "hide": "secretly hides the hostage in a room",
    "box": "secretly puts one key out of the game",
    "window": "chooses between an outburst and waiting for the next offer",
    "offer": "secretly lays the next offer",
    "declare": "chooses which of the offered cards to open",
    "remove": "removes a card from the negotiator's hand, or none",
    "take": "takes back a piece of the loot, or none",
    "light": "shines the searchlight on a row or a column",
    "camera": "picks a room for the camera",
    "raid": "raids a room, or plays another turn",
    "react": "chooses between an outburst and letting the opened cards take effect",
    "look": "picks which card to look at",
    "claim": "looks in secret, and claims honest or infiltrator",
    "vote": "vote to protect or to punch",
    "ask": "names who looks at whose card",
    "admit": "chooses who enters the cockpit next",
}


class Kind(NamedTuple):
    state: str
    decision: str  # At the ending, who won and how.
    shot: str
    caught: bool
    seats: int
    lone: bool

    def __str__(self):
        words = self.state, self.decision, self.shot, "caught" * self.caught, f"{self.seats}-seats", "lone" * self.lone
        return " ".join(filter(None, words))


# The games. Each is a match before its first move, and what chooses the humans' moves.


def recorded(name, **options):
    """Play an example again. Where `outburst: anytime` adds a decision to it, the criminal waits."""
    record = example(name)
    start = match = Match.begin(record.rules, replace(record.setup, options={**record.setup.options, **options}))
    for move in record.moves:
        if match.decision.kind == "react":
            match = match.play(Move("wait"))
        match = match.play(move)
    return start, crowd.as_in(match)


def with_bots(name, humans, seed, rival="", **setup):
    """Play an example's deal against bots. The humans move as a bot would."""
    record = example(name)
    seats = record.seats
    seated = players(len(seats), bots=set(seats) - set(humans))
    seated = tuple(replace(player, rival=rival) if player.bot else player for player in seated)

    def choose(match):
        advised = replace(match, setup=replace(match.setup, players=players(len(seats), bots=seats)))
        return Host(advised, seat_bots(GAMES[match.rules.id], advised)).bot_move()

    return Match.begin(record.rules, replace(record.setup, players=seated, bot_seed=seed, **setup)), choose


def games(game_id):
    """The first reaches every kind of decision. The seeds give long games and, in Mayday, a proven lie."""
    if game_id == "getaway":
        yield recorded("getaway-outburst-facing-offer", outburst="anytime")
        yield recorded("getaway-negotiator-time")
        yield recorded("getaway-criminal-escape")
        yield with_bots("getaway-at-offer", [NEGOTIATOR], seed=7)
        yield with_bots("getaway-at-offer", [CRIMINAL], seed=5)
        yield with_bots("getaway-at-offer", [CRIMINAL], seed=0, rival="vera")
    else:
        yield recorded("mayday-5-honest")
        yield recorded("mayday-5-captain")
        yield recorded("mayday-8-honest")
        yield with_bots("mayday-8-honest", [1, 4], seed=1, voting=Voting.BALLOT)
        yield with_bots("mayday-5-honest", [1], seed=1)


# The truth, from the events that the table has been shown.


def getaway_truth(view, name):
    table = view.table
    spot = name(table.decision.seat) if table.decision else "nobody"
    offer = recent.last_offer(view)
    if offer:
        opened = {laid.slot: f"{laid.card}, {'wrong slot' if laid.lie else 'true'}" for laid in offer.values() if laid}
        claims = [f"{slot} slot: {opened.get(slot, 'not opened')}" for slot in offer]
    else:
        claims = [f"{slot} slot: face down" for slot in table.slots]
    if not claims:
        return spot, "none yet"
    made = talk.exchanges(view.events)
    if len(claims) == 2 and made[-1].pitch:
        claims.append(f"called safe aloud: {made[-1].pitch}")
    return spot, f"{name(NEGOTIATOR)}'s {'offer' if table.slots else 'last offer'}; {'; '.join(claims)}"


def mayday_truth(view, name):
    table = view.table
    if table.phase is Phase.NEIGHBOURS:
        spot = f"{name(table.look.looker)}, who looks at the neighbours" if table.look else "nobody"
        tiles = [tile for tile in table.tiles[-2:] if tile.looker == table.tiles[-1].looker]
        if tiles:
            spot = f"{name(tiles[-1].looker)}, who has just claimed, or {spot} next"
    elif subject := table.at_door or (table.look.target if table.look else table.holder):
        spot = name(subject)
        tiles = [tile for tile in table.tiles if tile.target == subject]
    else:
        spot = f"{name(table.cockpit[-1])}, in the cockpit"
        exposed = reactions.exposure(view)
        lies = exposed.lies if exposed else ()
        tiles = [tile for tile in table.tiles if tile in lies or tile == table.tiles[-1]]
    claims = [
        f"{name(tile.looker)} says that {name(tile.target)}'s {tile.position} card is {tile.claim}"
        + " (a proven lie)" * (tile in reactions.proven_lies(table))
        for tile in reversed(tiles)
    ]
    return spot, "; before that, ".join(claims) or "none yet"


def truth(match, view, state, visitor=None):
    def name(seat):
        return match.players[seat - 1].name

    if state == "ending":
        winners = ", ".join(name(seat) for seat, side in match.sides().items() if side == match.outcome.winner)
        won = f"nobody: {winners} won as {match.outcome.winner}, by {match.outcome.reason}"
        return {"spot": won, "claim": "none now", "next": "a rematch, the debrief, the review or home"}
    spot, claim = (getaway_truth if match.rules.id == "getaway" else mayday_truth)(view, name)
    following = "the game ends"
    if decision := match.decision:
        actors = decision.waiting if decision.mode is Mode.SIMULTANEOUS else [decision.seat]
        following = f"{', '.join(map(name, actors))} {DECISIONS[decision.kind]}"
    if match.rules.id == "mayday" and view.table.at_door:
        following = f"the cockpit door opens, and shows {spot}'s team"
    elif match.rules.id == "mayday" and not view.table.first:
        following = f"the cards are dealt, and {following}"
        spot = spot if view.viewer == TABLE else f"{name(view.viewer)}, who reads their own role"
    lead = {
        "resting": "Continue; then ",
        "handing": "the screen is handed over; then ",
        "curtain": f"the others look away while {visitor and name(visitor)} opens the curtain; ",
        "all-clear": "everyone may look again, and the table shows the move; then ",
        "hands": "the hands shown are entered: ",
    }
    facts = {"spot": spot, "claim": claim, "next": lead.get(state, "") + following}
    if visitor:
        facts["spot"] = name(visitor) + ", who has just finished, or whoever is next" * (state == "all-clear")
    if match.rules.id == "mayday":
        remarks = [event for _, event in asides(view) if isinstance(event, Remark)]
        facts["talk"] = [f"{name(said.speaker)}: {said.stance} {name(said.target)} ({said.reason})" for said in remarks]
    return facts


# The moments.


def getaway_shot(snapshot):
    shot = shot_during(snapshot).name.lower()
    offer = talk.awaited(talk.exchanges(snapshot.view.events))
    return f"{shot}-pitched" if offer and offer.pitch else shot, recent.just_caught(snapshot.view)


def mayday_shot(snapshot):
    return (shots.reveal(snapshot) or shots.close_up(snapshot)).name.lower(), reactions.caught(snapshot)


def moment(driver, state=None):
    """Give the kind of the screen in sight, and its truth."""
    scene = driver.match_scene
    match = scene.host.match
    snapshot = scene.context.snapshot
    running = scene.flow.running
    view = snapshot.view
    decision = match.decision and match.decision.kind
    shot, caught, visitor = "", False, None
    if isinstance(running, AtCurtain | AllClear):
        visitor = running.visit.seat
        state, decision = ("curtain", decision) if isinstance(running, AtCurtain) else ("all-clear", "")
    elif not state:
        state = snapshot.cue.name.lower()
        shot, caught = (getaway_shot if match.rules.id == "getaway" else mayday_shot)(snapshot)
        if shot == "door":  # What follows it is still a secret.
            decision = "entry"
    kind = Kind(state, str(decision or ""), shot, bool(caught), len(match.seats), snapshot.lone)
    if scene.context.on_board:
        kind = kind._replace(state="optional", shot="board", caught=False, lone=False)
    if state == "all-clear" and match.rules.id == "getaway":  # Its sign already tells of an offer's face-down cards.
        view = match.view(TABLE)
    return kind, truth(match, view, state, visitor)


def moments(driver, start, choose, detours=True):
    """Play a game, and stop wherever the shared screen rests. Without `detours`, press only what must be pressed."""
    driver.open(start, resumed=False)
    scene = driver.match_scene
    for _ in range(3000):
        if isinstance(scene.flow.running, AllClear):
            yield moment(driver)
        driver.settle()
        if not driver.match_scene:
            match = scene.host.match
            kind = Kind("ending", match.outcome.winner, "", False, len(match.seats), scene.context.snapshot.lone)
            yield kind, truth(match, match.view(TABLE), "ending")
            return
        if not driver.in_private:
            yield moment(driver)
        if detours and not scene.front:
            yield from _detours(driver)
        crowd.step(driver, choose)
    raise AssertionError(f"stuck at: {driver.text}")


def _detours(driver):
    if "shot" in driver.widgets:
        driver.press("shot")
        driver.settle(1)
        yield moment(driver)
        driver.press("shot")
        driver.settle(1)
    if "call_vote" in driver.widgets and driver.match_scene.context.cue is Cue.DECIDING:
        open_sheet(driver)
        yield moment(driver, "hands")
        driver.stack.pop()
    if "line.pitch_safety" in driver.widgets and driver.match.decision.kind == "declare":
        driver.press("line.pitch_safety")
        driver.settle()
        yield moment(driver)


def photograph(driver):
    pictures = {}
    for language in LANGUAGES:
        driver.stack.language = language
        driver.stack.refresh()
        pictures[language] = pygame.transform.smoothscale(driver.frame(), SEEN)
    driver.stack.language = "en"
    driver.stack.refresh()
    return pictures


def busiest(game_id):
    """Give the truth and the pictures of each kind of moment, where it had the most words on screen."""
    most, kept = {}, {}
    for start, choose in games(game_id):
        with TemporaryDirectory() as home:
            driver = Driver(home, DRAWN)
            for kind, facts in moments(driver, start, choose):
                driver.look_away()
                if len(driver.text) > most.get(kind, -1):
                    most[kind] = len(driver.text)
                    kept[kind] = facts, photograph(driver)
    return kept


def save(kept, folder, language):
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("[0-9][0-9][0-9].png"):
        stale.unlink()
    kinds = sorted(kept)
    Random(folder.name).shuffle(kinds)
    key = {}
    for number, kind in enumerate(kinds, 1):
        facts, pictures = kept[kind]
        pygame.image.save(pictures[language], folder / f"{number:03}.png")
        key[f"{number:03}"] = {"kind": str(kind), **facts}
    folder.with_suffix(".key.json").write_text(json.dumps(key, indent=2) + "\n", encoding="utf-8")
    print(f"{folder}: {len(key)} pictures")


def main():
    parser = ArgumentParser(prog="python -m tests.screens.sofa", description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, default=Path("build/sofa"), help="where the folders and their keys go")
    out = parser.parse_args().out
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    for game_id in ("getaway", "mayday"):
        kept = busiest(game_id)
        for language in LANGUAGES:
            save(kept, out / f"{game_id}-{language}", language)


if __name__ == "__main__":
    main()
