"""Sounds, played in a process of their own."""
