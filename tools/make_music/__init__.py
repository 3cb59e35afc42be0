"""Renders the scores to assets/music: see docs/music.md."""
