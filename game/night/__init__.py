"""A game night: a series of games, with standings, awards and a timer for debates. It knows no game."""
