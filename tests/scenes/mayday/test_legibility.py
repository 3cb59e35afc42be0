"""Every kind of screen, in both languages, with ordinary names and with the longest."""

from dataclasses import replace

import pytest

from assets.phrases import LANGUAGES
from game.core.match import Match
from game.core.model import Remark, Stance
from game.core.setup import Voting
from game.mayday.bots.lines import DEFENCES, REASONS
from tests.playing import example
from tests.scenes import crowd, legibility
from tests.scenes.driver import LONGEST_NAMES, NAMES, Driver, players
from tests.scenes.mayday.tables import FIRST_VOTE, go_behind_the_curtain, open_secrets, position, sit

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
both_names = pytest.mark.parametrize("names", [NAMES, LONGEST_NAMES], ids=["short", "longest"])


def check(driver, colours=True):
    assert not legibility.faults(driver, colours), driver.text


@pytest.mark.parametrize(
    ("record", "names"),
    [("mayday-8-honest", LONGEST_NAMES), ("mayday-5-no-looker", NAMES)],
    ids=["8", "5"],
)
def test_every_screen_of_a_whole_game(tmp_path, language, record, names):
    whole, driver, seen = example(record), Driver(tmp_path, language=language), set()
    driver.open(Match.begin(whole.rules, replace(whole.setup, players=players(len(whole.seats), names=names))))

    def look(driver):
        # Once for each new sentence.
        keys = {label.key for label in driver.labels}
        if not keys <= seen:
            seen.update(keys)
            check(driver, colours=names is NAMES)

    driver.watchers.append(lambda driver: driver.busy or look(driver))
    crowd.play_to_the_end(driver, crowd.as_in(whole))
    assert {"mayday.hands.rest", "mayday.look.true", "mayday.button.enter", "mayday.overview.entered"} <= seen


@both_names
def test_the_cards_that_open_over_the_table_and_my_secrets(tmp_path, language, names):
    driver = Driver(tmp_path, language=language)
    driver.app.change(notebook=True)
    sit(driver, position(999, "mayday-at-ask", players=players(8, bots=(8,), names=names)))
    for opening in (["seat.4"], ["notebook"], ["talk", "speaker.1", "target.2"], ["log"]):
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


@both_names
def test_every_remark_fits_its_bubble(tmp_path, language, names):
    driver, table = Driver(tmp_path, language=language), position(18, "mayday-8-honest", players=players(8, (), names))
    remarks = [(stance, reason, False) for stance in Stance for reason in REASONS[stance]]
    remarks += [(Stance.VOUCH, reason, True) for reason in DEFENCES]
    context = sit(driver, table).match_scene.context
    at_rest = context.snapshot
    # Seat 1 speaks into the aisle. The skirmish card sends seat 3 to the windows, where bubbles are flatter.
    for stance, reason, about_self in remarks:
        view = at_rest.view
        for seat in (1, 3):
            view = view.after(Remark(seat, stance, seat if about_self else 2, reason, 4))
        context.snapshot = replace(at_rest, view=view, before=view)
        driver.stack.refresh()
        check(driver, colours=False)
        assert sum(label.key.startswith("talk.") and "plain" not in label.key for label in driver.labels) == 2


def test_the_legend_lies_on_clear_sky(tmp_path, language):
    driver = sit(Driver(tmp_path, (1280, 720), language), position(999, "mayday-at-ask"))
    check(driver)
