"""Everything around a game: title, set-up, curtain, director, settings, past games, help."""
