import pytest

from scenes.kit.canvas import Canvas
from scenes.kit.controls import Attention
from tests.playing import begin
from tests.scenes import crowd
from tests.scenes.driver import players


@pytest.mark.parametrize("bots", [(2, 3, 4, 5), (2, 4)], ids=["alone", "friends"])
def test_what_may_come_next_can_be_drawn_before_a_bots_tile_too(driver, bots):
    drawn = []

    def rehearse(driver):
        for draw in driver.director.forecast():
            draw(Canvas(driver.stage.studio, "en", Attention()))
            drawn.append(draw)
        return len(driver.match.moves) >= 16

    driver.open(begin("mayday", 5, players=players(5, bots)))
    crowd.play_until(driver, crowd.at_random(0), rehearse)
    assert drawn
