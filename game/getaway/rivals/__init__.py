"""The rivals: bots with a name, and a habit on each side of the table that a player can find and use."""
