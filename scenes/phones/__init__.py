"""Phones as private hands: the server and what it sends. It knows no game and no pygame."""
