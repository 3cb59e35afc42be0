"""Who are the infiltrators? on the screen."""
