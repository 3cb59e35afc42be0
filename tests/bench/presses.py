"""Count presses and hand-overs over the whole example games, with every seat human and a mouse.

    python -m tests.bench.presses [NAME ...]

A press is a button going down and up again, and nobody presses to hurry an animation. A hand-over is a private
screen opening. Money and a Car is counted twice: with each Confirm pressed, and with the choice held down instead.
"""

import sys
import tempfile
from itertools import pairwise
from typing import NamedTuple

from tests.playing import example, position
from tests.scenes.crowd import as_in, play_to_the_end
from tests.scenes.driver import Driver

TARGET = 0.6  # Of the first release's presses.


class Count(NamedTuple):
    presses: int  # But for the one with which each player of Mayday! Mayday! puts down their role card.
    hand_overs: int


# Counted in the same way at 8b65cdc.
RELEASED = {
    "getaway-camera-beats-escape": Count(26, 3),
    "getaway-criminal-escape": Count(50, 5),
    "getaway-criminal-raid": Count(52, 5),
    "getaway-negotiator-camera": Count(17, 2),
    "getaway-negotiator-raid": Count(80, 8),
    "getaway-negotiator-time": Count(106, 10),
    "getaway-outburst-facing-offer": Count(97, 9),
    "getaway-tenth-light": Count(109, 10),
    "getaway-two-outbursts": Count(111, 9),
    "mayday-5-captain": Count(125, 11),
    "mayday-5-honest": Count(165, 14),
    "mayday-5-no-looker": Count(132, 11),
    "mayday-6-honest": Count(163, 14),
    "mayday-7-admitted": Count(230, 18),
    "mayday-7-honest": Count(208, 17),
    "mayday-7-house-rules": Count(230, 18),
    "mayday-8-honest": Count(287, 22),
}


def count(name, home, holds=False):
    record, driver = example(name), Driver(home, (320, 180))
    driver.holds = holds
    inside = [False]
    driver.watchers.append(lambda driver: inside.append(driver.in_private and driver.match_scene.front.seat))
    role_cards = set()
    driver.watchers.append(lambda driver: inside[-1] and "role.done" in driver.widgets and role_cards.add(inside[-1]))
    driver.open(position(record, 0), resumed=False)
    assert play_to_the_end(driver, as_in(record)).moves == record.moves
    hand_overs = sum(bool(now) and now != before for before, now in pairwise(inside))
    return Count(driver.presses - len(role_cards), hand_overs)


def _row(name, released, clicked, held):
    def share(presses):
        return f"{presses:5} {presses / released.presses:4.0%}"

    holding = share(held.presses) if name.startswith("getaway") else ""
    hand_overs = f"{released.hand_overs:4} {clicked.hand_overs:4}"
    return f"{name:31} {released.presses:8} {share(clicked.presses)} {holding:10}   {hand_overs}"


def main(names):
    print(f"{'':31} {'released':>8} {'clicking':>10} {'holding':>10}   hand-overs, released and now")
    for game in ("getaway", "mayday"):
        rows = []
        for name in (name for name in names or RELEASED if name.startswith(game)):
            with tempfile.TemporaryDirectory() as home:
                clicked = count(name, home)
                rows.append((RELEASED[name], clicked, count(name, home, holds=True) if game == "getaway" else clicked))
            print(_row(name, *rows[-1]), flush=True)
        if rows:
            totals = (Count(*map(sum, zip(*column, strict=True))) for column in zip(*rows, strict=True))
            print(_row(f"{game}, all", *totals))


if __name__ == "__main__":
    main(sys.argv[1:])
