"""Money and a Car."""
