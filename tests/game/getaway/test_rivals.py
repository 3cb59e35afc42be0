"""The rivals: their habits, their records, and a climb worked out from them."""

from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from game.catalogue import GAMES, text_of
from game.core.arena import matches
from game.core.host import Host, seat_bots
from game.core.model import HINDSIGHT, Resigned, Substituted
from game.core.practice import practice_game
from game.core.setup import Level, Player
from game.getaway.game import GAME
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, SIDES, Card, Slot
from game.getaway.rivals.cast import CAST, RIVALS
from game.getaway.rivals.habits import habits_of
from game.getaway.rivals.sightings import sightings
from game.getaway.rivals.study import study
from game.getaway.talk import Manner, exchanges, true_pitch
from game.getaway.text.log import offers
from game.records import RecordError, read_record, write_record
from game.session.ladder import Climb
from game.storage import Library
from tests.game.getaway.habit_user import HabitUser
from tests.game.getaway.test_talk import READY, talked
from tests.playing import position
from tests.twins import twins

LADDER = text_of("getaway").ladder()
RUNGS = {rung.rival: rung for rung in LADDER.rungs}
ANA = Player("Ana", "gold")
HABITUAL = [rival.id for rival in CAST[:-1]]


def against(rival, seat, script=READY, person=ANA, notes=()):
    match = talked(script)
    bot = replace(RUNGS[rival].player("en", person), notes=notes)
    return replace(match, setup=replace(match.setup, players=(person, bot) if seat == NEGOTIATOR else (bot, person)))


def won(match, seat):
    return match.note(Resigned(3 - seat))


@cache
def laid_by(rival):
    """Each two-card offer of a few games, with what was said over it."""
    views = [match.view(HINDSIGHT) for match in islice(matches(GAME, (rival, "easy"), 2, 1), 4)]
    pairs = [[each.event.offer for each in offers(view) if len(each.event.offer) == 2] for view in views]
    return [list(zip(exchanges(view.events), laid, strict=True)) for view, laid in zip(views, pairs, strict=True)]


def is_true(said, offer):
    return said.pitch is true_pitch(offer)


def holds(offer, *cards):
    return any(laid.card in cards for laid in offer)


def test_each_tell_is_what_the_dossier_says():
    def every(rival, check):
        return all(check(said, offer) for game in laid_by(rival) for said, offer in game)

    traps = Card.CAMERA, Card.LIGHT, Card.INFILTRATION
    wheels = Card.RED_KEY, Card.BLUE_KEY, Card.RED_CAR, Card.BLUE_CAR
    assert every("bruno", lambda said, offer: bool(said.patter) == holds(offer, *traps))
    assert every("dolly", lambda said, offer: bool(said.patter) == holds(offer, *wheels))
    assert every("pip", lambda said, offer: is_true(said, offer) == (said.patter.manner is Manner.GUSH))
    assert every("pip", lambda said, offer: said.pitch.fits(offer[:1]))
    assert every("vera", lambda said, offer: not any(said.pitch.fits([laid]) for laid in offer))
    assert every("frost", lambda said, offer: not said.patter)
    for game in laid_by("amos"):
        assert [is_true(*each) for each in game] == [bool(index % 2) for index in range(len(game))]
    keys = [
        (said.number, laid.slot)
        for game in laid_by("greta")
        for said, offer in game
        for laid in offer
        if "key" in laid.card
    ]
    assert keys and all((slot is Slot.SAFETY) == bool(number % 2) for number, slot in keys)


@pytest.mark.parametrize(
    ("rival", "script", "word"),
    [
        ("bruno", "offer light food, open both, light A, offer money camera", "both"),
        ("amos", "offer money camera", "safety"),
        ("amos", "offer food light, open safety, offer money camera", "both"),
        ("pip", "offer money camera, pitch trap", "trap"),
        ("greta", "offer food light, open safety, offer money camera", "trap"),
        ("dolly", "offer light food, open trap, offer money camera", "trap"),
        ("dolly", "offer food light, open trap, light A, offer money camera", "safety"),
        ("vera", "offer money camera, pitch none", "both"),
        ("iris", "offer money camera", "trap"),
    ],
)
def test_a_seated_rival_declares_by_its_habit(rival, script, word):
    match = against(rival, NEGOTIATOR, f"{READY}, {script}", notes=(("lays_trap", 3),))
    for seed in range(5):
        seeded = replace(match, setup=replace(match.setup, bot_seed=seed))
        assert Host(seeded, seat_bots(GAME, seeded)).bot_move().words == (word,)


@pytest.mark.parametrize("rival", RIVALS)
@pytest.mark.parametrize("seat", [NEGOTIATOR, CRIMINAL])
def test_a_rival_says_the_same_in_twins_of_its_own_seat(rival, seat):
    def said(match):
        laid = [made for made, move in enumerate(match.moves, 1) if move.verb == "offer"]
        return [GAME.bot(rival).remark(match.view(seat, made), Random(made)) for made in laid]

    first, second = twins("getaway", seat, 0)
    assert said(first) == said(second)


def test_a_silent_rival_gets_no_second_chance_to_speak_after_an_outburst():
    script = "offer light food, open both, light A, offer camera money, open trap, wait, offer money infiltration"
    view = talked(f"{READY}, {script}, outburst, remove none").view(NEGOTIATOR)
    assert GAME.bot("pip").remark(view, Random(0)) is None


def test_knowing_a_habit_wins_the_game():
    user = HabitUser(habits_of("pip"))
    for pair, side in zip(((user, "pip"), ("pip", user)), SIDES, strict=True):
        assert sum(match.outcome.winner == side for match in islice(matches(GAME, pair, 2, 0), 10)) >= 9


@pytest.mark.parametrize(("word", "seen"), [("none", 0), ("trap", 1)])
def test_a_card_that_stays_shut_adds_nothing_to_the_dossier(word, seen):
    match = talked(f"{READY}, offer money food, pitch none, open {word}")
    assert sightings(habits_of("vera"), match.view(CRIMINAL)) == seen


def test_a_habit_that_needs_a_pitch_is_not_seen_in_silence():
    views = (talked(f"{READY}, offer money food, {said}open both").view(NEGOTIATOR) for said in ("", "pitch both, "))
    assert [sightings(habits_of("pip"), view) for view in views] == [0, 1]


@pytest.mark.parametrize("rival", HABITUAL)
def test_every_habit_can_be_witnessed_on_both_sides(rival):
    habits = habits_of(rival)
    user = HabitUser(habits)
    for seat, pair in ((NEGOTIATOR, (user, rival)), (CRIMINAL, (rival, user))):
        assert sightings(habits, next(matches(GAME, pair, 2, 0)).view(seat))


def test_the_seventh_counts_what_the_player_did_and_confesses_it():
    game = talked(f"{READY}, offer food blue_key, open safety, offer light money, open none").abandon().view(HINDSIGHT)
    notes = study([(game, NEGOTIATOR), (game, CRIMINAL)])
    assert dict(notes) == {"opens_safety": 1, "lays_trap": 2}
    iris = replace(RUNGS["iris"].player("en"), notes=notes)
    assert "2 of 2 past offers, your better card lay in TRAP" in LADDER.confession(
        iris, talked(READY).view(NEGOTIATOR)
    ).say("en")
    assert habits_of("iris", notes).offering.slot is Slot.TRAP
    assert habits_of("iris", (("opens_trap", 1),)).offering.slot is Slot.SAFETY


@pytest.mark.parametrize(
    ("past", "word", "said"), [("safety", "both", "True pitches"), ("both", "none", "False pitches")]
)
def test_the_seventh_takes_a_pitch_as_the_past_ones_deserved_even_if_nobody_opened_them(past, word, said):
    game = talked(f"{READY}, offer money light, pitch {past}, open none").abandon()
    notes = study([(game.view(HINDSIGHT), NEGOTIATOR)])
    match = against("iris", NEGOTIATOR, f"{READY}, offer light camera, pitch both", notes=notes)
    assert Host(match, seat_bots(GAME, match)).bot_move().words == (word,)
    assert said in LADDER.confession(match.players[1], match.view(NEGOTIATOR)).say("en")


def test_a_record_keeps_the_rival_and_its_notes_beside_a_level():
    match = against("iris", CRIMINAL, notes=(("opens_trap", 4),))
    data = write_record(match)
    record = read_record(data, "a.yaml", GAMES)
    assert record.match.setup == match.setup and not record.warnings
    assert b"bot: hard, rival: iris, notes: {opens_trap: 4}" in data
    with pytest.raises(RecordError, match="rival"):
        read_record(data.replace(b"rival: iris", b"rival: irene"), "a.yaml", GAMES)


def test_a_rival_gives_up_its_name_and_colour_to_the_player():
    pip = RUNGS["pip"].player("en", Player("Pip", "gold"))
    assert (pip.name, pip.face) == ("The Chatterbox", "pip") and pip.portrait != "gold"


def test_a_second_try_is_not_against_the_rival():
    match = against("bruno", NEGOTIATOR, f"{READY}, offer money light").abandon()
    assert not any(player.rival for player in practice_game(GAME, match, 3, rng=Random(0), started="").players)


def climb(home, games, name="Ana"):
    """Save the games, and read a climb through the index."""
    for day, match in enumerate(games, 1):
        dated = replace(match.setup, started=f"2025-12-{day:02}T12:00:00+00:00")
        Library(home, GAMES).new_file().save(replace(match, setup=dated))
    Library(home, GAMES).entries()
    library = Library(home, GAMES)
    return Climb(LADDER, "getaway", name, entries=library.entries(), load=lambda id: library.open(id)[0])


def test_a_win_on_each_side_opens_the_next_rung_for_that_name_alone(tmp_path):
    assert climb(tmp_path, [won(against("pip", 1), 1), won(against("pip", 2), 1)]).reach == 0
    after = climb(tmp_path, [won(against("pip", 2), 2)])
    assert (after.reach, after.score("pip", 2)) == (1, (1, 2))
    assert climb(tmp_path, [], "Ben").reach == 0


def test_a_win_by_a_stand_in_counts_for_nothing(tmp_path):
    start = position(against("pip", 1), 0).note(Substituted(1, Level.HARD))
    match = start.play(start.legal[0])
    assert not climb(tmp_path, [won(match, 1)]).has_won("pip", 1)


def test_the_dossier_adds_up_closed_games_and_only_the_seventh_takes_notes(tmp_path):
    match = against("amos", 1, f"{READY}, offer food light, open safety")
    found = climb(tmp_path, [won(match, 2), match.abandon(), match])
    assert (found.sightings("amos", 1), found.sightings("amos", 2), found.sightings("pip", 1)) == (2, 0, 0)
    assert (found.notes("iris"), found.notes("amos")) == ((("lays_safety", 1),), ())
