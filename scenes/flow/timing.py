"""How long the flow waits, in seconds."""

# Before the curtain closes on a private screen that nobody touches.
IDLE = 60.0
