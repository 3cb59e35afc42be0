"""Fonts, shaping, and fitting text into a box."""
