"""Rules, views, bots and records. No pygame, no clock, no global random."""

__version__ = "1.0.0"
