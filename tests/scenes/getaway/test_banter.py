from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from assets.phrases import LANGUAGES, Phrase, chapter
from game.catalogue import text_of
from game.core.match import Match
from game.core.model import HINDSIGHT, TABLE, Resigned
from game.core.setup import PORTRAITS, Level, Player
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, SIDES, Card
from game.getaway.text import banter
from game.getaway.text.banter import CHARACTERS, character, speeches
from game.getaway.text.words import the
from game.session.snapshot import Snapshot, at_rest
from game.session.translation import as_lines
from scenes.getaway.board.bubbles import bubble
from scenes.getaway.board.layout import LANES
from scenes.getaway.close_ups import layout as close_up
from scenes.ui.geometry import STAGE
from tests.playing import begin, played, random_game
from tests.scenes.getaway.positions import AT_WINDOW, QUIET_TURN, READY, RICH, position, sit
from tests.twins import twins

BOTS = tuple(Player(portrait, portrait, Level.EASY) for portrait in PORTRAITS)
LINES = [key for key in chapter("en", "getaway_banter") if key.split(".")[1] in CHARACTERS]
VOICES = list(chapter("en", "getaway_voices"))
TALK = [key for key in chapter("en", "getaway_talk") if key.split(".")[1] in ("claim", "noise", "reply")]


def views(match, viewer=TABLE):
    """The view after each public event."""
    view = match.blank_view(viewer)
    for _, event in match.events(viewer):
        view = view.after(event)
        if event.audience is None:
            yield view


def talk(match, viewer=TABLE, players=BOTS[:2], started=""):
    return [dict(speeches(Snapshot(players, view, view, started=started))) for view in views(match, viewer)]


def topic(line):
    return line.key.split(".")[3]


@cache
def random_talk():
    """Some random games, each with what is being said after each of its events."""
    options = [{"outburst": "anytime" if seed % 2 else "windows"} for seed in range(18)]
    games = [random_game(begin("getaway", options=options[seed]), seed)[-1] for seed in range(18)]
    return [(game, talk(game, players=BOTS[n % 3 :][:2], started=str(n))) for n, game in enumerate(games)]


def test_every_character_has_a_portrait_and_the_same_topics():
    assert set(map(character, BOTS)) == set(CHARACTERS)
    shapes = [[key.split(".")[2:4] for key in LINES if key.split(".")[1::3] == [name, "1"]] for name in CHARACTERS]
    assert shapes[0] == shapes[1] == shapes[2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_lines_are_alike(language):
    assert len({chapter(language, "getaway_banter")[key] for key in LINES}) == len(LINES)


def test_every_topic_comes_up_and_has_the_card_that_its_lines_name():
    spare = talk(position(f"{READY}, offer blue_key food, open safety, offer red_car light, open safety"))
    raised = {}
    for said in [*spare, *(said for _, game in random_talk() for said in game)]:
        raised |= {(SIDES[seat - 1], topic(line)): dict(line.values) for seat, line in said.items()}
    assert set(raised) == {tuple(key.split(".")[2:4]) for key in LINES}
    for key in LINES:
        assert "{" not in Phrase(key, **raised[tuple(key.split(".")[2:4])]).say("ja")


def test_nobody_repeats_a_line_in_a_game_and_few_offers_pass_in_silence():
    offers = Counter()
    for game, said in random_talk():
        for seat in (NEGOTIATOR, CRIMINAL):
            lines = [now[seat].key for old, now in pairwise([{}, *said]) if now.get(seat) not in (None, old.get(seat))]
            assert len(lines) == len(set(lines))
            steps = zip(views(game), said, strict=True)
            offers.update(seat in now for view, now in steps if isinstance(view.events[-1], ev.Offered))
    assert offers[True] > 0.9 * offers.total() > 100


def test_another_evening_brings_other_lines():
    match = position(f"{READY}, {QUIET_TURN}")
    assert len({str(talk(match, started=f"2026-01-0{day}")) for day in range(1, 6)}) == 5


@pytest.mark.parametrize(
    ("moves", "negotiator", "criminal"),
    [
        ("hide B3", "greeting", "greeting"),
        (f"{READY}, offer money camera", "pitch", "demand"),
        (f"{READY}, offer money camera, open none", "refused", "refused"),
        (f"{READY}, offer money camera, open safety", "looted", "looted"),
        (f"{READY}, offer money camera, open trap", "trap_opened", "trap_opened"),
        (f"{READY}, offer camera money, open safety", "trap_opened", "lie_caught"),
        (f"{READY}, offer food money, open trap", "lie_caught", "lie_caught"),
        (f"{READY}, offer food money, open trap, offer money light", "make_amends", "demand"),
        (f"{READY}, offer food money, open safety", "fed", "fed"),
        (f"{READY}, offer money light, open trap, light B", "closing_in", "closing_in"),
        (f"{READY}, offer money light, open trap, light 1", "search_missed", "search_missed"),
        (f"{READY}, offer money infiltration, open both, take money", "taken_back", "taken_back"),
        (f"{READY}, offer blue_key food, open safety, offer red_car light, open safety", "looted", "spare"),
        (f"{RICH}, offer food light", "tempt", "one_short"),
        (f"{AT_WINDOW}, outburst, remove light", "outburst", "removed"),
        (f"{READY}, {QUIET_TURN.removesuffix('none')}safety", "trap_opened", None),
        (f"{READY}, {QUIET_TURN}, raid A1", "lost", "won"),
    ],
)
def test_the_talk_is_about_what_has_just_happened(moves, negotiator, criminal):
    said = talk(position(moves))[-1]
    assert [topic(said[seat]) if seat in said else None for seat in (NEGOTIATOR, CRIMINAL)] == [negotiator, criminal]


def test_the_criminal_asks_only_for_what_could_still_help():
    match = position(f"{READY}, offer blue_key food, open safety, offer money light, open safety, offer money camera")
    assert dict(talk(match)[-1][CRIMINAL].values) == {"card": the(Card.BLUE_CAR)}


def test_the_last_words_are_the_winners_and_are_said_while_the_table_is_still_in_sight():
    for game, said in random_talk():
        expected = ["won" if side == game.outcome.winner else "lost" for side in SIDES]
        assert [topic(line) for line in said[-2].values()] == expected
        last_offer = max(at for at, view in enumerate(views(game)) if isinstance(view.events[-1], ev.Offered))
        assert not any(topic(line) in expected for now in said[: last_offer + 1] for line in now.values())
    assert topic(talk(position(READY).note(Resigned(CRIMINAL)))[-1][NEGOTIATOR]) == "won"


def test_a_rival_speaks_in_its_own_voice_and_only_on_topics_that_come_up():
    assert {tuple(key.split(".")[2:4]) for key in VOICES} <= {tuple(key.split(".")[2:4]) for key in LINES}
    said = talk(position("hide B3"), players=(replace(BOTS[0], rival="vera"), BOTS[1]))[-1]
    assert said[NEGOTIATOR].key == "getaway_voices.vera.negotiator.greeting.1"


def test_people_get_no_lines():
    said = talk(position(AT_WINDOW), players=(replace(BOTS[0], bot=None), BOTS[1]))
    assert {seat for now in said for seat in now} == {CRIMINAL}


def test_a_reveal_gets_no_reaction_until_it_has_been_shown():
    *_, before, after = views(position(f"{READY}, offer camera money, open safety"))
    playing = Snapshot(BOTS[:2], after, before, event=after.events[-1])
    assert [topic(line) for _, line in speeches(playing)] == ["pitch", "demand"]


def twins_talk_alike(viewer):
    return all(talk(first, viewer) == talk(second, viewer) for first, second in map(table_twins, range(2)))


@cache
def table_twins(seed):
    return twins("getaway", TABLE, seed)


@pytest.mark.parametrize("viewer", [TABLE, NEGOTIATOR, CRIMINAL])
def test_games_that_look_alike_to_the_table_sound_alike_on_every_screen(viewer):
    assert twins_talk_alike(viewer)


def test_the_twins_catch_talk_that_draws_on_the_negotiators_secrets(monkeypatch):
    def leaky(view):
        return ((event, replace(public, known=view.known)) for event, public in honest(view))

    honest = banter._public_steps
    monkeypatch.setattr(banter, "_public_steps", leaky)
    monkeypatch.setattr(banter, "_latest_line", banter._latest_line.__wrapped__)
    assert not twins_talk_alike(NEGOTIATOR)


def test_a_description_has_what_the_bubbles_say():
    snapshot = at_rest(position(f"{READY}, offer money camera", bots=[NEGOTIATOR]))
    ((_, line),) = speeches(snapshot)
    told = "\n".join(as_lines(text_of("getaway").describe(snapshot), "en"))
    assert f"Ana: “{line.say('en')}”" in told


def test_a_resumed_game_and_a_replay_say_what_was_said_in_play():
    game, said = random_talk()[0]
    again = played(Match.begin(game.rules, game.setup), *game.moves)
    assert talk(again, HINDSIGHT, started="0") == said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("large_text", "size"), [(False, 24), (True, 26)])
def test_every_line_fits_its_bubble_at_full_size(driver, language, large_text, size):
    driver.resize((1920, 1080))
    driver.stack.language = language
    driver.stack.large_text = large_text
    driver.stack.refresh()
    ui = driver.stack.canvas
    assert ui.language == language
    for key in LINES + VOICES + TALK:
        seat = CRIMINAL if ".criminal." in key or ".reply." in key else NEGOTIATOR
        cards = Card if ".removed." in key else [Card.BLUE_KEY, Card.BLUE_CAR, Card.MONEY]
        for line in {Phrase(key, card=the(card)).say(language): Phrase(key, card=the(card)) for card in cards}.values():
            bubble(Player("Ana", "gold"), seat, line).place(ui, STAGE)
            assert ui.labels[-1].key == key and ui.labels[-1].size >= size, key


@pytest.mark.parametrize(
    ("moves", "bot"),
    [(f"{READY}, offer money camera", NEGOTIATOR), (f"{READY}, offer money light, open trap", CRIMINAL)],
)
def test_a_bubble_shows_in_a_close_up_and_on_the_board_and_hides_nothing(driver, moves, bot):
    sit(driver, moves, bots=[bot])
    ((_, line),) = speeches(driver.match_scene.context.snapshot)
    near = close_up.LANES if "open.both" in driver.widgets else close_up.HOTEL_LANES
    for lane in (near[bot].inset(0, 14), LANES[bot]):
        assert [label.key for label in driver.labels if label.box.overlaps(lane)] == [line.key]
        assert not any(widget.box.overlaps(lane) for widget in driver.widgets.values())
        driver.press("shot")
        driver.stack.point(None)
