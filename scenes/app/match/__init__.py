"""The window's side of a match: it draws the flow's state and passes presses to it."""
