"""Phones, at the computer: the lobby, the notices, and the link between the app and the server."""
