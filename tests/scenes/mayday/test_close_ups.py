"""The show: what each close-up stages, and that neither its pictures nor its pauses tell anything early."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.catalogue import text_of
from game.core.model import TABLE, Ended
from game.core.settings import Pace
from game.core.setup import Voting
from game.mayday import events as ev
from game.mayday.pieces import Phase, Vote
from game.mayday.text import counting, timing, unmasking
from game.session.snapshot import at_rest
from game.session.states import Showing
from scenes.app.parts import faces
from scenes.mayday import pieces
from scenes.mayday.close_ups import layout, parts
from scenes.mayday.close_ups.stage import Stage
from tests.playing import begin, example, played
from tests.playing import position as cut_short
from tests.scenes.driver import Driver, players
from tests.scenes.mayday.tables import (
    CLASH,
    FIRST_ADMIT,
    FIRST_ASK,
    FIRST_PICK,
    FIRST_VOTE,
    position,
    sit,
    switch_shot,
    until,
)

TEXT = text_of("mayday")
LAST_ADMIT = FIRST_ADMIT + 4
CAUGHT = cut_short(CLASH, 65)


def film(driver, step=0.2, shoot=lambda driver: driver.text):
    """Take a picture every so often, for as long as the event being shown plays."""
    scene = driver.match_scene
    event = scene.context.event
    pictures = []
    while driver.match_scene is scene and scene.context.event is event:
        pictures.append(shoot(driver))
        driver.wait(step)
    return pictures


def counts(size, tie):
    """Give every secret vote at a table of that size, with its turns."""
    snapshot = replace(at_rest(begin("mayday", size, options={"tie": str(tie)})), secret_ballot=True)
    for votes in product(Vote, repeat=size - 1):
        margin = votes.count(Vote.PROTECT) - votes.count(Vote.PUNCH)
        passed = margin > 0 or (margin == 0 and tie is Vote.PROTECT)
        tally = ev.Tallied(Phase.DOUBT, 1, tuple(enumerate(votes, 2)), passed)
        yield tally, counting.turns(tally, snapshot)


@pytest.mark.parametrize("tie", Vote)
@pytest.mark.parametrize("size", range(5, 9))
def test_votes_turn_singly_the_deciding_one_last_and_a_pause_follows_from_those_already_turned(size, tie):
    next_start = {}
    needed = {vote: (size - 1 - (vote is tie)) // 2 + 1 for vote in Vote}
    for tally, turns in counts(size, tie):
        early = [ballot for turn in turns[:-1] for ballot in turn.votes]
        assert sorted([*early, *turns[-1].votes]) == sorted(tally.votes)
        assert len(early) == len(turns) - 1
        assert all(counting.count(early, vote) < needed[vote] for vote in Vote)
        assert counting.count([*early, turns[-1].votes[0]], tally.won) == needed[tally.won]
        assert (len(early) == size - 2) is (tally.count(tally.won) == needed[tally.won]) or tally.won is tie
        for index, turn in enumerate(turns):
            assert next_start.setdefault(tuple(turns[:index]), turn.start) == turn.start


def test_a_close_vote_looks_and_sounds_the_same_until_the_last_token_turns(tmp_path):
    films = []
    for last in ("protect", "punch"):
        driver = Driver(tmp_path, (480, 270))
        driver.open(
            played(position(FIRST_VOTE, voting=Voting.BALLOT), f"vote punch, vote protect, vote punch, vote {last}")
        )
        films.append(film(until(driver, ev.Tallied), 0.15, lambda d: (d.pixels(), d.text, tuple(d.ear.heard))))
    alike = next(index for index, (one, other) in enumerate(zip(*films, strict=False)) if one != other)
    assert alike * 0.15 > counting.GATHERING + 3 * counting.TURNING + counting.SUSPENSE
    assert "1 to 2. Chika decides." in films[0][alike - 1][1]
    assert "A tie protects Dev" in films[0][-1][1] and "The crew punches Dev" in films[1][-1][1]


def test_the_line_of_voters_tells_nothing_of_the_order_in_which_they_will_turn(tmp_path):
    pictures = set()
    for votes in ("punch protect punch protect", "protect protect protect punch", "protect punch punch punch"):
        driver = Driver(tmp_path, (480, 270))
        driver.open(played(position(FIRST_VOTE, voting=Voting.BALLOT), *(f"vote {vote}" for vote in votes.split())))
        until(driver, ev.Tallied).wait(counting.GATHERING - 0.05)
        pictures.add(driver.pixels())
    assert len(pictures) == 1


def test_hands_that_the_room_has_seen_are_not_turned_one_by_one():
    snapshot = at_rest(played(position(FIRST_VOTE, players=players(5, bots=(2,))), *["vote punch"] * 4))
    turns = counting.turns(snapshot.view.table.tallies[-1], snapshot)
    assert [[seat for seat, _ in turn.votes] for turn in turns] == [[5, 1, 3], [2]]


def test_the_votes_are_cleared_before_the_next_trial_and_one_press_goes_to_the_board_and_back(driver):
    sit(driver, position(FIRST_VOTE + 4))
    close_up = driver.text
    switch_shot(driver)
    keys = driver.stack.canvas.landmarks
    assert "legend" in keys and "skirmish" in keys and not any(key.startswith("vote.") for key in keys)
    switch_shot(driver)
    assert driver.text == close_up and "Elsa is on trial" in close_up


@pytest.mark.parametrize("aids", [True, False])
def test_clashing_tiles_are_joined_and_a_proven_lie_stops_the_show_only_with_memory_aids(driver, aids):
    driver.app.change(memory_aids=aids)
    sit(driver, position(FIRST_VOTE))
    assert ("clash" in driver.stack.canvas.landmarks) is aids
    assert ("cannot both be telling the truth" in driver.text) is aids
    driver.open(CAUGHT)
    titles = film(until(driver, ev.Entered), shoot=lambda d: [label.lines[0] for label in d.labels if label.size > 80])
    assert (titles.count(["Femi is caught in a lie!"]) >= 10) is aids
    assert ("sting-lie" in driver.ear.heard) is aids
    driver.settle()
    assert ("caught" in driver.text) is aids and ("Femi lied\nabout Ana" in driver.text) is aids


def test_the_last_door_is_told_as_the_last_and_takes_longer_whoever_is_at_it(driver):
    for seat in (2, 3):
        driver.open(played(position(LAST_ADMIT), f"admit {seat}"))
        assert "The last door" in until(driver, ev.Entered).text
        assert driver.match_scene.flow.state.beat.seconds == timing.LAST_DOOR > timing.DOOR


@pytest.mark.parametrize(
    ("match", "kind", "reaction"),
    [
        (played(position(LAST_ADMIT), "admit 2"), ev.Entered, "smug"),
        (played(position(LAST_ADMIT), "admit 3"), ev.Entered, "glad"),
        (position(FIRST_VOTE), ev.Claimed, "shocked"),
    ],
    ids=["infiltrator at the last door", "honest at the last door", "clashing tile"],
)
def test_the_large_face_reacts_only_once_the_result_is_in_sight(driver, monkeypatch, match, kind, reaction):
    moods = []
    face = parts.plated_face
    monkeypatch.setattr(parts, "plated_face", lambda player, mood=None: moods.append(mood) or face(player, mood))
    driver.open(match)
    until(driver, kind)
    moods.clear()
    driver.stack.refresh()
    cut = timing.cuts(driver.match_scene.context.snapshot)[0]
    for _ in range(5):
        driver.frame()
        driver.wait(cut / 5 - 0.01)
    assert set(moods) == {"calm" if kind is ev.Entered else "sheepish"}
    driver.wait(0.1)
    driver.frame()
    assert moods[-1] == reaction


def test_the_infiltrators_are_unmasked_one_by_one_and_nobody_is_handed_them_before(driver):
    driver.open(example("mayday-5-honest"))
    flow = until(driver, ev.Entered).match_scene.flow
    assert flow.snapshot().hindsight is None
    until(driver, Ended)
    assert flow.seat_snapshot(1).hindsight is None
    assert "unmasked" not in [section.id for section in TEXT.describe(flow.snapshot()).sections]
    names = film(driver, shoot=lambda d: tuple(id for id, _ in d.stack.canvas.facts if id.startswith("unmasked")))
    assert list(dict.fromkeys(names)) == [(), ("unmasked.2",), ("unmasked.2", "unmasked.5")]


def test_the_lie_that_mattered_most_is_the_one_that_got_an_ally_in_and_the_description_tells_it():
    # Every tile of Elsa's is false, and Ana, her ally, becomes captain.
    deal = {"deal": ["HII", "HHI", "HHI", "HHI", "HII"], "first": 1}
    match = begin("mayday", 5, chance=deal)
    while not match.outcome:
        look = match.view(TABLE).table.look
        if match.decision.kind == "claim":
            truth = match.view(look.looker).known.face(look.target, look.position)
            lie = "honest" if truth == "infiltrator" else "infiltrator"
            match = played(match, f"claim {lie if look.looker == 5 else truth}")
        else:
            match = played(match, "look middle" if look else "vote protect")
    snapshot = at_rest(match)
    elsa, ana = unmasking.unmasked(snapshot)
    assert (elsa.seat, elsa.lie.target, elsa.sequel, ana.lie) == (5, 1, "entered", None)
    told = [fact.text.say("en") for fact in TEXT.describe(snapshot).sections[0].facts]
    assert told[0] == "Elsa was an infiltrator. Lied that Ana’s card was Honest, and Ana got in."


@pytest.mark.parametrize("match", [position(FIRST_PICK), position(FIRST_VOTE + 4), CAUGHT, example("mayday-5-honest")])
def test_nothing_travels_with_reduced_motion(tmp_path, match):
    driver = Driver(tmp_path, (320, 180))
    driver.app.change(pace=Pace.REDUCED)
    driver.open(match)
    filmed = 0
    while driver.match_scene and isinstance(driver.match_scene.flow.state, Showing):
        assert len(set(film(driver, 0.25, Driver.pixels))) == 1
        filmed += 1
    assert filmed >= 2


# The seconds of animation in each game when the board showed everything.
@pytest.mark.parametrize(("name", "on_the_board"), [("5-captain", 76.2), ("6-honest", 92.7), ("8-honest", 143.3)])
def test_the_show_is_at_most_a_fifth_longer_than_the_board_was_even_with_every_vote_secret(name, on_the_board):
    match = example(f"mayday-{name}")
    snapshot = replace(at_rest(match), view=match.blank_view(TABLE), secret_ballot=True)
    seconds = 0
    for _, event in match.events(TABLE):
        snapshot = replace(snapshot, before=snapshot.view, view=snapshot.view.after(event), event=event)
        seconds += beat.seconds if (beat := TEXT.beat(event, snapshot)) else 0
    assert 0.9 * on_the_board < seconds <= 1.2 * on_the_board


@pytest.mark.parametrize("aids", [True, False])
def test_a_proven_lie_stays_in_words_in_both_views_and_the_description_only_with_memory_aids(driver, aids):
    driver.app.change(memory_aids=aids)
    sit(driver, position(FIRST_ADMIT))
    assert ("Elsa lied\nabout Ben" in driver.text) is aids and "NEW" in driver.text
    switch_shot(driver)
    sections = TEXT.sections(driver.match_scene.context.snapshot)
    told = " ".join(fact.text.say("en") for section in sections for fact in section.facts)
    assert ("Elsa lied about Ben." in driver.text) is ("Elsa lied about Ben." in told) is aids


def test_the_cockpit_says_what_the_lie_was(driver):
    sit(driver, position(FIRST_ASK))
    assert "Elsa is caught in a lie! Elsa called Ben’s card Infiltrator, but it is Honest." in driver.text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_badge_touches_a_tiles_word_in_the_cockpit(tmp_path, language):
    driver = sit(Driver(tmp_path, language=language), position(FIRST_ADMIT))
    badges = [box for key, box in driver.stack.canvas.landmarks.items() if key.startswith("badge.")]
    words = [label.box for label in driver.labels if label.key.startswith(("mayday.team.", "mayday.close_up."))]
    assert badges and words
    assert not any(badge.inset(-2).overlaps(word) for badge, word in product(badges, words))


def test_a_claim_that_two_have_made_shows_both_faces_clear_of_its_words(tmp_path):
    driver = sit(Driver(tmp_path, language="ja"), position(FIRST_ADMIT))
    table = driver.match_scene.context.view.table
    shared = next(tile for tile in table.tiles if tile.target == 5 and len(table.tiles_on(5, tile.position)) == 2)
    claim = driver.stack.canvas.landmarks[pieces.tile_key(shared)]
    names, quoted = (label.box for label in driver.labels if claim.holds(label.box.centre))
    face = 35
    assert names.x - claim.x >= 2 * face and quoted.y - claim.y >= face


def test_the_limelight_does_not_show_behind_the_news(driver, monkeypatch):
    def behind_the_news():
        (news,) = (label.box for label in driver.labels if layout.NEWS.holds(label.box.centre))
        viewport = driver.stack.sprite_cache.viewport
        area = viewport.to_pixel(news[:2]), viewport.pixels(*news[2:])
        return pygame.image.tobytes(driver.frame().subsurface(area), "RGB")

    sit(driver, position(FIRST_PICK))
    lit = behind_the_news()
    monkeypatch.setattr(Stage, "halo", lambda stage, face: None)
    driver.stack.refresh()
    assert behind_the_news() == lit


def test_a_bots_name_plate_covers_no_badge(driver, monkeypatch):
    sides = []
    badge = faces._robot
    monkeypatch.setattr(faces, "_robot", lambda side: sides.append(side) or badge(side))
    sit(driver, position(FIRST_VOTE, players=players(5, bots=(4,)))).frame()
    assert "Dev is on trial" in driver.text
    assert sides and max(sides) < 50  # Only its small faces wear one.


def test_a_lone_players_role_is_told_on_a_plain_ground(driver):
    driver.open(begin("mayday", 5, players=players(5, bots=(2, 3, 4, 5))), resumed=False)
    driver.settle()
    viewport = driver.stack.sprite_cache.viewport
    left, top = viewport.to_pixel((690, 470))  # Between the goal and the company, across the windows.
    frame = driver.frame()
    assert "You are" in driver.text and "Ana" in driver.text
    assert len({tuple(frame.get_at((x, top))) for x in range(left, left + 500)}) == 1
