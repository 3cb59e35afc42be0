"""The puzzles' menu, and the positions that bring a player's mistakes back."""
