"""Every screen of the app: how to reach it, its transcript, and its picture. See docs/contributing/screens.md."""
