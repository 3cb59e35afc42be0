"""What every game offers, and everything that works on any game."""
