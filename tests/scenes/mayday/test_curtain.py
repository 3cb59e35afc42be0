"""The curtain recalls the claims that matter, and the all-clear says what comes without giving it away."""

import pytest

from assets.phrases import LANGUAGES
from game.core.model import Remark, Stance
from game.core.setup import Voting
from game.session.states import AllClear
from tests.scenes import crowd, legibility
from tests.scenes.driver import Driver
from tests.scenes.mayday.tables import FIRST_PICK, FIRST_VOTE, open_secrets, position, sit


def all_clear(driver, match, move):
    sit(driver, match)
    for _ in range(20):
        crowd.step(driver, move)
        if isinstance(driver.match_scene.flow.running, AllClear):
            driver.look_away()
            return driver
    raise AssertionError(f"no all-clear after: {driver.text}")


@pytest.mark.parametrize(
    ("match", "told"),
    [
        (position(2), "Next: hear what Elsa says of each neighbour’s card."),
        (position(FIRST_PICK + 7), "Next: hear what Ben says of Elsa’s card."),  # Only an infiltrator has a choice.
        (position(FIRST_VOTE, voting=Voting.BALLOT), "Next: the votes on Dev turn over"),
    ],
    ids=["neighbours", "look", "vote"],
)
def test_the_all_clear_says_what_comes_next_and_is_the_same_whatever_was_chosen(tmp_path, match, told):
    signs, moves = set(), set()
    for pick in (0, -1):
        driver = all_clear(Driver(tmp_path, (480, 270)), match, lambda match, pick=pick: match.legal[pick])
        moves.add(tuple(driver.match.moves))
        assert told in " ".join(driver.text.split())
        signs.add(driver.pixels())
    assert (len(moves), len(signs)) == (2, 1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("moves", "recalled"), [(2, "last_turn"), (FIRST_PICK + 1, "claims")])
def test_the_all_clear_recalls_the_claims_that_the_table_has_seen(tmp_path, language, moves, recalled):
    driver = all_clear(Driver(tmp_path, language=language), position(moves), lambda match: match.legal[0])
    (said,) = (label for label in driver.labels if label.key.startswith(f"mayday.close_up.{recalled}"))
    assert said.size > 35 and not legibility.faults_as_set(driver, colours=False)


def test_after_a_mere_look_at_secrets_the_all_clear_names_who_is_on_the_spot(driver):
    open_secrets(sit(driver, position(FIRST_VOTE)), 1)
    driver.press("hide")
    assert "Dev is on trial" in driver.text and "Next" not in driver.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_curtain_recalls_the_claims_on_the_accused_in_large_type_and_not_the_talk(tmp_path, language):
    match = position(FIRST_VOTE, voting=Voting.BALLOT).note(Remark(2, Stance.ACCUSE, 3, "disputes_me"))
    driver = sit(Driver(tmp_path, language=language), match)
    if not driver.at_curtain:
        driver.press("hand_over")
    sizes = {label.key: label.size for label in driver.labels}
    assert min(sizes["mayday.close_up.claims_both"], sizes["mayday.errand.vote"]) > 35
    assert not legibility.faults_as_set(driver, colours=False)


def test_the_curtain_keeps_back_the_first_of_a_turns_two_tiles(driver):
    sit(driver, position(3))
    if not driver.at_curtain:
        driver.press("hand_over")
    assert "Last turn, Dev called" in driver.text and "Elsa marked" not in driver.text
