"""Every screen of the app: how to reach it, its transcript, and its picture. docs/screens.md has the commands."""
