"""The screens outside a match: title, set-up, settings, past games and help."""
