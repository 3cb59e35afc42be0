"""Awards are true. Mayday's are checked against the deal and the public events, which share no code with the feats."""

from collections import Counter
from dataclasses import replace

import pytest

from game.catalogue import text_of
from game.core.model import TABLE, Resigned, Substituted
from game.core.setup import Level
from game.mayday import events as ev
from game.mayday.text import feats as mayday
from game.night.awards import awards
from tests.playing import begin, english, played, position, random_game


def given(*matches):
    found = awards(text_of(matches[0].rules.id), dict(enumerate(matches, 1)))
    return {english(award.prize.title): award for award in found}


def told(*matches):
    return {
        title: (award.moment.player.name, english(award.moment.feat.story)) for title, award in given(*matches).items()
    }


def getaway(moves):
    return played(begin("getaway"), "hide A4, box blue_key", moves).note(Resigned(1))


@pytest.mark.parametrize(
    ("moves", "winners"),
    [
        ("offer money light, open safety", {}),
        ("offer light money", {}),
        ("offer money light, open none", {"The best double bluff": "Ana"}),
        ("offer light money, open none", {"The boldest lie": "Ana"}),
        ("offer light money, open trap", {"The boldest lie": "Ana", "The sharpest read": "Ben"}),
        ("offer light money, open both, light B", {"The boldest lie": "Ana", "The most trusting": "Ben"}),
    ],
)
def test_an_offer_earns_only_what_it_should(moves, winners):
    assert {title: name for title, (name, _) in told(getaway(moves)).items()} == winners


def test_a_lie_that_worked_beats_one_that_was_seen_through():
    award = given(getaway("offer light money, open trap"), getaway("offer light camera, open safety, light B"))
    lie = award["The boldest lie"].moment
    assert (lie.game, english(lie.feat.story)) == (
        2,
        "In turn 1, Ana laid the searchlight in SAFETY, and Ben opened it.",
    )


def test_a_hunch_counts_the_rooms_that_were_left():
    match = played(begin("getaway"), "hide A4, box blue_key, offer money light, open trap, light A")
    found = played(match, "offer red_car camera, open trap, camera A4")
    assert told(found)["The best hunch"] == ("Ana", "Found the hostage in A4, with 5 rooms to choose from.")


def test_an_escape_is_timed_and_a_resignation_is_none():
    loot = "offer money light, open safety, offer red_car camera, open safety, offer red_key infiltration, open safety"
    escaped = played(begin("getaway"), "hide A4, box blue_key", loot)
    assert told(escaped) == {"The fastest getaway": ("Ben", "Drove off in the red car after offer 3 of turn 1.")}


def test_no_unfinished_abandoned_or_practice_game_is_read_nor_a_stand_ins_seat():
    finished = getaway("offer light money, open trap")
    unfinished = position(finished, 4)
    practice = replace(finished, setup=replace(finished.setup, practice=True))
    assert given(unfinished, unfinished.abandon(), practice) == {}
    assert list(given(unfinished.note(Substituted(1, Level.EASY)).note(Resigned(1)))) == ["The sharpest read"]


def test_a_tally_that_another_player_equals_says_so():
    first = getaway("offer money light, open none")
    second = replace(first, setup=replace(first.setup, players=first.setup.players[::-1]))
    assert english(given(first, second)["The best double bluff"].tally) == "1 card in all, level with 1 other"


@pytest.mark.parametrize("seed", range(12))
def test_a_series_awards_agree_with_the_deal(seed):
    series = [random_game(begin("mayday", 5 + seed % 4, seed=seed + 100 * n), seed + n)[-1] for n in range(2)]
    punches, right, wrong, liars, readers = Counter(), Counter(), set(), set(), {}
    for number, match in enumerate(series, 1):
        rows = dict(enumerate(match.setup.chance["deal"], 1))
        honest = {seat for seat, row in rows.items() if row.count("H") == 2}
        for _, event in match.events(TABLE):
            match event:
                case ev.Tallied(_, holder, votes) if holder in honest:
                    punches[holder] += sum(vote == "punch" for _, vote in votes)
                case ev.Tallied(_, _, votes):
                    fooled = sum(vote == "protect" and voter in honest for voter, vote in votes)
                    punchers = {(number, voter) for voter, vote in votes if vote == "punch" and voter in honest}
                    readers.setdefault(fooled if punchers else 0, set()).update(punchers)
                case ev.Admitted(seat, int(by)) if seat in honest:
                    right[by] += 1
                case ev.Admitted(seat, int(by)):
                    wrong.add((number, by))
                case ev.Claimed((looker, target, place, claim)):
                    if rows[target][("left", "middle", "right").index(place)] != claim[0].upper():
                        liars.add((number, looker))
    found = {award.prize: award for award in given(*series).values()}
    for prize, counts in ((mayday.PUNCHED, +punches), (mayday.SAFE_HANDS, right)):
        assert (prize in found) == bool(counts)
        if counts:
            assert found[prize].points == counts[found[prize].moment.feat.seat] == max(counts.values())
    sharpest = readers[max(readers)] if any(readers) else set()
    for prize, earned in ((mayday.OPEN_DOOR, wrong), (mayday.LIE, liars), (mayday.READ, sharpest)):
        assert (prize in found) == bool(earned)
        assert not earned or (found[prize].moment.game, found[prize].moment.feat.seat) in earned
    if disguise := found.get(mayday.DISGUISE):
        assert series[disguise.moment.game - 1].sides()[disguise.moment.feat.seat] == "infiltrators"
