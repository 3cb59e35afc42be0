"""How often a player has seen a rival's habit at work."""

from game.getaway.pieces import NEGOTIATOR
from game.getaway.rivals.habits import Habits
from game.getaway.talk import exchanges
from game.getaway.view import GetawayView


def sightings(habits: Habits, view: GetawayView) -> int:
    """Count the offers that showed the habit to the player whose view this is. An unopened card shows nothing."""
    made = exchanges(view.events)
    moments = [made[:count] for count, each in enumerate(made, 1) if each.opened is not None]
    if view.viewer == NEGOTIATOR:
        return sum(habits.declaring(moment) == moment[-1].declared for moment in moments)
    return sum(map(habits.offering.shown, moments))
