"""Every kind of screen, in both languages, with ordinary names and with the longest."""

from dataclasses import replace
from functools import cache
from itertools import product

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.core.match import Match
from game.core.model import Ended, Move, Peeked
from game.core.setup import PORTRAITS, Voting
from game.mayday.bots.talk.lines import line
from game.session.own_screens import use_own_screens
from scenes.catalogue import GAME_UIS
from scenes.mayday.close_ups import layout
from scenes.ui.geometry import STAGE
from tests.game.mayday.test_talk_lines import every_remark
from tests.playing import example, played
from tests.scenes import crowd, legibility
from tests.scenes.driver import LONGEST_NAMES, NAMES, Driver, players
from tests.scenes.mayday.tables import (
    FIRST_ADMIT,
    FIRST_VOTE,
    at_the_board,
    go_behind_the_curtain,
    open_secrets,
    position,
    sit,
    switch_shot,
)

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
both_names = pytest.mark.parametrize("names", [NAMES, LONGEST_NAMES], ids=["short", "longest"])


# In stage pixels.
LEAST_LARGE = 26
HEADLINE, NEEDED, FACE, CARD = 80, 36, 340, 280
# What a close-up shows that no decision needs: the tools.
NOT_NEEDED = ("mayday.tool.",)


def check(driver, colours=True):
    """Look for faults at both sizes of text, drawing each once."""
    ordinary = driver.match_scene and driver.match.players[0].name in NAMES  # A very long name shrinks.
    assert not legibility.faults_as_set(driver, colours), driver.text
    assert not (ordinary and small_for_a_sofa(driver))
    with legibility.other_text_size(driver):
        assert not legibility.faults_as_set(driver, colours=False), driver.text
        assert not (ordinary and small_labels(driver))


def small_for_a_sofa(driver):
    """List what is too small in the close-up that is in sight, if one is."""
    scene = driver.match_scene
    pieces = driver.stack.canvas.landmarks
    if scene.front or driver.stack.top is not scene or "legend" in pieces:
        return []
    small = [label for label in driver.labels if label.size < NEEDED - 0.5 and not label.key.startswith(NOT_NEEDED)]
    small += [label for label in driver.labels if layout.HEADLINE.holds(label.box.centre) and label.size < HEADLINE]
    faces = [box.h for key, box in pieces.items() if key.startswith("portrait.")]
    cards = [box.h for key, box in pieces.items() if key.startswith("identity.")]
    if "subject" in driver.widgets and max(faces) < FACE:
        small.append("the subject's face")
    if "card.middle" in driver.widgets and min(cards) < CARD:
        small.append("a card")
    return small


def small_labels(driver):
    """List this game's labels that are smaller than large text allows."""
    ours = [label for label in driver.labels if label.key.startswith(("mayday", "talk.")) or not label.key]
    return [label for label in ours if label.size < LEAST_LARGE - 0.5]


def small_in_large_text(driver):
    with legibility.other_text_size(driver):
        return small_labels(driver)


@pytest.mark.parametrize(
    ("record", "names"),
    [("mayday-8-honest", LONGEST_NAMES), ("mayday-5-no-looker", NAMES)],
    ids=["8", "5"],
)
def test_every_screen_of_a_whole_game(tmp_path, language, record, names):
    whole, driver, seen = example(record), Driver(tmp_path, language=language), set()
    driver.open(Match.begin(whole.rules, replace(whole.setup, players=players(len(whole.seats), names=names))))

    def look(driver):
        # Once for each new sentence, when a press or a wait is over.
        event = driver.last_event
        if driver.busy or (event and event.type != pygame.MOUSEBUTTONUP):
            return
        keys = {label.key for label in driver.labels if not label.key.startswith("table.crew")}
        if not keys <= seen:
            seen.update(keys)
            check(driver, colours=names is NAMES)

    driver.watchers.append(look)
    crowd.play_to_the_end(driver, crowd.as_in(whole))
    assert {"mayday.hands.rest", "mayday.look.true", "mayday.button.enter", "mayday.overview.entered"} <= seen


@both_names
def test_the_cards_that_open_over_the_table_and_my_secrets(tmp_path, language, names):
    driver = Driver(tmp_path, language=language)
    driver.app.change(notebook=True)
    sit(driver, position(999, "mayday-at-ask", players=players(8, bots=(8,), names=names)))
    for opening in (["seat.4", "details"], ["notebook"], ["talk", "target.8"], ["talk", "target.2"], ["log"]):
        for id in opening:
            driver.press(id)
            check(driver)
        driver.press("close")
    open_secrets(driver, 1)
    check(driver)
    driver.press("notebook")
    check(driver)


@both_names
def test_a_ballot_and_a_lone_players_table(tmp_path, language, names):
    driver = Driver(tmp_path, language=language)
    go_behind_the_curtain(sit(driver, position(FIRST_VOTE, voting=Voting.BALLOT, players=players(5, names=names))))
    check(driver)
    for human in (1, 2):
        check(sit(driver, position(FIRST_VOTE, players=players(5, {1, 2, 3, 4, 5} - {human}, names))))


@cache
def longest_remarks(seated, language):
    """Find the longest wording of each kind of remark, in any voice."""
    casts = [tuple(replace(player, portrait=voice) for player in seated) for voice in PORTRAITS]
    longest = {}
    for (remark, entry), cast in product(every_remark(), casts):
        length = len(line(remark, cast).say(language))
        if length > longest.get(entry[:2], (0,))[0]:
            longest[entry[:2]] = length, remark, cast
    return list(longest.values())


@both_names
@pytest.mark.parametrize("on_board", [False, True])
def test_every_remark_fits_its_bubble(tmp_path, language, names, on_board):
    driver, table = Driver(tmp_path, language=language), position(18, "mayday-8-honest", players=players(8, (), names))
    context = sit(driver, table).match_scene.context
    context.on_board = on_board
    at_rest = context.snapshot
    # Seat 1 speaks into the aisle. The skirmish card sends seat 3 to the windows, where bubbles are flatter.
    for _, remark, cast in longest_remarks(tuple(at_rest.players), language):
        view = at_rest.view
        for seat in (1, 3):
            view = view.after(replace(remark, speaker=seat, target=seat if remark.target == 1 else 2, about=4))
        context.snapshot = replace(at_rest, view=view, before=view, players=cast)
        driver.stack.refresh()
        # In a close-up the two take turns sooner than shrink.
        said = [label for label in driver.labels if label.key == line(remark, cast).key]
        check(driver, colours=False)
        assert len(said) == 2 if on_board else said and (names is not NAMES or said[-1].size >= 35)


@both_names
def test_the_reveals_and_the_signs_for_phones_and_looks(tmp_path, language, names):
    driver = Driver(tmp_path, language=language)
    for human in (1, 2):
        driver.open(position(0, players=players(5, {1, 2, 3, 4, 5} - {human}, names)), resumed=False)
        check(driver)
        driver.settle()
        check(driver)
    for seat in (2, 3):
        driver.open(played(position(FIRST_ADMIT + 4, players=players(5, names=names)), f"admit {seat}"))
        while not isinstance(driver.match_scene.context.event, Ended):
            driver.wait(10)
            check(driver, colours=False)
        check(driver)
    flow = sit(driver, position(FIRST_VOTE, players=players(5, names=names)).note(Peeked(1))).match_scene.flow
    use_own_screens(flow, frozenset(range(1, 6)), frozenset())
    flow.submit(2, Move.of("vote", "punch"), flow.host.number)
    check(driver)


def test_the_legend_lies_on_clear_sky(tmp_path, language):
    driver = at_the_board(Driver(tmp_path, (1280, 720), language), position(999, "mayday-at-ask"))
    check(driver)


def test_no_label_stays_small_at_eight_seats_or_outside_the_game(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    driver.app.change(notebook=True)
    small = []

    def look(*presses):
        for id in presses:
            driver.press(id)
        small.extend(small_in_large_text(driver))
        small.extend(small_for_a_sofa(driver) if driver.match_scene else [])

    look("play.mayday")
    driver.app.open_help(GAME_UIS["mayday"])
    for page in range(1, 7):
        look(f"page.{page}")
    for moves in (34, 999):
        sit(driver, position(moves, "mayday-at-ask", players=players(8)))
        look()
        switch_shot(driver)
        look()
    look("seat.7")
    look("close", "notebook")
    driver.press("close")
    open_secrets(driver, 1)
    look()
    look("notebook")
    driver.open(example("mayday-8-honest"))
    driver.settle()
    driver.wait(10)
    small += [label for label in small_in_large_text(driver) if label.box.x > STAGE.cx - 40]  # Beside the poster.
    assert small == []
